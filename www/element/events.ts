import type { RidgepoleError } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import type { Camera, Change, Id, Units, WallMode } from "../api/types.js";
import type { SaveState, SaveTrouble } from "../storage/records.js";
import type { ToolName } from "../ui/tool-types.js";

/** What a host's own tool bar would show. Each is also a property of the element. */
export interface EditorState {
  tool: ToolName;
  level: number;
  showAllLevels: boolean;
  wallMode: WallMode;
  grid: boolean;
  hour: number;
  units: Units;
}

/** How the lot of an element with `autosave` stands. */
export interface SaveStatus {
  /** "saved" means that no edit is waiting. "conflict" is also a lot that has been deleted in another tab. */
  state: SaveState;
  /** Why it is failing. */
  trouble: SaveTrouble | null;
  /** Where it is being saved: under the `autosave` key or, in a conflict, under that of a copy. */
  key: string;
  name: string | null;
  /** Whether the browser has promised not to clear its storage. Null until the first save, when it is asked. */
  isPersistent: boolean | null;
}

export interface LotSwitch {
  /** The key to open, or to save `lot` under. */
  autosave: string;
  /** A lot for a key that is not in use yet. Once it is shown, it is the element's to free. */
  lot?: Lot;
  /** The name of `lot`. */
  name?: string;
}

export interface SwitchResult {
  /** False if the user chose to stay. */
  isSwitched: boolean;
  /** How the lot that was shown stood at that moment. "failing" means that its last edits were not saved. */
  left: SaveStatus | null;
}

/** The `detail` of the element's events. They bubble, and `lot-change` keeps coming when the lot is replaced. */
export interface RidgepoleEventDetails {
  "lot-change": Change;
  "lot-load": { lot: Lot };
  "lot-select": { selection: Id[] };
  "lot-view": Camera;
  "lot-state": EditorState;
  "lot-error": RidgepoleError;
  /** Null once the element has no autosave. */
  "lot-save": SaveStatus | null;
  /**
   * The user has opened a file or asked for a new lot. Unless it is cancelled, that lot replaces the one shown, after
   * a question if anything has been built there. `isNew` tells New lot from a file.
   */
  "lot-open": { lot: Lot; name: string; isNew?: boolean };
}

type Events = { [Name in keyof RidgepoleEventDetails]: CustomEvent<RidgepoleEventDetails[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends Events {}
}
