// The steps of the guided build. Which one is due is read from the lot, so undo goes back a step.
import { word } from "../api/phrase.js";
import type { Lot, Point, Room, ToolName, WalkStart } from "../element.js";

export interface Step {
  /** Keys. */
  title: string;
  text: string;
  tool: ToolName;
  isDone(lot: Lot): boolean;
  /** For someone who would rather watch. */
  doIt(lot: Lot): void;
}

/** In square metres. A smaller room takes too little furniture to feel like a home. */
const LEAST_AREA = 16;
const SUGGESTED: Point[] = [
  [12, 13],
  [19, 13],
  [19, 19],
  [12, 19],
];
const WINDOWS_WANTED = 2;
/** How far inside the door the walk starts, in metres. */
const INSIDE_DOOR = 0.9;

function mainRoom(lot: Lot): Room | undefined {
  return lot
    .rooms(1)
    .filter(({ area }) => area >= LEAST_AREA)
    .toSorted((one, other) => other.area - one.area)[0];
}

function outlineOf(lot: Lot): Point[] {
  return mainRoom(lot)?.rings[0] ?? SUGGESTED;
}

function meanOf(points: Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

export function middleOfHouse(lot: Lot): Point {
  return meanOf(outlineOf(lot));
}

/** The middles of the room's sides, with the one that faces the first view first. */
function sideMiddles(lot: Lot): Point[] {
  const corners = outlineOf(lot);
  const middles = corners.map((corner, index) => meanOf([corner, corners.at(index - 1) ?? corner]));
  return middles.toSorted((one, other) => other[1] - one[1]);
}

function openingsOf(lot: Lot, kind: "door" | "window"): Point[] {
  return lot.list("opening").flatMap((opening) => (opening.kind === kind && opening.at ? [opening.at] : []));
}

/** Sides that have an opening already are left as they are. */
function addWindows(lot: Lot): void {
  const taken = [...openingsOf(lot, "door"), ...openingsOf(lot, "window")];
  const isFree = ([x, z]: Point): boolean => taken.every((other) => Math.hypot(other[0] - x, other[1] - z) > 1.5);
  for (const at of sideMiddles(lot).filter(isFree)) lot.addOpening({ kind: "window", level: 1, at });
}

export const STEPS: Step[] = [
  {
    title: word("Draw a room"),
    text: word("Drag across the grass, at least four squares each way."),
    tool: "room",
    isDone: (lot) => mainRoom(lot) !== undefined,
    doIt: (lot) => lot.addRoom({ level: 1, outline: SUGGESTED }),
  },
  {
    title: word("Add a door"),
    text: word("Pick a place on a wall."),
    tool: "door",
    isDone: (lot) => openingsOf(lot, "door").length > 0,
    doIt: (lot) => lot.addOpening({ kind: "door", level: 1, at: sideMiddles(lot)[0] ?? middleOfHouse(lot) }),
  },
  {
    title: word("Let the light in"),
    text: word("Put two windows in the walls."),
    tool: "window",
    isDone: (lot) => openingsOf(lot, "window").length >= WINDOWS_WANTED,
    doIt: addWindows,
  },
  {
    title: word("Furnish it"),
    text: word("Pick a spot inside the room, and it becomes a living room."),
    tool: "furnish-living-room",
    isDone: (lot) => lot.list("object").length > 0,
    doIt: (lot) => lot.furnishRoom({ level: 1, at: middleOfHouse(lot), kind: "living-room" }),
  },
  {
    title: word("Put a roof on"),
    text: word("Pick the house, and a roof fits itself to it."),
    tool: "auto-roof",
    isDone: (lot) => lot.list("auto-roof").length + lot.list("roof").length > 0,
    doIt: (lot) => lot.autoRoof({ level: 2, over: { buildingAt: middleOfHouse(lot) } }),
  },
];

/** Just inside the door, where furnishing leaves the floor free, and facing the sofa. */
export function wayIn(lot: Lot): WalkStart {
  const middle = middleOfHouse(lot);
  const door = openingsOf(lot, "door")[0] ?? middle;
  const depth = Math.hypot(middle[0] - door[0], middle[1] - door[1]);
  const share = INSIDE_DOOR / Math.max(depth, INSIDE_DOOR);
  const at: Point = [door[0] + (middle[0] - door[0]) * share, door[1] + (middle[1] - door[1]) * share];
  const [x, z] = lot.list("object").find(({ kind }) => kind.includes("sofa"))?.at ?? middle;
  const bearing = (Math.atan2(x - at[0], at[1] - z) * 180) / Math.PI;
  return { level: 1, at, bearing: (bearing + 360) % 360 };
}
