// The tools' names and settings, as a host page gives them.
import { object } from "../api/encode.js";
import { invalid } from "../api/error.js";
import type * as T from "../api/types.js";

/** A roof kind's name is a tool too, so any string may be one. */
export type ToolName =
  | "select"
  | "demolish"
  | "gable"
  | "hip"
  | "shed"
  | "flat"
  | "gambrel"
  | "mansard"
  | "half-hip"
  | "dutch-gable"
  | "auto-roof"
  | "dormer"
  | "skylight"
  | "chimney"
  | "wall"
  | "room"
  | "diamond"
  | "polygon"
  | "half-wall"
  | "railing"
  | "fence"
  | "erase"
  | "door"
  | "window"
  | "stairs"
  | "l-stairs"
  | "u-stairs"
  | "steps"
  | "deck"
  | "column"
  | "paint"
  | "floor"
  | "eyedropper"
  | "building"
  | "style"
  | Exclude<T.ShapeKind, "stairs">
  | "block-stairs"
  | "poly-shape"
  | T.BrushOperation
  | (string & {});

/** Each tool reads those that concern it. */
export interface ToolSettings {
  /** Fields of what the tool makes, or of its brush. */
  spec?: T.Changes | Partial<T.Brush>;
  /** Walls, rooms and floors: how far above the ground a new house stands. */
  lift?: number;
  /** Paint and floors. */
  material?: T.Material;
  /** Paint and floors: the whole room, as with Shift. */
  fill?: boolean;
  /** Walls and floors: removes, as with Ctrl. */
  erase?: boolean;
  /** Floors: the brush's shape. */
  shape?: T.TileShape;
  /** Floors: the brush's reach in tiles. */
  size?: number;
  /** Buildings. */
  storeys?: number;
  /** Buildings: a spline through the corners. */
  smooth?: boolean;
  /** What the style tool applies. */
  style?: string;
  /** Ground: aims at the centre of the view, not at the pointer. */
  centred?: boolean;
  /** Ground: how far from the camera the brush works, 1,000 m by default. */
  reach?: number;
}

const TYPES: Record<keyof ToolSettings, string> = {
  spec: "object",
  lift: "number",
  material: "string",
  fill: "boolean",
  erase: "boolean",
  shape: "string",
  size: "number",
  storeys: "number",
  smooth: "boolean",
  style: "string",
  centred: "boolean",
  reach: "number",
};

/** @internal */
export function checkedSettings(settings: ToolSettings): Record<string, unknown> {
  const given = Object.entries(object(settings, "settings")).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    if (!Object.hasOwn(TYPES, key)) throw invalid(key, `is not a setting; there are: ${Object.keys(TYPES).join(", ")}`);
    const type = TYPES[key as keyof ToolSettings];
    if (typeof value !== type) throw invalid(key, `must be of the type ${type}`);
  }
  return Object.fromEntries(given);
}
