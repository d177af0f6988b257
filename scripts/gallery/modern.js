// A split-level house by the sea, with a living room two storeys high, a pool and solar panels.
import { Floor, Room, bedside, cabinets, fabrics, galley, lounge, seat } from "./furniture.js";
import { doors, grow, onFoot, openings, outside, over, plant, points, rect, walls } from "./helpers.js";

/** @import { Lot, LotClass } from "./helpers.js" */

const base = 0.1;
/** How far the kitchen lies above the living room. */
const SPLIT = 0.35;
const [WHITE, CEDAR, STONE, BLACK] = ["plaster #f7f4ec", "batten #b9834f", "stone #b3a892", "paint #2c2f33"];
const OAK = "plank #d8b78a";

/** @param {Lot} lot */
function shell(lot) {
  for (const level of [1, 2]) lot.addRoom({ level, base, material: WHITE, outline: rect(14, 9, 22, 17) });
  lot.addRoom({ level: 1, base, material: STONE, outline: rect(22, 9, 29, 17) });
  lot.addRoom({ level: 2, base, material: CEDAR, outline: rect(22, 9, 29, 19.5) });
  walls(lot, "22,13 29,13", { level: 2, base });
  lot.addRoom({ level: 1, base, material: STONE, outline: rect(8, 11, 14, 20) });
  walls(lot, "8,14 14,14", { level: 1, base });
  lot.setRoom({ level: 1, at: [25, 13], elevation: SPLIT });
  lot.addStairs({ level: 1, base, at: [14.62, 10.6], yaw: 180, railingDesign: "glass", material: "wood #d0a873" });
  lot.addFloorOpening({ level: 2, base, outline: rect(14, 9, 22, 14.85), railingDesign: "glass", material: BLACK });
}

/** @param {Lot} lot */
function roofs(lot) {
  const roof = { base, thickness: 0.25, trimMaterial: BLACK };
  const overhang = { front: 0.8, back: 1.3, left: 0.7, right: 0 };
  lot.placeRoof({
    ...roof,
    ...over(14, 9, 22, 17),
    kind: "shed",
    name: "Main roof",
    level: 3,
    pitch: 14,
    knee: 0.5,
    overhang,
    material: "metal #8a9096",
    wallMaterial: CEDAR,
  });
  const flat = { ...roof, kind: "flat", parapet: 0, material: "green-roof", trimMaterial: "paint #f7f4ec" };
  lot.placeRoof({
    ...flat,
    ...over(22, 9, 29, 19.5),
    level: 3,
    overhang: { front: 0.4, back: 0.6, left: 0.3, right: 0.4 },
  });
  lot.placeRoof({
    ...flat,
    ...over(8, 11, 14, 20),
    level: 2,
    overhang: { front: 0.4, back: 1, left: 0.4, right: 0.3 },
  });
  lot.addChimney({ at: [22.4, 11.8], height: 2.6, width: 0.7, depth: 1.2, material: STONE });
  lot.addSolarPanels({ at: [18, 13] });
}

/** @param {Lot} lot */
function glazing(lot) {
  const black = /** @type {const} */ ({ material: BLACK, frameMaterial: BLACK, bars: "none" });
  const pane = /** @type {const} */ ({ ...black, design: "picture", width: 2.3, height: 2.65, sill: 0.1 });
  for (const level of [1, 2]) openings(lot, level, points("15.6,9 18,9 20.4,9 15.6,17 20.4,17"), pane);
  openings(lot, 2, points("18,17 23.7,19.5 26.1,19.5"), pane);
  openings(lot, 1, points("9.8,20 12.2,20"), pane);
  openings(lot, 1, points("24.2,17 26.8,17 24.2,9"), { ...pane, height: 2.2 });
  const ribbon = { ...pane, height: 0.7, sill: 1.7 };
  openings(lot, 1, points("11,11 8,17"), ribbon);
  openings(lot, 2, points("29,16.2 29,11"), ribbon);
  openings(lot, 2, points("25.5,9"), { ...pane, width: 4, height: 1.5, sill: 0.9 });
  doors(lot, 1, points("18,17"), { ...black, design: "glazed", width: 1.5, height: 2.75 });
  doors(lot, 1, points("27.3,9"), { ...black, design: "glazed", width: 1.1, height: 2.3 });
  doors(lot, 1, points("22,14.9"), { design: "archway", width: 2.6, height: 2.3 });
  doors(lot, 1, points("14,16 12.8,14"), { material: "wood #d0a873" });
  doors(lot, 2, points("22,16 23.2,13"), { material: "wood #d0a873" });
}

/** @param {Lot} lot */
function livingRoom(lot) {
  const palette = { ...fabrics("#e4ddcf", "#d08a4e"), field: "fabric #5f8794" };
  const room = new Room(lot, 1, [14, 9, 22, 17], { name: "Sitting room", floor: OAK, walls: WHITE, palette });
  lot.paintWall({ level: 1, at: [21.8, 11], material: STONE });
  lounge(room.put("sofa", [18.6, 13.2], 0, { width: 2.8 }));
  room.put("armchair", [16.4, 11.3], 115, { paint: { cover: "fabric #c8783f" } });
  room.put("armchair", [20.2, 10.5], 215, { paint: { cover: "fabric #3f6674" } });
  room.put("floor-lamp", [16.1, 10.3]);
  room
    .against("east", 11.8, "fireplace", { paint: { mantel: BLACK, bricks: BLACK } })
    .carryAt(-0.14, ["vase", "candlestick"]);
  room.against("east", 13.05, "log-pile", { width: 0.7 });
  for (const at of points("21.3,9.7 17.2,9.7 15.9,16.3"))
    room.put("house-plant", at, 0, { width: 1.1, height: 1.7, depth: 1.1 });
  room.put("ceiling-lamp", [18, 16]);
  const gallery = new Room(lot, 2, [14, 9, 22, 17], { name: "Landing", floor: OAK, walls: WHITE, palette });
  gallery.against("east", 11.8, "abstract-picture", { width: 1.5, height: 1.9, elevation: 0.4 });
  for (const at of points("17.6,11.4 18.6,12.2 19.4,11.2"))
    gallery.put("pendant-lamp", at, 0, { height: 1.4, paint: { shade: "steel #c98a55" } });
  gallery.put("house-plant", [14.7, 16.3]);
}

/** @param {Lot} lot */
function otherRooms(lot) {
  const palette = { ...cabinets("paint #3f5560"), worktop: "ceramic", ...fabrics("#5f8794", "#ece3d0") };
  const finish = { floor: OAK, walls: WHITE, palette };
  const kitchen = new Room(lot, 1, [22, 9, 29, 17], { ...finish, name: "Kitchen", floor: "tile #d5d0c6" });
  galley(kitchen, "east", 10.6);
  const island = kitchen.put("kitchen-island", [26.6, 12.2], 90, { width: 2.2 }).carry("fruit-bowl", "vase-of-flowers");
  for (const right of [-0.7, 0, 0.7]) island.beside("bar-stool", [right, -0.75]);
  seat(kitchen.put("dining-table", [25.5, 15.3], 0, { width: 2.2, depth: 1.1 }), 3).carry("vase-of-flowers");
  for (const at of points("25,15.3 26,15.3 26.6,12.2")) kitchen.put("pendant-lamp", at);
  kitchen.put("house-plant", [25.9, 9.7]);
  kitchen.put("rug", [25.5, 15.3], 0, { width: 3.4, depth: 2.6 });
  kitchen.against("west", 11, "sideboard").carry("table-lamp", "books");
  kitchen.against("west", 11, "abstract-picture", { elevation: 1.4 });

  const bedroom = new Room(lot, 2, [22, 13, 29, 19.5], { ...finish, name: "Bedroom" });
  bedside(bedroom.against("east", 16.2, "double-bed", { width: 1.9 }));
  bedroom.run("north", 24.4, ["wardrobe", "wardrobe"]);
  bedroom.put("armchair", [23.2, 18.4], 140);
  bedroom.put("pendant-lamp", [25, 17.5]);
  const bathroom = new Room(lot, 2, [22, 9, 29, 13], { name: "Bathroom", floor: "tile", walls: "tile #c9dde0" });
  bathroom.against("north", 25.5, "roll-top-bath");
  bathroom.furnish("bathroom");
  const guests = new Room(lot, 1, [8, 14, 14, 20], { ...finish, name: "Guest room" });
  bedside(guests.against("west", 17, "double-bed"));
  guests.against("north", 10.8, "wardrobe");
  guests.against("east", 18.4, "desk").carry("laptop", "desk-lamp").beside("office-chair", [0, 0.65], 180);
  guests.put("ceiling-lamp", [11.5, 18]);
  new Room(lot, 1, [8, 11, 14, 14], { name: "Bathroom", floor: "tile", walls: "tile #c9dde0" }).furnish("bathroom");
}

/** @param {Lot} lot */
function poolside(lot) {
  lot.paintFloor({
    level: 1,
    base,
    outline: points("14,17 30,17 30,28 10,28 10,20 14,20"),
    material: "decking #cfae84",
  });
  lot.addPool({ outline: rect(14, 22, 25, 26.4), depth: 1.5, material: "tile #8fd3dc" });
  const deck = new Floor(lot, 1, { stripes: "fabric #5f8794", cushions: "fabric #f1ece0" });
  for (const z of [23, 24.2, 25.4]) deck.put("sun-lounger", [27, z], 270);
  deck.put("parasol", [28.6, 22.2]);
  deck.put("garden-bench", [12, 22.4], 170);
  deck.put("fire-pit", [12, 24.2]);
  for (const at of points("11,25.6 13,25.6")) deck.put("garden-chair", at, at[0] < 12 ? 35 : 325);
  seat(deck.put("dining-table", [25.6, 18.7]), 2, { chair: "garden-chair", isLaid: false }).carry(
    "candlestick",
    "fruit-bowl",
  );
  deck.put("barbecue", [29.2, 18], 270);
  deck.back("porch-lantern", [22.5, 17], 180);
  deck.back("porch-lantern", [14, 18.6], 90);
  for (const at of points("14.5,27.5 18,27.5 21.5,27.5 25,27.5 15,21 21,21")) deck.put("path-light", at);
  for (const at of points("15.6,17.6 20.4,17.6")) deck.put("planter", at, 180, { width: 1.6, paint: { box: BLACK } });
}

/** @param {Lot} lot */
function dunes(lot) {
  lot.paintGround({ cover: "sand", points: points("0,1 12,2 26,1.5 38,1"), radius: 5 });
  lot.paintGround({ cover: "gravel", points: points("7,21 8,28 14,29.6 26,29.6"), radius: 2.2 });
  lot.addPath({ points: points("28,28 28.4,31 27.5,34"), width: 1.4, material: "paving #d9d2c2" });
  lot.addPath({ points: points("30,19.6 31.4,16 31,9.5 28.6,7 27,4 26,0"), width: 1.2, material: "decking #cfae84" });
  lot.addPath({ points: points("27.3,8.8 27.6,5.6"), width: 1.2, material: "decking #cfae84" });
  grow(lot, "palm", 8.5, points("5.4,17 33.4,19 34.4,12.5 6,9.5 4.6,24"));
  plant(lot, "pampas-grass", points("8.2,21.8 31.8,26.5 32,23.5 6,13.6 12,6.5 23,5.5"));
  plant(lot, "agave", points("8.4,25 9,28.8 13,29.4 19.5,29.4 25.5,29.5 7,27"));
  plant(lot, "lavender", points("11,29 14.8,29 15.7,29.4 16.6,29 21.4,29 22.3,29.4 23.2,29 30.6,29 8.8,26.8"));
  for (const at of points("6.6,21 17.9,30 16,4")) lot.addObject({ kind: "boulder", level: 1, at, yaw: at[0] * 10 });
  lot.scatter({ plants: ["meadow-grass"], points: points("4,5 34,5"), radius: 2, density: 0.2 });
}

/** @param {LotClass} Lot */
export function modern(Lot) {
  const lot = new Lot({ width: 38, depth: 34, storeyHeight: 3.2, scenery: "coast" });
  for (const step of [shell, roofs, glazing, livingRoom, otherRooms, poolside, dunes]) step(lot);
  const views = [
    outside("At dusk", { at: [18.8, 3.4, 17], bearing: 16, tilt: 6, distance: 30, hour: 19.1 }),
    onFoot("The sea view", { at: [15.9, base, 14.2], bearing: 42, tilt: -5, hour: 17.5 }),
    outside("Across the water", { at: [19, 3.2, 18], bearing: 338, tilt: 12, distance: 33, hour: 14 }),
  ];
  lot.configure({ views });
  return lot;
}
