import { nothing } from "lit-html";
import { connectionOf } from "../api/connection.js";
import type { Entity, Material } from "../api/types.js";
import type { Adjustment, Inspection, Row } from "../wasm/ridgepole.js";
import { Form, type Store } from "./form.js";
import { membersAfter } from "./paths.js";
import type { Session } from "./session.js";

/** The edits of one gesture on one entity share an undo step. */
function inStep({ lot }: Session, { id }: Entity, gesture: string | undefined, edit: () => unknown): void {
  lot.transaction(edit, { merge: gesture && `${gesture} ${id}` });
}

/** The inspector's form, with the rows that the core gives for one entity. */
export class EntityForm extends Form {
  readonly inspection: Inspection;

  constructor(
    session: Session,
    readonly entity: Entity,
  ) {
    super(session, [entity.type], entity, (changes, gesture) =>
      inStep(session, entity, gesture, () => session.lot.update(entity.id, membersAfter(entity, changes))),
    );
    this.inspection = connectionOf(session.lot).read((core) => core.inspect(entity.id, session.status.selection.group));
  }

  rowAt(path: string): Row | undefined {
    return this.inspection.rows.find((row) => row.path === path);
  }

  /** The control of one path, if the core has a row for it. */
  field(path: string, store?: Store): unknown {
    const row = this.rowAt(path);
    return row ? this.row(row, store) : nothing;
  }

  /** The controls of every path inside this one. */
  fieldsWithin(path: string): unknown[] {
    return this.rows(this.inspection.rows.filter((row) => row.path.startsWith(`${path}.`)));
  }

  adjust(adjustment: Adjustment, gesture?: string): void {
    const { session, entity } = this;
    inStep(session, entity, gesture, () => connectionOf(session.lot).edit({ adjust: { id: entity.id, adjustment } }));
  }

  /** A material for the whole, which also replaces those of its parts. */
  readonly paint: Store<Material> = (material, gesture) =>
    inStep(this.session, this.entity, gesture, () => this.session.lot.paint(this.entity.id, material));
}
