import { connectionOf } from "../api/connection.js";
import { checkFileSize } from "../api/encode.js";
import { RidgepoleError } from "../api/error.js";
import { init } from "../api/init.js";
import { Lot } from "../api/lot.js";
import { type Stored, readStored } from "../storage.js";
import { download } from "../ui/disk.js";
import { loadLot } from "../ui/open.js";
import { Autosave } from "./autosave.js";
import type { Session } from "./session.js";

/** Where the element's lot comes from: a script, the autosave, `src`, or nowhere. */
export class LotSource {
  lot: Lot | undefined;
  #isOwn = false;
  #ready: Promise<void> | undefined;
  #autosave: Autosave | undefined;
  /** Counts loads, so that a slow one never replaces a later one. */
  #turn = 0;
  #latest = Promise.resolve();
  #hasStarted = false;

  constructor(readonly session: Session) {}

  start(): Promise<void> {
    this.#ready ??= init().then(
      async () => {
        this.#hasStarted = true;
        if (this.lot) this.assign(this.lot, false);
        else this.reload("autosave");
        // oxlint-disable-next-line no-await-in-loop -- a later load may have taken over
        while (!this.lot) await this.#latest;
      },
      (error: unknown) => {
        this.session.fail(error);
        throw error;
      },
    );
    return this.#ready;
  }

  assign(lot: Lot, isOwn: boolean): void {
    if (!this.#hasStarted) return void (this.lot = lot);
    const isReplacement = this.session.isUsable;
    if (isReplacement && lot === this.lot) return;
    this.#replace(lot, isOwn);
    // After the script's turn, so that it can set `autosave` too, before or after.
    this.#begin(async (isCurrent) => {
      const stored = await this.#stored();
      if (isCurrent()) this.#keep(stored, isReplacement || this.#isChanged);
    });
  }

  /** Whether the lot has changed while no autosave was there to hear of it. */
  #isChanged = false;
  #isAssigning = false;

  reload(cause: "src" | "autosave"): void {
    if (!this.#hasStarted || (cause === "autosave" && this.#isAssigning)) return;
    this.#stopSaving();
    this.#begin(async (isCurrent) => {
      const stored = await this.#stored();
      const src = this.session.host.getAttribute("src");
      const isResumed = stored !== undefined && (cause === "autosave" || !this.lot);
      try {
        const file = isResumed ? stored.file : src && (cause === "src" || !this.lot) ? await fetchFile(src) : undefined;
        const loaded = file !== undefined && isCurrent() ? await loadLot(this.session, file) : undefined;
        if (!isCurrent()) return loaded?.free();
        if (loaded || !this.lot) this.#replace(loaded ?? new Lot(), true);
        this.#keep(stored, file === undefined && this.#isChanged);
      } catch (error) {
        if (!isCurrent()) return;
        if (!this.lot) this.#replace(new Lot(), true);
        this.session.fail(error);
        if (isResumed) this.#offerRescue(stored);
        else this.#keep(stored, false);
      }
    });
  }

  #begin(load: (isCurrent: () => boolean) => Promise<void>): void {
    const turn = ++this.#turn;
    this.#latest = Promise.resolve().then(() => {
      this.#isAssigning = false;
      return load(() => turn === this.#turn);
    });
  }

  async #stored(): Promise<Stored | undefined> {
    const key = this.session.host.getAttribute("autosave");
    // Storage that is blocked is reported when there is something to save.
    return key ? readStored(key).catch(() => undefined) : undefined;
  }

  #replace(lot: Lot, isOwn: boolean): void {
    this.#stopSaving();
    const old = this.#isOwn && this.lot !== lot ? this.lot : undefined;
    [this.lot, this.#isOwn, this.#isChanged] = [lot, isOwn, false];
    this.#isAssigning = true;
    queueMicrotask(() => (this.#isAssigning = false));
    this.session.show(lot);
    old?.free();
  }

  #keep(stored: Stored | undefined, savesNow: boolean): void {
    const key = this.session.host.getAttribute("autosave");
    this.#autosave = key && this.lot ? new Autosave(this.session, this.lot, key, stored?.stamp) : undefined;
    if (savesNow || this.#isChanged) this.#autosave?.schedule();
  }

  /** An autosave that does not open is never written over unless the user says so. */
  #offerRescue(stored: Stored): void {
    this.session.shell.notify({
      text: "The lot saved in this browser could not be opened. It has been left as it is, and new work is not being saved.",
      actions: {
        "Download it": () => download(String(stored.file), "unreadable.ridgepole.json"),
        "Replace it with this lot": () => this.#keep(stored, true),
      },
    });
  }

  #stopSaving(): void {
    this.saveNow();
    this.#autosave = undefined;
  }

  changed(): void {
    this.#isChanged = !this.#autosave;
    this.#autosave?.schedule();
  }

  saveNow(): void {
    this.#autosave?.flush();
  }

  rest(): void {
    if (this.#isOwn && this.lot) connectionOf(this.lot).park();
  }
}

async function fetchFile(src: string): Promise<Uint8Array> {
  const response = await fetch(src).catch(() => undefined);
  if (!response?.ok)
    throw new RidgepoleError(
      "bad-file",
      `${src} could not be fetched${response ? ` (status ${response.status})` : ""}`,
      "src",
    );
  checkFileSize(Number(response.headers.get("content-length")), "src");
  return new Uint8Array(await response.arrayBuffer());
}
