// A tea house and a pagoda with swept roofs, in a garden of maples round a pond.
import { Floor, Room, bedside, fabrics, seat } from "./furniture.js";
import {
  across,
  doors,
  grow,
  onFoot,
  openings,
  outside,
  overCircle,
  plant,
  points,
  rect,
  toward,
  walls,
} from "./helpers.js";

/** @import { ObjectPart } from "../../www/index.js" */
/** @import { Lot, LotClass, Point } from "./helpers.js" */

const base = 0.45;
const [PAPER, DARK, VERMILION] = ["plaster #f5eedb", "wood #4f382a", "paint #c2472f"];
const SWEPT = /** @type {const} */ ({
  material: "clay-tile #5a6670",
  trimMaterial: DARK,
  curve: -0.45,
  flare: 0.5,
  eaves: "open",
});
const SCREEN = /** @type {const} */ ({ bars: "grid", material: "wood #c49a6a", frameMaterial: DARK });

/** @param {Lot} lot */
function house(lot) {
  lot.addRoom({ level: 1, base, outline: rect(8, 8, 19, 14), material: PAPER, trim: DARK, timbering: "frame" });
  walls(lot, "12,8 12,14", { level: 1, base, material: PAPER });
  lot.placeRoof({
    ...SWEPT,
    ...across(8, 8, 19, 15.6),
    kind: "dutch-gable",
    name: "Main roof",
    level: 2,
    base,
    height: 3.4,
    overhang: 1.1,
    walls: [],
    wallMaterial: DARK,
  });
  lot.paintFloor({ level: 1, base, outline: rect(8, 14, 19, 15.8), material: "decking #8a6444" });
  for (const x of [8.15, 12, 14.3, 16.7, 18.85])
    lot.addColumn({ level: 1, base, at: [x, 15.55], kind: "round", material: VERMILION });
  lot.addStairs({ level: 1, at: [15.5, 16.55], height: base, width: 1.8, railing: false, material: "rock" });
  openings(lot, 1, points("10,14 13.3,14 17.7,14"), { ...SCREEN, width: 1.8, height: 1.8, sill: 0.4 });
  openings(lot, 1, points("19,11 15.5,8"), {
    ...SCREEN,
    design: "round",
    bars: "none",
    width: 1.9,
    height: 1.9,
    sill: 0.5,
  });
  doors(lot, 1, points("15.5,14"), { design: "archway", width: 1.8, height: 2.2, frameMaterial: DARK });
  doors(lot, 1, points("12,12.8"), { ...SCREEN, design: "glazed" });
}

/** @param {Lot} lot */
function rooms(lot) {
  const finish = { floor: "plank #d9c08a", palette: { ...fabrics("#3d5578", "#b5523c"), frame: DARK, top: DARK } };
  const room = new Room(lot, 1, [12, 8, 19, 14], { ...finish, name: "Tea room", walls: "plaster #e6d6ae" });
  room.put("rug", [15.5, 10.8], 0, { width: 3.6, depth: 2.8 });
  seat(room.put("coffee-table", [15.5, 10.8], 0, { width: 1.6, height: 0.5, depth: 1 }), 2, {
    chair: "footstool",
    isLaid: false,
  }).carry("candlestick", "teapot", "fruit-bowl");
  room
    .against("west", 10, "sideboard", { paint: { body: DARK, doors: VERMILION } })
    .carry("vase", "potted-plant", "table-lamp");
  room.against("west", 10, "flower-picture", { elevation: 1.45 });
  for (const x of [13.6, 17.4]) room.against("north", x, "floor-lamp");
  room.put("bamboo", [18.3, 8.7], 0, { width: 0.9, height: 2.2, depth: 0.9 });
  for (const x of [13.2, 14.7, 16.3, 17.8])
    lot.addShape({
      kind: "box",
      level: 1,
      base,
      at: [x, 11],
      elevation: 2.55,
      size: [0.12, 0.15, 5.8],
      material: DARK,
    });
  room.put("pendant-lamp", [15.5, 10.8], 0, { width: 0.6, depth: 0.6, paint: { shade: VERMILION } });
  room.against("east", 13, "open-shelves", { height: 1.1, paint: { shelves: DARK } }).carry("vase", "teapot");
  room.against("east", 9.4, "flower-picture");
  const bedroom = new Room(lot, 1, [8, 8, 12, 14], { ...finish, name: "Bedroom" });
  bedside(bedroom.against("north", 10, "double-bed", { height: 0.75 }));
  bedroom.against("west", 12.2, "chest-of-drawers").carry("vase-of-flowers");
  const veranda = new Floor(lot, 1);
  for (const x of [11.6, 18.8]) veranda.back("porch-lantern", [x, 14], 180);
}

/** @param {Lot} lot */
function pagoda(lot) {
  /** @type {Point} */
  const at = [26, 10];
  [2, 1.6, 1.2].forEach((half, storey) => {
    const level = storey + 1;
    lot.addRoom({
      level,
      base: 0.1,
      outline: rect(26 - half, 10 - half, 26 + half, 10 + half),
      material: PAPER,
      trim: VERMILION,
      timbering: "frame",
    });
    const isTop = level === 3;
    lot.placeRoof({
      ...SWEPT,
      ...overCircle(at, half),
      kind: "hip",
      level: level + 1,
      base: 0.1,
      height: isTop ? 1.9 : 1.3,
      overhang: 1.15,
      trimMaterial: VERMILION,
      finials: isTop,
    });
    const sides = (level === 1 ? [90, 270] : [90, 180, 270]).map((bearing) => toward(at, bearing, half));
    openings(lot, level, sides, { ...SCREEN, design: "round", width: 0.9, height: 0.9, sill: 1.2 });
    new Floor(lot, level).put("pendant-lamp", at);
  });
  doors(lot, 1, points("26,12"), { design: "archway", frameMaterial: VERMILION });
  new Floor(lot, 1, { top: DARK, frame: VERMILION })
    .back("console-table", [26, 8], 180)
    .carry("candlestick", "vase", "candlestick");
}

/** @param {Lot} lot */
function stoneLanterns(lot) {
  /** @param {string} material @param {number} half its width @param {[number, number]} y @returns {ObjectPart} */
  const block = (material, half, y) => ({ material, x: [-half, half], y, z: [-half, half], round: 0.015 });
  lot.defineObjectKind({
    name: "stone-lantern",
    category: "lighting",
    size: [0.7, 1.3, 0.7],
    materials: { stone: "rock #a8a59a", flame: "light #ffd089" },
    parts: [
      block("stone", 0.24, [0, 0.12]),
      block("stone", 0.1, [0.12, 0.62]),
      block("stone", 0.23, [0.62, 0.72]),
      block("flame", 0.13, [0.72, 0.98]),
      { material: "stone", x: [0.11, 0.17], y: [0.72, 0.98], z: [0.11, 0.17], mirror: ["x", "z"] },
      {
        ...block("stone", 0.35, [0.98, 1.3]),
        shape: "turned",
        profile: points("0,0 1,0 1,0.15 0.45,0.4 0.15,0.7 0.2,0.85 0,1"),
      },
    ],
  });
  plant(lot, "stone-lantern", points("13.4,17 24.4,13.4 27.6,13.4 21.8,26.6 9.4,23"));
}

/** An arch between two ramps, which can be walked as an object could not. @param {Lot} lot */
function bridge(lot) {
  const deck = { level: 1, material: VERMILION, paint: { top: "decking #8a6444" } };
  lot.addShape({ ...deck, kind: "arch", at: [20, 22.4], yaw: 90, size: [3.6, 0.6, 1.5], inner: 0.85, thickness: 0.12 });
  lot.addShape({ ...deck, kind: "ramp", at: [20, 19.7], size: [1.5, 0.6, 1.8] });
  lot.addShape({ ...deck, kind: "ramp", at: [20, 25.1], yaw: 180, size: [1.5, 0.6, 1.8] });
  lot.defineObjectKind({
    name: "bridge-railing",
    category: "outdoor",
    size: [0.12, 1.55, 6.8],
    materials: { rails: VERMILION },
    parts: [
      {
        shape: "tube",
        material: "rails",
        path: [
          [0, 0.85, -3.3],
          [0, 1.35, -1.7],
          [0, 1.35, 1.7],
          [0, 0.85, 3.3],
        ],
        radius: 0.045,
      },
      { material: "rails", x: [-0.06, 0.06], y: [0, 1.05], z: [3.28, 3.4], mirror: ["z"] },
      { material: "rails", x: [-0.06, 0.06], y: [0.3, 1.55], z: [1.64, 1.76], mirror: ["z"] },
      { material: "rails", x: [-0.04, 0.04], y: [0.5, 1.35], z: [0.52, 0.6], mirror: ["z"] },
    ],
  });
  // Objects rest on the ground at their middle, which here is the bed of the pond.
  for (const at of points("19.2,22.4 20.8,22.4"))
    lot.addObject({ kind: "bridge-railing", level: 1, at, elevation: -lot.groundHeight(at) });
}

/** @param {Lot} lot */
function garden(lot) {
  lot.digPond({
    outline: points("10.4,21.4 13.6,19 17.6,20.4 20,21 23,19.6 27,19 28.6,22.4 25,24.8 20,23.8 16,26 12,25.4"),
  });
  lot.addPath({ points: points("19,32 20.4,29 20,26"), width: 1.3, material: "gravel" });
  lot.addPath({
    points: points("15.5,16.5 16.6,17.6 20,18.2 24,16.6 26,14.6 26,12.1"),
    width: 1.3,
    material: "gravel",
  });
  for (const at of points("11,19.6 9.8,24.6 17.6,25.8 28.8,20 24,25.6 22.4,19 21.6,13"))
    lot.addObject({ kind: "boulder", level: 1, at, yaw: at[0] * 30 });
  grow(lot, "maple", 5.6, points("5.8,17.6 30,16.4 22,6.6"));
  grow(lot, "cherry-tree", 5.4, points("4,12.5 31,25.6 6.6,24"));
  grow(lot, "pine", 10, points("19.6,2.6 31,5 6,4"));
  grow(lot, "bamboo", 4.4, points("10,5 11.6,4.6 13.2,5.2 14.8,4.8 16.4,5.2 18,4.6 21.6,9.6"));
  grow(lot, "box-ball", 1, points("9,17 10.2,17.4 11.6,17 18.4,16.6 22.6,15 23,26.8 17.4,27.6 28,15"));
  grow(lot, "hydrangea", 1, points("8,21.4 14,27.2 26.4,26 20.8,16"), {
    flowers: "leaf #e58bb0",
    florets: "leaf #f2b3cc",
  });
  plant(lot, "reeds", points("12,20 12.6,19.6 27.8,23.4 27.2,24"));
  lot.paintGround({ cover: "gravel", points: points("7,17 13,17.4 21,15 28,14"), radius: 2 });
  for (const line of ["8,19 8.6,25 12,27.6 17,27.4", "22.6,27.6 28,25.4 30.4,21"])
    lot.scatter({ plants: ["fern", "hosta", "alliums"], points: points(line), radius: 1.1, density: 0.8 });
}

/** @param {LotClass} Lot */
export function teaHouse(Lot) {
  const lot = new Lot({ width: 34, depth: 32, storeyHeight: 2.9 });
  for (const step of [house, rooms, pagoda, garden, bridge, stoneLanterns]) step(lot);
  const views = [
    outside("Across the water", { at: [18.6, 3.6, 15], bearing: 350, tilt: 7, distance: 30, hour: 15 }),
    onFoot("At the table", { at: [13.2, base, 13], bearing: 50, hour: 9 }),
    outside("At dusk", { at: [18.6, 3.8, 14], bearing: 14, tilt: 0, distance: 29, hour: 19.2 }),
  ];
  lot.configure({ views });
  return lot;
}
