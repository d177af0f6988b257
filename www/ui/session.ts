// What the panels ask of the element that holds them.
import type { Lot } from "../api/lot.js";
import type { Units } from "../api/types.js";
import type { Status as EditorStatus, Verb as EditorVerb } from "../wasm/ridgepole.js";
import type { Autosave } from "../storage/autosave.js";
import type { Notice } from "./notice.js";
import type { Shell } from "./shell.js";
import type { ToolBox } from "./toolbox.js";

type Merged<Union> = (Union extends object ? (all: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
export type Verbs = Merged<EditorVerb> & Record<Extract<EditorVerb, string>, null>;
export type Argument<Name extends keyof Verbs> = Verbs[Name] extends null ? [] : [Verbs[Name]];

/** How the shown lot may be left: with everything stored, with the user's word that the rest may go, or not at all. */
export type Leave = "safe" | "discard" | "stay";

export interface Offer {
  lot: Lot;
  name: string;
  /** It comes from New lot, and not from a file. */
  isNew?: boolean;
  /** What to say once it is shown. */
  notice?: Notice;
}

export interface Keeping {
  readonly autosave: Autosave | undefined;
  readonly leftBehind: ReadonlySet<Autosave>;
  readonly name: string | undefined;
  readonly isEdited: boolean;
  rename(name: string | undefined): void;
  askToLeave(ask?: () => Promise<boolean>): Promise<Leave>;
}

export interface Session {
  readonly host: HTMLElement;
  readonly shell: Shell;
  readonly tools: ToolBox;
  readonly keeping: Keeping;
  readonly stage: { invalidate(): void; screenshot(): Promise<Blob> };
  readonly lot: Lot;
  readonly status: EditorStatus;
  readonly isUsable: boolean;
  readonly isReadOnly: boolean;
  units: Units;
  set<Name extends keyof Verbs>(name: Name, ...argument: Argument<Name>): void;
  read(): EditorStatus;
  attempt(run: () => unknown): void;
  /** Shows a lot that the user asked for, unless the page takes that over. */
  offer(offer: Offer): Promise<void>;
  /** Shows a lot now, from its ground floor, and frees it when it is done with it. */
  take(lot: Lot): void;
  /** Has the `autosave` attribute name a key that the lot has moved to. */
  adoptKey(key: string): void;
}
