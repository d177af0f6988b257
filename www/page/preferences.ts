// The language, the way of measuring, the time of day and the date belong to the visitor, not to a lot, and last from
// one visit to the next.
import type { RidgepoleElement } from "../element.js";

const KEY = "ridgepole-preferences";

type Name = "language" | "units" | "hour" | "date" | "snapStep" | "measureTo" | "hasSeenGuide";
type Preferences = Partial<Record<Name, unknown>>;

export function readPreferences(): Preferences {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export function remember(changes: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...readPreferences(), ...changes }));
  } catch {
    // They still hold until the page is closed.
  }
}

export function keepPreferences(element: RidgepoleElement): void {
  try {
    const { units, hour, date, snapStep, measureTo } = readPreferences();
    if (units === "imperial") element.units = units;
    if (typeof snapStep === "number") element.snapStep = snapStep;
    if (measureTo === "outer" || measureTo === "inner") element.measureTo = measureTo;
    if (typeof hour === "number" && hour >= 0 && hour <= 24) element.hour = hour;
    if (typeof date === "string") element.date = date;
  } catch {
    // The defaults do.
  }
  element.addEventListener("lot-state", ({ detail: { units, hour, date, snapStep, measureTo } }) =>
    remember({ units, hour, date, snapStep, measureTo }),
  );
}
