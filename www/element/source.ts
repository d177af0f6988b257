import { connectionOf } from "../api/connection.js";
import { checkFileSize } from "../api/guard.js";
import { RidgepoleError, phrased } from "../api/error.js";
import { init } from "../api/init.js";
import { Lot } from "../api/lot.js";
import { word } from "../api/phrase.js";
import type { AutosaveStart } from "../storage/autosave.js";
import { type Note, allNotes } from "../storage/notes.js";
import { type StoredLot, conflicts } from "../storage/records.js";
import { readLot } from "../storage/saving.js";
import { loadLot } from "../ui/open.js";
import type { LotSwitch, SwitchResult } from "./events.js";
import type { Session } from "./session.js";

/** What the browser holds under a key. */
interface Found {
  key: string;
  stored?: StoredLot | undefined;
  /** A closed page's last edits, which storage has not taken yet. */
  note?: Note | undefined;
}

/** Where the element's lot comes from: a script, the autosave, `src`, or nowhere. */
export class LotSource {
  lot: Lot | undefined;
  #isOwn = false;
  #ready: Promise<void> | undefined;
  /** Counts loads, so that a slow one never replaces a later one. */
  #turn = 0;
  #latest = Promise.resolve();
  #hasStarted = false;
  /** While set, a new `autosave` attribute is for the lot at hand, and opens no other. */
  #isAssigning = false;

  constructor(readonly session: Session) {}

  start(): Promise<void> {
    this.#ready ??= init().then(
      async () => {
        await this.session.speech.settled();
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
    const { keeping, isUsable: isReplacement } = this.session;
    if (isReplacement && lot === this.lot) return;
    // After the script's turn, so that it can set `autosave` too, before or after.
    this.#isAssigning = true;
    this.#begin(async (isCurrent) => {
      const found = await this.#find();
      if (!isCurrent() || !found || connectionOf(lot).isFreed) return;
      const autosave = keeping.start(lot, { ...this.#replacing(found), isScripts: !isOwn });
      if (isReplacement || keeping.isEdited) autosave.edited();
      keeping.announce();
    });
    this.#show(lot, isOwn);
  }

  reload(cause: "src" | "autosave"): void {
    if (!this.#hasStarted || (cause === "autosave" && this.#isAssigning)) return;
    if (cause === "autosave") this.session.keeping.pause();
    this.#begin(async (isCurrent) => {
      const opensStored = cause === "autosave" || !this.lot;
      const opensSrc = cause === "src" || !this.lot;
      const src = this.session.host.getAttribute("src");
      const found = opensStored ? await this.#find() : undefined;
      if (!isCurrent()) return;
      const file = fileIn(found);
      if (found && file !== undefined) await this.#resume(found, file, isCurrent);
      else if (src && opensSrc) await this.#fetch(src, isCurrent);
      else await this.#keepShown(isCurrent);
    });
  }

  async #resume(found: Found, file: string, isCurrent: () => boolean): Promise<void> {
    try {
      const lot = await loadLot(this.session, file);
      if (isCurrent()) this.#show(lot, true, { ...found, origin: "stored" });
      else lot.free();
    } catch (error) {
      if (!isCurrent()) return;
      const standIn = { key: found.key, stored: found.stored, origin: "stand-in" } as const;
      this.#keepOrShowEmpty(standIn);
      this.session.fail(error);
    }
  }

  /** The lot that is shown goes on being saved for as long as the fetch takes. */
  async #fetch(src: string, isCurrent: () => boolean): Promise<void> {
    try {
      const lot = await loadLot(this.session, await fetchFile(src));
      if (isCurrent()) this.session.keeping.pause();
      const found = await this.#find();
      if (!isCurrent()) return lot.free();
      this.#show(lot, true, found && this.#replacing(found));
    } catch (error) {
      await this.#keepShown(isCurrent);
      if (isCurrent()) this.session.fail(error);
    }
  }

  /** There is nothing to open. */
  async #keepShown(isCurrent: () => boolean): Promise<void> {
    if (this.session.keeping.autosave) return;
    const found = await this.#find();
    if (isCurrent()) this.#keepOrShowEmpty(found && this.#replacing(found));
  }

  /** The element's first lot replaces nothing: if another tab has stored one meanwhile, it follows that. */
  #replacing({ key, stored }: Found): AutosaveStart {
    return { key, stored: this.lot && stored, origin: "replacement" };
  }

  #keepOrShowEmpty(start: AutosaveStart | undefined): void {
    const { keeping } = this.session;
    if (!this.lot) return this.#show(new Lot(), true, start);
    keeping.endPause();
    if (start && this.session.isUsable) keeping.start(this.lot, { ...start, isScripts: !this.#isOwn });
    if (keeping.isEdited) keeping.edited();
    keeping.announce();
  }

  /** The user's way to another lot under another key. Nothing changes unless the lot that is shown may be previous. */
  async switchTo({ autosave: key, lot: given, name }: LotSwitch): Promise<SwitchResult> {
    const { keeping } = this.session;
    await this.start();
    await this.#latest;
    const turn = this.#turn;
    const found = given ? { key } : await this.#findUnder(key);
    const lot = given ?? (await loadLot(this.session, fileIn(found) ?? missing()));
    const leave = await keeping.askToLeave();
    const switched = leave !== "stay" && turn === this.#turn;
    const previous = keeping.status;
    if (!switched) {
      if (!given) lot.free();
      return { switched, previous };
    }
    this.#turn++;
    if (leave === "discard") keeping.autosave?.discard();
    keeping.forgetName();
    this.adoptKey(key);
    this.#show(lot, true, { ...found, name, origin: given ? "new" : "stored" });
    await keeping.autosave?.settle();
    return { switched, previous };
  }

  /** Has the attribute name the key that is in use, without opening anything. */
  adoptKey(key: string): void {
    this.#isAssigning = true;
    this.session.host.setAttribute("autosave", key);
    this.#isAssigning = false;
  }

  #begin(load: (isCurrent: () => boolean) => Promise<void>): void {
    const turn = ++this.#turn;
    this.#latest = Promise.resolve().then(() => {
      this.#isAssigning = false;
      return load(() => turn === this.#turn);
    });
  }

  /** Nothing without the attribute. If storage cannot be read, the lot's autosave finds that out and says so. */
  async #find(): Promise<Found | undefined> {
    const key = this.session.host.getAttribute("autosave");
    if (!key) return undefined;
    return this.#findUnder(key).catch(() => ({ key, note: findNote(key, undefined) }));
  }

  async #findUnder(key: string): Promise<Found> {
    await this.session.keeping.settleLeftBehind();
    const stored = await readLot(key);
    return { key, stored, note: findNote(key, stored) };
  }

  #show(lot: Lot, isOwn: boolean, start?: AutosaveStart): void {
    const { keeping } = this.session;
    const old = this.#isOwn && this.lot !== lot ? this.lot : undefined;
    if (this.lot) keeping.leave(this.lot);
    this.lot = lot;
    this.#isOwn = isOwn;
    const autosave = start && keeping.start(lot, start);
    if (start?.origin === "new" || start?.note) autosave?.edited();
    keeping.announce();
    this.session.show(lot);
    old?.free();
  }

  rest(): void {
    if (this.#isOwn && this.lot) connectionOf(this.lot).park();
  }
}

/** A note that conflicts with what is stored is not the lot's to open. It becomes a copy once storage takes it. */
function findNote(key: string, stored: StoredLot | undefined): Note | undefined {
  return allNotes().find(({ write }) => write.key === key && !(stored && conflicts(stored, write)));
}

function fileIn(found: Found | undefined): string | undefined {
  return found?.note?.write.file ?? found?.stored?.file;
}

function missing(): never {
  throw new RidgepoleError("not-found", word("no lot is stored under that key"), "autosave");
}

async function fetchFile(src: string): Promise<Uint8Array> {
  const response = await fetch(src).catch(() => undefined);
  if (!response) throw phrased("bad-file", "{src} could not be fetched", { src }, "src");
  const { ok, status } = response;
  if (!ok) throw phrased("bad-file", "{src} could not be fetched (status {status})", { src, status }, "src");
  checkFileSize(Number(response.headers.get("content-length")), "src");
  return new Uint8Array(await response.arrayBuffer());
}
