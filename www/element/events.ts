import type { RidgepoleError } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import type { Camera, Change, Id } from "../api/types.js";

/** The `detail` of the element's events. They bubble, and `lot-change` keeps coming when the lot is replaced. */
export interface RidgepoleEventDetails {
  "lot-change": Change;
  "lot-load": { lot: Lot };
  "lot-select": { selection: Id[] };
  "lot-view": Camera;
  "lot-error": RidgepoleError;
  /** The user has opened a file or asked for a new lot. Unless it is cancelled, that lot replaces the one shown. */
  "lot-open": { lot: Lot; name: string };
}

type Events = { [Name in keyof RidgepoleEventDetails]: CustomEvent<RidgepoleEventDetails[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends Events {}
}
