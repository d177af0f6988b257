// What the panels call an entity or a group, and what is wrong with an entity.
import { connectionOf } from "../api/connection.js";
import type { Entity, Group, Id } from "../api/types.js";
import { phraseText } from "./refusal.js";
import type { Session } from "./session.js";

/** The user's own name for it, which is never translated, or else what it is. */
export function titleOf(session: Session, { id }: Pick<Entity, "id">): string {
  return phraseText(session, connectionOf(session.lot).titleOf(id));
}

/** The name that a group is given at first is stored in English. */
export function groupName({ t }: Session, { name }: Group): string {
  const number = /^Group (\d+)$/.exec(name)?.[1];
  return number === undefined ? name : t("Group {number}", { number });
}

export function problemText(session: Session, id: Id): string {
  const problem = connectionOf(session.lot).read((core) => core.problem(id));
  return problem ? phraseText(session, problem) : "";
}
