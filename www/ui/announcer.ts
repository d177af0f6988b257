// Tells a screen reader what has changed.
import { word } from "../api/phrase.js";
import type { Change, Id } from "../api/types.js";
import type { Session } from "./session.js";
import { titleOf } from "./titles.js";

const PARTS: Record<Change["other"][number], string> = {
  ground: word("ground"),
  paint: word("paint"),
  floors: word("floors"),
  catalogue: word("catalogue"),
  groups: word("groups"),
  settings: word("settings"),
};

export class Announcer {
  /** The last thing said was that something has been added. */
  #hasAdded = false;

  constructor(
    readonly session: Session,
    readonly region: HTMLElement,
  ) {}

  changed({ added, changed, removed, other }: Change): void {
    const { t } = this.session;
    const counts = [
      { key: word("Added {count} things"), count: added.length },
      { key: word("Changed {count} things"), count: changed.length },
      { key: word("Removed {count} things"), count: removed.length },
    ];
    const said = counts.filter(({ count }) => count > 0).map(({ key, count }) => t(key, { count }));
    this.region.textContent = said.length > 0 ? said.join(". ") : this.#otherText(other);
    this.#hasAdded = added.length > 0;
    if (said.length === 1) queueMicrotask(() => this.#name(word("Added: {name}"), added));
  }

  selected(ids: Id[]): void {
    this.#name(this.#hasAdded ? word("Added and selected: {name}") : word("Selected: {name}"), ids);
    this.#hasAdded = false;
  }

  #otherText(other: Change["other"]): string {
    const { t } = this.session;
    const [first = "", ...rest] = other.map((part) => t(PARTS[part]));
    const parts = rest.reduce((one, another) => t("{one} and {another}", { one, another }), first);
    return t("Changed {parts}", { parts });
  }

  #name(key: string, [id, ...others]: Id[]): void {
    const { session } = this;
    if (id === undefined || others.length > 0) return;
    try {
      this.region.textContent = session.t(key, { name: titleOf(session, session.lot.get(id)) });
    } catch {
      // It is gone again, and that has been said.
    }
  }
}
