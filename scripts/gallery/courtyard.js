// A Mediterranean house round a courtyard, with an arcade, a fountain and a tower.
import { Floor, Room, bedside, cabinets, cafeTable, fabrics, galley, lounge, seat } from "./furniture.js";
import { across, climb, doors, grow, onFoot, openings, outside, over, plant, points, rect, walls } from "./helpers.js";

/** @import { Lot, LotClass } from "./helpers.js" */

const base = 0.1;
const [OCHRE, LIME, WALNUT, BLUE] = ["plaster #efcf9a", "plaster #f8f0de", "wood #7a5233", "paint #4b7f9c"];
const TERRACOTTA = "tile #c98a62";
const INDOORS = { floor: TERRACOTTA, walls: LIME, palette: { ...fabrics("#4b7f9c", "#e2b866"), ...cabinets(BLUE) } };

/** @param {Lot} lot */
function shell(lot) {
  const wall = /** @type {const} */ ({ base, material: OCHRE, trim: LIME, corners: "quoins" });
  lot.addRoom({ ...wall, level: 1, outline: points("7,6 29,6 29,22 24,22 24,11 12,11 12,22 7,22") });
  for (const line of ["12,6 12,11", "24,6 24,11 29,11", "7,15 12,15", "24,15 29,15", "12,14 24,14"])
    walls(lot, line, { level: 1, base, material: OCHRE });
  lot.addRoom({ ...wall, level: 2, outline: rect(12, 6, 29, 11) });
  walls(lot, "24,6 24,11", { level: 2, base });
  lot.addRoom({ ...wall, level: 3, outline: rect(24, 6, 29, 11), cornice: true });
  for (const level of [1, 2]) lot.addStairs({ kind: "u", level, base, at: [26.3, 9.2], material: WALNUT });
  lot.paintFloor({ level: 2, base, outline: rect(12.6, 11, 23.4, 14), material: TERRACOTTA });
  walls(lot, "12.7,11.1 12.7,13.9 23.3,13.9 23.3,11.1", {
    kind: "railing",
    level: 2,
    base,
    railingDesign: "turned",
    material: LIME,
  });
}

/** @param {Lot} lot */
function roofs(lot) {
  const roof = /** @type {const} */ ({
    kind: "hip",
    base,
    pitch: 24,
    overhang: 0.5,
    material: "clay-tile #bd6f4a",
    trimMaterial: WALNUT,
    eaves: "open",
    wallMaterial: OCHRE,
  });
  lot.placeRoof({ ...roof, ...over(7, 6, 12, 22), level: 2 });
  lot.placeRoof({ ...roof, ...over(24, 11, 29, 22), level: 2 });
  lot.placeRoof({ ...roof, ...across(12, 6, 29, 11), name: "Main roof", level: 3 });
  lot.placeRoof({ ...roof, ...over(24, 6, 29, 11), level: 4, overhang: 0.8, brackets: true, finials: true });
  lot.addChimney({ at: [13.4, 8.5], height: 1.2, material: OCHRE });
}

/** @param {Lot} lot */
function doorsAndWindows(lot) {
  const shuttered = /** @type {const} */ ({ design: "shuttered", height: 1.4, material: BLUE, frameMaterial: LIME });
  const arched = /** @type {const} */ ({ design: "arched", material: WALNUT, frameMaterial: LIME });
  openings(lot, 1, points("9.5,22 26.5,22 12,20 24,20 7,12.6 9.5,6 29,13 15.5,6 20.5,6"), shuttered);
  openings(lot, 1, points("15.2,11 20.8,11"), { ...arched, width: 1.3, height: 1.9, sill: 0.5 });
  openings(lot, 2, points("14.8,11 21.2,11 15.5,6 20.5,6 29,10"), shuttered);
  openings(lot, 3, points("25.2,11 26.5,11 27.8,11 29,7.2 29,8.5 29,9.8 24,10 26.5,6"), { ...arched, height: 1.8 });
  doors(lot, 1, points("13.6,14 15.8,14 18,14 20.2,14 22.4,14"), {
    design: "archway",
    width: 1.8,
    height: 2.6,
    frameMaterial: LIME,
  });
  const walnut = { material: WALNUT, frameMaterial: LIME };
  doors(lot, 1, points("18,11"), { ...walnut, design: "double" });
  doors(lot, 1, points("12,12.5 12,17 24,17"), { ...walnut, design: "glazed" });
  doors(lot, 1, points("24,10.1 12,10.1"), { design: "archway", width: 1 });
  doors(lot, 1, points("25,15"), walnut);
  doors(lot, 2, points("18,11 24,10.1"), { ...walnut, design: "glazed" });
}

/** @param {Lot} lot */
function downstairs(lot) {
  const room = new Room(lot, 1, [12, 6, 24, 11], { ...INDOORS, name: "Sitting room" });
  room.against("west", 8, "fireplace").carryAt(-0.14, ["vase", "candlestick"]);
  room.against("west", 8, "wall-mirror", { elevation: 1.6 });
  lounge(room.put("sofa", [15.2, 6.7], 180, { width: 2.4 }));
  room.put("armchair", [17.3, 8.2], 265, { paint: { cover: "fabric #c06a50" } });
  room.against("north", 18, "bookcase");
  seat(room.put("dining-table", [21, 8.2], 0, { width: 2.2, depth: 1.1 }), 3).carry("fruit-bowl", "candlestick");
  room.against("east", 7.8, "dresser");
  for (const x of [15.2, 21]) room.put("chandelier", [x, 8.2]);
  room.put("house-plant", [12.8, 6.7]);
  room.against("south", 13.5, "console-table").carry("vase-of-flowers", "books");
  room.against("south", 13.5, "landscape-picture", { elevation: 1.4 });
  for (const x of [13.5, 16.5, 19.5, 22.5])
    lot.addShape({
      kind: "box",
      level: 1,
      base,
      at: [x, 8.5],
      elevation: 2.72,
      size: [0.18, 0.18, 4.8],
      material: WALNUT,
    });
  room.curtains("north");
  const kitchen = new Room(lot, 1, [7, 6, 12, 15], { ...INDOORS, name: "Kitchen" });
  galley(kitchen, "west", 6.8);
  seat(kitchen.put("round-table", [9.2, 13], 90), 1).carry("vase-of-flowers");
  kitchen.against("east", 7.8, "dresser");
  for (const z of [9, 13]) kitchen.put("pendant-lamp", [9.2, z]);
  const guests = new Room(lot, 1, [7, 15, 12, 22], { ...INDOORS, name: "Guest room" });
  bedside(guests.against("west", 19, "double-bed"));
  guests.against("north", 9, "wardrobe");
  guests.curtains("south", "east");
  new Room(lot, 1, [24, 15, 29, 22], { ...INDOORS, name: "Guest room" }).furnish("bedroom");
  new Room(lot, 1, [24, 11, 29, 15], { name: "Bathroom", floor: "checker", walls: "tile #a9cfd6" }).furnish("bathroom");
}

/** @param {Lot} lot */
function upstairs(lot) {
  const bedroom = new Room(lot, 2, [12, 6, 24, 11], { ...INDOORS, name: "Bedroom" });
  bedside(bedroom.against("north", 18, "double-bed", { width: 1.9 }));
  bedroom.against("north", 18, "landscape-picture", { elevation: 1.5 });
  bedroom.run("east", 6.6, ["wardrobe", "wardrobe"]);
  lounge(bedroom.against("west", 8.4, "sofa"));
  bedroom.curtains("north", "south");
  ["Hall", "Landing", "Lookout"].forEach((name, index) => {
    const room = new Room(lot, index + 1, [24, 6, 29, 11], { ...INDOORS, name });
    room.put("pendant-lamp", [26.5, 10]);
    room.against("west", 7.6, "armchair").beside("house-plant", [-0.95, 0.1]);
  });
  const terrace = new Floor(lot, 2);
  cafeTable(terrace, [15.4, 12.6], 90);
  terrace.put("sun-lounger", [21.4, 12.6], 260);
  for (const x of [16.8, 19.2]) terrace.back("porch-lantern", [x, 11], 180);
}

/** @param {Lot} lot */
function court(lot) {
  const arcade = new Room(lot, 1, [12, 11, 24, 14], { name: "Arcade", floor: TERRACOTTA, walls: OCHRE });
  for (const x of [16.7, 19.3]) arcade.against("north", x, "porch-lantern");
  arcade.against("east", 12.5, "garden-bench");
  lot.paintFloor({ level: 1, base, outline: rect(12, 14, 24, 22), material: "paving #e0c9a4" });
  for (const line of ["12,22 16.6,22", "19.4,22 24,22"])
    walls(lot, line, { level: 1, base, half: true, height: 0.8, thickness: 0.3, material: OCHRE });
  const out = new Floor(lot, 1, { box: "ceramic #bd6f4a" });
  out.put("fountain", [18, 18], 0, { width: 2.4, height: 2, depth: 2.4 });
  cafeTable(out, [21.8, 18.6], 30);
  out.put("garden-bench", [12.6, 18.5], 90);
  for (const x of [14.3, 21.7]) out.put("planter", [x, 21.4], 0, { width: 2.4 });
  for (const x of [14.7, 16.9, 19.1, 21.3])
    out.put("potted-plant", [x, 14.5], 0, { width: 0.7, height: 0.8, depth: 0.7 });
  out.back("porch-lantern", [12, 16], 90);
  out.back("porch-lantern", [24, 16], 270);
  for (const x of [9.5, 26.5]) out.back("window-box", [x, 22], 180, { elevation: 0.5 });
  const bougainvillea = { material: "leaf #d2488c", radius: 0.6 };
  climb(
    lot,
    2.9,
    points("12.1,14.9 12.1,21.7 7.4,22.1 11.5,22.1 23.9,15 23.9,18.4 24.4,22.1 28.6,22.1"),
    bougainvillea,
  );
}

/** @param {Lot} lot */
function groves(lot) {
  lot.paintGround({ cover: "meadow", points: points("3,4 33,4 33,31 3,31"), radius: 3, filled: true });
  lot.addPath({ points: points("18,22 18,34"), width: 2.4, material: "gravel #dcc9a3" });
  lot.addPath({ points: points("4,23.8 32,23.8"), width: 1.2, material: "gravel #dcc9a3" });
  for (const z of [25.4, 27.4, 29.4])
    for (const left of [7, 20.4])
      lot.addFlowerBed({
        outline: rect(left, z, left + 8.6, z + 1.1),
        plants: ["lavender"],
        material: "stone #cdb894",
      });
  grow(lot, "cypress", 9, points("5,20.5 4.6,16.5 5,12.5 31.4,20.5 31.6,16.5 31.4,12.5 9,3.6 11.4,3.2"));
  grow(lot, "olive-tree", 4.2, points("3.4,27.5 32.4,27.5 33,6 3.4,6"));
  grow(lot, "apple-tree", 2.6, points("13.9,16"), { apples: "paint #f29a2e", leaves: "leaf #4f7f3c" });
  plant(lot, "agave", points("7.6,22.8 15.6,22.8 20.4,22.8"));
  for (const at of points("16.3,24.9 19.7,24.9 16.3,29 19.7,29")) lot.addObject({ kind: "path-light", level: 1, at });
}

/** @param {LotClass} Lot */
export function courtyard(Lot) {
  const lot = new Lot({ width: 36, depth: 34, storeyHeight: 3.1, scenery: "coast" });
  for (const step of [shell, roofs, doorsAndWindows, downstairs, upstairs, court, groves]) step(lot);
  const views = [
    outside("From the garden", { at: [18.4, 3.4, 16], bearing: 350, tilt: 9, distance: 34, hour: 15 }),
    onFoot("By the fountain", { at: [15.4, base, 20.6], bearing: 34, tilt: -6, hour: 18.8 }),
    onFoot("By the fire", { at: [17.4, base, 9.8], bearing: 290, hour: 11 }),
  ];
  lot.configure({ views });
  return lot;
}
