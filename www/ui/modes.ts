// The tool bar's modes, and the groups of tools in each.
import { BrickWall, Shapes, Sofa, Trees } from "lucide";
import { word } from "../api/phrase.js";
import type { Tool, ToolGroup } from "../wasm/ridgepole.js";
import { type Icon, toolIcon } from "./icons.js";
import type { Session } from "./session.js";

export const MODES = {
  build: { label: word("Build"), icon: BrickWall },
  roofs: { label: word("Roofs"), icon: toolIcon("gable") },
  furnish: { label: word("Furnish"), icon: Sofa },
  garden: { label: word("Garden"), icon: Trees },
  more: { label: word("More"), icon: Shapes },
} satisfies Record<string, { label: string; icon: Icon }>;

export type Mode = keyof typeof MODES;

/** In the order in which they are shown. The type checker names any group that the core has and this lacks. */
export const MODE_OF: Record<ToolGroup, Mode> = {
  walls: "build",
  openings: "build",
  stairs: "build",
  buildings: "build",
  roofs: "roofs",
  furniture: "furnish",
  paint: "furnish",
  garden: "garden",
  ground: "garden",
  shapes: "more",
  measure: "more",
  arrange: "more",
};

export function groupLabel({ t }: Session, group: ToolGroup): string {
  if (group === "openings") return t("Doors & windows");
  if (group === "stairs") return t("Stairs & porch");
  return t.titled("tab", group);
}

/** Those that have any of these tools. */
export function groupsOf(tools: Tool[]): ToolGroup[] {
  const all = Object.keys(MODE_OF) as ToolGroup[];
  return all.filter((group) => tools.some((tool) => tool.group === group));
}
