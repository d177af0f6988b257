// A small game level in block-out shapes: through the gate, over the lava, up to the wall walk and on to the keep.
// Orange is the way forward, blue is a landmark, and the markers say where the game puts things.
import { onFoot, outside, points, rect } from "./helpers.js";

/** @import { ShapeKind, ShapeSpec } from "../../www/index.js" */
/** @import { Lot, LotClass, Point, Vec3 } from "./helpers.js" */

const [WALL, GROUND, WAY, LANDMARK] = ["grid #c9ced8", "grid #7d8796", "grid #f0a04b", "grid #5f94d6"];
const [FLOOR, WALK, KEEP] = [0.3, 3.3, 6.3];

/**
 * @param {Lot} lot @param {ShapeKind} kind @param {Point} at @param {Vec3} size @param {Partial<ShapeSpec>} [fields]
 */
const shape = (lot, kind, at, size, fields = {}) =>
  lot.addShape({ kind, level: 1, at, size, elevation: FLOOR, material: WALL, ...fields });

/** @param {Lot} lot @param {Point} at @param {number} elevation of its foot */
function brazier(lot, at, elevation) {
  shape(lot, "cylinder", at, [0.5, 0.9, 0.5], { elevation, material: GROUND, sides: 8 });
  shape(lot, "cone", at, [0.36, 0.5, 0.36], { elevation: elevation + 0.9, material: "light #ffb24d", sides: 6 });
}

/** @param {Lot} lot */
function ground(lot) {
  const slab = { level: 1, height: FLOOR, material: GROUND };
  lot.addPolyShape({ ...slab, name: "Floor", outline: rect(3, 21, 29, 30) });
  lot.addPolyShape({ ...slab, name: "Floor", outline: rect(3, 3, 29, 17) });
  lot.addPolyShape({ level: 1, name: "Lava", outline: rect(3, 17, 29, 21), height: 0.1, material: "light #ff5a26" });
  shape(lot, "box", [16, 19], [1.8, 0.3, 4.8], { name: "Bridge", elevation: 0.1, material: WAY });
  for (const at of points("6,20.2 7.2,19 6.4,17.8"))
    shape(lot, "cylinder", at, [1.1, 0.3, 1.1], { elevation: 0.1, sides: 6, material: WAY });
}

/** @param {Lot} lot */
function forecourt(lot) {
  shape(lot, "arch", [16, 23], [4.4, 4, 1], { name: "Gate", inner: 0.6, material: LANDMARK });
  for (const x of [12.8, 19.2]) {
    shape(lot, "cylinder", [x, 23], [2.2, 4.4, 2.2], { sides: 16 });
    shape(lot, "cone", [x, 23], [2.8, 1.8, 2.8], { elevation: FLOOR + 4.4, sides: 16, material: LANDMARK });
  }
  shape(lot, "box", [24.4, 23], [8.8, 1.8, 0.6]);
  shape(lot, "box", [9.7, 23], [4.6, 1.8, 0.6]);
  shape(lot, "door-frame", [5.3, 23], [4.2, 2.8, 0.8], { inner: 0.35 });
  for (const at of points("13.8,25.6 18.2,25.6")) brazier(lot, at, FLOOR);
  shape(lot, "pipe", [16, 28], [2.2, 0.08, 2.2], { inner: 0.8, sides: 24, material: "grid #6cc08a" });
  for (const at of points("7,26.4 8.3,26.8 24.6,26 26,24.8 11,14.6 20.6,14.4 21.9,14.8"))
    shape(lot, "box", at, [1.1, 1.1, 1.1], { name: "Crate", yaw: at[0] * 9, material: "grid #b98d5f" });
  shape(lot, "box", [7.6, 26.6], [1, 1, 1], {
    name: "Crate",
    elevation: FLOOR + 1.1,
    yaw: 20,
    material: "grid #b98d5f",
  });
}

/** @param {Lot} lot */
function ramparts(lot) {
  const rampart = { level: 1, elevation: FLOOR, height: WALK - FLOOR, material: WALL, paint: { top: GROUND } };
  lot.addPolyShape({ ...rampart, outline: points("4,4 12,4 12,9 4,9") });
  lot.addPolyShape({ ...rampart, outline: points("20,4 28,4 28,11 20,11") });
  shape(lot, "stairs", [6, 11.5], [2.6, 3, 5], { yaw: 180, steps: 14, material: WAY });
  shape(lot, "arch", [16, 7], [8, 3, 2.4], { name: "Bridge", inner: 0.6, thickness: 0.4, paint: { top: WAY } });
  for (const x of [4.5, 6.25, 8, 9.75, 11.5]) shape(lot, "box", [x, 4.4], [0.9, 0.9, 0.6], { elevation: WALK });
  for (const x of [8.4, 10, 11.5]) shape(lot, "box", [x, 8.6], [0.9, 0.9, 0.6], { elevation: WALK });
  shape(lot, "pipe", [16, 12.6], [3, 0.6, 3], { inner: 0.75, sides: 24, material: LANDMARK });
  brazier(lot, [10.6, 5.6], WALK);
}

/** @param {Lot} lot */
function keep(lot) {
  shape(lot, "box", [25.9, 7.5], [3.8, 3, 6.6], { elevation: WALK, paint: { top: GROUND } });
  shape(lot, "stairs", [22.1, 9.8], [1.6, 3, 3.8], { elevation: WALK, yaw: 270, steps: 12, material: WAY });
  for (const at of points("24.5,4.8 27.3,4.8 24.5,7.6 27.3,7.6"))
    shape(lot, "cylinder", at, [0.45, 2.8, 0.45], { elevation: KEEP });
  shape(lot, "cone", [25.9, 6.2], [5.2, 2.4, 5.2], { elevation: KEEP + 2.8, sides: 8, material: LANDMARK });
  shape(lot, "cylinder", [25.9, 6.2], [1.1, 0.6, 1.1], { elevation: KEEP, sides: 8, material: WAY });
  // The prize floats, so it prints as a piece of its own.
  shape(lot, "sphere", [25.9, 6.2], [0.9, 0.9, 0.9], { name: "Prize", elevation: KEEP + 1, material: "light #ffd75e" });
  brazier(lot, [27.2, 10.2], KEEP);
}

/** @param {Lot} lot */
function markers(lot) {
  /** @type {[string, Point, number, number][]} */
  const places = [
    ["Player", [16, 28], FLOOR, 0],
    ["Checkpoint", [16, 15.6], FLOOR, 0],
    ["Guard", [12.6, 12.4], FLOOR, 150],
    ["Guard", [21, 6], WALK, 270],
    ["Key", [16, 4.4], FLOOR, 180],
    ["Goal", [25.9, 7.6], KEEP, 0],
  ];
  for (const [name, at, elevation, yaw] of places) lot.addMarker({ name, level: 1, at, elevation, yaw });
  for (const [name, at, elevation] of places)
    if (name === "Guard")
      shape(lot, "capsule", [at[0] - 0.7, at[1] - 0.7], [0.6, 1.8, 0.6], {
        elevation: elevation - 0.02,
        material: "paint #d8483c",
      });
}

/** @param {LotClass} Lot */
export function blockout(Lot) {
  const lot = new Lot({ scenery: "coast" });
  for (const step of [ground, forecourt, ramparts, keep, markers]) step(lot);
  const views = [
    outside("From above", { at: [16, 2, 17], bearing: 24, tilt: 20, distance: 42, hour: 16 }),
    onFoot("At the start", { at: [16, FLOOR, 29.4], bearing: 6, tilt: -6, hour: 15 }),
    onFoot("From the keep", { at: [24.6, KEEP, 10], bearing: 228, tilt: 18, hour: 17 }),
  ];
  lot.configure({ views });
  return lot;
}
