import { connectionOf } from "../api/connection.js";
import { RidgepoleError } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import { Autosave, type AutosaveStart } from "../storage/autosave.js";
import type { SaveTrouble } from "../storage/records.js";
import { askToDiscard } from "../ui/leaving.js";
import { replacedNotice } from "../ui/save-cards.js";
import type { Keeping as PanelKeeping, Leave } from "../ui/session.js";
import type { SaveStatus } from "./events.js";
import type { Session } from "./session.js";

/** For the host's script, so they are not translated. The user reads a card. */
const CAUSES: Record<Exclude<SaveTrouble, "unreadable">, string> = {
  full: "this browser's storage is full",
  blocked: "this browser's storage is blocked",
  "too-large": "it has grown past the limit of 32 MB",
};

/** An element's autosaves: the shown lot's, and those of lots that were left before storage had taken them. */
export class Keeping implements PanelKeeping {
  autosave: Autosave | undefined;
  readonly leftBehind = new Set<Autosave>();
  /** The lot has changed since it was shown. */
  isEdited = false;
  #name: string | undefined;
  /** A name was given while there was no autosave to store it. */
  #isNameNew = false;
  /** While the next lot loads: the autosave that the shown one had, and whether it has been edited since. */
  #handover: { autosave: Autosave; isEdited: boolean } | undefined;
  #announced = "null";
  /** The fault that each autosave last reported, so that a host hears of each once. */
  readonly #faults = new WeakMap<Autosave, string | undefined>();

  constructor(readonly session: Session) {}

  get name(): string | undefined {
    return this.autosave ? this.autosave.name : this.#name;
  }

  rename(name: string | undefined): void {
    this.#name = name;
    this.#isNameNew = !this.autosave;
    this.session.attempt(() => this.autosave?.rename(name));
  }

  /** The next lot is another one, and not this one's successor under the same name. */
  forgetName(): void {
    this.#name = undefined;
    this.#isNameNew = false;
  }

  get status(): SaveStatus | null {
    if (!this.autosave) return null;
    const { state, trouble, key, name, isPersistent } = this.autosave;
    return { state, trouble: trouble ?? null, key, name: name ?? null, persistent: isPersistent ?? null };
  }

  start(lot: Lot, start: AutosaveStart): Autosave {
    this.stop();
    this.endPause();
    if (start.origin === "stored" && !this.#isNameNew) this.#name = undefined;
    const autosave = new Autosave(
      lot,
      { name: this.#name, ...start },
      {
        changed: (changed) => this.#onChange(changed),
        replaced: (replaced) => this.session.shell.notify(replacedNotice(this.session, replaced)),
        failed: (error) => this.session.fail(error),
        translate: (key) => this.session.t(key),
      },
    );
    this.autosave = autosave;
    if (this.#isNameNew) this.rename(this.#name);
    if (this.session.host.isConnected) autosave.watch();
    return autosave;
  }

  /** Stops saving until it is known whether the shown lot moves to another key or makes way for another lot. */
  pause(): void {
    if (this.autosave) this.#handover = { autosave: this.autosave, isEdited: false };
    this.stop();
  }

  /** Every way of leaving a lot ends here. Those that the user takes have asked first, where anything is at risk. */
  leave(lot: Lot): void {
    const handover = this.#handover;
    this.stop();
    this.endPause();
    this.isEdited = false;
    if (!handover?.isEdited) return;
    this.leftBehind.add(handover.autosave);
    handover.autosave.leaveAgain(lot);
  }

  /** The shown lot stays, and its edits are no longer for the key that it had. */
  endPause(): void {
    this.#handover = undefined;
  }

  stop(): void {
    const { autosave } = this;
    if (!autosave) return;
    this.autosave = undefined;
    this.leftBehind.add(autosave);
    autosave.leave();
  }

  /** Saves the lot, or else asks the user whether it may be left unsaved. Nothing is dropped yet. */
  async askToLeave(ask = () => askToDiscard(this.session, this.autosave)): Promise<Leave> {
    const { autosave } = this;
    const isSafe = autosave ? await autosave.settle() : !this.isEdited;
    if (isSafe || !this.session.isUsable) return "safe";
    const isBlank = !autosave?.wasStored && connectionOf(this.session.lot).summary().isEmpty;
    if (isBlank) return "discard";
    // The question has to use the name that the lot has now.
    await autosave?.sync();
    return (await ask()) ? "discard" : "stay";
  }

  /** Resolves once storage holds, or has refused, the last edits of the lots that were left. */
  async settleLeftBehind(): Promise<void> {
    await Promise.all(Array.from(this.leftBehind, (autosave) => autosave.settle()));
  }

  edited(): void {
    this.isEdited = true;
    if (this.#handover) this.#handover.isEdited = true;
    this.autosave?.edited();
  }

  #onChange(autosave: Autosave): void {
    if (!autosave.hasUnsaved) this.leftBehind.delete(autosave);
    const fault = faultOf(autosave);
    const isNewFault = fault?.message !== this.#faults.get(autosave);
    this.#faults.set(autosave, fault?.message);
    this.announce();
    if (fault && isNewFault) this.session.emit("lot-error", fault);
  }

  /** After the current task, so that no listener runs in the middle of a change of lots. */
  announce(): void {
    queueMicrotask(() => {
      this.session.shell.saveView.update();
      const { status } = this;
      const before = this.#announced;
      this.#announced = JSON.stringify(status);
      if (before !== this.#announced) this.session.emit("lot-save", status);
    });
  }
}

function faultOf({ trouble, hasUnsaved, rival }: Autosave): RidgepoleError | undefined {
  if (trouble && trouble !== "unreadable" && hasUnsaved)
    return new RidgepoleError("limit", `The lot is not being saved, because ${CAUSES[trouble]}.`, "autosave");
  if (rival)
    return new RidgepoleError("conflict", "This lot was changed in another tab. Both versions are kept.", "autosave");
  return undefined;
}
