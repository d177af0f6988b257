// What the host's rules leave of the panels.
import type { Limit, Range } from "../wasm/ridgepole.js";
import type { Session } from "./session.js";

/** Of the first of these types of thing that has one. */
export function limitOf(session: Session, subjects: readonly string[], path: string): Limit {
  const limits = session.rules ? subjects.map((subject) => session.viewer.limit(subject, path)) : [];
  return limits.find((limit) => limit === "locked") ?? limits.find((limit) => limit !== "free") ?? "free";
}

export function isLocked(session: Session, subject: string, path: string): boolean {
  return limitOf(session, [subject], path) === "locked";
}

export function choicesIn(limit: Limit): string[] | undefined {
  return typeof limit === "object" && "choices" in limit ? limit.choices : undefined;
}

export function rangeIn(limit: Limit): Range | undefined {
  return typeof limit === "object" && "range" in limit ? limit.range : undefined;
}

/** Those of a list that are allowed, in the rule's order. */
export function narrowed<Item>(limit: Limit, items: Item[], nameOf: (item: Item) => string): Item[] {
  return choicesIn(limit)?.flatMap((choice) => items.filter((item) => nameOf(item) === choice)) ?? items;
}
