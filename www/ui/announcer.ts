// Tells a screen reader what has changed.
import { connectionOf } from "../api/connection.js";
import type { Lot } from "../api/lot.js";
import type { Change, Id } from "../api/types.js";

export class Announcer {
  constructor(readonly region: HTMLElement) {}

  changed(lot: Lot, { added, changed, removed, other }: Change): void {
    const counts = Object.entries({ Added: added, Changed: changed, Removed: removed }).filter(
      ([, ids]) => ids.length > 0,
    );
    const said = counts.map(([verb, ids]) => `${verb} ${ids.length === 1 ? "one thing" : `${ids.length} things`}`);
    this.region.textContent = said.length > 0 ? said.join(". ") : `Changed ${other.join(" and ")}`;
    if (said.length === 1) queueMicrotask(() => this.#name("Added", lot, added));
  }

  selected(lot: Lot, ids: Id[]): void {
    this.#name(this.region.textContent?.startsWith("Added") ? "Added and selected" : "Selected", lot, ids);
  }

  #name(verb: string, lot: Lot, [id, ...others]: Id[]): void {
    try {
      if (id !== undefined && others.length === 0)
        this.region.textContent = `${verb}: ${connectionOf(lot).titleOf(id)}`;
    } catch {
      // It is gone again, and that has been said.
    }
  }
}
