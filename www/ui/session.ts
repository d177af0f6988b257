// What the panels ask of the element that holds them.
import type { Lot } from "../api/lot.js";
import type { PictureSize, Rules, Scenery, ToolSettings, Units } from "../api/types.js";
import type { Language } from "../languages/language.js";
import type { Translator } from "../languages/translator.js";
import type { EditorInput, Ruler, Status as EditorStatus, Viewer, VisitInput } from "../wasm/ridgepole.js";
import type { Autosave } from "../storage/autosave.js";
import type { Notice } from "./notice.js";
import type { Part } from "./parts.js";
import type { Shell } from "./shell.js";
import type { ToolBox } from "./toolbox.js";

/** How the shown lot may be left: with everything stored, with the user's word that the rest may go, or not at all. */
export type Leave = "safe" | "discard" | "stay";

export interface Offer {
  lot: Lot;
  name: string;
  /** A file, unless this says otherwise. */
  source?: "file" | "new";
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
  readonly stage: {
    invalidate(): void;
    screenshot(size?: PictureSize, onProgress?: (done: number, total: number) => void): Promise<Blob>;
  };
  readonly lot: Lot;
  readonly viewer: Viewer;
  readonly status: EditorStatus;
  readonly isUsable: boolean;
  readonly isReadOnly: boolean;
  /** What the host has put round the lot, if anything. */
  readonly scenery: Scenery | null;
  readonly language: Language;
  /** While the user works by touch, it prefers the words that name no keys. */
  readonly t: Translator;
  readonly isByTouch: boolean;
  units: Units;
  readonly ruler: Ruler;
  measureBy(change: Partial<Omit<Ruler, "units">>): void;
  /** The host's, if it has given any. */
  readonly rules: Rules | null;
  /** Whether the host has left this part in. */
  shows(part: Part): boolean;
  /**
   * Makes a panel's changes to the lot as one edit of the user's. It throws if that breaks a rule, and returns false if
   * the host refuses it.
   */
  edit(run: () => unknown): boolean;
  /** The same, and shows why if it fails: under `label`, if a control has one. */
  attemptEdit(run: () => unknown, label?: string): void;
  set(input: EditorInput): void;
  visit(input: VisitInput): void;
  /** Has the picture glide to wherever the camera is put next. */
  ease(pace?: "ease" | "fly"): void;
  /** Moves the camera, and has the picture glide there. */
  glide(input: EditorInput): void;
  takeTool(name: string, settings: ToolSettings): void;
  read(): EditorStatus;
  /** The same without looking at the canvas's size, which would make the browser lay the page out. */
  readStatus(): EditorStatus;
  /** Runs something that the user asked for, and shows why if it fails: under `label`, if a control has one. */
  attempt(run: () => unknown, label?: string): void;
  /** Shows a lot that the user asked for, unless the page takes that over. */
  offer(offer: Offer): Promise<void>;
  /** Shows a lot now, from its ground floor, and frees it when it is done with it. */
  take(lot: Lot): void;
  /** Has the `autosave` attribute name a key that the lot has moved to. */
  adoptKey(key: string): void;
}
