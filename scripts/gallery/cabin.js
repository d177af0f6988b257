// A log cabin in the snow, with a sleeping loft and a woodshed.
import { Floor, Room, bedside, cabinets, fabrics, galley, seat } from "./furniture.js";
import {
  doors,
  grow,
  onFoot,
  openings,
  outside,
  over,
  plant,
  points,
  rect,
  sculpt,
  staircase,
  walls,
} from "./helpers.js";

/** @import { ObjectPart } from "../../www/index.js" */
/** @import { Lot, LotClass, Vec3 } from "./helpers.js" */

const base = 0.35;
const [LOG, TIMBER, RED, STONE] = ["log #a9743f", "wood #5f4129", "paint #a8382e", "stone #9a948a"];
const WOOL = fabrics("#a8382e", "#e9dcc0");

/** @param {Lot} lot */
function shell(lot) {
  lot.addRoom({ level: 1, base, material: LOG, trim: TIMBER, corners: "boards", outline: rect(10, 8, 18, 16) });
  walls(lot, "10,10.5 13,10.5 13,8", { level: 1, base, material: LOG });
  const roof = /** @type {const} */ ({
    material: "shake",
    trimMaterial: "wood #d2ab7a",
    wallMaterial: LOG,
    eaves: "open",
  });
  const overhang = { front: 0.6, back: 1.1, left: 0.7, right: 0.7 };
  lot.placeRoof({
    ...roof,
    ...over(10, 8, 18, 16),
    kind: "gable",
    name: "Main roof",
    level: 2,
    base,
    pitch: 47,
    thickness: 0.25,
    overhang,
    bargeBoards: "toothed",
  });
  lot.addChimney({ at: [10.8, 13.3], width: 1.1, depth: 0.9, height: 2.2, material: STONE });
  lot.addDormer({ at: [17.3, 13], width: 1.8, height: 1.2, pitch: 45 });
  staircase(lot, { level: 1, base, at: [13.62, 12.9], width: 0.9 }, TIMBER);

  const window = /** @type {const} */ ({
    design: "shuttered",
    bars: "grid",
    material: RED,
    frameMaterial: "paint #f3ecd9",
  });
  openings(lot, 1, points("11.7,16 16.4,16"), { ...window, width: 1.2, sill: 0.8 });
  openings(lot, 1, points("18,14.2 16,8 10,9.2"), window);
  openings(lot, 2, points("14,16 14,8"), { ...window, width: 1.4, height: 1.4, sill: 0.8 });
  doors(lot, 1, points("14.1,16"), { design: "glazed", material: RED, frameMaterial: "paint #f3ecd9" });
  doors(lot, 1, points("12.3,10.5"), { width: 0.8, material: TIMBER, frameMaterial: TIMBER });
}

/** @param {Lot} lot */
function porchAndWoodshed(lot) {
  for (const id of lot.addPorch({ level: 1, from: [10, 16.3], to: [18, 16.3], depth: 2, railingDesign: "crossed" })) {
    const isRoof = lot.get(id).type === "auto-roof";
    lot.update(id, isRoof ? { material: "shake", trimMaterial: TIMBER, elevation: 2.3 } : { material: "wood #8a6038" });
  }
  lot.placeRoof({
    ...over(20.5, 11, 23.5, 14),
    kind: "gable",
    level: 1,
    knee: 1.9,
    pitch: 35,
    walls: ["front", "left", "right"],
    material: "shake",
    trimMaterial: TIMBER,
    wallMaterial: "batten #a8382e",
  });
  const out = new Floor(lot, 1);
  for (const at of points("21.35,13.4 22.65,13.4")) out.put("log-pile", at, 180, { height: 1.3 });
  for (const x of [13.2, 15]) out.back("porch-lantern", [x, 16], 180, { elevation: 1.55 });
  out.put("rocking-chair", [16.6, 16.9], 190);
  out.back("log-pile", [11.6, 16.05], 180);
}

/** @param {Lot} lot */
function rooms(lot) {
  const palette = { ...WOOL, ...cabinets("paint #4f6f5a") };
  const room = new Room(lot, 1, [10, 8, 18, 16], { name: "Sitting room", floor: "plank", palette });
  room
    .against("west", 13.3, "fireplace", { width: 1.8, height: 1.35, paint: { mantel: TIMBER, bricks: STONE } })
    .carryAt(-0.14, ["candlestick", "mantel-clock", "candlestick"]);
  room.against("west", 13.3, "landscape-picture", { elevation: 1.7 });
  room.against("west", 14.9, "bookcase");
  room.against("west", 11.7, "log-pile", { width: 0.9 });
  room.put("rug", [12, 13.4], 90, { width: 2.8, depth: 2.2 });
  room.put("sofa", [12.1, 15.35], 0, { width: 1.9 });
  room.put("coffee-table", [12.1, 13.9], 0, { width: 0.9 }).carry("teapot", "book-stack");
  room.put("wing-chair", [12.3, 12.2], 215, { paint: { cover: "fabric #4f6f5a" } });
  room.put("floor-lamp", [11.1, 10.95]);
  galley(room, "east", 8.6);
  seat(room.put("dining-table", [16.3, 14.4], 0, { depth: 1.1 }), 2, { chair: "spindle-chair" }).carry("candlestick");
  for (const at of points("16.3,14.4 16,10.6 12.1,13.9")) room.put("pendant-lamp", at, 0, { height: 0.5 });
  room.curtains("south", "north", "east");
  new Room(lot, 1, [10, 8, 13, 10.5], { name: "Bathroom", floor: "tile" }).furnish("bathroom");

  const loft = new Room(lot, 2, [10, 8, 18, 16], { name: "Bedroom", floor: "plank", palette: WOOL });
  bedside(loft.against("south", 14, "double-bed", { height: 0.85 }));
  loft.put("blanket-chest", [16.2, 10.6], 270).carry("teddy-bear", "table-lamp");
  loft.put("rocking-chair", [12.2, 11.4], 150);
  loft.put("floor-lamp", [15.7, 15.4]);
  loft.put("wall-lamp", [14, 15.78], 0, { elevation: 2.5 });
  loft.put("round-rug", [15.4, 12]);
}

/** @param {Lot} lot */
function snowman(lot) {
  /** @param {string} material @param {Vec3} centre @param {number} radius */
  const ball = (material, [x, y, z], radius) =>
    /** @type {ObjectPart} */ ({
      shape: "ball",
      material,
      x: [x - radius, x + radius],
      y: [y - radius, y + radius],
      z: [z - radius, z + radius],
    });
  lot.defineObjectKind({
    name: "snowman",
    category: "outdoor",
    size: [1.4, 1.9, 0.9],
    materials: { snow: "paint #f7f9fc", coal: "paint #2c2f33", carrot: "paint #e5792b", scarf: "fabric #a8382e" },
    parts: [
      ball("snow", [0, 0.45, 0], 0.45),
      ball("snow", [0, 1.02, 0], 0.33),
      ball("snow", [0, 1.48, 0], 0.23),
      { ...ball("coal", [0.08, 1.54, -0.2], 0.03), mirror: ["x"] },
      ball("coal", [0, 1.08, -0.32], 0.035),
      ball("coal", [0, 0.93, -0.31], 0.035),
      { shape: "ball", material: "carrot", x: [-0.03, 0.03], y: [1.44, 1.5], z: [-0.42, -0.1] },
      { shape: "ball", material: "scarf", x: [-0.26, 0.26], y: [1.23, 1.37], z: [-0.26, 0.26] },
      { shape: "turned", material: "coal", x: [-0.16, 0.16], y: [1.64, 1.9], z: [-0.16, 0.16] },
      {
        shape: "tube",
        material: "coal",
        path: [
          [0.28, 1.08, 0],
          [0.68, 1.35, 0],
        ],
        radius: 0.015,
        mirror: ["x"],
      },
    ],
  });
  lot.addObject({ kind: "snowman", level: 1, at: [10.2, 21], yaw: 150 });
}

/** @param {Lot} lot */
function clearing(lot) {
  sculpt(lot, [
    [{ operation: "raise", radius: 5, strength: 1.1 }, [5, 5.5]],
    [{ operation: "raise", radius: 5, strength: 1 }, [24, 5.2]],
  ]);
  lot.addPath({ points: points("14.1,18.4 14.3,22 13,25 14,28"), width: 1.1, material: "gravel" });
  lot.addPath({ points: points("14.6,21 17,21.4 18.4,21.6"), width: 0.8, material: "gravel" });
  const out = new Floor(lot, 1);
  out.put("fire-pit", [19.8, 21.4]);
  out.put("garden-bench", [20.4, 19.4], 195, { paint: { frame: TIMBER, seat: RED } });
  out.put("garden-bench", [21.9, 21.6], 270, { paint: { frame: TIMBER, seat: RED } });
  out.put("lamp-post", [12.6, 22.6]);
  for (const at of points("15.2,19.6 13,19.8 15,23.4")) out.put("path-light", at);
  for (const at of points("7.4,18.4 24,17 5.4,19.6")) out.put("boulder", at, at[0] * 20);
  for (const line of ["4,17 5,24 8.6,25", "21,25.4 24,25 26,18"])
    walls(lot, line, { kind: "fence", level: 1, fenceDesign: "rails", material: "wood #8a6038" });
  grow(lot, "spruce", 10.5, points("5.6,10 7.5,4.6 13,3.6 19.6,5 25,8 2.6,14"));
  grow(lot, "spruce", 5, points("7,15 25.6,14.6 22.6,8.4 2.4,21"));
  grow(lot, "spruce", 2.2, points("8.6,18 19.4,17 7,22.5 24,23"));
  plant(lot, "juniper", points("11.4,19.2 17,19.2"));
}

/** @param {LotClass} Lot */
export function cabin(Lot) {
  const lot = new Lot({ width: 28, depth: 28, storeyHeight: 2.7, scenery: "snow" });
  for (const step of [shell, porchAndWoodshed, rooms, snowman, clearing]) step(lot);
  const views = [
    outside("At dusk", { at: [15.4, 3.4, 15], bearing: 345, tilt: 1, distance: 22, hour: 19.1 }),
    onFoot("By the fire", { at: [14.2, base, 14.3], bearing: 276, hour: 20 }),
    outside("In the morning", { at: [14.5, 3, 14], bearing: 20, tilt: 6, distance: 26, hour: 9.5 }),
  ];
  lot.configure({ views });
  return lot;
}
