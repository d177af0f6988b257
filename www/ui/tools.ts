// The tool bar's tools: each is one of the editor's, with its own name, icon and settings.
import * as lucide from "lucide";
import type { RoofKind, ShapeKind } from "../api/types.js";
import { titled } from "../api/words.js";
import type { Tool as EditorTool } from "../wasm/ridgepole.js";
import { SHAPES } from "./choices.js";
import { type Values } from "./form.js";
import { DRAWN_ICONS as drawn, type Icon, ROOF_ICONS } from "./icons.js";

export const GROUPS = ["roofs", "walls", "openings", "stairs", "paint", "buildings", "shapes", "ground"] as const;
export type Group = (typeof GROUPS)[number];

export interface Settings extends Values {
  /** Fields of what the tool makes. */
  spec?: Values;
}

export interface Tool {
  name: string;
  label: string;
  /** None for those that are always at hand. */
  group: Group | undefined;
  icon: Icon;
  editor: EditorTool;
  settings: Settings;
}

function tool(
  group: Group | undefined,
  name: string,
  icon: Icon,
  editor: EditorTool,
  settings: Settings = {},
  label = titled(name),
): Tool {
  return { group, name, icon, editor, settings, label };
}

export const SELECT = tool(undefined, "select", lucide.MousePointer2, "select");

const WALL = { thickness: 0.2, material: "plaster" };
const STAIRS = { width: 1, railing: true, turn: "right", material: "wood #b98d5f" };
const BRUSH = {
  radius: 4,
  strength: 0.03,
  falloff: 1,
  shape: "round",
  turn: "fixed",
  angle: 0,
  angleRange: 180,
  rate: 30,
  stampHeight: 2,
};
const SHAPE_ICONS: Record<ShapeKind, Icon> = {
  box: lucide.Box,
  plane: drawn.plane,
  cylinder: lucide.Cylinder,
  cone: lucide.Cone,
  sphere: lucide.Circle,
  capsule: lucide.Pill,
  torus: lucide.Torus,
  stairs: drawn.steps,
  ramp: drawn.ramp,
  arch: drawn.arch,
  "door-frame": drawn.doorFrame,
  pipe: drawn.pipe,
};
const BRUSH_ICONS = {
  raise: lucide.ArrowUpFromLine,
  lower: lucide.ArrowDownToLine,
  smooth: lucide.Waves,
  flatten: lucide.Minus,
  stamp: lucide.Stamp,
};

const FIXED: Tool[] = [
  tool("roofs", "auto-roof", drawn.autoRoof, "auto-roof", {
    spec: { pitch: 35, overhang: 0.5, thickness: 0.15, material: "shingle", wallMaterial: "plaster" },
  }),
  tool("roofs", "dormer", drawn.dormer, "dormer", { spec: { kind: "gable", width: 1.5, height: 1.1 } }),
  tool("roofs", "skylight", drawn.skylight, "skylight"),
  tool("roofs", "chimney", drawn.chimney, "chimney"),
  tool("walls", "wall", lucide.BrickWall, "wall", { spec: WALL, lift: 0 }),
  tool("walls", "room", lucide.Square, "room", { spec: WALL, lift: 0 }),
  tool("walls", "diamond", lucide.Diamond, "room", { spec: WALL, lift: 0, shape: "diamond" }),
  tool("walls", "polygon", lucide.Pentagon, "room", { spec: WALL, lift: 0, shape: "polygon" }),
  tool("walls", "half-wall", drawn.halfWall, "wall", { spec: { ...WALL, half: true, height: 1 } }),
  tool("walls", "railing", drawn.railing, "wall", { spec: { kind: "railing", height: 1, material: "paint" } }),
  tool("walls", "fence", lucide.Fence, "wall", { spec: { kind: "fence", height: 1, material: "paint" } }),
  tool("walls", "erase", lucide.Eraser, "wall", { erase: true }),
  tool("openings", "door", lucide.DoorClosed, "opening", { spec: { kind: "door", design: "panel" } }),
  tool("openings", "window", lucide.Grid2x2, "opening", { spec: { kind: "window", design: "casement" } }),
  tool("stairs", "stairs", drawn.stairs, "stairs", { spec: { ...STAIRS, kind: "straight" } }, "Straight"),
  tool("stairs", "l-stairs", drawn.lStairs, "stairs", { spec: { ...STAIRS, kind: "l" } }),
  tool("stairs", "u-stairs", drawn.uStairs, "stairs", { spec: { ...STAIRS, kind: "u" } }),
  tool(
    "stairs",
    "steps",
    drawn.steps,
    "stairs",
    { spec: { width: 1.4, railing: false, material: "decking" }, steps: true },
    "Porch steps",
  ),
  tool("stairs", "deck", lucide.Rows4, "floor", { material: "decking", shape: "square", size: 0, lift: 0 }),
  tool("stairs", "column", drawn.column, "column", { spec: { kind: "square", width: 0.18, material: "paint" } }),
  tool("paint", "paint", lucide.PaintRoller, "paint", { material: "brick" }),
  tool("paint", "floor", lucide.Grid3x3, "floor", { material: "decking", shape: "square", size: 0, lift: 0 }),
  tool("paint", "eyedropper", lucide.Pipette, "eyedropper"),
  tool("buildings", "building", lucide.Building2, "building", { spec: { style: "cottage", segment: 2.5 }, storeys: 2 }),
  tool("buildings", "style", lucide.SwatchBook, "style", { style: "farmhouse" }, "Apply style"),
  ...SHAPES.map((kind) =>
    tool("shapes", kind === "stairs" ? "block-stairs" : kind, SHAPE_ICONS[kind], "shape", {
      spec: { kind, material: "grid" },
    }),
  ),
  tool("shapes", "poly-shape", lucide.PenTool, "poly-shape", { spec: { material: "grid" } }),
  ...Object.entries(BRUSH_ICONS).map(([operation, icon]) =>
    tool("ground", operation, icon, "sculpt", {
      spec: { ...BRUSH, operation, ...(operation === "stamp" && { mask: "rocky", strength: 0.2 }) },
    }),
  ),
];

export function allTools(kinds: RoofKind[]): Tool[] {
  const size = {
    front: 3,
    back: 3,
    left: 3,
    right: 3,
    height: 3,
    knee: 0,
    thickness: 0.15,
    wallThickness: 0.2,
    wallMaterial: "plaster",
  };
  const fixed = [SELECT, tool(undefined, "demolish", lucide.Hammer, "demolish"), ...FIXED];
  const roof = ({ name: kind, overhang }: RoofKind): Tool => {
    const spec = { ...size, kind, overhang, material: kind === "flat" ? "membrane" : "shingle" };
    const name = fixed.some((other) => other.name === kind) ? `${kind}-roof` : kind;
    return tool(
      "roofs",
      name,
      Object.hasOwn(ROOF_ICONS, kind) ? (ROOF_ICONS[kind] as string) : drawn.customRoof,
      "roof",
      { spec },
    );
  };
  return [...fixed.slice(0, 2), ...kinds.map(roof), ...FIXED];
}
