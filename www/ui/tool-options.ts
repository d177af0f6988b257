// What can be set for a tool before it is used.
import { Form } from "./form.js";
import { membersAfter } from "./paths.js";
import type { Session } from "./session.js";

export function toolOptions(session: Session): unknown[] {
  const { tools } = session;
  const { rows, values } = tools.panel();
  const name = session.status.tool;
  const isCatalogue = rows.some(({ control }) => control === "catalogue");
  const stores = isCatalogue ? { "spec.kind": (kind: string) => tools.takeObject({ kind }, name) } : undefined;
  // Only what the user sets is remembered, so that the rest goes on following its default.
  return new Form(session, values, (changes) => tools.take(name, membersAfter({}, changes), { isTyped: true })).rows(
    rows,
    stores,
  );
}
