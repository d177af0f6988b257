// The inspector for a room or a deck, which are no entities.
import { type TemplateResult, html, nothing } from "lit-html";
import { names } from "../api/phrase.js";
import type { Material, Point, RoomUse } from "../api/types.js";
import { CONSTANTS } from "../wasm/declared.js";
import type { Tool } from "../wasm/ridgepole.js";
import { deleteCommand } from "./commands/selection.js";
import { button, choiceField, choiceNames } from "./controls.js";
import { Form } from "./form.js";
import { toolIcon } from "./icons.js";
import { facesField, toFaces } from "./measuring.js";
import { storeyHeightField } from "./storey-heights.js";
import type { Session } from "./session.js";
import { toolLabel } from "./toolbox.js";
import { formatArea } from "./units.js";
import { type Panel, actionRow, reuseButtons, houseButton } from "./panel.js";

const ATTIC_CHOICES = names("choice", ["by the rule", "always", "never"]);

const ATTIC_ROLES = { "by the rule": null, always: true, never: false };

export function roomPanel(session: Session, level: number, at: Point): Panel | undefined {
  const { lot, t } = session;
  const room = lot.roomAt({ level, at });
  if (!room) return undefined;
  const form = new Form(session, ["room"], room, (fields, merge) =>
    lot.transaction(() => lot.setRoom({ level, at, ...fields }), { merge }),
  );
  const role = ATTIC_CHOICES.find((name) => ATTIC_ROLES[name] === (room.attic ?? null)) ?? "";
  const setRole = (chosen: string): void =>
    form.set(t("Attic room"), { attic: ATTIC_ROLES[chosen as keyof typeof ATTIC_ROLES] });
  const attic = choiceField(t("Attic room"), role, ATTIC_CHOICES, setRole, choiceNames(t));
  const selectors = [button(t("Select its walls"), () => session.set("selectWalls")), houseButton(session)];
  const canOpen = room.openBelow || (level > 0 && session.lot.rooms(level - 1).length > 0);
  const title = room.name ?? (room.openAir ? t("Courtyard") : room.roofRoom ? t("Roof room") : t("Room"));
  const fields = [
    room.roofRoom ? nothing : reuseButtons(session, title),
    form.name(),
    form.rows(CONSTANTS.roomRows.filter(({ path }) => path !== "openBelow" || canOpen)),
    room.roofRoom ? nothing : [storeyHeightField(session, level), facesField(session)],
    form.unlessLocked("attic", attic),
    room.roofRoom ? nothing : selectors,
    furnishButtons(session, level, at),
  ];
  return {
    title,
    content: [
      areaField(session, session.viewer.offers().measure ?? room.area, toFaces(session, "area")),
      session.isReadOnly ? nothing : fields,
    ],
  };
}

export function deckPanel(session: Session, level: number, at: Point): Panel | undefined {
  const { lot, t } = session;
  const deck = lot.deckAt({ level, at });
  if (!deck) return undefined;
  const stores = {
    material: (material: Material, merge?: string) =>
      lot.transaction(() => lot.paintFloor({ level, at, material, fill: true }), { merge }),
    base: (base: number, merge?: string) => lot.transaction(() => lot.moveDeck({ level, at, base }), { merge }),
  };
  const fields = new Form(session, ["floor"], deck, () => {}).rows(CONSTANTS.deckRows, stores);
  const actions = session.viewer.mayRemove("floor") ? actionRow(session, [deleteCommand(session)]) : nothing;
  const area = areaField(session, deck.area, t("Area"));
  const note = html`<p class="note">${t("What stands on it moves and is copied with it, such as a whole porch.")}</p>`;
  return {
    title: t("Deck"),
    content: session.isReadOnly ? area : [actions, reuseButtons(session, t("Deck")), area, fields, note],
  };
}

function areaField(session: Session, area: number, label: string): TemplateResult {
  return html`<div class="field"><span>${label}</span><b>${formatArea(area, session)}</b></div>`;
}

function furnishButtons(session: Session, level: number, at: Point): unknown {
  const { t } = session;
  const tools = session.tools.offered().filter(({ family }) => family === "furnish");
  const choice = (tool: Tool): TemplateResult => {
    const { name } = tool;
    const kind = name.slice("furnish-".length) as RoomUse;
    const furnish = (): unknown => session.edit(() => session.lot.furnishRoom({ level, at, kind }));
    return button(toolLabel(session, tool), () => session.attempt(furnish), {
      icon: toolIcon(name),
    });
  };
  if (tools.length === 0) return nothing;
  return html`<div class="field"><span>${t("Furnish this room")}</span></div>
    <div class="furnish" role="group" aria-label=${t("Furnish this room")}>${tools.map(choice)}</div>`;
}
