// The parts of the element that a host can hide.

const PARTS = [
  "top-bar",
  "view-bar",
  "tool-bar",
  "panel",
  "position",
  "sizes",
  "hint",
  "menu",
  "new",
  "open",
  "save",
  "export",
  "settings",
  "units",
  "history",
  "search",
  "contents",
  "report",
  "quantities",
  "drawings",
  "solar",
  "time-of-day",
  "walk",
  "photo",
  "keys",
  "levels",
  "wall-mode",
  "viewpoints",
  "plan-view",
  "grid",
] as const;

/** What the `hide` attribute can name. */
export type Part = (typeof PARTS)[number];

export function namesIn(attribute: string | null): string[] {
  return attribute?.match(/[^\s,]+/g) ?? [];
}

/** A misspelt name would leave something in that the host believes to be hidden. It is no error for the customer. */
export function warnOfUnknownParts(hide: string | null): void {
  const unknown = namesIn(hide).filter((name) => !PARTS.some((part) => part === name));
  if (unknown.length > 0) console.warn(`Ridgepole cannot hide ${unknown.join(", ")}. It knows: ${PARTS.join(" ")}`);
}
