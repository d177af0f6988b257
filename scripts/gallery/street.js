// One outline in six styles, on either side of an avenue of cherry trees.
import { Floor, Room, bedside, cabinets, fabrics, galley, lounge, seat } from "./furniture.js";
import { climb, doors, grow, onFoot, openings, outside, plant, points, rect, staircase } from "./helpers.js";

/** @import { BaySpec, FenceDesign } from "../../www/index.js" */
/** @import { Palette } from "./furniture.js" */
/** @import { Lot, LotClass, Point } from "./helpers.js" */

const base = 0.15;
const ROAD = 21;
/**
 * @type {{
 *   style: string, colour: string, tree: string, flowers: string[], fence?: FenceDesign, bay?: Partial<BaySpec>
 * }[]}
 */
const HOUSES = [
  {
    style: "cottage",
    colour: "#7f9c6a",
    tree: "apple-tree",
    flowers: ["foxgloves", "rose-bush", "daisies"],
    fence: "picket",
    bay: { kind: "round", window: "casement", material: "thatch" },
  },
  {
    style: "townhouse",
    colour: "#35526e",
    tree: "maple",
    flowers: ["tulips", "box-ball"],
    fence: "iron",
    bay: { material: "slate" },
  },
  {
    style: "farmhouse",
    colour: "#9c4a40",
    tree: "oak",
    flowers: ["sunflower", "poppies", "daisies"],
    fence: "picket",
    bay: { kind: "square", material: "metal #3f464c" },
  },
  {
    style: "chalet",
    colour: "#a8443a",
    tree: "spruce",
    flowers: ["fern", "alliums"],
    fence: "rails",
    bay: { kind: "square", window: "casement", material: "shake" },
  },
  {
    style: "mediterranean",
    colour: "#4b7f9c",
    tree: "olive-tree",
    flowers: ["lavender"],
    bay: { window: "arched", material: "clay-tile" },
  },
  { style: "modern", colour: "#8d9296", tree: "birch", flowers: ["hosta", "meadow-grass"] },
];

/** A house's land, measured from its back left corner. Those south of the road are mirrored, so as to face it. */
class Plot {
  /** @param {number} index */
  constructor(index) {
    this.isNorth = index < 3;
    this.left = 4 + 16 * (index % 3);
  }

  /** @param {number} x @param {number} z toward the road @returns {Point} */
  at(x, z) {
    return [this.left + x, this.isNorth ? 5 + z : 2 * ROAD - 5 - z];
  }

  /** @param {string} text */
  points(text) {
    return points(text).map(([x, z]) => this.at(x, z));
  }

  /**
   * @param {number} left @param {number} back @param {number} right @param {number} front
   * @returns {[number, number, number, number]}
   */
  bounds(left, back, right, front) {
    const [[west, one], [east, other]] = [this.at(left, back), this.at(right, front)];
    return [west, Math.min(one, other), east, Math.max(one, other)];
  }
}

/**
 * The style's own windows make way for ones that suit the rooms.
 * @param {Lot} lot @param {Plot} plot @param {string} style
 */
function shell(lot, plot, style) {
  const rings = [plot.points("0,0 10,0 10,9 5.5,9 5.5,6 0,6")];
  const parts = lot
    .makeEditable(lot.addBuilding({ style, base, storeys: [{ rings }, { rings }] }))
    .map((id) => lot.get(id));
  const generated = lot.list("opening").filter(({ host }) => parts.some(({ id }) => id === host));
  lot.remove(generated.map(({ id }) => id));
  /** @param {"door" | "window"} kind @param {number} level @param {string} places */
  const refit = (kind, level, places) => {
    const model = generated.find((each) => each.kind === kind && each.level === level);
    if (!model) throw new Error(`The style ${style} has no ${kind} on level ${level}`);
    const { design, width, height, sill, material, frameMaterial } = model;
    for (const at of plot.points(places))
      lot.addOpening({ kind, level, at, design, width, height, sill, material, frameMaterial });
  };
  refit("door", 1, "4.2,6");
  refit("window", 1, "1.6,6 10,7 7.75,0");
  refit("window", 2, "1.4,6 4,6 7.75,9 10,7 7.75,0 2.6,0 0,4.8");
  staircase(lot, { level: 1, base, at: plot.at(1.1, 0.62), yaw: 90, width: 0.9 });
  lot.addWall({ level: 1, base, from: plot.at(5.5, 0), to: plot.at(5.5, 6) });
  lot.addWall({ level: 2, base, from: plot.at(5.5, 6), to: plot.at(10, 6) });
  doors(lot, 1, plot.points("5.5,3.6"), { design: "archway", width: 1.6 });
  doors(lot, 2, plot.points("7.4,6"), { material: "paint" });
  if (style !== "modern") lot.addChimney({ at: plot.at(1, 3.6), height: 1.8, material: "brick" });
  if (style === "cottage") lot.addDormer({ at: plot.at(3.6, 5.4), kind: "eyebrow", width: 2, height: 0.7 });
}

/** @param {Lot} lot @param {Plot} plot @param {Palette} palette */
function downstairs(lot, plot, palette) {
  const room = new Room(lot, 1, plot.bounds(0, 0, 5.5, 6), {
    name: "Sitting room",
    walls: "wallpaper #e9d9b4",
    palette,
  });
  room.back("fireplace", plot.at(0, 3.6), 90).carryAt(-0.14, ["candlestick", "vase"]);
  room.back("landscape-picture", plot.at(0, 3.6), 90, { elevation: 1.6 });
  room.back("bookcase", plot.at(0, 5.1), 90);
  lounge(room.put("sofa", plot.at(3, 3.5), 270));
  room.put("chandelier", plot.at(2, 3.6));
  const [west, north, east, south] = plot.bounds(5.5, 0, 10, 9);
  const kitchen = new Room(lot, 1, [west, north, east, south], { name: "Kitchen", palette });
  galley(kitchen, "east", north + (plot.isNorth ? 0.6 : 4));
  seat(kitchen.put("dining-table", plot.at(7.75, 7)), 2, { isLaid: false }).carry("fruit-bowl");
  for (const at of plot.points("7.75,7 7.75,2.6")) kitchen.put("pendant-lamp", at);
}

/** @param {Lot} lot @param {Plot} plot @param {Palette} palette */
function upstairs(lot, plot, palette) {
  const bedroom = new Room(lot, 2, plot.bounds(0, 0, 10, 6), { name: "Bedroom", palette });
  bedside(bedroom.back("double-bed", plot.at(10, 2.8), 270));
  bedroom.back("wardrobe", plot.at(0, 2.4), 90);
  bedroom.put("armchair", plot.at(1.2, 4.8), 90);
  bedroom.put("pendant-lamp", plot.at(3.4, 4.2));
  const bathroom = new Room(lot, 2, plot.bounds(5.5, 6, 10, 9), { name: "Bathroom", floor: "checker" });
  bathroom.back("roll-top-bath", plot.at(10, 7.5), 270);
  bathroom.back("basin", plot.at(5.5, 7.3), 90);
  bathroom.back("toilet", plot.at(5.5, 8.3), 90);
  bathroom.put("ceiling-lamp", plot.at(7.75, 7.5));
}

/** @param {Lot} lot @param {Plot} plot @param {(typeof HOUSES)[number]} house */
function facade(lot, plot, { bay }) {
  const yaw = plot.isNorth ? 180 : 0;
  if (bay) {
    lot.addBay({ ...bay, level: 1, at: plot.at(7.75, 9), width: 2.8, depth: 0.7 });
    for (const at of plot.points("1.4,6 4,6 7.75,9")) new Floor(lot, 2).back("window-box", at, yaw, { elevation: 0.4 });
  } else {
    const black = { material: "paint #26292c", frameMaterial: "paint #26292c" };
    openings(lot, 1, plot.points("7.75,9"), { ...black, design: "picture", width: 3.2 });
  }
  new Floor(lot, 1).back("porch-lantern", plot.at(3, 6), yaw, { elevation: 1.9 });
  climb(lot, 4.6, plot.points("5.4,8.6 5.4,8 -0.1,5.6"));
}

/** @param {Lot} lot @param {Plot} plot @param {(typeof HOUSES)[number]} house */
function garden(lot, plot, { tree, flowers, fence }) {
  lot.addPath({ points: plot.points("4.2,6.1 4.2,12.6"), width: 1.2, material: "paving #cdbfa3" });
  lot.addFlowerBed({ outline: rect(...plot.bounds(5.4, 10.1, 10.4, 11.3)), plants: flowers });
  lot.addFlowerBed({ outline: rect(...plot.bounds(-0.4, 6.6, 3, 8.2)), plants: flowers });
  lot.addHedge({ points: plot.points("-2.6,11.6 -2.6,-3.6 12.6,-3.6"), height: 1.1, width: 0.7, smooth: false });
  grow(lot, tree, tree.includes("tree") ? 4 : 7, plot.points("12.4,-1"));
  new Floor(lot, 1).put("garden-bench", plot.at(1.4, 9), plot.isNorth ? 180 : 0);
  const [from, to] = [plot.at(-2.2, 11.8), plot.at(13, 11.8)];
  if (!fence) {
    lot.addHedge({ points: [from, to], height: 0.8, width: 0.6 });
    return;
  }
  const material = { picket: "paint", iron: "paint #2c3034", rails: "wood", boards: "wood" }[fence];
  lot.addWall({ kind: "fence", level: 1, from, to, fenceDesign: fence, material });
  doors(lot, 1, plot.points("4.2,11.8"), { design: "gate", width: 1.2, material });
}

/** @param {Lot} lot */
function avenue(lot) {
  lot.addPath({
    points: [
      [0, ROAD],
      [50, ROAD],
    ],
    width: 4.4,
    material: "paving #a39a8c",
  });
  for (const z of [ROAD - 3, ROAD + 3]) {
    lot.addPath({
      points: [
        [0, z],
        [50, z],
      ],
      width: 1.5,
      material: "paving #d5cab2",
    });
    plant(
      lot,
      "lamp-post",
      [6, 22, 38].map((x) => [x, z < ROAD ? z + 0.6 : z - 0.6]),
    );
  }
  grow(lot, "cherry-tree", 4.8, points("15.8,15 31.8,15 47.6,15 15.8,27 31.8,27 47.6,27"));
}

/** @param {LotClass} Lot */
export function street(Lot) {
  const lot = new Lot({ width: 50, depth: 2 * ROAD });
  HOUSES.forEach((house, index) => {
    const plot = new Plot(index);
    shell(lot, plot, house.style);
    const palette = { ...fabrics(house.colour, "#d9b06a"), ...cabinets(`paint ${house.colour}`) };
    downstairs(lot, plot, palette);
    upstairs(lot, plot, palette);
    facade(lot, plot, house);
    garden(lot, plot, house);
  });
  avenue(lot);
  const views = [
    outside("From the street", { at: [21, 3.8, 16], bearing: 71, tilt: 3, distance: 31, hour: 16.5 }),
    onFoot("At dusk", { at: [10, 0, 22], bearing: 58, tilt: -8, hour: 19.2 }),
    onFoot("By the fire", { at: [8.4, base, 10.3], bearing: 296, hour: 11 }),
  ];
  lot.configure({ views });
  return lot;
}
