// What can be set for a tool before it is used.
import { Form } from "./form.js";
import { rulerFields, storeyHeightField } from "./measuring.js";
import { membersAfter } from "./paths.js";
import type { Session } from "./session.js";

/** They are in the menu too, but this is where they are missed. */
function measuringFields(session: Session): unknown[] {
  const { tools, status } = session;
  const group = tools.offered().find(({ name }) => name === status.tool)?.group;
  if (group === "walls") return [storeyHeightField(session, status.level), ...rulerFields(session)];
  return status.tool === "tape" ? rulerFields(session) : [];
}

export function toolOptions(session: Session): unknown[] {
  const { tools } = session;
  const { rows, values } = tools.panel();
  const name = session.status.tool;
  const isCatalogue = rows.some(({ control }) => control === "catalogue");
  const stores = isCatalogue ? { "spec.kind": (kind: string) => tools.takeObject({ kind }, name) } : undefined;
  // Only what the user sets is remembered, so that the rest goes on following its default.
  const form = new Form(session, values, (changes) => tools.take(name, membersAfter({}, changes), { isTyped: true }));
  return [...form.rows(rows, stores), ...measuringFields(session)];
}
