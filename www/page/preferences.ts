// The units and the time of day belong to the visitor, not to a lot, and last from one visit to the next.
import type { RidgepoleElement } from "../element.js";

const KEY = "ridgepole-preferences";

export function keepPreferences(element: RidgepoleElement): void {
  try {
    const { units, hour } = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Record<string, unknown>;
    if (units === "imperial") element.units = units;
    if (typeof hour === "number" && hour >= 0 && hour <= 24) element.hour = hour;
  } catch {
    // The defaults do.
  }
  element.addEventListener("lot-state", ({ detail: { units, hour } }) => {
    try {
      localStorage.setItem(KEY, JSON.stringify({ units, hour }));
    } catch {
      // They still hold until the page is closed.
    }
  });
}
