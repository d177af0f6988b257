// A closing page does not wait for IndexedDB, so a save that is still on its way is also noted in localStorage.
import { UNSTAMPED, type Write, labelsFor, randomId } from "./records.js";

const PREFIX = "ridgepole-write:";
/** The first release kept one note for each lot, under this and the lot's key. */
const FIRST_RELEASE_PREFIX = "ridgepole-unsaved:";

export interface Note {
  id: string;
  write: Write;
}

/** Returns the note's id, or nothing if localStorage is blocked or too small. */
export function leaveNote(write: Write): string | undefined {
  try {
    localStorage.setItem(PREFIX + write.stamp, JSON.stringify(write));
    return PREFIX + write.stamp;
  } catch {
    return undefined;
  }
}

/** Takes an id that `leaveNote` or `allNotes` gave. */
export function removeNote(id: string): void {
  localStorage.removeItem(id);
}

export function allNotes(): Note[] {
  try {
    return Object.keys(localStorage).flatMap(readNote);
  } catch {
    // Where localStorage is blocked, no note was left.
    return [];
  }
}

function readNote(id: string): Note[] {
  try {
    if (id.startsWith(PREFIX)) return [{ id, write: JSON.parse(localStorage[id]) }];
    if (!id.startsWith(FIRST_RELEASE_PREFIX)) return [];
    const { file, stamps } = JSON.parse(localStorage[id]) as { file: string; stamps: (string | null)[] };
    const key = id.slice(FIRST_RELEASE_PREFIX.length);
    const follows = stamps.map((stamp) => stamp ?? UNSTAMPED);
    return [{ id, write: { key, file, stamp: randomId(), follows, replaces: false, ...labelsFor(key) } }];
  } catch {
    // A damaged note must not keep the others from being read.
    return [];
  }
}
