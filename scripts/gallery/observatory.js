// An astronomer's round tower by a pond, with a glass dome, a kitchen wing and a conservatory.
import { Floor, Room, bedside, cabinets, cafeTable, fabrics, galley, seat } from "./furniture.js";
import {
  across,
  circle,
  climb,
  doors,
  grow,
  onFoot,
  openings,
  outside,
  overCircle,
  plant,
  points,
  toward,
  walls,
} from "./helpers.js";

/** @import { Look } from "./furniture.js" */
/** @import { Lot, LotClass, Point } from "./helpers.js" */

const base = 0.1;
/** @type {Point} */
const CENTRE = [19, 12];
const [RADIUS, TOP_RADIUS] = [4, 3];
const [STONE, CREAM, BLUE, BRASS] = ["stone #cdbfa3", "paint #f3ecd9", "paint #35526e", "steel #c9a45c"];

/** Points on a round wall, by their bearings from its centre. @param {number[]} bearings */
const round = (bearings, radius = RADIUS) => bearings.map((bearing) => toward(CENTRE, bearing, radius));

/**
 * Puts a piece's back to the inside of the tower's wall.
 * @param {Floor} floor @param {number} bearing @param {string} kind @param {Look} [look]
 */
function lining(floor, bearing, kind, look) {
  const [width] = floor.lot.objectKindDefinition(kind).size;
  return floor.back(kind, toward(CENTRE, bearing, Math.sqrt(RADIUS ** 2 - (width / 2) ** 2)), bearing + 180, look);
}

/** @param {Lot} lot */
function tower(lot) {
  const wall = { base, at: CENTRE, trim: "plaster #e9dfc8", skirting: true };
  for (const level of [1, 2])
    lot.addRoundRoom({ ...wall, level, radius: RADIUS, material: STONE, cornice: level === 2 });
  lot.addRoundRoom({ ...wall, level: 3, radius: TOP_RADIUS, material: "plaster #f1e6cc", cornice: true });
  lot.placeRoof({
    ...overCircle(CENTRE, TOP_RADIUS),
    kind: "dome",
    level: 4,
    base,
    height: 3.6,
    curve: -0.25,
    overhang: 0.15,
    material: "glass-roof",
    trimMaterial: "paint #5f9c8a",
    finials: true,
  });
  lot.paintFloor({ level: 3, base, outline: circle(CENTRE, 4.5, 48), material: "paving #d5c9ae" });
  const railing = /** @type {const} */ ({ kind: "railing", level: 3, base, material: "paint #4f8474" });
  for (const bearing of [90, 270])
    lot.addWall({ ...railing, from: toward(CENTRE, bearing, 4.35), to: toward(CENTRE, -bearing, 4.35), bulge: 4.35 });
  const spiral = /** @type {const} */ ({ kind: "spiral", base, material: "wood #8a5f3c" });
  lot.addStairs({ ...spiral, level: 1, at: [17.2, 9.7], yaw: 0 });
  lot.addStairs({ ...spiral, level: 2, at: [19.7, 11], yaw: 0 });

  const arched = /** @type {const} */ ({
    design: "arched",
    height: 1.8,
    sill: 0.7,
    material: BLUE,
    frameMaterial: CREAM,
  });
  openings(lot, 1, round([145, 215]), arched);
  openings(lot, 2, round([0, 145, 180, 215]), arched);
  openings(lot, 3, round([0, 45, 90, 135, 225, 270, 315], TOP_RADIUS), arched);
  doors(lot, 1, round([180]), { design: "double", width: 1.4, material: BLUE, frameMaterial: CREAM });
  doors(lot, 3, round([180], TOP_RADIUS), { design: "glazed", material: BLUE, frameMaterial: CREAM });
  doors(lot, 1, round([90, 262]), { design: "archway" });
}

/** @param {Lot} lot */
function wings(lot) {
  walls(lot, "15.8,9.6 9,9.6 9,14.4 15.8,14.4", {
    level: 1,
    base,
    material: "plaster #f1e6cc",
    trim: STONE,
    corners: "quoins",
  });
  lot.placeRoof({
    ...across(9, 9.6, 17, 14.4),
    kind: "gable",
    level: 2,
    base,
    pitch: 46,
    flare: 0.4,
    overhang: 0.4,
    material: "slate #55708a",
    wallMaterial: "plaster #f1e6cc",
    bargeBoards: "scalloped",
    finials: true,
  });
  lot.addChimney({ at: [10, 12], height: 1.3, material: STONE });
  lot.addDormer({ kind: "arched", at: [12.4, 14], width: 1.2, height: 0.8 });
  openings(lot, 1, points("10.8,14.4 13.6,14.4 9,12"), { design: "shuttered", material: BLUE });

  walls(lot, "22.2,9.6 28,9.6 28,14.4 22.2,14.4", { level: 1, base, material: CREAM, trim: STONE });
  lot.placeRoof({
    ...across(21, 9.6, 28, 14.4),
    kind: "barrel",
    level: 2,
    base,
    height: 1.7,
    overhang: 0.15,
    material: "glass-roof",
    wallMaterial: CREAM,
    cresting: true,
  });
  const glazed = /** @type {const} */ ({ design: "arched", width: 1.1, height: 2.3, sill: 0.4 });
  for (const x of [23.3, 24.6, 25.9, 27.2]) openings(lot, 1, points(`${x},9.6 ${x},14.4`), glazed);
  openings(lot, 1, points("28,10.5 28,13.5"), glazed);
  openings(lot, 2, points("28,12"), { design: "round", sill: 0.4 });
  doors(lot, 1, points("28,12"), { design: "glazed", material: CREAM });
}

/** @param {Lot} lot */
function defineTelescope(lot) {
  lot.defineObjectKind({
    name: "telescope",
    category: "study",
    size: [1, 2.3, 1.8],
    materials: { tube: BRASS, bands: BLUE, legs: "wood #6d4a2e" },
    parts: [
      {
        shape: "tube",
        material: "legs",
        path: [
          [0, 0.03, 0.48],
          [0, 1.4, 0.04],
        ],
        radius: 0.03,
        ring: 3,
      },
      { shape: "ball", material: "bands", x: [-0.12, 0.12], y: [1.3, 1.54], z: [-0.12, 0.12] },
      {
        shape: "tube",
        material: "tube",
        path: [
          [0, 1.3, 0.5],
          [0, 2.1, -0.7],
        ],
        radius: 0.1,
      },
      {
        shape: "tube",
        material: "bands",
        path: [
          [0, 2.02, -0.58],
          [0, 2.18, -0.82],
        ],
        radius: 0.125,
      },
      {
        shape: "tube",
        material: "bands",
        path: [
          [0, 1.1, 0.8],
          [0, 1.3, 0.5],
        ],
        radius: 0.035,
      },
    ],
  });
}

/** @param {Lot} lot @param {number} level @param {string} name @param {string} paper */
function roundRoom(lot, level, name, paper) {
  lot.setRoom({ level, at: CENTRE, name, floor: "parquet" });
  lot.paintWall({ level, at: toward(CENTRE, 170, 2.8), material: paper, fill: true });
  return new Floor(lot, level, fabrics("#35526e", "#c9964c"));
}

/** @param {Lot} lot */
function towerRooms(lot) {
  const library = roundRoom(lot, 1, "Library", "plaster #6f8f8a");
  for (const bearing of [8, 23, 38, 53, 68, 113, 128, 234]) lining(library, bearing, "bookcase", { height: 2.5 });
  library.put("round-rug", [19.6, 12.2], 0, { width: 3.4, depth: 3.4 });
  library.put("round-table", [19.9, 11.9]).carry("globe", "book-stack");
  library
    .put("wing-chair", [20.2, 10.4], 195, { paint: { cover: "fabric #9c4036" } })
    .beside("floor-lamp", [0.75, -0.1]);
  library.put("wing-chair", [20.9, 13.1], 315);
  library.put("chandelier", [19.6, 12.2]);

  const bedroom = roundRoom(lot, 2, "Bedroom", "wallpaper #b4c4d8");
  bedside(bedroom.put("double-bed", [17.6, 13.7], 40));
  lining(bedroom, 115, "wardrobe");
  lining(bedroom, 88, "chest-of-drawers").carry("table-lamp", "books");
  bedroom.put("armchair", [20.4, 14.4], 330);
  bedroom.put("pendant-lamp", [19.5, 14]);

  const top = roundRoom(lot, 3, "Observatory", "plaster #d9c9a6");
  // The gallery's paving was laid right through the room.
  lot.paintFloor({ level: 3, at: CENTRE, material: "parquet", fill: true });
  top.put("telescope", [18.2, 12.7], 225);
  top.put("round-rug", [18.2, 12.7], 0, { width: 2.2, depth: 2.2 });
  top.put("desk", [17.7, 10.4], 140).carry("globe", "book-stack", "desk-lamp");
  for (const bearing of [112, 202, 292]) top.back("wall-lamp", toward(CENTRE, bearing, TOP_RADIUS), bearing + 180);
  top.put("telescope", toward(CENTRE, 130, 3.7), 150, { width: 0.7, height: 1.6, depth: 1.26 });
}

/** @param {Lot} lot */
function wingRooms(lot) {
  const kitchen = new Room(lot, 1, [9, 9.6, 15, 14.4], {
    name: "Kitchen",
    floor: "tile #c88a62",
    walls: "plaster #f5ecd6",
    palette: cabinets("paint #6f8fab"),
  });
  galley(kitchen, "north", 9.8);
  seat(kitchen.put("dining-table", [11.6, 12.8], 0, { depth: 1.1 }), 2).carry("teapot");
  kitchen.put("pendant-lamp", [11.6, 12.8]);
  kitchen.curtains("south", "west");
  const glass = new Room(lot, 1, [23, 9.6, 28, 14.4], {
    name: "Conservatory",
    floor: "checker",
    palette: fabrics("#e4d8b8", "#7f9c6a"),
  });
  cafeTable(glass, [25.4, 13.2], 90);
  glass.against("north", 25.4, "sofa").beside("floor-lamp", [1.35, 0]);
  for (const at of points("27.2,10.4 27.2,13.7 23.6,13.7"))
    glass.put("house-plant", at, 0, { width: 1.2, height: 1.9, depth: 1.2 });
}

/** @param {Lot} lot */
function pond(lot) {
  lot.digPond({ outline: points("10,23 14,20.4 20,20.6 26,19.6 30,23 27,28 20,30 13,28.4"), depth: 0.9 });
  lot.addPath({ points: points("19,16 19,18.4"), width: 1.5, material: "paving #cdbfa3" });
  lot.addPath({
    points: points("5,34 6,27 7.6,20.6 13,18 19,18.2 26,17.2 30,15 29.6,12.4 28,12"),
    width: 1.1,
    material: "gravel",
  });
  const shore = new Floor(lot, 1);
  for (const at of points("17.4,17 20.6,17 8.6,22")) shore.put("lamp-post", at);
  shore.put("garden-bench", [25, 16], 175);
  for (const at of points("11,20.6 23,19.3 28.8,27.4 12,28.8 30.6,21.6")) shore.put("boulder", at, at[0] * 20);
  plant(lot, "reeds", points("10.4,24.6 10.7,25.4 11.4,26.6 10.2,22.2 15,20.2 15.7,20.1"));
  plant(lot, "reeds", points("27.6,20.4 28.4,20.9 29.2,25 28.7,25.8 23.6,29.4 24.4,29.2"));
  plant(lot, "hosta", points("12.6,20 17,19.8 21.2,19.8 25,19.1 15,29.8 26,29.4"));
  lot.scatter({
    plants: ["daisies", "alliums", "fern", "meadow-grass"],
    points: points("9,27 13,31 21,32 28,30.5 32,25"),
    radius: 1.3,
    density: 0.55,
  });
}

/** @param {Lot} lot */
function garden(lot) {
  lot.addFlowerBed({
    outline: points("8.6,14.7 15.4,14.7 16.6,16.6 12,16.8 8.6,16.4"),
    plants: ["foxgloves", "lavender", "rose-bush", "daisies"],
  });
  plant(lot, "hydrangea", points("22,16 23.3,15.4 27,15.4"));
  plant(lot, "lilac", points("7.2,13 30.6,10"));
  grow(lot, "willow", 7.5, points("33,18.6"));
  grow(lot, "cherry-tree", 5.4, points("4.6,17"));
  grow(lot, "birch", 10, points("6,9 8.6,5.6 29.5,6.5"));
  grow(lot, "pine", 12, points("13,4 25.5,3.6 33.5,9"));
  climb(lot, 5.6, round([197, 240, 163, 232, 125, 118], RADIUS + 0.1));
}

/** @param {LotClass} Lot */
export function observatory(Lot) {
  const lot = new Lot({ width: 38, depth: 34, storeyHeight: 3.2 });
  for (const step of [tower, wings, defineTelescope, towerRooms, wingRooms, pond, garden]) step(lot);
  const views = [
    outside("Across the water", { at: [19, 4.4, 14], bearing: 12, tilt: 4, distance: 36, hour: 18.4 }),
    onFoot("Among the books", { at: [17.8, base, 14.6], bearing: 32, hour: 14 }),
    onFoot("Under the stars", { at: [21.2, base + 6.4, 12.9], bearing: 278, tilt: -12, hour: 20.5 }),
  ];
  lot.configure({ views });
  return lot;
}
