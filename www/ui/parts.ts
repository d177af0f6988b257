// The parts of the element that a host can hide.

/** What the `hide` attribute can name. */
export type Part =
  | "top-bar"
  | "view-bar"
  | "tool-bar"
  | "panel"
  | "hint"
  | "menu"
  | "new"
  | "open"
  | "save"
  | "export"
  | "settings"
  | "units"
  | "history"
  | "contents"
  | "report"
  | "sun"
  | "walk"
  | "photo"
  | "keys"
  | "levels"
  | "walls"
  | "framing"
  | "plan"
  | "grid";
