// The fields of whatever is selected.
import { type TemplateResult, html, nothing } from "lit-html";
import { names } from "../api/phrase.js";
import type { CornerTrim, Entity, Id, Material, Point, Problem, RoomUse } from "../api/types.js";
import { CONSTANTS } from "../wasm/declared.js";
import type { Offers, Tool } from "../wasm/ridgepole.js";
import { buildingFields } from "./building-fields.js";
import { type Command, commandButton, iconButtons } from "./commands/command.js";
import { deleteCommand, editCommands, reuseCommands, selectHouseCommand } from "./commands/selection.js";
import { button, choiceField, choiceNames, isBlank, section } from "./controls.js";
import { EntityForm } from "./entity-form.js";
import { Form, type Store } from "./form.js";
import { toolIcon } from "./icons.js";
import { facesField, storeyHeightField, toFaces } from "./measuring.js";
import { arrayButtons } from "./reports/solar.js";
import { groupFields } from "./reuse.js";
import { autoRoofFields, roofFields } from "./roof-fields.js";
import type { Session } from "./session.js";
import { sharedFields } from "./shared-fields.js";
import { groupName, problemText, titleOf } from "./titles.js";
import { toolLabel } from "./toolbox.js";
import { formatArea } from "./units.js";

interface Panel {
  title: string;
  content: unknown;
}

const LISTED_PROBLEMS = 20;
const ATTIC_CHOICES = names("choice", ["by the rule", "always", "never"]);
const ATTIC_ROLES = { "by the rule": null, always: true, never: false };

export function inspector(session: Session): Panel | undefined {
  const { ids, room, deck } = session.status.selection;
  if (room) return roomPanel(session, ...room);
  if (deck) return deckPanel(session, ...deck);
  const [id] = ids;
  if (session.isReadOnly) return undefined;
  if (id === undefined) return hiddenPanel(session);
  const offers = session.viewer.offers();

  const group = offers.group === null ? undefined : session.lot.groups().find((other) => other.id === offers.group);
  const title = group ? groupName(session, group) : titleOfSelection(session, offers);
  const actions = [
    actionRow(session, Object.values(editCommands(session, offers))),
    offers.duplicate ? reuseButtons(session, title, group !== undefined) : nothing,
    group ? groupFields(session, group) : nothing,
    offers.selectHouse ? houseButton(session) : nothing,
  ];
  if (ids.length > 1) return { title, content: [actions, houseFields(session, offers), sharedFields(session, ids)] };
  const entity = session.lot.get(id);
  const form = new EntityForm(session, entity);
  const place = session.shows("place") ? [placeFields(form), entity.type === "marker" ? nothing : form.name()] : [];
  return {
    title,
    content: [actions, problemNote(session, entity), fieldsOf(form, offers), section(session.t("Place"), place)],
  };
}

function problemNote(session: Session, { id, problem, hidden }: Entity): unknown {
  if (!problem) return nothing;
  const reason = problemText(session, id);
  return html`<p class="problem">${hidden ? session.t("Not built: {reason}.", { reason }) : `${reason}.`}</p>`;
}

/** What the inspector calls the selection. */
export function selectionTitle(session: Session): string {
  return inspector(session)?.title ?? "";
}

function actionRow(session: Session, commands: (Command | undefined)[]): unknown {
  const buttons = iconButtons(session, ...commands);
  return isBlank(buttons) ? nothing : html`<div class="actions">${buttons}</div>`;
}

function reuseButtons(session: Session, name: string, isGroup = false): unknown {
  return actionRow(session, Object.values(reuseCommands(session, name, isGroup)));
}

function houseButton(session: Session): unknown {
  return commandButton(session, selectHouseCommand(session));
}

/** Gives the house of the selected walls another base. A scrub is one undo step. */
function raiser(session: Session): Store<number> {
  return (base, merge) => {
    const by = base - (session.viewer.offers().houseBase ?? base);
    session.lot.transaction(() => session.lot.raise(session.status.selection.ids, by), { merge });
  };
}

function titleOfSelection(session: Session, offers: Offers): string {
  const { lot, status, t } = session;
  const { ids } = status.selection;
  if (ids.length === 1) return titleOf(session, lot.get(ids[0] as Id));
  return offers.houseBase === null || offers.selectHouse ? t("{count} things", { count: ids.length }) : t("House");
}

function houseFields(session: Session, { houseBase }: Offers): unknown {
  if (houseBase === null) return nothing;
  const types = new Set(session.status.selection.ids.map((id) => session.lot.get(id).type));
  return new Form(session, [...types], { base: houseBase }, () => {}).rows(CONSTANTS.houseRows, {
    base: raiser(session),
  });
}

/** A wall's ends and its base are changed as a drag changes them, so that its rooms stay closed. */
function placeFields(form: EntityForm): unknown[] {
  const { session, entity, inspection } = form;
  if (entity.type !== "wall") return form.rows(inspection.place);
  const mover = (end: "from" | "to"): Store<Point> => {
    return (to, merge) => {
      const { level, [end]: from } = session.lot.get(entity.id, "wall");
      session.lot.transaction(() => session.lot.moveCorner({ level, from, to }), { merge });
    };
  };
  const ends = { from: mover("from"), to: mover("to") };
  return form.rows(inspection.place, entity.kind === "wall" ? { ...ends, base: raiser(session) } : ends);
}

function deckPanel(session: Session, level: number, at: Point): Panel | undefined {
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

/** Most entities show their rows as the core lists them. A few have buttons and lists between them. */
function fieldsOf(form: EntityForm, offers: Offers): unknown[] {
  const { entity, inspection } = form;
  if (entity.type === "roof") return roofFields(form, entity);
  if (entity.type === "auto-roof") return autoRoofFields(form, entity);
  if (entity.type === "building") return buildingFields(form, entity);
  if (entity.type === "wall") return wallFields(form, entity, offers.measure ?? 0);
  if (entity.type === "solar-array") return [arrayButtons(form.session, entity), form.rows(inspection.rows)];
  if (entity.type === "marker") return [form.name(), form.rows(inspection.rows)];
  return form.rows(inspection.rows);
}

/** Its length is shown to the user's faces, and stored along its centre line. */
function wallFields(form: EntityForm, wall: Entity<"wall">, shown: number): unknown[] {
  const { session } = form;
  const own = form.rowAt("length")?.number ?? 0;
  const shownLabel = wall.bulge ? session.t("Length") : toFaces(session, "length");
  const rows = form.inspection.rows.map((row) => (row.path === "length" ? { ...row, shownLabel, number: shown } : row));
  const length: Store<number> = (typed, merge) =>
    session.lot.transaction(() => session.lot.setWallLength(wall.id, typed + own - shown, { above: true }), { merge });
  return form.rows(rows, { ...wallStores(form, wall), length });
}

/** The rows of a wall that change more than one of its fields, or other walls too. */
function wallStores(form: EntityForm, wall: Entity<"wall">): Record<string, Store> {
  const { cornice, stringCourse, timbering, skirting } = wall;
  const ornament = { cornice, stringCourse, timbering, skirting };
  const ornamentStores = Object.keys(ornament).map((name): [string, Store] => [
    name,
    (value) => form.adjust({ ornament: { ...ornament, [name]: value } }),
  ]);
  return {
    ...Object.fromEntries(ornamentStores),
    material: form.paint,
    corners: (corners: CornerTrim) => form.adjust({ corners }),
    radius: (radius: number, gesture) => form.adjust({ radius }, gesture),
  };
}

/** What is not built shows only as an outline, so it is listed with the reason. */
function hiddenPanel(session: Session): Panel | undefined {
  const hidden = session.lot.problems().filter((problem) => problem.hidden);
  if (hidden.length === 0) return undefined;
  const item = ({ id }: Problem): TemplateResult => {
    const subject = titleOf(session, session.lot.get(id));
    const label = session.t("{subject}: {reason}", { subject, reason: problemText(session, id) });
    return button(label, () => session.set({ selection: [id] }));
  };
  return { title: session.t("Kept, but not built"), content: hidden.slice(0, LISTED_PROBLEMS).map(item) };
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

function roomPanel(session: Session, level: number, at: Point): Panel | undefined {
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
