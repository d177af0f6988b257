import type { RidgepoleError } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import type { Camera, Change, Id, Units, WallMode } from "../api/types.js";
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

/** The `detail` of the element's events. They bubble, and `lot-change` keeps coming when the lot is replaced. */
export interface RidgepoleEventDetails {
  "lot-change": Change;
  "lot-load": { lot: Lot };
  "lot-select": { selection: Id[] };
  "lot-view": Camera;
  "lot-state": EditorState;
  "lot-error": RidgepoleError;
  /** The user has opened a file or asked for a new lot. Unless it is cancelled, that lot replaces the one shown. */
  "lot-open": { lot: Lot; name: string };
}

type Events = { [Name in keyof RidgepoleEventDetails]: CustomEvent<RidgepoleEventDetails[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends Events {}
}
