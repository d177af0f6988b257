// What the panels ask of the element that holds them.
import type { Lot } from "../api/lot.js";
import type { Units } from "../api/types.js";
import type { Status as EditorStatus, Verb as EditorVerb } from "../wasm/ridgepole.js";
import type { Shell } from "./shell.js";
import type { ToolBox } from "./toolbox.js";

type Merged<Union> = (Union extends object ? (all: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
export type Verbs = Merged<EditorVerb> & Record<Extract<EditorVerb, string>, null>;
export type Argument<Name extends keyof Verbs> = Verbs[Name] extends null ? [] : [Verbs[Name]];

export interface Session {
  readonly host: HTMLElement;
  readonly shell: Shell;
  readonly tools: ToolBox;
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
  offer(lot: Lot, name: string): void;
}
