// How the inspector lays out a building's rows.
import { html, nothing } from "lit-html";
import type { BuildingParts, Entity } from "../api/types.js";
import { button, flagField, section, textField } from "./controls.js";
import type { EntityForm } from "./entity-form.js";
import type { Values } from "./paths.js";

const FITTINGS = ["railingDesign", "fenceDesign", "columnKind"];
/** The roof's main rows, which are at one path or another. */
const ROOF = new Set([
  "parts.roof.shape",
  "parts.roof.pitch",
  "overrides.roofShape",
  "overrides.roofPitch",
  "overrides.parapet",
  "overrides.roofDirection",
]);

/** A button that sets fields. */
function setter(form: EntityForm, label: string, changes: Values): unknown {
  return form.unlessLocked(
    Object.keys(changes)[0] ?? "",
    button(label, () => form.set(label, changes)),
  );
}

export function buildingFields(form: EntityForm, building: Entity<"building">): unknown[] {
  const { session } = form;
  const { t } = session;
  const { id, storeys, parts, overrides } = building;
  const setOwnParts = (isOwn: boolean): void => form.set(t("Parts"), { style: isOwn ? null : session.lot.styles()[0] });
  const setSmooth = (smooth: boolean): void =>
    form.set(t("Smooth outline"), { storeys: storeys.map(({ rings }) => ({ rings, smooth })) });
  const isSmooth = storeys.some(({ smooth }) => smooth);
  const hasCourtyards = storeys.some(({ rings }) => rings.length > 1);
  const closed = storeys.map(({ rings, smooth }) => ({ rings: rings.slice(0, 1), smooth }));
  const hasOverrides = Object.keys(overrides).length > 0;
  return [
    form.field("style"),
    form.limit("style") === "free"
      ? form.unlessLocked("parts", flagField(t("Pick the parts myself"), parts !== undefined, setOwnParts))
      : nothing,
    parts ? partFields(form, building, parts) : nothing,
    form.field("storeys", (count: number, gesture) => form.adjust({ storeys: count }, gesture)),
    form.field("storeyHeight"),
    form.field("segment"),
    form.rows(form.inspection.rows.filter(({ path }) => ROOF.has(path))),
    building.roofAssumed ? form.field("roofAssumed") : nothing,
    form.field("open"),
    form.unlessLocked("at", flagField(t("Smooth outline"), isSmooth, setSmooth)),
    hasCourtyards ? setter(form, t("Close the courtyards"), { storeys: closed }) : nothing,
    hasOverrides ? setter(form, t("Use only the style's roof and walls"), { overrides: {} }) : nothing,
    html`<p class="note">
      ${building.roofAssumed ? t("The map did not give all of this roof, so some of it is a guess.") : nothing}
      ${t("Go up a level to reshape the storeys from there up.")}
    </p>`,
    session.viewer.mayRemove("building") && session.viewer.mayAdd("wall")
      ? button(t("Make editable"), () => session.attemptEdit(() => session.lot.makeEditable(id)))
      : nothing,
  ];
}

function partFields(form: EntityForm, building: Entity<"building">, parts: BuildingParts): unknown[] {
  const { session } = form;
  const { t } = session;
  const storey = (_: unknown, index: number): unknown => {
    const isLast = index === parts.storeys.length - 1;
    const number = index + 1;
    const title = isLast ? t("Storey {number} and up", { number }) : t("Storey {number}", { number });
    return section(title, form.fieldsWithin(`parts.storeys.${index}`));
  };
  const saveAs = (name: string): void =>
    session.attempt(() =>
      session.edit(() => {
        session.lot.defineStyle({ name, parts });
        session.lot.update(building.id, { style: name });
      }),
    );
  const roofDetails = form.inspection.rows.filter(({ path }) => path.startsWith("parts.roof.") && !ROOF.has(path));
  const withOneMore = { "parts.storeys": [...parts.storeys, parts.storeys.at(-1)] };
  const hasRoomForMore = parts.storeys.length < building.storeys.length;
  return [
    parts.storeys.map(storey),
    hasRoomForMore ? setter(form, t("Give the next storey its own parts"), withOneMore) : nothing,
    section(t("Roof and corners"), [form.rows(roofDetails), form.field("parts.corners")]),
    section(
      t("Railings, fences and columns"),
      FITTINGS.map((name) => form.field(`parts.${name}`)),
    ),
    session.viewer.mayAdd("catalogue") ? textField(t("Save as a style named"), "", saveAs) : nothing,
  ];
}
