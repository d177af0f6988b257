import { type TemplateResult, html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import * as lucide from "lucide";
import type { BuiltInToolName } from "../wasm/declared.js";

/** A Lucide icon, or the path of one of the project's own on the same 24 by 24 grid. */
export type Icon = lucide.IconNode | string;

export function icon(shape: Icon): TemplateResult {
  const make = (): SVGElement =>
    lucide.createElement(typeof shape === "string" ? [["path", { d: shape }]] : shape, {
      "aria-hidden": "true",
      class: "icon",
    });
  return html`${guard([shape], make)}`;
}

const STEPS = "M3 20v-4h6v-4h6V8h6v12z";
const CUSTOM_ROOF = "M2 19 9 6l13 13zM15 5h4M17 3v4";

/** The type checker names any tool that the core has and this lacks. */
const TOOL_ICONS: Record<BuiltInToolName, Icon> = {
  select: lucide.MousePointer2,
  demolish: lucide.Hammer,
  gable: "M2 18 8 7l6 11zM8 7l9-2 5 10-8 3",
  hip: "M2 17 8 7h8l6 10zM8 7l1 10",
  shed: "M2 7l20 8M4 8v11h16v-5",
  flat: "M3 8v11h18V8M3 12h18M3 8h3v4M21 8h-3v4",
  gambrel: "M2 19l3-9 7-5 7 5 3 9z",
  mansard: "M2 19l3-9 7-3 7 3 3 9zM5 10h14",
  "half-hip": "M2 19 7 10l5-5 5 5 5 9zM7 10h10",
  "dutch-gable": "M2 19l6-8 4-6 4 6 6 8zM8 11h8M12 8v3",
  conical: "M3 18 12 3l9 15a9 3 0 0 1-18 0",
  dome: "M3 17a9 10 0 0 1 18 0 9 3 0 0 1-18 0M12 7V3",
  barrel: "M2 19a6 8 0 0 1 12 0zM8 11l8-4c4 0 6 4 6 8l-8 4",
  "auto-roof": "M3 4h18v9h-8v7H3zM3 4l5 4.500h9L21 4M21 13l-4-4.500M8 8.500l5 4.500M8 8.500V16l-5 4M8 16l5 4",
  dormer: "M2 20 6 5h12l4 15zM9 17v-5l3-3 3 3v5z",
  skylight: "M2 20 6 5h12l4 15zM9.500 9h5l1 7h-7z",
  chimney: "M2 20 11 9l11 11M15 13V5h4v12M14 5h6",
  wall: lucide.BrickWall,
  room: lucide.Square,
  diamond: lucide.Diamond,
  "round-room": lucide.Circle,
  polygon: lucide.Pentagon,
  "half-wall": "M3 20v-8h18v8zM3 16h18M12 12v4M8 16v4M16 16v4",
  railing: "M2 7h20M2 18h20M4 7v13M20 7v13M9 7v11M15 7v11",
  fence: lucide.Fence,
  erase: lucide.Eraser,
  door: lucide.DoorClosed,
  window: lucide.Grid2x2,
  gate: "M3 4v17M21 4v17M6 8h12v10H6zM6 18 18 8",
  bay: "M2 7h20M3 7v11l5 3h8l5-3V7M8 10v11M16 10v11M3 7l5 3h8l5-3",
  stairs: "M3 20h4v-4h5v-4h4V8h5V4",
  "l-stairs": "M4 21V4h17v7H11v10zM4 14h7M4 17.500h7M14 4v7M17.500 4v7",
  "u-stairs": "M4 21V4h16v17zM12 10v11M4 10h16M4 14h16M4 17.500h16",
  "spiral-stairs": "M3 12a9 9 0 1 0 9-9v18M12 12h9M3 12h9M12 12l6.400-6.400M12 12l6.400 6.400M12 12l-6.400 6.400",
  porch: "M2 10l4-6h12l4 6zM5 10v10M12 10v10M19 10v10M3 20h18M5 15h7",
  steps: STEPS,
  deck: lucide.Rows4,
  column: "M6 3h12v3H6zM6 18h12v3H6zM9 6v12M15 6v12",
  paint: lucide.PaintRoller,
  floor: lucide.Grid3x3,
  eyedropper: lucide.Pipette,
  object: lucide.Sofa,
  "furnish-living-room": lucide.Armchair,
  "furnish-kitchen": lucide.CookingPot,
  "furnish-bedroom": lucide.BedDouble,
  "furnish-bathroom": lucide.Bath,
  plant: lucide.TreeDeciduous,
  scatter: lucide.Sprout,
  path: "M5 21c0-9 9-7 9-18M11 21c0-8 8-8 8-18",
  drive: "M3 21 8 3M21 21 16 3M12 5v2M12 11v2M12 17v3",
  hedge: "M3 20V11a3 3 0 0 1 5-2 3 3 0 0 1 4-1 3 3 0 0 1 4 1 3 3 0 0 1 5 2v9zM8 14h.010M12 16h.010M16 13h.010",
  "flower-bed": lucide.Flower2,
  ivy: lucide.Leaf,
  "ground-paint": lucide.Paintbrush,
  pool: "M8 15V6a2 2 0 0 1 4 0M15 15V6a2 2 0 0 1 4 0M8 9h7M8 13h7M2 19q2.500-2 5 0t5 0 5 0 5 0",
  pond: "M3 13c0-4 5-6 9-5s9 0 9 5-6 5-9 5-9-1-9-5M8 13q2-1.500 4 0t4 0",
  building: lucide.Building2,
  style: lucide.SwatchBook,
  box: lucide.Box,
  plane: "M2 17l6-9h14l-6 9z",
  cylinder: lucide.Cylinder,
  cone: lucide.Cone,
  sphere: lucide.Circle,
  capsule: lucide.Pill,
  torus: lucide.Torus,
  "block-stairs": STEPS,
  ramp: "M3 19h18V6z",
  arch: "M3 20V4h18v16h-4v-7a5 5 0 0 0-10 0v7z",
  "door-frame": "M3 20V4h18v16h-5V9H8v11z",
  pipe: "M4 6a8 3 0 1 0 16 0A8 3 0 1 0 4 6v12a8 3 0 0 0 16 0V6M9 6h6",
  "poly-shape": lucide.PenTool,
  raise: lucide.ArrowUpFromLine,
  lower: lucide.ArrowDownToLine,
  smooth: lucide.Waves,
  flatten: lucide.Minus,
  stamp: lucide.Stamp,
  "floor-opening": "M3 4h18v16H3zM8 9h8v6H8zM8 9l8 6M16 9l-8 6",
  marker: lucide.Flag,
  "box-select": lucide.SquareDashedMousePointer,
  repeat: "M2 9h5v6H2zM9.500 9h5v6h-5zM17 9h5v6h-5z",
  "repeat-round": "M10 2h4v4h-4zM18 10h4v4h-4zM10 18h4v4h-4zM2 10h4v4H2zM12 12h.010",
  "solar-panels": lucide.SolarPanel,
  "section-line": lucide.SquareSplitHorizontal,
  tape: lucide.RulerDimensionLine,
  north: lucide.Compass,
  trace: lucide.Image,
  "scale-picture": lucide.Scaling,
};

/** A tool that is not built in makes a model of a door or a window, as "door:barn" does, or else a kind of roof. */
export function toolIcon(toolName: string): Icon {
  const name = /^(door|window):/.exec(toolName)?.[1] ?? toolName;
  return Object.hasOwn(TOOL_ICONS, name) ? TOOL_ICONS[name as BuiltInToolName] : CUSTOM_ROOF;
}

export const PLAN_ICON = "M10 21H3V3h18v18h-6M3 11h6M13 11h8M13 3v11";

export const MIRROR_ICONS = { across: "M12 3v18M8 7v11H2zM16 7v11h6z", inDepth: "M3 12h18M7 8h11V2zM7 16h11v6z" };

export const WALL_MODE_ICONS = {
  up: "M4 20V5h16v15z",
  cutaway: "M4 20V5h5l5 10h6v5z",
  down: "M4 20v-5h16v5z",
};
