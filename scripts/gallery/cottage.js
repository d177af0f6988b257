// A bare cottage with dormers and a porch. Tests and benchmarks rely on every detail of it.
import { openings, plant, rect, tiles } from "./helpers.js";

/** @import { Lot, LotClass, Point } from "./helpers.js" */

/** @param {Lot} lot */
function shell(lot) {
  const wall = { level: 1, base: 0.4, trim: "paint", corners: /** @type {const} */ ("boards") };
  lot.addRoom({ ...wall, outline: rect(8, 9, 24, 17) });
  lot.addRoom({ ...wall, outline: rect(18, 17, 24, 21) });
  for (const x of [13, 18]) lot.addWall({ ...wall, from: [x, 9], to: [x, 17] });
}

/** @param {Lot} lot */
function roofs(lot) {
  const roof = { level: 2, base: 0.4, material: "clay-tile", pitch: 45, overhang: 0.45 };
  lot.placeRoof({
    ...roof,
    kind: "gable",
    name: "Main roof",
    at: [16, 13],
    yaw: 90,
    front: 8,
    back: 8,
    left: 4,
    right: 4,
  });
  lot.placeRoof({ ...roof, kind: "gable", name: "Wing", at: [21, 17], front: 4, back: 4 });
  for (const x of [10.5, 15]) lot.addDormer({ at: [x, 16.1], width: 1.7, height: 1.2, pitch: 40 });
  for (const x of [11, 16]) lot.addSkylight({ at: [x, 11] });
  lot.addChimney({ at: [13, 13], width: 1 });
}

/** @param {Lot} lot */
function doorsAndWindows(lot) {
  openings(
    lot,
    1,
    [
      [10.5, 17],
      [8, 11],
      [8, 15],
      [10.5, 9],
      [21, 9],
      [24, 11],
      [24, 15],
      [24, 19],
    ],
    { design: "shuttered" },
  );
  openings(lot, 1, [[21, 21]], { width: 2.4, height: 1.4 });
  openings(
    lot,
    2,
    [
      [8, 13],
      [24, 13],
    ],
    { sill: 1 },
  );
  openings(lot, 2, [[21, 21]], { design: "round", sill: 0.8 });
  openings(lot, 1, [[15.5, 17]], { kind: "door", design: "glazed", material: "paint #557860" });
  openings(
    lot,
    1,
    [
      [13, 15.5],
      [18, 15.5],
    ],
    { kind: "door", material: "paint" },
  );
  openings(lot, 1, [[21, 17]], { kind: "door", design: "archway", width: 2.4 });
}

/** @param {Lot} lot */
function rooms(lot) {
  lot.addStairs({ level: 1, base: 0.4, at: [17.4, 15] });
  lot.paintWall({ level: 1, at: [7.8, 13], material: "siding #f0e6cf", fill: true });
  lot.paintWall({ level: 1, at: [8.2, 13], material: "wallpaper", fill: true });
  lot.setRoom({ level: 1, at: [10, 13], name: "Bedroom", floor: "carpet" });
  lot.setRoom({ level: 1, at: [15, 13], name: "Hall", floor: "checker" });
  lot.setRoom({ level: 1, at: [21, 13], name: "Kitchen", floor: "tile #c88a62" });
  lot.setRoom({ level: 1, at: [21, 19], name: "Sitting room", floor: "parquet" });
}

/** @param {Lot} lot */
function veranda(lot) {
  lot.paintFloor({ level: 1, base: 0.4, tiles: tiles(13, 17, 18, 20), material: "decking" });
  const porch = {
    front: 0,
    back: 3,
    left: 2,
    right: 3,
    pitch: 9,
    elevation: -0.62,
    overhang: { front: 0, back: 0.25, left: 0.25, right: 0 },
  };
  lot.placeRoof({
    ...porch,
    kind: "shed",
    name: "Porch",
    level: 2,
    base: 0.4,
    at: [15, 17],
    walls: [],
    thickness: 0.1,
    material: "metal #6a7076",
  });
  for (const x of [13.15, 14.7, 16.3]) lot.addColumn({ level: 1, base: 0.4, at: [x, 19.85], width: 0.14 });
  /** @type {[Point, Point][]} */
  const rails = [
    [
      [13.15, 17.1],
      [13.15, 19.85],
    ],
    [
      [13.15, 19.85],
      [14.7, 19.85],
    ],
    [
      [16.3, 19.85],
      [17.9, 19.85],
    ],
  ];
  for (const [from, to] of rails) lot.addWall({ kind: "railing", level: 1, base: 0.4, from, to, height: 0.9 });
  lot.addStairs({ level: 1, at: [15.5, 20.75], height: 0.4, width: 1.4, railing: false, material: "decking" });
}

/** @param {Lot} lot */
function frontGarden(lot) {
  lot.addPath({
    points: [
      [15.5, 20.7],
      [15.5, 25],
    ],
  });
  /** @type {[Point, Point][]} */
  const fences = [
    [
      [6, 24],
      [15, 24],
    ],
    [
      [16, 24],
      [26, 24],
    ],
  ];
  for (const [from, to] of fences) lot.addWall({ kind: "fence", level: 1, from, to });
  plant(lot, "birch", [[4.8, 12]]);
  plant(lot, "apple-tree", [[27.5, 9]]);
  plant(lot, "hydrangea", [
    [8.8, 18],
    [11.8, 18],
  ]);
  plant(lot, "lavender", [[10.3, 18.1]]);
  plant(lot, "rose-bush", [
    [19, 22],
    [23.2, 22],
  ]);
}

/** @param {LotClass} Lot */
export function cottage(Lot) {
  const lot = new Lot();
  for (const step of [shell, roofs, doorsAndWindows, rooms, veranda, frontGarden]) step(lot);
  return lot;
}
