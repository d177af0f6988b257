// A Queen Anne villa: a turret, bay windows, and a veranda that follows the turret round.
import { Floor, Room, bedside, cabinets, cafeTable, fabrics, galley, lounge, seat } from "./furniture.js";
import {
  across,
  circle,
  doors,
  grow,
  onFoot,
  openings,
  outside,
  over,
  overCircle,
  plant,
  points,
  rect,
  staircase,
  toward,
  walls,
} from "./helpers.js";

/** @import { Lot, LotClass, Point } from "./helpers.js" */

const base = 0.6;
/** @type {Point} */
const TURRET = [24, 19];
const [CREAM, PLUM, SLATE] = ["paint #f6efdc", "paint #7a3340", "fish-scale #5f6577"];
const [BOARDS, SCALES] = ["siding #7fa8a6", "fish-scale #e6c48e"];

/** @param {Lot} lot */
function shell(lot) {
  const dressed = /** @type {const} */ ({ base, trim: CREAM, corners: "boards", skirting: true });
  for (const level of [1, 2]) {
    const wall = { ...dressed, level, material: level === 1 ? BOARDS : SCALES, cornice: level === 2 };
    walls(lot, "24,17 24,9 10,9 10,21 15,21 15,19 22,19", wall);
    // Three quarters of a circle leave the turret open to the room behind it.
    lot.addWall({ ...wall, from: [22, 19], to: [26, 19], bulge: -2 });
    lot.addWall({ ...wall, from: [26, 19], to: [24, 17], bulge: -0.586 });
    for (const line of ["15,9 15,19", "18,9 18,19", "10,14 15,14", "18,13 24,13"])
      walls(lot, line, { level, base, skirting: true });
  }
  lot.addRoundRoom({ ...dressed, level: 3, at: TURRET, radius: 2, material: BOARDS, cornice: true });
  const stairs = /** @type {const} */ ({ base, railingDesign: "turned", material: "wood #7a5233" });
  staircase(lot, { ...stairs, level: 1, at: [17.38, 15.6] });
  lot.addStairs({ ...stairs, level: 2, kind: "spiral", at: [23.5, 19], yaw: 0, width: 0.9 });
}

/** @param {Lot} lot */
function roofs(lot) {
  const roof = { level: 3, base, material: SLATE, trimMaterial: CREAM, overhang: 0.5, finials: true };
  const gable = /** @type {const} */ ({
    ...roof,
    kind: "gable",
    bargeBoards: "scalloped",
    wallMaterial: "fish-scale #b8646a",
  });
  lot.placeRoof({
    ...roof,
    ...across(10, 9, 24, 19),
    kind: "hip",
    name: "Main roof",
    height: 4.8,
    cresting: true,
    brackets: true,
  });
  lot.placeRoof({ ...gable, ...over(10, 14, 15, 21), pitch: 54 });
  lot.placeRoof({ ...gable, ...across(19, 10.5, 24, 15.5), pitch: 52 });
  lot.placeRoof({
    ...roof,
    ...overCircle(TURRET, 2),
    kind: "conical",
    level: 4,
    height: 4.8,
    flare: 0.5,
    overhang: 0.4,
  });
  lot.addDormer({ at: [18.4, 18.2], width: 1.7, height: 1.3, pitch: 50, window: "arched", material: SCALES });
  lot.addDormer({ at: [17, 10], kind: "eyebrow", width: 2.4, height: 0.8 });
  lot.addChimney({ at: [21, 13], width: 1.1, height: 2.2, material: "brick" });
  lot.addChimney({ at: [11.6, 12], height: 2.4, material: "brick" });
}

/** @param {Lot} lot */
function doorsAndWindows(lot) {
  const sash = /** @type {const} */ ({
    design: "sash",
    bars: "upper",
    height: 1.7,
    sill: 0.7,
    material: PLUM,
    frameMaterial: CREAM,
  });
  const turret = [80, 135, 190, 240].map((bearing) => toward(TURRET, bearing, 2));
  for (const level of [1, 2]) {
    openings(lot, level, [...points("20,19 24,15 24,11 10,11.5 12.5,9 19.9,9"), ...turret], sash);
    doors(lot, level, points("15,17.3 15,10.3 18,10.3"), { material: CREAM });
  }
  openings(lot, 2, points("11.6,21 13.4,21 16.5,19 16.5,9 10,15.2"), sash);
  openings(lot, 3, [...turret, toward(TURRET, 25, 2)], { ...sash, design: "arched", height: 1.5 });
  openings(lot, 3, points("12.5,21 24,13"), { design: "round", width: 1, height: 1, sill: 0.8, frameMaterial: CREAM });
  for (const at of points("12.5,21 10,17.5"))
    lot.addBay({ level: 1, at, width: 3.2, bars: "upper", material: SLATE, trimMaterial: CREAM });
  doors(lot, 1, points("16.5,19"), { design: "double", material: PLUM, frameMaterial: CREAM });
  doors(lot, 1, points("18,17.3"), { design: "archway", width: 1.5 });
  doors(lot, 2, points("18,17.3"), { material: CREAM });
}

/** @param {Lot} lot */
function veranda(lot) {
  const parts = lot.addPorch({
    level: 1,
    from: [15.2, 19.3],
    to: [24.3, 10],
    depth: 2.2,
    columnKind: "turned",
    railingDesign: "turned",
  });
  for (const id of parts)
    if (lot.get(id).type === "auto-roof") lot.update(id, { material: SLATE, trimMaterial: CREAM });
  const deck = new Floor(lot, 1);
  for (const x of [15.35, 17.9]) deck.back("porch-lantern", [x, 19], 180);
  deck.back("porch-lantern", [24, 13], 90);
  deck.put("rocking-chair", [19.2, 19.8], 170);
  deck.back("garden-bench", [24.05, 13], 90, { paint: { frame: CREAM, seat: CREAM } });
}

/** @param {Lot} lot */
function parlour(lot) {
  const room = new Room(lot, 1, [18, 13, 24, 19], {
    name: "Sitting room",
    floor: "parquet",
    walls: "wallpaper #c5d3b8",
    palette: fabrics("#4f7a78", "#b5575a"),
  });
  room.against("north", 21.4, "fireplace").carryAt(-0.14, ["candlestick", "mantel-clock", "vase"]);
  room.against("north", 21.4, "landscape-picture", { elevation: 1.65, width: 1.2, height: 0.85 });
  for (const x of [19.9, 22.9]) room.against("north", x, "bookcase", { height: 2.2 });
  lounge(room.put("sofa", [21.2, 16.7], 0));
  room.put("wing-chair", [23, 14.9], 245, { paint: { cover: "fabric #d2a24c" } });
  room.against("west", 15, "piano").carryAt(-0.12, ["photo-frame", "table-lamp"]);
  room.against("west", 15, "flower-picture", { elevation: 1.75 });
  room.put("chandelier", [21.2, 15.6]);
  seat(room.put("round-table", [24.2, 19.2], 45), 1, { isLaid: false }).carry("teapot", "vase-of-flowers");
  room.put("round-rug", TURRET, 0, { width: 2.6, depth: 2.6 });
  room.put("pendant-lamp", TURRET);
  room.put("house-plant", [21.3, 18.35]);
  room.against("east", 16.4, "flower-picture");
  room.curtains("east", "south");
}

/** @param {Lot} lot */
function downstairs(lot) {
  const hall = new Room(lot, 1, [15, 9, 18, 19], { name: "Hall", floor: "checker", walls: "wallpaper #e2c9a0" });
  hall.against("west", 15.6, "grandfather-clock");
  hall.against("west", 13.5, "console-table").carry("table-lamp", "vase-of-flowers");
  hall.put("coat-stand", [17.5, 9.5]);
  hall.put("chandelier", [16.4, 17.3]);

  const dining = new Room(lot, 1, [10, 14, 15, 21], {
    name: "Dining room",
    floor: "parquet",
    walls: "wallpaper #c98f86",
    palette: fabrics("#6b4048", "#d8bd8a"),
  });
  seat(dining.put("dining-table", [12.4, 17.6], 90, { width: 2.3, depth: 1.1 }), 3).carry(
    "candlestick",
    "vase-of-flowers",
    "candlestick",
  );
  dining.put("rug", [12.4, 17.6], 90, { width: 3.6, depth: 2.8 });
  dining.put("chandelier", [12.4, 17.6]);
  dining.against("north", 12.5, "dresser");
  dining.against("east", 19.4, "sideboard").carry("table-lamp", "fruit-bowl");
  dining.against("east", 19.4, "landscape-picture", { elevation: 1.5 });
  for (const x of [11, 14]) dining.against("north", x, "flower-picture");
  dining.put("house-plant", [12.5, 21.1]);

  const kitchen = new Room(lot, 1, [18, 9, 24, 13], {
    name: "Kitchen",
    floor: "tile #c88a62",
    walls: "plaster #f3ead2",
    palette: cabinets("paint #7fa8a6"),
  });
  galley(kitchen, "south", 19.2);
  seat(kitchen.put("dining-table", [22, 10.2]), 2, { chair: "spindle-chair", isLaid: false }).carry("teapot");
  kitchen.against("north", 22, "landscape-picture");
  kitchen.curtains("north", "east");
  kitchen.put("pendant-lamp", [22, 10.2]);
}

/** @param {Lot} lot */
function library(lot) {
  const room = new Room(lot, 1, [10, 9, 15, 14], { name: "Library", floor: "parquet", walls: "wallpaper #9db3a8" });
  room.run("south", 10.25, ["bookcase", "bookcase", "bookcase", "bookcase", "bookcase"]);
  room.against("north", 12.5, "desk").carry("globe", "book-stack", "desk-lamp").beside("dining-chair", [0, 0.6], 180);
  room.put("round-rug", [12.4, 11.8], 0, { width: 2.4, depth: 2.4 });
  room.put("wing-chair", [11.1, 11.8], 90).beside("floor-lamp", [-0.8, -0.3]);
  room.curtains("west");
}

/** @param {Lot} lot */
function upstairs(lot) {
  const bedroom = new Room(lot, 2, [10, 14, 15, 21], {
    name: "Bedroom",
    floor: "plank",
    walls: "wallpaper #dcc3cf",
    palette: fabrics("#8c6b8f", "#e8d6b0"),
  });
  bedside(bedroom.against("west", 18, "double-bed"));
  bedroom.against("west", 18, "flower-picture", { elevation: 1.45 });
  bedroom.against("north", 13, "wardrobe");
  bedroom.against("east", 19.4, "dressing-table");
  bedroom.put("wing-chair", [11.1, 20], 50);
  bedroom.put("chandelier", [12.6, 19.4]);
  bedroom.curtains("south", "west");
  new Room(lot, 2, [10, 9, 15, 14], { name: "Bathroom", floor: "checker", walls: "tile #cfe0dc" }).furnish("bathroom");
  new Room(lot, 2, [18, 9, 24, 13], { name: "Guest room", floor: "plank", walls: "wallpaper #e9dca8" }).furnish(
    "bedroom",
  );
  const landing = new Room(lot, 2, [15, 9, 18, 19], { name: "Landing", floor: "plank", walls: "wallpaper #e2c9a0" });
  landing.put("pendant-lamp", [16.4, 17.3]);
  landing.put("runner", [16, 13.5], 90, { width: 4 });

  const study = new Room(lot, 2, [18, 13, 24, 19], { name: "Study", floor: "plank", walls: "wallpaper #b4c4d2" });
  study.run("north", 19.2, ["bookcase", "bookcase", "bookcase", "bookcase"]);
  study.put("desk", [21, 15.6], 0).carry("globe", "book-stack", "desk-lamp").beside("dining-chair", [0, 0.6], 180);
  study.put("rug", [21, 15.5]);
  study.put("pendant-lamp", [21, 16.5]);
  lot.setRoom({ level: 3, at: TURRET, name: "Lookout", floor: "plank" });
  new Floor(lot, 3).put("pendant-lamp", TURRET, 0, { height: 0.5 });
}

/** @param {Lot} lot */
function garden(lot) {
  walls(lot, "2,4 2,31 34,31 34,4", { kind: "fence", level: 1, fenceDesign: "iron", material: "paint #33373b" });
  doors(lot, 1, points("16.5,31"), { design: "gate", width: 1.4, material: "paint #33373b" });
  lot.addHedge({ points: points("2,3.5 34,3.5"), height: 1.8 });
  lot.addPath({ points: points("16.5,22 16.5,34"), width: 1.5, material: "brick #b9826a" });
  lot.addPath({ points: points("15.8,26 11,26 7,23 6,16 6,10"), width: 1, material: "gravel" });
  lot.addPath({ points: points("17.2,26 21,26.6 25.4,27"), width: 1, material: "gravel" });
  lot.paintGround({ cover: "gravel", points: points("27,27"), radius: 2.8 });
  lot.paintGround({ cover: "gravel", points: points("6,8.5"), radius: 2.6 });
  const lawn = new Floor(lot, 1);
  lawn.put("fountain", [27, 27]);
  lawn.put("garden-bench", [29.6, 26], 250);
  lawn.put("letterbox", [18, 31.6], 180);
  lawn.put("swing", [30.5, 11], 270);
  cafeTable(lawn, [6, 8.3], 90);
  for (const at of points("15.2,29.8 17.8,29.8")) lawn.put("lamp-post", at);
  const border = ["rose-bush", "lavender", "foxgloves", "daisies"];
  lot.addFlowerBed({ outline: rect(3, 29.2, 14.4, 30.6), plants: border });
  lot.addFlowerBed({ outline: rect(18.6, 29.4, 33, 30.6), plants: border });
  lot.addFlowerBed({ outline: circle([10.5, 27.9], 0.9, 8), smooth: true, plants: ["tulips"] });
  plant(lot, "hydrangea", points("10,22.4 11.6,23 13.4,23 18.6,22.2 20.2,22.6 8.6,14 8.8,20.4 27.2,14.6 27.2,12.6"));
  plant(lot, "rose-bush", points("21.8,23.5 23.6,24 25.6,23.8 27.4,22.8 28.6,21 28.8,18.8"));
  plant(lot, "box-ball", points("15.2,23.4 17.8,23.4 15.2,24.8 17.8,24.8 15.2,27.4 17.8,27.6"));
  grow(lot, "cherry-tree", 5.5, points("4.8,24.5 31.5,16"));
  grow(lot, "oak", 11, points("29,5.5"));
  grow(lot, "birch", 10, points("3.6,13 9,5.4 14,5.4"));
  plant(lot, "lilac", points("3.6,18.5 32.4,22 21,6"));
}

/** @param {LotClass} Lot */
export function queenAnne(Lot) {
  const lot = new Lot({ width: 36, depth: 34, scenery: "street" });
  for (const step of [shell, roofs, doorsAndWindows, veranda, parlour, downstairs, library, upstairs, garden])
    step(lot);
  const views = [
    outside("From the street", { at: [18.5, 6, 18], bearing: 346, tilt: 1, distance: 35, hour: 15.5 }),
    onFoot("By the fire", { at: [18.9, base, 16.9], bearing: 70, hour: 18.7 }),
    outside("At dusk", { at: [18, 5, 18], bearing: 24, tilt: 0, distance: 34, hour: 19.2 }),
  ];
  lot.configure({ views });
  return lot;
}
