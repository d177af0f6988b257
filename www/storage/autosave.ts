// Keeps one open lot in storage.
//
//   saved     --an edit-->                 saving     A saved lot follows what other tabs store.
//   saving    --written-->                 saved
//   saving    --another tab wrote first--> conflict   This tab's work is in a copy, and goes on there.
//   saved     --deleted in another tab-->  conflict   An edit brings the lot back.
//   conflict  --the user chooses-->        saved
//   any       --storage refuses-->         failing    The save is held and tried again, and closing the tab warns.
//
// Guarantee: an edit is held here until storage has confirmed it or `discard` is called, also after the lot was left.
import { connectionOf } from "../api/connection.js";
import { CONSTANTS } from "../wasm/declared.js";
import type { Lot } from "../api/lot.js";
import { guardAgainstClosing } from "./closing.js";
import { isFull, watchStorage } from "./database.js";
import { type Note, leaveNote, removeNote } from "./notes.js";
import {
  COPY_WORD,
  type Content,
  type SaveState,
  type SaveTrouble,
  type StoredLot,
  type Write,
  labelsFor,
  randomId,
  stampOf,
} from "./records.js";
import { type Placed, labelLot, readLot, swapLots, writeLot } from "./saving.js";

/** Saving may take up to this share of the time, so that a large lot stays quick to edit. */
const DUTY = 0.05;
const RETRY_MS = 5000;

/** Which version of a conflict goes on under the lot's own key. With "both", the tab stays in the copy. */
type Choice = "theirs" | "mine" | "both";

export interface AutosaveStart {
  key: string;
  /** Its name, if it has none in storage. */
  name?: string | undefined;
  /** What was found under the key. */
  stored?: StoredLot | undefined;
  /**
   * - "stored": the lot was read from storage.
   * - "new": it is for a key that should be free, so finding something there is a conflict.
   * - "replacement": its first save takes the place of what was found.
   * - "stand-in": it is shown because what was found does not open.
   */
  origin: "stored" | "new" | "replacement" | "stand-in";
  /** A script has assigned the lot, and does not expect another tab to change it. */
  isScripts?: boolean;
  /** The lot was read from this note, which storage has not taken yet. */
  note?: Note | undefined;
}

export interface AutosaveListener {
  /** Its state, key or name may have changed. */
  changed(autosave: Autosave): void;
  /** The lot has followed a change that did not build on it: a restored version, a new lot, a conflict's choice. */
  replaced(autosave: Autosave): void;
  /** What another tab stored cannot be opened. */
  failed(error: unknown): void;
  /** For the names that lots get without being asked. */
  translate(key: string): string;
}

export class Autosave {
  key: string;
  name: string | undefined;
  isListed: boolean;
  trouble: SaveTrouble | undefined;
  /** In a conflict: the lot that another tab changed first, of which `key` is a copy. */
  rival: { key: string; name: string | undefined } | undefined;
  isDeleted: boolean;
  /** Whether the browser has promised not to clear its storage. It is asked after the first save. */
  isPersistent: boolean | undefined;

  /** Nothing once the lot has been left. */
  #lot: Lot | undefined;
  readonly #listener: AutosaveListener;
  #writer = randomId();
  #count = 0;
  /** The stored contents that the lot grew out of. */
  #follows: string[];
  #storedFile: string | undefined;
  /** A lot from `src` is not stored until it is edited, and is then kept as it came too. */
  #unedited: Content | undefined;
  /** The next save keeps what is stored as a version. */
  #replaces: boolean;
  /** What is stored is another lot, which this one has not replaced yet. */
  #isApart: boolean;
  readonly #isScripts: boolean;
  #isResolving = false;
  /** The lot has edits that are not in `#unconfirmed` yet. */
  #isDirty = false;
  #unconfirmed: Content | undefined;
  #sending: Promise<void> | undefined;
  #noteId: string | undefined;
  /** Storage changed while this tab was saving, and has to be read again. */
  #isBehind = false;
  /** The next change event is another tab's edit, not this one's. */
  #isFollowing = false;
  #hasAskedToPersist = false;
  #nextSaveAt = 0;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #stopGuarding: (() => void) | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(lot: Lot, start: AutosaveStart, listener: AutosaveListener) {
    const { key, name, stored, origin, note } = start;
    const found = stored ?? note?.write;
    const usual = labelsFor(key);
    this.#lot = lot;
    this.#listener = listener;
    this.key = key;
    const usualName = found ? undefined : usual.name && listener.translate(usual.name);
    this.name = found?.name ?? name ?? usualName;
    this.isListed = (found ?? usual).isListed;
    this.isDeleted = stored?.deletedAt !== undefined;
    this.trouble = origin === "stand-in" ? "unreadable" : undefined;
    this.#follows = note ? [note.write.stamp, ...note.write.follows] : [];
    if (stored) this.#follows.push(stored.stamp);
    this.#storedFile = stored?.file;
    this.#isApart = origin === "replacement" && stored !== undefined;
    this.#isScripts = start.isScripts ?? false;
    this.#replaces = this.#isApart || origin === "stand-in" || Boolean(note?.write.replaces);
    this.#noteId = note?.id;
    const { entities, isEmpty } = connectionOf(lot).summary();
    if (origin === "replacement" && !stored && !isEmpty)
      this.#unedited = { file: lot.save(), entities, stamp: stampOf(this.#writer, 0) };
  }

  get state(): SaveState {
    if (this.trouble) return "failing";
    if (this.rival) return "conflict";
    if (this.hasUnsaved) return "saving";
    return this.isDeleted ? "conflict" : "saved";
  }

  get hasUnsaved(): boolean {
    return this.#isDirty || this.#unconfirmed !== undefined;
  }

  /** Whether anything is, or was, stored under the key. */
  get wasStored(): boolean {
    return this.#storedFile !== undefined;
  }

  /** The lot's file as this tab has it. */
  get file(): string {
    const lot = this.#lot;
    return lot && !connectionOf(lot).isFreed ? lot.save() : (this.#unconfirmed?.file ?? "");
  }

  get storedFile(): string {
    return this.#storedFile ?? "";
  }

  // Saving

  edited(): void {
    if (this.#isFollowing) {
      this.#isFollowing = false;
      return;
    }
    this.#isDirty = true;
    this.#saveTimer ??= setTimeout(() => this.flush(), this.#nextSaveAt - performance.now());
    this.#report();
  }

  /** Starts to save whatever is waiting. */
  flush(): void {
    this.#capture();
    this.#send();
    this.#report();
  }

  /** Saves what the lot holds now, and resolves with whether nothing of it is at risk. */
  async settle(): Promise<boolean> {
    this.flush();
    await this.#sending;
    // A save that was under way is followed by the one that waited behind it.
    await this.#sending;
    return !(this.trouble && this.hasUnsaved);
  }

  /** Stores the lot even if it is unchanged: out of the bin, or in place of one that is unreadable. */
  saveAnyway(): void {
    if (this.trouble === "unreadable") this.trouble = undefined;
    this.#isDirty = true;
    this.#capture(true);
    this.flush();
  }

  /** What is stored now will stay as an earlier version, whatever the next edit is. */
  keepVersion(): void {
    this.#replaces = this.wasStored;
  }

  #capture(evenIfStored = false): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    const lot = this.#lot;
    if (!this.#isDirty || !lot) return;
    this.#isDirty = false;
    const start = performance.now();
    const file = lot.save();
    this.#nextSaveAt = start + (performance.now() - start) / DUTY;
    if (file === this.#storedFile && !this.#unconfirmed && !evenIfStored) return;
    const { entities } = connectionOf(lot).summary();
    this.#unconfirmed = { file, entities, stamp: stampOf(this.#writer, ++this.#count) };
  }

  #asWrite(content: Content): Write {
    const { key, name, isListed } = this;
    const copyWord = this.#listener.translate(COPY_WORD);
    return { ...content, key, name, isListed, copyWord, follows: this.#follows, replaces: this.#replaces };
  }

  #send(): void {
    const content = this.#unconfirmed;
    if (!content || this.#sending || this.trouble === "unreadable") return;
    // It would take the place of a file that opens, and not open itself.
    if (new TextEncoder().encode(content.file).length > CONSTANTS.maxFileBytes) {
      this.trouble = "too-large";
      return;
    }
    this.#sending = writeLot({ ...this.#asWrite(content), unedited: this.#unedited })
      .then(
        (placed) => this.#confirm(content, placed),
        (error: unknown) => this.#refuse(error),
      )
      .then(() => {
        this.#sending = undefined;
        if (this.#unconfirmed !== content) this.#send();
        if (this.#isBehind && !this.hasUnsaved) void this.sync();
        this.#report();
      });
  }

  #confirm(content: Content, { key, lot, rival }: Placed): void {
    if (rival) this.rival ??= { key: rival.key, name: rival.lot.name };
    this.key = key;
    this.name = lot.name ?? this.name;
    this.isDeleted = lot.deletedAt !== undefined;
    this.#standOn(lot);
    if (this.#unconfirmed === content) this.#unconfirmed = undefined;
    if (!this.#hasAskedToPersist) void this.#askToPersist();
  }

  #standOn(stored: StoredLot): void {
    this.#follows = [stored.stamp];
    this.#storedFile = stored.file;
    this.#unedited = undefined;
    this.#replaces = false;
    this.#isApart = false;
    this.trouble = undefined;
  }

  #refuse(error: unknown): void {
    if (this.trouble === "unreadable") return;
    this.trouble = isFull(error) ? "full" : "blocked";
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.#retry(), RETRY_MS);
  }

  #retry(): void {
    if (this.hasUnsaved) this.flush();
    else if (this.#stopWatching) void this.sync();
  }

  async #askToPersist(): Promise<void> {
    this.#hasAskedToPersist = true;
    // A page that is not served securely cannot ask.
    this.isPersistent = (await navigator.storage?.persist().catch(() => false)) ?? false;
    this.#report();
  }

  #report(): void {
    if (this.hasUnsaved) this.#stopGuarding ??= guardAgainstClosing(() => this.#secure());
    else {
      this.#stopGuarding?.();
      this.#stopGuarding = undefined;
      this.#replaceNote(undefined);
    }
    this.#listener.changed(this);
  }

  /** For a page that may be closing. Returns whether its edits will be there when it opens again. */
  #secure(): boolean {
    this.flush();
    if (!this.#unconfirmed) return true;
    if (this.trouble === "unreadable" || this.trouble === "too-large") return false;
    const noteId = leaveNote(this.#asWrite(this.#unconfirmed));
    if (noteId) this.#replaceNote(noteId);
    return noteId !== undefined && !this.trouble;
  }

  #replaceNote(id: string | undefined): void {
    if (this.#noteId && this.#noteId !== id) removeNote(this.#noteId);
    this.#noteId = id;
  }

  // Other tabs

  watch(): void {
    if (this.#stopWatching) return;
    const stopListening = watchStorage(({ keys, author }) => {
      if (keys.includes(this.key) && author !== this.#writer) void this.sync();
    });
    // A frozen page misses what is said meanwhile.
    const catchUp = (): void => {
      if (!document.hidden) void this.sync();
    };
    document.addEventListener("visibilitychange", catchUp);
    this.#stopWatching = () => {
      stopListening();
      document.removeEventListener("visibilitychange", catchUp);
    };
    void this.sync();
  }

  unwatch(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  /**
   * Takes over what has happened in storage. The content follows only if this tab has no edits of its own. Unless the
   * user has asked for it, it also has to be the same lot, and not one that a script holds or that has replicas.
   */
  async sync(isAskedFor = false): Promise<void> {
    const { key } = this;
    let stored: StoredLot | undefined;
    try {
      stored = await readLot(key);
    } catch (error) {
      this.#refuse(error);
      return this.#report();
    }
    const lot = this.#lot;
    if (!lot || key !== this.key) return;
    this.name = stored?.name ?? this.name;
    this.isListed = stored?.isListed ?? this.isListed;
    this.isDeleted = stored ? stored.deletedAt !== undefined : this.wasStored;
    this.#isBehind = this.hasUnsaved;
    if (!this.hasUnsaved && this.trouble !== "unreadable") this.trouble = undefined;
    const connection = connectionOf(lot);
    const mayFollow = isAskedFor || !(this.#isApart || this.#isScripts || connection.isShared);
    const isNew = stored !== undefined && !this.#follows.includes(stored.stamp);
    if (stored && isNew && mayFollow && !this.hasUnsaved && !connection.isFreed) this.#follow(lot, stored);
    this.#report();
  }

  #follow(lot: Lot, stored: StoredLot): void {
    const isReplaced = stored.versions.some(({ stamp, wasReplaced }) => wasReplaced && this.#follows.includes(stamp));
    try {
      this.#isFollowing = true;
      lot.replace(stored.file);
      this.#standOn(stored);
      if (isReplaced) this.#listener.replaced(this);
    } catch (error) {
      this.#listener.failed(error);
    } finally {
      this.#isFollowing = false;
    }
  }

  // What the user decides

  async rename(name: string | undefined): Promise<void> {
    this.name = name;
    this.#report();
    await this.settle();
    const isStored = await labelLot(this.key, { name });
    this.name = name;
    if (!isStored && this.isListed) this.saveAnyway();
  }

  /** Ends a conflict. Whichever is chosen, one version is in the lot and the other in its copy. */
  async resolve(choice: Choice): Promise<void> {
    // A second click must not swap them back.
    if (this.#isResolving) return;
    this.#isResolving = true;
    await this.#carryOut(choice).finally(() => (this.#isResolving = false));
  }

  async #carryOut(choice: Choice): Promise<void> {
    await this.settle();
    const { rival } = this;
    if (!rival || this.hasUnsaved) return;
    if (choice === "mine") await swapLots(rival.key, this.key);
    if (this.hasUnsaved) return;
    this.rival = undefined;
    if (choice === "both") return this.#report();
    this.key = rival.key;
    this.name = rival.name;
    this.#follows = [];
    // A copy is named after its writer, and the next conflict must not write over this one.
    this.#writer = randomId();
    await this.sync(true);
  }

  /** The user has agreed to lose the edits that are not stored. */
  discard(): void {
    this.#isDirty = false;
    this.#unconfirmed = undefined;
    this.#report();
  }

  /** The lot is no longer shown. Its last edits are still saved, however long that takes. */
  leave(): void {
    this.#capture();
    this.#lot = undefined;
    this.unwatch();
    this.flush();
  }

  /** For a lot that was edited after `leave`, while the next one was still loading. */
  leaveAgain(lot: Lot): void {
    this.#lot = lot;
    this.#isDirty = true;
    this.leave();
  }
}
