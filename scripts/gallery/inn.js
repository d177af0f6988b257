// A half-timbered inn under thatch, with a jettied wing, a stable and a yard.
import { Floor, Room, bedside, cabinets, fabrics, galley, lounge, seat } from "./furniture.js";
import {
  across,
  climb,
  doors,
  grow,
  onFoot,
  openings,
  outside,
  over,
  plant,
  points,
  rect,
  staircase,
  walls,
} from "./helpers.js";

/** @import { Lot, LotClass } from "./helpers.js" */

const base = 0.1;
const [OAK, DARK, LIME, STONE] = ["wood #7a5536", "wood #4d3829", "plaster #f4e9d0", "stone #d2bd98"];
const THATCH = {
  base,
  material: "thatch #c4a468",
  trimMaterial: "thatch #a88b55",
  thickness: 0.45,
  overhang: 0.65,
  curve: 0.15,
  wallMaterial: LIME,
};

/** @param {Lot} lot */
function shell(lot) {
  lot.addRoom({ level: 1, base, material: STONE, outline: points("9,10 23,10 23,8 29,8 29,20 23,20 23,17 9,17") });
  for (const line of ["13,10 13,17", "23,10 23,17", "23,13 29,13"]) walls(lot, line, { level: 1, base });
  const outline = points("9,10 23,10 23,8 29,8 29,20.5 23,20.5 23,17.4 9,17.4");
  lot.addRoom({ level: 2, base, material: LIME, trim: DARK, timbering: "braced", outline });
  for (const line of ["16,10 16,17.4", "16,12 23,12", "23,10 23,17.4", "23,13 29,13"])
    walls(lot, line, { level: 2, base });
  staircase(lot, { level: 1, base, at: [24.2, 8.65], yaw: 90, material: OAK, railingDesign: "turned" });
  lot.addRoom({
    level: 1,
    base,
    material: "plaster #ecd9b0",
    trim: DARK,
    timbering: "frame",
    outline: rect(3, 18, 8, 25),
  });
}

/** @param {Lot} lot */
function roofs(lot) {
  lot.placeRoof({ ...THATCH, ...across(9, 10, 21, 17.4), kind: "half-hip", name: "Main roof", level: 3, pitch: 48 });
  // A gable end carries the ridge on into the wing, where a second half hip would dip.
  lot.placeRoof({ ...THATCH, ...across(16, 10, 26, 17.4), kind: "gable", level: 3, pitch: 48 });
  lot.placeRoof({ ...THATCH, ...over(23, 8, 29, 20.5), kind: "gable", name: "Wing", level: 3, pitch: 56 });
  lot.placeRoof({ ...THATCH, ...over(3, 18, 8, 25), kind: "half-hip", level: 2, pitch: 48, overhang: 0.5 });
  for (const x of [13.5, 19]) lot.addDormer({ kind: "eyebrow", at: [x, 16.7], width: 3, height: 1 });
  lot.addChimney({ at: [13, 13.2], width: 1.2, depth: 0.9, height: 1.3, material: "brick #9c5a44" });
  lot.addChimney({ at: [28, 16.5], width: 1, height: 2.6, material: "brick #9c5a44" });
}

/** @param {Lot} lot */
function doorsAndWindows(lot) {
  const leaded = /** @type {const} */ ({
    bars: "diamond",
    material: "paint #e9e0c8",
    frameMaterial: DARK,
    height: 1.1,
  });
  openings(lot, 1, points("11,17 15.2,17 21,17 15.4,10"), { ...leaded, width: 1.7 });
  openings(lot, 1, points("10.8,10 29,11 29,14.4 29,18.6"), { ...leaded, sill: 1.05 });
  lot.addBay({
    level: 1,
    at: [26, 20],
    kind: "square",
    width: 3,
    depth: 0.8,
    window: "casement",
    bars: "diamond",
    material: "shake",
    trimMaterial: DARK,
  });
  const upper = points("11,17.4 14.2,17.4 18,17.4 21,17.4 24.8,20.5 27.2,20.5 29,11 29,14.4 12,10 19,10 26,8");
  openings(lot, 2, upper, { ...leaded, sill: 0.8 });
  openings(lot, 3, points("26,20.5"), { ...leaded, width: 0.9, sill: 0.9 });
  openings(lot, 1, points("5.5,25 8,19.4"), { ...leaded, width: 0.9, height: 0.8, sill: 1.2 });
  const oak = { material: OAK, frameMaterial: DARK };
  doors(lot, 1, points("18.2,17"), { ...oak, width: 1.2, material: "paint #8c3a30" });
  doors(lot, 1, points("13,16 23,11.6 23,15.6 26,13"), oak);
  doors(lot, 1, points("8,22"), { ...oak, design: "double", width: 2 });
  doors(lot, 2, points("23,11 21.8,12 16,11 24.2,13"), oak);
}

/** @param {Lot} lot */
function taproom(lot) {
  const palette = {
    ...fabrics("#8c3a30", "#b98a4a"),
    ...cabinets("paint #3f5a48"),
    top: OAK,
    frame: OAK,
    worktop: OAK,
  };
  const room = new Room(lot, 1, [13, 10, 23, 17], { name: "Taproom", floor: "paving #b8a184", walls: LIME, palette });
  for (const x of [14.2, 15.9, 17.6, 19.3, 21])
    lot.addShape({
      kind: "box",
      level: 1,
      base,
      at: [x, 13.5],
      elevation: 2.42,
      size: [0.18, 0.18, 6.8],
      material: DARK,
    });
  const fire = room.against("west", 13.2, "fireplace", { width: 2, height: 1.45, paint: { mantel: OAK } });
  fire.carryAt(-0.14, ["candlestick", "vase", "mantel-clock", "candlestick"]);
  fire.beside("rug", [0, 1.6], 0, { width: 2.8, depth: 2 });
  fire.beside("wing-chair", [-1.05, 1.7], 145);
  fire.beside("wing-chair", [1.05, 1.7], 215, { paint: { cover: "fabric #566b4a" } });
  fire.beside("side-table", [0, 2.1]).carry("teapot");
  room.against("west", 11.4, "log-pile");
  room.against("west", 11.1, "landscape-picture");
  for (const x of [18.3, 19.7])
    room.put("kitchen-island", [x, 12.1], 180, { depth: 0.7 }).carry("storage-jars", "candlestick");
  for (const x of [18, 19, 20]) room.put("bar-stool", [x, 12.8]);
  room.run("north", 17.2, ["dresser", "dresser", "water-butt", "water-butt"]);
  for (const at of points("16.3,15.5 20.8,15.2"))
    seat(room.put("dining-table", at, 0, { width: 1.4, depth: 1 }), 2, { chair: "spindle-chair" }).carry("candlestick");
  for (const at of points("16.75,13.6 20.15,13.6"))
    room.put("chandelier", at, 0, { height: 0.7, paint: { frame: "steel #3f4143" } });
  room.against("east", 13.6, "grandfather-clock");
  for (const z of [11.9, 14.6]) room.against("west", z, "wall-lamp");
  room.against("west", 13.2, "wall-clock", { elevation: 1.95 });
  room.against("north", 13.7, "bookcase");
  room.curtains("south", "north");
}

/** @param {Lot} lot */
function otherRooms(lot) {
  const finish = { floor: "plank #a67c52", walls: LIME };
  const kitchen = new Room(lot, 1, [9, 10, 13, 17], {
    name: "Kitchen",
    floor: "tile #b9785a",
    walls: LIME,
    palette: cabinets("paint #d9c9a0"),
  });
  galley(kitchen, "west", 11);
  kitchen.against("east", 13, "dining-table").carry("cooking-pot", "fruit-bowl");
  kitchen.against("east", 13, "pan-rail");
  kitchen.put("pendant-lamp", [11, 13.5]);
  const snug = new Room(lot, 1, [23, 13, 29, 20], {
    ...finish,
    name: "Sitting room",
    palette: fabrics("#566b4a", "#c08a52"),
  });
  snug.against("east", 16.5, "fireplace").carryAt(-0.14, ["candlestick", "mantel-clock"]);
  lounge(snug.put("sofa", [25.2, 17], 90));
  snug.put("rocking-chair", [27.4, 19], 320);
  snug.against("north", 28, "bookcase");
  snug.put("chandelier", [26.4, 17], 0, { height: 0.7 });
  const hall = new Room(lot, 1, [23, 8, 29, 13], { ...finish, name: "Hall" });
  hall.against("south", 27.8, "console-table").carry("table-lamp", "books");
  hall.put("rug", [26, 11.2]);
  new Room(lot, 2, [23, 8, 29, 13], { ...finish, name: "Landing" })
    .against("south", 27, "chest-of-drawers")
    .carry("table-lamp");
  new Room(lot, 2, [16, 10, 23, 12], finish).against("south", 19, "wall-lamp");

  const best = new Room(lot, 2, [23, 13, 29, 20.5], {
    ...finish,
    name: "Bedroom",
    palette: fabrics("#8c3a30", "#dcc48c"),
  });
  bedside(best.against("east", 17.4, "double-bed")).beside("blanket-chest", [0, 1.35]);
  best.against("north", 27, "wardrobe");
  best.against("west", 18.6, "dressing-table");
  best.curtains("south");
  new Room(lot, 2, [16, 12, 23, 17.4], { ...finish, name: "Guest room" }).furnish("bedroom");
  new Room(lot, 2, [9, 10, 16, 17.4], { ...finish, name: "Guest room" }).furnish("bedroom", 1);
  const stable = new Room(lot, 1, [3, 18, 8, 25], { name: "Stable", floor: "paving #a08f74" });
  stable.run("west", 18.6, ["log-pile", "log-pile", "water-butt", "water-butt", "open-shelves"]);
  stable.put("wheelbarrow", [6, 19.6], 200);
  stable.against("north", 5.5, "porch-lantern");
}

/** @param {Lot} lot */
function signpost(lot) {
  lot.defineObjectKind({
    name: "inn-sign",
    category: "outdoor",
    size: [1.5, 3.6, 0.16],
    materials: { post: DARK, board: "paint #3f5a48", sun: "paint #e6b84c" },
    parts: [
      { material: "post", x: [-0.75, -0.59], y: [0, 3.6], z: [-0.08, 0.08] },
      { material: "post", x: [-0.6, 0.75], y: [3.3, 3.42], z: [-0.05, 0.05] },
      { material: "post", x: [-0.2, -0.17], y: [3.1, 3.3], z: [-0.01, 0.01] },
      { material: "post", x: [0.47, 0.5], y: [3.1, 3.3], z: [-0.01, 0.01] },
      { material: "board", x: [-0.3, 0.6], y: [2.2, 3.14], z: [-0.025, 0.025] },
      { material: "sun", shape: "ball", x: [-0.13, 0.43], y: [2.39, 2.95], z: [-0.06, 0.06] },
    ],
  });
  lot.addObject({ kind: "inn-sign", level: 1, at: [21.4, 27.2] });
}

/** @param {Lot} lot */
function well(lot) {
  lot.addShape({ kind: "pipe", level: 1, at: [13, 23], size: [1.6, 0.8, 1.6], inner: 0.7, sides: 20, material: STONE });
  lot.addShape({ kind: "cylinder", level: 1, at: [13, 23], size: [1.2, 0.4, 1.2], material: "water" });
  const roof = {
    level: 1,
    elevation: 1.9,
    pitch: 42,
    overhang: 0.25,
    thickness: 0.08,
    material: "shake",
    trimMaterial: DARK,
  };
  lot.placeRoof({ ...roof, ...across(12.1, 22.4, 13.9, 23.6), kind: "gable", walls: [] });
  for (const at of points("12.25,23 13.75,23")) lot.addColumn({ level: 1, at, width: 0.13, material: DARK });
}

/** @param {Lot} lot */
function yard(lot) {
  lot.paintGround({ cover: "gravel", points: points("9,18 22,18 22,24.5 17,26 9,25"), radius: 1.5, filled: true });
  lot.addPath({ points: points("18.2,17.2 18.2,22 17.6,28 18.5,36"), width: 2, material: "paving #bfae92" });
  lot.addPath({ points: points("22.5,23.5 28,24 32,21 33,14"), width: 0.9, material: "gravel" });
  for (const line of ["3,25.2 3,30 16,30", "19.6,30 37,30"])
    walls(lot, line, { level: 1, half: true, height: 0.75, thickness: 0.45, material: STONE });
  lot.addHedge({ points: points("37.5,29 37.5,3 3,3 3,16"), height: 1.5, smooth: false });
  const out = new Floor(lot, 1, { stripes: "fabric #8c3a30" });
  for (const at of points("21.6,21.4 26,26.4 30.5,25.6"))
    out.put("picnic-table", at, 15).carry("candlestick", "fruit-bowl");
  out.put("parasol", [28.3, 26.4]);
  out.back("garden-bench", [15.2, 17.05], 180);
  for (const x of [17.1, 19.3]) out.back("porch-lantern", [x, 17], 180);
  out.back("porch-lantern", [8, 23.6], 90);
  for (const at of points("22.4,17.6 22.4,18.4 8.6,24.3")) out.put("water-butt", at, 200);
  for (const at of points("15.8,28.8 23.4,25.4")) out.put("lamp-post", at);
  for (const x of [11, 14.2, 18, 21])
    new Floor(lot, 2).back("window-box", [x, 17.4], 180, { width: 1.2, elevation: 0.35 });
  for (const x of [24.8, 27.2]) new Floor(lot, 2).back("window-box", [x, 20.5], 180, { width: 1.2, elevation: 0.35 });
  climb(lot, 2.6, points("9.3,17.1 12.8,17.1 13.4,17.1 7.6,25.1 3.5,25.1"));
  climb(lot, 4.8, points("29.1,19.8 29.1,16.5"));
}

/** @param {Lot} lot */
function planting(lot) {
  const plants = ["foxgloves", "poppies", "daisies", "lavender", "alliums"];
  lot.addFlowerBed({ outline: rect(3.6, 28, 14.8, 29.6), plants });
  lot.addFlowerBed({ outline: rect(21.6, 28.3, 36, 29.6), plants });
  lot.addFlowerBed({ outline: rect(23.2, 21.1, 29.4, 22.3), plants: ["rose-bush", "lavender", "foxgloves"] });
  plant(lot, "sunflower", points("4,25.8 4.8,26 6.4,25.9 7.2,25.8 9.8,17.7"));
  plant(lot, "hydrangea", points("11.2,18 30,18 30,12.8"));
  grow(lot, "apple-tree", 4.4, points("34.6,23.5 35,17.5 34,10.5"));
  grow(lot, "oak", 11, points("5.5,9 31,4.5"));
  grow(lot, "poplar", 14, points("11,5 14,5.5"));
  lot.paintGround({ cover: "meadow", points: points("3,33 14,33"), radius: 2.5 });
  lot.scatter({
    plants: ["poppies", "daisies", "meadow-grass"],
    points: points("4,31.6 15,31.6"),
    radius: 1.1,
    density: 0.3,
  });
  lot.scatter({
    plants: ["poppies", "daisies", "meadow-grass"],
    points: points("21,31.6 33,31.6"),
    radius: 1.1,
    density: 0.3,
  });
}

/** @param {LotClass} Lot */
export function inn(Lot) {
  const lot = new Lot({ width: 40, depth: 36, storeyHeight: 2.8 });
  for (const step of [shell, roofs, doorsAndWindows, taproom, otherRooms, signpost, well, yard, planting]) step(lot);
  const views = [
    outside("From the lane", { at: [17.6, 3.8, 18], bearing: 356, tilt: 7, distance: 34, hour: 15 }),
    onFoot("By the fire", { at: [18.4, base, 14.4], bearing: 284, hour: 19 }),
    outside("At dusk", { at: [19, 4.4, 18], bearing: 8, tilt: -1, distance: 30, hour: 19.2 }),
  ];
  lot.configure({ views });
  return lot;
}
