// The menu's exports, with their options.
import { html } from "lit-html";
import { menuItems } from "./commands/command.js";
import { exportCommands } from "./commands/files.js";
import { choiceField, flagField } from "./controls.js";
import type { Session } from "./session.js";

export const FIRST_EXPORT_OPTIONS = {
  isOfSelection: false,
  ground: false,
  ornament: true,
  pivots: true,
  collision: false,
  scale: 100,
};

/** Those of architects and of model railways. */
const SCALES = [12, 20, 24, 25, 48, 50, 76, 87, 100, 120, 160, 200, 250, 500, 1000];

type Flag = Exclude<keyof typeof FIRST_EXPORT_OPTIONS, "scale">;

const note = (text: string): unknown => html`<p class="note">${text}</p>`;

export function exportSection(session: Session): unknown[] {
  const { shell, status, t } = session;
  const options = shell.exportOptions;
  const { glb, obj, stl, floorPlan, roofPlan, png } = exportCommands(session);
  const flag = (label: string, key: Flag): unknown =>
    flagField(label, options[key], (isOn) => void (options[key] = isOn));
  const scaleField = choiceField(
    t("Scale of the print"),
    String(options.scale),
    SCALES.map(String),
    (scale) => void (options.scale = Number(scale)),
    (scale) => `1:${scale}`,
  );
  return [
    status.selection.ids.length > 0
      ? flag(t("Only the selection"), "isOfSelection")
      : note(t("To export only a part, select it first.")),
    flag(t("With the ground"), "ground"),
    flag(t("With ornament"), "ornament"),
    flag(t("With pivots and shared meshes"), "pivots"),
    flag(t("With collision nodes"), "collision"),
    menuItems(session, glb, obj),
    scaleField,
    menuItems(session, stl),
    note(t("A print has no ground, ornament, railings or furniture. What floats in the air stays a loose piece.")),
    menuItems(session, floorPlan, roofPlan, png),
  ];
}
