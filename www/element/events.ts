import type { RidgepoleError } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import type { Camera, Change, MeasureTo, Id, ToolName, Units, Walker, WallMode } from "../api/types.js";
import type { SaveState, SaveTrouble } from "../storage/records.js";

/** What your own tool bar would show. Each field is also a property of the element. */
export interface EditorState {
  /** The tool in hand. */
  tool: ToolName;
  /** The level that the user builds on. */
  level: number;
  /** Whether the levels above `level` are shown. */
  showAllLevels: boolean;
  /** Whether the level's walls are up, cut away or down. */
  wallMode: WallMode;
  /** Whether the grid is shown. */
  grid: boolean;
  /** The time of day, which places the sun. */
  hour: number;
  /** The day that the sun is for. Null while there is none. */
  date: string | null;
  /** The units that the user sees. */
  units: Units;
  /** Whether the view is a plan. */
  planView: boolean;
  /** The step that the user has chosen to snap to. Null while there is none. */
  snapStep: number | null;
  /** What dimensions are taken to. */
  measureTo: MeasureTo;
}

/** What an edit of the user's would change. */
export interface UserEdit extends Change {
  /** Cancels it, and shows the user this text at the pointer. */
  refuse(reason: string): void;
}

/** How saving is going in an element with `autosave`. */
export interface SaveStatus {
  /** "saved" means that no edit is waiting. "conflict" is also a lot that has been deleted in another tab. */
  state: SaveState;
  /** Why saving fails, or null if it does not. */
  trouble: SaveTrouble | null;
  /** Where it is being saved: under the `autosave` key or, in a conflict, under that of a copy. */
  key: string;
  /** The lot's name, or null if it has none. */
  name: string | null;
  /** Whether the browser has promised not to clear its storage. Null until the first save, when it is asked. */
  persistent: boolean | null;
}

/** The lot that {@link RidgepoleElement.switchLot} goes to. */
export interface LotSwitch {
  /** The key to open, or to save `lot` under. */
  autosave: string;
  /** A lot for a key that is not in use yet. Once it is shown, it is the element's to free. */
  lot?: Lot;
  /** The name of `lot`. */
  name?: string;
}

/** What came of {@link RidgepoleElement.switchLot}. */
export interface SwitchResult {
  /** False if the user chose to stay. */
  switched: boolean;
  /** How the lot that was shown stood at that moment. "failing" means that its last edits were not saved. */
  previous: SaveStatus | null;
}

/**
 * The events that `<ridgepole-lot>` sends, each with the type of its `detail`. They all bubble. Listen for them with
 * `addEventListener`.
 */
export interface RidgepoleEventDetails {
  /**
   * The user is about to edit the lot, undo or redo. While listeners run, the lot reads as it would be afterwards. Call
   * `refuse` or `preventDefault`, and nothing happens. A script's edits do not send it.
   */
  "lot-edit": UserEdit;
  /** The lot has been edited. A listener hears of whichever lot the element shows. */
  "lot-change": Change;
  /** The element has started to show a lot. */
  "lot-load": { lot: Lot };
  /** The selection has changed. */
  "lot-select": { selection: Id[] };
  /** The camera has moved. */
  "lot-view": Camera;
  /** The walker has moved or turned. It is null when a walk ends. */
  "lot-walk": Walker | null;
  /** One of these fields has changed. Use it to keep your own tool bar up to date. */
  "lot-state": EditorState;
  /** Something has failed, such as loading or saving the lot. */
  "lot-error": RidgepoleError;
  /** `saveStatus` has changed. It is null once the element has no `autosave`. */
  "lot-save": SaveStatus | null;
  /**
   * The user has opened a file or asked for a new lot. Unless it is cancelled, that lot replaces the one shown, after
   * a question if anything has been built there. `source` tells New lot from a file.
   */
  "lot-open": { lot: Lot; name: string; source: "file" | "new" };
}

type Events = { [Name in keyof RidgepoleEventDetails]: CustomEvent<RidgepoleEventDetails[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends Events {}
}
