// The fields of whatever is selected.
import { type TemplateResult, html, nothing } from "lit-html";
import type { Entity, EntityType, Id, Problem } from "../api/types.js";
import type { Offers } from "../wasm/ridgepole.js";
import { buildingFields } from "./building-fields.js";
import { editCommands } from "./commands/selection.js";
import { button, section } from "./controls.js";
import { EntityForm } from "./entity-form.js";
import { type Panel, actionRow, reuseButtons, houseButton } from "./panel.js";
import { roomPanel, deckPanel } from "./room-panel.js";
import { houseFields, placeFields, wallFields } from "./wall-fields.js";
import { arrayButtons } from "./reports/solar.js";
import { groupFields } from "./reuse.js";
import { autoRoofFields, roofFields } from "./roof-fields.js";
import type { Session } from "./session.js";
import { sharedFields } from "./shared-fields.js";
import { groupName, problemText, titleOf } from "./titles.js";

const LISTED_PROBLEMS = 20;
/** A level is found in an engine by the names of these, so their names come first. */
const KNOWN_BY_NAME = new Set<EntityType>(["marker", "shape", "poly-shape"]);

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
  const isKnownByName = KNOWN_BY_NAME.has(entity.type);
  const place = session.shows("position") ? [placeFields(form), isKnownByName ? nothing : form.name()] : [];
  return {
    title,
    content: [
      actions,
      problemNote(session, entity),
      isKnownByName ? form.name() : nothing,
      fieldsOf(form, offers),
      section(session.t("Place"), place),
    ],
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

function titleOfSelection(session: Session, offers: Offers): string {
  const { lot, status, t } = session;
  const { ids } = status.selection;
  if (ids.length === 1) return titleOf(session, lot.get(ids[0] as Id));
  return offers.houseBase === null || offers.selectHouse ? t("{count} things", { count: ids.length }) : t("House");
}

/** Most entities show their rows as the core lists them. A few have buttons and lists between them. */
function fieldsOf(form: EntityForm, offers: Offers): unknown[] {
  const { entity, inspection } = form;
  if (entity.type === "roof") return roofFields(form, entity);
  if (entity.type === "auto-roof") return autoRoofFields(form, entity);
  if (entity.type === "building") return buildingFields(form, entity);
  if (entity.type === "wall") return wallFields(form, entity, offers.measure ?? 0);
  if (entity.type === "solar-array") return [arrayButtons(form.session, entity), form.rows(inspection.rows)];
  return form.rows(inspection.rows);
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
