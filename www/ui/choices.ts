// The names that pickers offer, checked against the core's types.
import type * as T from "../api/types.js";

export const DOORS: T.OpeningDesign[] = ["panel", "glazed", "double", "garage", "archway"];
export const WINDOWS: T.OpeningDesign[] = ["casement", "sash", "picture", "shuttered", "arched", "round"];
export const CORNERS: T.CornerTrim[] = ["none", "boards", "quoins"];
export const COLUMNS: T.ColumnKind[] = ["square", "round"];
export const DORMERS: T.DormerKind[] = ["gable", "hip", "shed"];
export const TURNS: T.LeftOrRight[] = ["left", "right"];

export const SHAPES: T.ShapeKind[] = [
  "box",
  "plane",
  "cylinder",
  "cone",
  "sphere",
  "capsule",
  "torus",
  "stairs",
  "ramp",
  "arch",
  "door-frame",
  "pipe",
];
