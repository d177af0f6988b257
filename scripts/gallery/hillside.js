// An Alpine chalet on a shoulder of a sculpted hill, above a meadow and a tarn.
import { Floor, Room, bedside, cabinets, cafeTable, fabrics, galley, lounge, seat } from "./furniture.js";
import { doors, grow, onFoot, openings, outside, points, rect, sculpt, staircase, walls } from "./helpers.js";

/** @import { Lot, LotClass } from "./helpers.js" */

const SHOULDER = 3.2;
const base = SHOULDER + 0.1;
const [STONE, LOG, TIMBER, GREEN] = ["stone #aaa395", "log #b9844c", "wood #8a6038", "paint #44704f"];
const PINE = { floor: "plank", palette: { ...fabrics("#a8443a", "#e9dcc0"), ...cabinets(GREEN) } };

/** @param {Lot} lot */
function hill(lot) {
  sculpt(lot, [
    [{ operation: "raise", radius: 19, strength: 5.5 }, [24, 19]],
    [{ operation: "raise", radius: 11, strength: 4, mask: "rocky" }, [14, 12]],
    [{ operation: "raise", radius: 11, strength: 4.5 }, [30, 11]],
    [{ operation: "flatten", radius: 13, strength: 9, falloff: 0.36, target: SHOULDER }, [24, 24.5]],
    [{ operation: "smooth", radius: 22, strength: 9, falloff: 0.3 }, [24, 24]],
  ]);
  lot.paintGround({ cover: "meadow", points: points("7,26 12,36 24,37 38,33 41,22"), radius: 6 });
  lot.paintGround({ cover: "rock", points: points("11,13 15,11 19,12"), radius: 3.4 });
}

/** @param {Lot} lot */
function shell(lot) {
  const outline = rect(19, 19, 29, 27);
  lot.addRoom({ level: 1, base, outline, material: "plaster #f5edda", trim: STONE, corners: "quoins" });
  lot.addRoom({ level: 2, base, outline, material: LOG, trim: TIMBER, corners: "boards" });
  for (const line of ["19,22 29,22", "25.5,19 25.5,22"])
    for (const level of [1, 2]) walls(lot, line, { level, base, material: "siding #d2ab7a" });
  walls(lot, "24,22 24,27", { level: 2, base, material: "siding #d2ab7a" });
  staircase(lot, { level: 1, base, at: [20.3, 19.62], yaw: 90 });
  const edges = points("24,19 24,27").map((at) => ({ at, gable: true }));
  lot.autoRoof({
    name: "Main roof",
    level: 3,
    base,
    over: { buildingAt: [24, 24] },
    edges,
    pitch: 27,
    overhang: 1.5,
    thickness: 0.22,
    material: "shake #857058",
    trimMaterial: TIMBER,
    wallMaterial: LOG,
    eaves: "open",
    brackets: true,
    bargeBoards: "scalloped",
  });
  lot.addChimney({ at: [20, 24.4], width: 1, height: 1.9, material: STONE });

  const shuttered = /** @type {const} */ ({
    design: "shuttered",
    bars: "grid",
    material: GREEN,
    frameMaterial: "paint #f3ecd9",
  });
  openings(lot, 1, points("21,27 27,27 19,26 29,24.2 27.2,19"), { ...shuttered, width: 1.1, sill: 1 });
  openings(lot, 2, points("20.6,27 27.4,27 19,21 29,20.5 22,19 27.2,19"), shuttered);
  openings(lot, 3, points("24,27"), { ...shuttered, height: 0.9, sill: 0.4 });
  const timber = { material: TIMBER, frameMaterial: TIMBER };
  doors(lot, 1, points("24,27"), { ...timber, design: "double" });
  doors(lot, 2, points("22.9,27 25.1,27"), { ...timber, design: "glazed" });
  for (const level of [1, 2]) doors(lot, level, points("23.2,22 25.5,21.1"), timber);
  doors(lot, 2, points("24.8,22"), timber);
}

/** @param {Lot} lot */
function balconyAndTerrace(lot) {
  lot.paintFloor({ level: 2, base, outline: rect(19, 27, 29, 28.4), material: "decking" });
  walls(lot, "19.1,27.1 19.1,28.3 28.9,28.3 28.9,27.1", {
    kind: "railing",
    level: 2,
    base,
    railingDesign: "crossed",
    material: TIMBER,
  });
  lot.paintFloor({ level: 1, base, outline: rect(19, 27, 29, 31), material: "paving #b9b09d" });
  for (const x of [19.2, 22.4, 25.6, 28.8])
    lot.addColumn({ level: 1, base, at: [x, 28.2], kind: "turned", material: TIMBER });
  const geraniums = { box: TIMBER, flowers: "leaf #dc3c3c", buds: "leaf #f08a8a" };
  const [balcony, terrace] = [new Floor(lot, 2, geraniums), new Floor(lot, 1, geraniums)];
  for (const x of [20.6, 27.4]) balcony.put("planter", [x, 27.96], 180, { width: 2.4, height: 1.4, depth: 0.5 });
  balcony.back("porch-lantern", [24, 27], 180);
  for (const x of [22.7, 25.3]) terrace.back("porch-lantern", [x, 27], 180);
  for (const x of [21, 27]) terrace.back("window-box", [x, 27], 180, { width: 1.3, elevation: 0.55 });
  cafeTable(terrace, [27.2, 29.6], 80);
  terrace.put("garden-bench", [20.8, 29.6], 180);
  for (const z of [23.6, 24.9]) terrace.back("log-pile", [19, z], 270, { height: 1.2 });
}

/** @param {Lot} lot */
function rooms(lot) {
  const room = new Room(lot, 1, [19, 22, 29, 27], { ...PINE, name: "Sitting room", walls: "siding #dcb98a" });
  room
    .against("west", 24.2, "fireplace", { paint: { bricks: STONE, mantel: TIMBER } })
    .carryAt(-0.14, ["candlestick", "mantel-clock", "vase"]);
  room.against("west", 24.2, "landscape-picture", { elevation: 1.6 });
  lounge(room.against("north", 21.2, "sofa"));
  room.put("rocking-chair", [21.2, 25.8], 330);
  galley(room, "north", 24.4);
  seat(room.put("dining-table", [26.8, 25.2], 0, { depth: 1.1 }), 2, { chair: "spindle-chair" }).carry(
    "vase-of-flowers",
  );
  for (const at of points("26.8,25.2 21.6,24.6")) room.put("pendant-lamp", at);
  room.against("north", 21.2, "plate-rack", { width: 1.2 });
  room.against("north", 20, "wall-clock");
  room.put("footstool", [20.6, 25.3], 330);
  room.curtains("south", "east", "west");
  for (const level of [1, 2]) {
    const hall = new Room(lot, level, [19, 19, 25.5, 22], { ...PINE, name: level === 1 ? "Hall" : "Landing" });
    hall.against("south", 21, "wall-lamp");
    hall.put("runner", [22.5, 21]);
    new Room(lot, level, [25.5, 19, 29, 22], { name: "Bathroom", floor: "tile" }).furnish("bathroom", level);
  }
  const bedroom = new Room(lot, 2, [19, 22, 24, 27], { ...PINE, name: "Bedroom" });
  bedside(bedroom.against("west", 24.4, "double-bed"));
  bedroom.against("east", 24.4, "wardrobe");
  bedroom.put("pendant-lamp", [21.6, 25.6]);
  bedroom.curtains("south");
  const children = new Room(lot, 2, [24, 22, 29, 27], { ...PINE, name: "Guest room" });
  children.against("north", 28.2, "bunk-bed");
  children.against("north", 26.6, "chest-of-drawers").carry("teddy-bear", "table-lamp");
  children.put("pendant-lamp", [26.6, 25.4]);
  children.put("round-rug", [26.4, 24.8]);
  children.against("west", 24.6, "desk").carry("globe", "books").beside("spindle-chair", [0, 0.6], 180);
}

/** @param {Lot} lot */
function slopes(lot) {
  lot.digPond({ outline: points("27,41 31,39 36,38.6 39,41.4 35.6,44.6 29.6,44.6") });
  lot.addPath({
    points: points("24,31 23.4,32.6 19,34 16,36 18,38.6 22.6,40.6 23.6,44 22,48"),
    width: 1.2,
    material: "gravel",
  });
  walls(lot, "26,32.6 30.6,31.2 33,26 33,21", {
    kind: "fence",
    level: 1,
    fenceDesign: "rails",
    material: "wood #8a6a48",
  });
  const out = new Floor(lot, 1);
  for (const at of points("19.4,32.6 14.6,36.4 24.6,41")) out.put("lamp-post", at);
  out.put("garden-bench", [25.2, 43], 80);
  for (const at of points("11,30 25,38.6 38.6,38.4 20,42 38,31 12,14 16,13"))
    out.put("boulder", at, at[0] * 30, { width: 2.2, height: 1.4, depth: 1.7, elevation: -0.25 });
  grow(lot, "spruce", 10, points("13.4,21 9.6,25 17,15.6 35.6,19 38.6,24 27,13 32,13.6 22.4,11 7,18 40,14"));
  grow(lot, "spruce", 4.5, points("14.6,26 36,27.4 9,33 41.6,36 11,39"));
  grow(lot, "juniper", 0.8, points("17.6,29.6 14.6,32"));
  grow(lot, "reeds", 1.4, points("37.4,39.4 38.4,40.2 28,40 27.4,40.6 36.4,44"));
  const plants = ["daisies", "poppies", "foxgloves", "alliums", "meadow-grass"];
  lot.scatter({ plants, points: points("12,35 20,36.6 27,35 35,34"), radius: 2.6, density: 0.3 });
  lot.scatter({
    plants: ["hydrangea", "lavender", "daisies"],
    points: points("25.4,33.6 30.6,32.4"),
    radius: 0.8,
    density: 0.7,
  });
}

/** @param {LotClass} Lot */
export function hillside(Lot) {
  const lot = new Lot({ width: 48, depth: 48, storeyHeight: 2.8 });
  for (const step of [hill, shell, balconyAndTerrace, rooms, slopes]) step(lot);
  const views = [
    outside("From the meadow", { at: [24.6, 4.2, 28], bearing: 335, tilt: 6, distance: 38, hour: 15.5 }),
    onFoot("By the fire", { at: [23.8, base, 25.4], bearing: 292, hour: 16.5 }),
    outside("At dusk", { at: [24, 6.4, 25], bearing: 22, tilt: 3, distance: 24, hour: 19.1 }),
  ];
  lot.configure({ views });
  return lot;
}
