// What the panels call an entity, and what is wrong with it.
import { connectionOf } from "../api/connection.js";
import type { Entity } from "../api/types.js";
import type { Session } from "./session.js";

/** The user's own name for it, which is never translated, or else what it is. */
export function titleOf({ lot, t }: Session, { id, name, type }: Entity): string {
  if (name) return name;
  const title = connectionOf(lot).titleOf(id);
  return type === "object" ? t.in("object", title) : t(title);
}

export function problemText({ t }: Session, problem: string): string {
  return t(problem);
}
