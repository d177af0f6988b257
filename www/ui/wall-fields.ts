// The inspector's fields for walls and whole houses, which change other walls too.
import { nothing } from "lit-html";
import type { CornerTrim, Entity, Point } from "../api/types.js";
import { CONSTANTS } from "../wasm/declared.js";
import type { Offers } from "../wasm/ridgepole.js";
import { EntityForm } from "./entity-form.js";
import { Form, type Store } from "./form.js";
import { toFaces } from "./measuring.js";
import type { Session } from "./session.js";

/** Gives the house of the selected walls another base. A scrub is one undo step. */
function raiser(session: Session): Store<number> {
  return (base, merge) => {
    const by = base - (session.viewer.offers().houseBase ?? base);
    session.lot.transaction(() => session.lot.raise(session.status.selection.ids, by), { merge });
  };
}

export function houseFields(session: Session, { houseBase }: Offers): unknown {
  if (houseBase === null) return nothing;
  const types = new Set(session.status.selection.ids.map((id) => session.lot.get(id).type));
  return new Form(session, [...types], { base: houseBase }, () => {}).rows(CONSTANTS.houseRows, {
    base: raiser(session),
  });
}

/** A wall's ends and its base are changed as a drag changes them, so that its rooms stay closed. */
export function placeFields(form: EntityForm): unknown[] {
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

/** Its length is shown to the user's faces, and stored along its centre line. */
export function wallFields(form: EntityForm, wall: Entity<"wall">, shown: number): unknown[] {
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
