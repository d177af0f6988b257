// The fields that several selected things all have.
import { connectionOf } from "../api/connection.js";
import type { Id, Material } from "../api/types.js";
import type { Row } from "../wasm/ridgepole.js";
import { Form, type ShownRow, type Store, labelOf } from "./form.js";
import { membersAfter, valueAt } from "./paths.js";
import type { Session } from "./session.js";

/** Each shows the first thing's value, and says so where the others differ. A change is one undo step. */
export function sharedFields(session: Session, ids: Id[]): unknown[] {
  const { lot, t } = session;
  const rows = connectionOf(lot).read((core) => core.sharedRows(ids));
  if (rows.length === 0) return [];
  const entities = ids.map((id) => lot.get(id));
  const marked = (row: Row): ShownRow => {
    const values = new Set(entities.map((entity) => JSON.stringify(valueAt(entity, row.path))));
    return values.size > 1 ? { ...row, shownLabel: t("{label} (mixed)", { label: labelOf(session, row) }) } : row;
  };
  const form = new Form(session, [...new Set(entities.map(({ type }) => type))], entities[0] ?? {}, (changes, merge) =>
    lot.transaction(() => entities.forEach((entity) => lot.update(entity.id, membersAfter(entity, changes))), {
      merge,
    }),
  );
  const paint: Store<Material> = (material, merge) =>
    lot.transaction(() => ids.forEach((id) => lot.paint(id, material)), { merge });
  return form.rows(rows.map(marked), { material: paint });
}
