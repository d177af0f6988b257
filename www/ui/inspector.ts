// The fields of whatever is selected.
import { type TemplateResult, html, nothing } from "lit-html";
import { Copy, RotateCcw, RotateCw, Trash2 } from "lucide";
import { connectionOf } from "../api/connection.js";
import type { CornerTrim, Point, Problem } from "../api/types.js";
import { CONSTANTS } from "../wasm/declared.js";
import { buildingFields } from "./building-fields.js";
import { button, choiceField, section } from "./controls.js";
import { EntityForm } from "./entity-form.js";
import { Form } from "./form.js";
import { autoRoofFields, roofFields } from "./roof-fields.js";
import type { Session } from "./session.js";
import { formatArea } from "./units.js";

interface Panel {
  title: string;
  content: unknown;
}

const LISTED_PROBLEMS = 20;
const ATTIC_ROLES = { "by the rule": null, always: true, never: false };

export function inspector(session: Session): Panel | undefined {
  const { ids, room } = session.status.selection;
  if (room) return roomPanel(session, ...room);
  const [id] = ids;
  if (session.isReadOnly) return undefined;
  if (id === undefined) return hiddenPanel(session);
  const actions = html`<div class="actions">
    ${button("Turn left", () => session.set({ rotate: -45 }), { icon: RotateCcw, bare: true })}
    ${button("Turn right", () => session.set({ rotate: 45 }), { icon: RotateCw, bare: true })}
    ${button("Duplicate", () => session.set("duplicate"), { icon: Copy, bare: true })}
    ${button("Delete", () => session.set("delete"), { icon: Trash2, bare: true })}
  </div>`;
  if (ids.length > 1) return { title: `${ids.length} things`, content: actions };
  const entity = session.lot.get(id);
  const form = new EntityForm(session, entity);
  const problem = entity.problem
    ? html`<p class="problem">${entity.hidden ? "Hidden: " : ""}${entity.problem}.</p>`
    : nothing;
  return {
    title: connectionOf(session.lot).titleOf(id),
    content: [actions, problem, fieldsOf(form), section("Place", [form.rows(form.inspection.place), form.name()])],
  };
}

/** Most entities show their rows as the core lists them. A few have buttons and lists between them. */
function fieldsOf(form: EntityForm): unknown[] {
  const { entity, inspection } = form;
  if (entity.type === "roof") return roofFields(form, entity);
  if (entity.type === "auto-roof") return autoRoofFields(form, entity);
  if (entity.type === "building") return buildingFields(form, entity);
  const wallStores = { material: form.paint, corners: (corners: CornerTrim) => form.adjust({ corners }) };
  return form.rows(inspection.rows, entity.type === "wall" ? wallStores : {});
}

/** What is not drawn cannot be clicked, so it is listed. */
function hiddenPanel(session: Session): Panel | undefined {
  const hidden = session.lot.problems().filter((problem) => problem.hidden);
  if (hidden.length === 0) return undefined;
  const item = ({ id, message }: Problem): TemplateResult =>
    button(`${connectionOf(session.lot).titleOf(id)}: ${message}`, () => session.set({ selection: [id] }));
  return { title: "Kept, but not built", content: hidden.slice(0, LISTED_PROBLEMS).map(item) };
}

function roomPanel(session: Session, level: number, at: Point): Panel | undefined {
  const { lot } = session;
  const room = lot.roomAt({ level, at });
  if (!room) return undefined;
  const form = new Form(session, room, (fields, merge) =>
    lot.transaction(() => lot.setRoom({ level, at, ...fields }), { merge }),
  );
  const roles = Object.keys(ATTIC_ROLES) as (keyof typeof ATTIC_ROLES)[];
  const role = roles.find((name) => ATTIC_ROLES[name] === (room.attic ?? null)) ?? "";
  const attic = choiceField("Attic room", role, roles, (chosen) =>
    form.set("Attic room", { attic: ATTIC_ROLES[chosen as keyof typeof ATTIC_ROLES] }),
  );
  const area = html`<div class="field"><span>Area</span><b>${formatArea(room.area, session.units)}</b></div>`;
  return {
    title: room.name ?? (room.openAir ? "Courtyard" : room.roofRoom ? "Roof room" : "Room"),
    content: [area, session.isReadOnly ? nothing : [form.name(), form.rows(CONSTANTS.roomRows), attic]],
  };
}
