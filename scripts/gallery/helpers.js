// What the example lots share for building, planting and framing. Furniture is in furniture.js.

/** @import * as R from "../../www/index.js" */
/** @typedef {R.Lot} Lot @typedef {typeof R.Lot} LotClass @typedef {R.Point} Point @typedef {R.Vec3} Vec3 */

const DEGREE = Math.PI / 180;
/** Of stairs: the depth of a step, and the most that one rises. */
const [TREAD, RISER] = [0.25, 0.19];

/** Drops the noise of floating point, which would only lengthen a lot's file. @param {number} value */
export const rounded = (value) => Math.round(value * 1000) / 1000;

/** @param {number} left @param {number} top @param {number} right @param {number} bottom @returns {Point[]} */
export const rect = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** @param {number} left @param {number} top @param {number} right @param {number} bottom @returns {Point[]} */
export function tiles(left, top, right, bottom) {
  const width = right - left;
  return Array.from({ length: width * (bottom - top) }, (_, index) => [
    left + (index % width),
    top + Math.floor(index / width),
  ]);
}

/**
 * Reads points written as in SVG, "1,2 3,4", which keeps a long row of them on one line.
 * @param {string} text @returns {Point[]}
 */
export const points = (text) =>
  text.split(" ").map((pair) => {
    const [x, z] = pair.split(",");
    return [Number(x), Number(z)];
  });

/**
 * The point at a compass bearing from another.
 * @param {Point} from @param {number} bearing @param {number} distance @returns {Point}
 */
export const toward = ([x, z], bearing, distance) => [
  rounded(x + distance * Math.sin(bearing * DEGREE)),
  rounded(z - distance * Math.cos(bearing * DEGREE)),
];

/** @param {Point} centre @param {number} radius */
export const circle = (centre, radius, corners = 32) =>
  Array.from({ length: corners }, (_, index) => toward(centre, (360 * index) / corners, radius));

/**
 * The fields that put a roof over a rectangle, with its ridge from north to south.
 * @param {number} left @param {number} top @param {number} right @param {number} bottom
 */
export function over(left, top, right, bottom) {
  const [side, along] = [(right - left) / 2, (bottom - top) / 2];
  const at = /** @type {Point} */ ([left + side, top + along]);
  return { at, left: side, right: side, front: along, back: along };
}

/**
 * The same, with the ridge from east to west.
 * @param {number} left @param {number} top @param {number} right @param {number} bottom
 */
export function across(left, top, right, bottom) {
  const { at, left: along, front: side } = over(left, top, right, bottom);
  return { at, yaw: 90, left: side, right: side, front: along, back: along };
}

/** @param {Point} at @param {number} radius */
export const overCircle = (at, radius) => ({ at, left: radius, right: radius, front: radius, back: radius });

/**
 * Draws walls, railings or fences from each point to the next.
 * @param {Lot} lot @param {string} line @param {Omit<R.WallSpec, "from" | "to">} fields
 */
export function walls(lot, line, fields) {
  points(line).reduce((from, to) => {
    lot.addWall({ ...fields, from, to });
    return to;
  });
}

/**
 * Windows, unless the fields say otherwise.
 * @param {Lot} lot @param {number} level @param {Point[]} places @param {Partial<R.OpeningSpec>} [fields]
 */
export function openings(lot, level, places, fields = {}) {
  for (const at of places) lot.addOpening({ kind: "window", level, at, ...fields });
}

/** @param {Lot} lot @param {number} level @param {Point[]} places @param {Partial<R.OpeningSpec>} [fields] */
export const doors = (lot, level, places, fields = {}) => openings(lot, level, places, { kind: "door", ...fields });

/**
 * A straight flight to the next level, with a railing round its well.
 * @param {Lot} lot @param {R.StairsSpec} spec @param {R.Material} [material] of that railing
 */
export function staircase(lot, spec, material = "paint") {
  const { at, level, base, yaw, width, railingDesign } = lot.get(lot.addStairs(spec), "stairs");
  const top = toward(at, yaw, TREAD * Math.ceil(lot.settings().storeyHeight / RISER));
  const outline = [
    toward(at, yaw - 90, width / 2),
    toward(top, yaw - 90, width / 2),
    toward(top, yaw + 90, width / 2),
    toward(at, yaw + 90, width / 2),
  ];
  lot.addFloorOpening({ level: level + 1, base, outline, material, railingDesign: railingDesign ?? "balusters" });
}

/** @param {Lot} lot @param {string} kind @param {Point[]} places */
export function plant(lot, kind, places) {
  for (const at of places) lot.addObject({ kind, level: 1, at });
}

/**
 * Plants that have grown to about this height.
 * @param {Lot} lot @param {string} kind @param {number} height @param {Point[]} places
 * @param {Record<string, string>} [paint]
 */
export function grow(lot, kind, height, places, paint = {}) {
  const [width, usual, depth] = lot.objectKindDefinition(kind).size;
  places.forEach((at, index) => {
    const scale = (height / usual) * (1 + 0.1 * Math.sin(2.4 * index));
    lot.addObject({ kind, level: 1, at, size: [width * scale, usual * scale, depth * scale], paint });
  });
}

/**
 * Grows ivy from the ground to about this height, at points on the faces of walls.
 * @param {Lot} lot @param {number} height @param {Point[]} places @param {Partial<R.IvySpec>} [fields]
 */
export function climb(lot, height, places, fields = {}) {
  const dabs = places.flatMap((at, index) => {
    const top = height * (1 - 0.2 * (index % 3));
    return Array.from({ length: Math.ceil(top / 0.6) }, (_, step) => ({ at, height: top - 0.6 * step }));
  });
  lot.addIvy({ ...fields, dabs });
}

/** @param {Lot} lot @param {[R.Brush, Point][]} dabs */
export function sculpt(lot, dabs) {
  for (const [brush, at] of dabs) {
    lot.beginStroke(brush, at);
    lot.endStroke();
  }
}

const WHOLE_LOT = /** @type {const} */ ({ level: 1, showAllLevels: true, wallMode: "up" });

/**
 * A view that orbits its target.
 * @param {string} name @param {{ at: Vec3, bearing: number, tilt: number, distance: number, hour: number }} view
 * @returns {R.SavedView}
 */
export const outside = (name, view) => ({ name, ...WHOLE_LOT, ...view });

/**
 * A view on foot.
 * @param {string} name
 * @param {{ at: Vec3, bearing: number, tilt?: number, hour: number }} view `at` is where the feet are
 * @returns {R.SavedView}
 */
export const onFoot = (name, view) => ({ name, ...WHOLE_LOT, tilt: 6, ...view });
