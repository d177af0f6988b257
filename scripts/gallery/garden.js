// The cottage, furnished and with a garden. Tests and benchmarks rely on every detail of it.
import { cottage } from "./cottage.js";
import { plant, rect, tiles } from "./helpers.js";

/** @import { Lot, LotClass } from "./helpers.js" */

/** @param {Lot} lot */
function furniture(lot) {
  lot.furnishRoom({ level: 1, at: [10, 13], kind: "bedroom" });
  lot.furnishRoom({ level: 1, at: [21, 13], kind: "kitchen" });
  lot.furnishRoom({ level: 1, at: [21, 19], kind: "living-room" });
  lot.addObject({ kind: "grandfather-clock", level: 1, at: [13.26, 12], yaw: 90 });
  lot.addObject({ kind: "pendant-lamp", level: 1, at: [15.2, 13.5] });
  lot.addObject({ kind: "runner", level: 1, at: [15.4, 14.5], yaw: 90 });
  lot.addObject({ kind: "rocking-chair", level: 1, at: [13.9, 18.2], yaw: 150 });
  lot.addObject({ kind: "porch-lantern", level: 1, at: [14.5, 17.23], yaw: 180 });
  lot.addObject({ kind: "window-box", level: 1, at: [21, 21.24], yaw: 180, size: [2.4, 0.52, 0.28], elevation: 0.5 });
}

/** @param {Lot} lot */
function pathsAndBeds(lot) {
  lot.addPath({
    points: [
      [15.5, 25],
      [15, 28],
      [16.5, 32],
    ],
    material: "gravel",
  });
  lot.addPath({
    points: [
      [15, 22.3],
      [10, 21.8],
      [6.3, 19],
      [6.3, 10],
      [9, 6.5],
      [14, 6.3],
    ],
    width: 0.9,
    material: "gravel",
  });
  lot.addFlowerBed({ outline: rect(16.6, 22.7, 25.6, 23.8) });
  lot.addFlowerBed({ outline: rect(6.4, 22.8, 14.4, 23.8), plants: ["alliums", "daisies", "poppies", "lavender"] });
  lot.addHedge({
    points: [
      [1.5, 24],
      [1.5, 1.2],
      [30.5, 1.2],
      [30.5, 24],
    ],
    height: 1.5,
  });
  lot.addIvy({
    dabs: [0.3, 0.8, 1.3, 1.8, 2.3, 2.8].map((height, step) => ({ at: [18.3 + 0.03 * step * step, 21.1], height })),
  });
}

/** @param {Lot} lot */
function water(lot) {
  lot.paintFloor({ level: 1, tiles: tiles(14, 2, 27, 8), material: "paving #d9cdb4" });
  lot.addPool({ outline: rect(18, 3.2, 25.5, 6.5), depth: 1.4 });
  for (const z of [3.6, 4.8]) lot.addObject({ kind: "sun-lounger", level: 1, at: [16, z], yaw: 90 });
  lot.digPond({
    outline: [
      [20, 27],
      [23.5, 25.8],
      [27.5, 27],
      [26.5, 29.6],
      [22, 29.8],
    ],
  });
}

/** @param {Lot} lot */
function meadow(lot) {
  lot.paintGround({
    cover: "meadow",
    points: [
      [3, 28],
      [11, 28.5],
    ],
    radius: 3.5,
  });
  lot.scatter({
    plants: ["poppies", "daisies", "meadow-grass"],
    points: [
      [4, 28],
      [11, 28.5],
    ],
    radius: 2.4,
    density: 0.25,
  });
  lot.addObject({ kind: "garden-bench", level: 1, at: [18, 27.5], yaw: 90 });
  plant(lot, "reeds", [
    [27.8, 26.4],
    [28.2, 27.2],
    [27.2, 25.9],
  ]);
  plant(lot, "cherry-tree", [[27.5, 18.5]]);
  plant(lot, "oak", [[5.5, 4.5]]);
}

/** @param {LotClass} Lot */
export function garden(Lot) {
  const lot = cottage(Lot);
  for (const step of [furniture, pathsAndBeds, water, meadow]) step(lot);
  return lot;
}
