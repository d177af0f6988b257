// The fields for the heights of the levels.
import { CONSTANTS } from "../wasm/declared.js";
import type { Row } from "../wasm/ridgepole.js";
import { Form } from "./form.js";
import type { Session } from "./session.js";

/** From a level's floor to the next. */
export function storeyHeightField(session: Session, level: number): unknown {
  const { lot } = session;
  const { storeyHeight, storeyHeights } = lot.settings();
  const store = (height: number, merge?: string): void => {
    const others = Object.entries(storeyHeights ?? {}).filter(([key]) => Number(key) !== level);
    const own = height === storeyHeight ? [] : [[level, height]];
    lot.transaction(() => lot.configure({ storeyHeights: Object.fromEntries([...others, ...own]) }), { merge });
  };
  const usual = CONSTANTS.settingsRows.find(({ path }) => path === "storeyHeight") as Row;
  const shownLabel = level === 0 ? session.t("Basement height") : session.t("Storey {level} height", { level });
  return new Form(session, ["settings"], {}, () => {}).row(
    { ...usual, path: "storeyHeights", shownLabel, number: storeyHeights?.[level] ?? storeyHeight },
    store,
  );
}

/** One for each level that is in use, from the top down. */
export function storeyHeightFields(session: Session): unknown[] {
  const { lot, status } = session;
  const ownHeights = Object.keys(lot.settings().storeyHeights ?? {}).map(Number);
  const levels = new Set([1, 2, status.level, ...ownHeights, ...lot.rooms().map(({ level }) => level)]);
  return [...levels].toSorted((one, other) => other - one).map((level) => storeyHeightField(session, level));
}
