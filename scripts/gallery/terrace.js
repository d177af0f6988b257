// One gabled town house and four linked copies of it: a change to any of them is made in all.
import { Floor, Room, bedside, cabinets, cafeTable, fabrics, lounge, seat } from "./furniture.js";
import {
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

const base = 0.45;
const [WIDTH, HOUSES] = [6, 5];
const [BRICK, STUCCO, WHITE, IRON] = ["brick #b0624a", "plaster #f3e9d4", "paint #f6f2e8", "paint #2c3034"];

/** @param {Lot} lot */
function shell(lot) {
  const wall = { base, outline: rect(4, 10, 10, 20), trim: WHITE, skirting: true };
  lot.addRoom({ ...wall, level: 1, material: STUCCO });
  lot.addRoom({ ...wall, level: 2, material: BRICK, stringCourse: true });
  walls(lot, "4,13.4 10,13.4", { level: 1, base, skirting: true });
  walls(lot, "4,12.4 10,12.4", { level: 2, base, skirting: true });
  staircase(lot, { level: 1, base, at: [9.42, 18.4], width: 0.9, railingDesign: "turned" });
  const overhang = { front: 0.3, back: 0.45, left: 0, right: 0 };
  lot.placeRoof({
    ...over(4, 10, 10, 20),
    kind: "gable",
    level: 3,
    base,
    pitch: 50,
    overhang,
    material: "slate",
    wallMaterial: BRICK,
    trimMaterial: WHITE,
    bargeBoards: "pierced",
    finials: true,
  });
  lot.addChimney({ at: [5.6, 16], depth: 0.9, height: 1.5, material: BRICK });

  const sash = /** @type {const} */ ({ design: "sash", bars: "upper", height: 1.6, sill: 0.8 });
  lot.addBay({ level: 1, at: [6, 20], width: 2.8, bars: "upper", material: "slate" });
  openings(lot, 2, points("5.3,20 7,20 8.7,20 5.6,10 7.2,10"), sash);
  openings(lot, 3, points("7,20"), { design: "arched", height: 1.3, sill: 0.5 });
  openings(lot, 1, points("6,10"), { ...sash, width: 1.4 });
  doors(lot, 1, points("8.7,20 8.7,10"), { design: "glazed", width: 1, height: 2.3, material: "paint #2f5d6b" });
  doors(lot, 1, points("7.9,13.4"), { design: "archway" });
  doors(lot, 2, points("8.2,12.4"), { material: WHITE });
}

/** @param {Lot} lot */
function rooms(lot) {
  const palette = { ...fabrics("#3f6674", "#dba84e"), ...cabinets("paint #8fa08a") };
  const room = new Room(lot, 1, [4, 13.4, 10, 20], {
    name: "Sitting room",
    floor: "parquet",
    walls: "plaster #e9cdb8",
    palette,
  });
  room.against("west", 16, "fireplace").carryAt(-0.14, ["candlestick", "vase"]);
  room.against("west", 16, "abstract-picture", { elevation: 1.55 });
  room.against("west", 17.3, "bookcase");
  lounge(room.against("north", 5.9, "sofa"));
  room.against("north", 5.9, "landscape-picture", { elevation: 1.4 });
  room.put("armchair", [5.7, 17.9], 20);
  room.put("house-plant", [6, 20]);
  room.put("chandelier", [6.4, 16.4]);
  const kitchen = new Room(lot, 1, [4, 10, 10, 13.4], { name: "Kitchen", floor: "checker", palette });
  kitchen.run("west", 10.15, ["fridge", "sink-counter", "cooker", "drawer-counter"]);
  seat(kitchen.put("round-table", [6.5, 11.7]), 1, { isLaid: false }).carry("teapot");
  kitchen.against("east", 12, "dresser");
  kitchen.put("pendant-lamp", [6.5, 11.7]);
  const bedroom = new Room(lot, 2, [4, 12.4, 10, 20], { name: "Bedroom", floor: "plank", walls: "wallpaper", palette });
  bedside(bedroom.against("west", 17, "double-bed"));
  bedroom.against("north", 5.6, "wardrobe");
  bedroom.against("west", 17, "flower-picture", { elevation: 1.45 });
  bedroom.against("west", 14.4, "chest-of-drawers").carry("vase-of-flowers", "photo-frame");
  bedroom.put("armchair", [9, 19.2], 300);
  bedroom.put("pendant-lamp", [7, 18.6]);
  const bathroom = new Room(lot, 2, [4, 10, 10, 12.4], { name: "Bathroom", floor: "tile" });
  bathroom.against("west", 11.2, "roll-top-bath");
  bathroom.against("north", 8.4, "basin");
  bathroom.against("east", 11, "toilet");
  bathroom.against("south", 6.4, "wall-lamp");
}

/** @param {Lot} lot */
function doorstep(lot) {
  const steps = { level: 1, height: base, width: 1.3, railing: false, material: "concrete #d9d2c2" };
  lot.addStairs({ ...steps, at: [8.7, 20.75] });
  lot.addStairs({ ...steps, at: [8.7, 9.25], yaw: 180 });
  new Floor(lot, 1).back("porch-lantern", [9.6, 20], 180, { elevation: 2.1 });
  for (const x of [5.3, 7, 8.7]) new Floor(lot, 2).back("window-box", [x, 20], 180, { elevation: 0.35 });
}

/** The gardens are no part of the copies, so each can be its own. @param {Lot} lot @param {number} house */
function gardens(lot, house) {
  const left = 4 + WIDTH * house;
  const flowers = [
    ["rose-bush", "lavender"],
    ["tulips", "daffodils"],
    ["hydrangea", "hosta"],
    ["foxgloves", "daisies", "poppies"],
    ["alliums", "lavender"],
  ];
  lot.addFlowerBed({ outline: rect(left + 0.3, 21.6, left + 3.7, 23.6), plants: flowers[house] });
  lot.addPath({
    points: [
      [left + 4.7, 20.8],
      [left + 4.7, 26],
    ],
    width: 1.1,
    material: "checker",
  });
  lot.addWall({
    kind: "fence",
    level: 1,
    from: [left, 24],
    to: [left + WIDTH, 24],
    fenceDesign: "iron",
    material: IRON,
  });
  doors(lot, 1, [[left + 4.7, 24]], { design: "gate", material: IRON });
  lot.addHedge({
    points: [
      [left, 1.4],
      [left, 9.6],
    ],
    height: 1.3,
    width: 0.6,
  });
  lot.addPath({
    points: [
      [left + 4.7, 9.2],
      [left + 4.2, 7],
      [left + 3, 5.8],
    ],
    width: 0.9,
    material: "gravel",
  });
  cafeTable(new Floor(lot, 1), [left + 2.2, 7.4], 90);
  plant(lot, house % 2 ? "lilac" : "apple-tree", [[left + 3, 3.2]]);
}

/** @param {Lot} lot */
function pavement(lot) {
  lot.addHedge({ points: points("34,9.6 34,1 4,1"), height: 1.3, width: 0.6, smooth: false });
  for (const x of [4, 16, 22, 34]) lot.addObject({ kind: "lamp-post", level: 1, at: [x, 25] });
  grow(lot, "cherry-tree", 4.6, points("1.4,23 36.6,22.6"));
  grow(lot, "birch", 9, points("1.6,13 36.4,13"));
  climb(lot, 5.6, points("3.9,19.6 3.9,18.6 3.9,17.6 34.1,19.4 34.1,18.4"));
}

/** @param {LotClass} Lot */
export function terrace(Lot) {
  const lot = new Lot({ width: 38, depth: 26, scenery: "street" });
  for (const step of [shell, rooms, doorstep]) step(lot);
  const house = lot.list().map(({ id }) => id);
  lot.repeat(house, { count: HOUSES - 1, by: [WIDTH, 0], linked: true });
  for (const { id } of lot.groups()) lot.setGroup(id, { name: "House" });
  for (let index = 0; index < HOUSES; index++) gardens(lot, index);
  pavement(lot);
  const views = [
    outside("From the street", { at: [16.4, 4.4, 19], bearing: 34, tilt: 1, distance: 34, hour: 16 }),
    onFoot("By the fire", { at: [20.2, base, 17.6], bearing: 305, hour: 11 }),
    onFoot("At dusk", { at: [33, 0, 28.6], bearing: 305, tilt: -10, hour: 19.1 }),
  ];
  lot.configure({ views });
  return lot;
}
