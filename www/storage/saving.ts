// Saving and reading lots. No content is written over unless the next grew out of it or it stays as a version.
import { RidgepoleError } from "../api/error.js";
import { word } from "../api/phrase.js";
import { type Table, isFull, transact } from "./database.js";
import { withSuffix } from "./names.js";
import { allNotes, removeNote } from "./notes.js";
import {
  COPY_WORD,
  type Content,
  type StoredLot,
  type Write,
  conflicts,
  copyPrefix,
  randomId,
  readStamp,
} from "./records.js";
import { isWorthKeeping, thinned } from "./versions.js";

export interface Entry {
  key: string;
  lot: StoredLot;
}

/** Where a save went. After a conflict that is a copy, and `rival` is the lot that another tab had changed. */
export interface Placed extends Entry {
  rival?: Entry;
}

export async function writeLot(write: Write): Promise<Placed> {
  const attempt = (hasRoom: boolean): Promise<Placed> =>
    transact("readwrite", (table) => place(table, write, hasRoom), readStamp(write.stamp).writer);
  try {
    return await attempt(true);
  } catch (error) {
    if (!isFull(error)) throw error;
    // Chromium may go on counting a refused write against the quota until some write succeeds, and a removal always does.
    await transact("readwrite", async (table) => table.removeVersion(write.key, ""));
    // The lot itself may fit where one more version does not.
    return attempt(false);
  }
}

async function place(table: Table, write: Write, hasRoom: boolean): Promise<Placed> {
  const { key, file, stamp, entities } = write;
  const stored = await table.get(key);
  if (stored && conflicts(stored, write)) {
    const rival = { key, lot: stored };
    return { ...(await place(table, await asCopy(table, write, stored), hasRoom)), rival };
  }
  if (stored && hasArrived(write, stored)) return { key, lot: stored };

  let lot: StoredLot;
  if (!stored) lot = firstRecord(table, write, hasRoom);
  else if (stored.file === file) lot = stored;
  else {
    const keepsVersion = write.replaces || (hasRoom && isWorthKeeping(stored, write));
    const versions = keepsVersion ? addVersion(table, { key, lot: stored }, write.replaces) : stored.versions;
    lot = { ...stored, file, stamp, entities, savedAt: Date.now(), versions };
  }
  // Work on a lot takes it out of the bin.
  if (lot.deletedAt !== undefined) lot = { ...lot, deletedAt: undefined };
  if (lot !== stored) table.put(key, lot);
  return { key, lot };
}

function firstRecord(table: Table, write: Write, hasRoom: boolean): StoredLot {
  const { key, file, stamp, entities, name, isListed, unedited } = write;
  const lot: StoredLot = { file, stamp, entities, name, isListed, savedAt: Date.now(), versions: [] };
  if (hasRoom && unedited && unedited.file !== file)
    lot.versions = addVersion(table, { key, lot: { ...lot, ...unedited } }, false);
  return lot;
}

/** A save comes twice when it was noted too, or was tried again after a silence. */
function hasArrived(write: Write, stored: StoredLot): boolean {
  const coming = readStamp(write.stamp);
  const there = readStamp(stored.stamp);
  return coming.writer === there.writer && coming.count <= there.count;
}

async function asCopy(table: Table, write: Write, original: StoredLot): Promise<Write> {
  const prefix = copyPrefix(write.key);
  const number = (await table.keys(prefix)).length + 1;
  const { copyWord = COPY_WORD } = write;
  const name = original.name && withSuffix(original.name, number === 1 ? ` (${copyWord})` : ` (${copyWord} ${number})`);
  return { ...write, key: prefix + readStamp(write.stamp).writer, name, isListed: original.isListed };
}

/** Stores a lot's present content as a version, and returns the versions that it then has. */
function addVersion(table: Table, { key, lot }: Entry, wasReplaced: boolean): StoredLot["versions"] {
  const { file, stamp, savedAt, entities } = lot;
  const all = [{ stamp, savedAt, entities, size: file.length, wasReplaced }, ...lot.versions];
  const kept = thinned(all);
  table.putVersion(key, stamp, file);
  for (const version of all) if (!kept.includes(version)) table.removeVersion(key, version.stamp);
  return kept;
}

function replaceContent(table: Table, entry: Entry, { file, entities }: Omit<Content, "stamp">): void {
  const versions = addVersion(table, entry, true);
  const content = { file, entities, stamp: randomId(), savedAt: Date.now() };
  table.put(entry.key, { ...entry.lot, ...content, versions, deletedAt: undefined });
}

/** Finishes the saves that closing pages have left. One that fails stays for the next time. */
async function finishNotedWrites(): Promise<void> {
  const finishing = allNotes().map(async ({ id, write }) => {
    await writeLot(write);
    removeNote(id);
  });
  await Promise.allSettled(finishing);
}

export async function readLot(key: string): Promise<StoredLot | undefined> {
  await finishNotedWrites();
  return transact("readonly", (table) => table.get(key));
}

/** The lots whose keys start with `prefix`, the last saved first. */
export async function readLots(prefix = ""): Promise<Entry[]> {
  await finishNotedWrites();
  return transact("readonly", async (table) => {
    const read = async (key: string): Promise<Entry[]> => {
      const lot = await table.get(key);
      return lot ? [{ key, lot }] : [];
    };
    const entries = await Promise.all((await table.keys(prefix)).map(read));
    return entries.flat().toSorted((a, b) => b.lot.savedAt - a.lot.savedAt);
  });
}

/** Changes what is said about a lot, never its content. Returns whether the lot is there. */
export function labelLot(
  key: string,
  labels: Partial<Pick<StoredLot, "name" | "thumbnail" | "isListed" | "deletedAt">>,
): Promise<boolean> {
  return transact("readwrite", async (table) => {
    const lot = await table.get(key);
    if (lot) table.put(key, { ...lot, ...labels });
    return lot !== undefined;
  });
}

/** Makes an earlier version the lot's content. What it held becomes a version in turn. */
export function restoreVersion(key: string, stamp: string): Promise<void> {
  return transact("readwrite", async (table) => {
    const lot = await table.get(key);
    const file = await table.getVersion(key, stamp);
    if (!lot || file === undefined) throw new RidgepoleError("not-found", word("That version is no longer kept."));
    const entities = lot.versions.find((version) => version.stamp === stamp)?.entities;
    replaceContent(table, { key, lot }, { file, entities });
  });
}

/** Each of two lots gets the other's content, and keeps its name. */
export function swapLots(key: string, otherKey: string): Promise<void> {
  return transact("readwrite", async (table) => {
    const lot = await table.get(key);
    const other = await table.get(otherKey);
    if (!lot || !other) throw new RidgepoleError("not-found", word("The other version has been deleted."));
    replaceContent(table, { key, lot }, other);
    replaceContent(table, { key: otherKey, lot: other }, lot);
  });
}

/** Removes a lot for good, unless it has been changed or taken out of the bin since `seen` was read. */
export function removeLot({ key, lot: seen }: Entry): Promise<void> {
  return transact("readwrite", async (table) => {
    const lot = await table.get(key);
    if (lot?.stamp === seen.stamp && lot.deletedAt === seen.deletedAt) table.remove(key);
  });
}
