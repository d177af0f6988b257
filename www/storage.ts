// Lots in IndexedDB, by their `autosave` key.
import { type UseStore, createStore, del, entries, get, update } from "idb-keyval";

export interface Stored {
  file: string;
  /** Changes with every autosave, so that a tab can tell when another has written. */
  stamp?: string;
  savedAt: number;
  name?: string;
  thumbnail?: string;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("ridgepole", "lots"));

export const newStamp = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const allStored = async (): Promise<[string, Stored][]> => entries(store());
export const removeStored = async (key: string): Promise<void> => del(key, store());

/** Reads and writes in one transaction. */
export async function changeStored(key: string, change: (stored: Stored | undefined) => Stored): Promise<void> {
  return update(key, change, store());
}

/** A closing page's last edits, and the stamps that they may replace. */
interface Unsaved {
  file: string;
  stamps: (string | null)[];
}

const unsavedKey = (key: string): string => `ridgepole-unsaved:${key}`;

/** A closing page does not wait for IndexedDB, so what is still on its way there is also left in localStorage. */
export function leaveUnsaved(key: string, unsaved: Unsaved | undefined): void {
  try {
    if (unsaved) localStorage.setItem(unsavedKey(key), JSON.stringify(unsaved));
    else localStorage.removeItem(unsavedKey(key));
  } catch {
    // It is blocked or too small, and IndexedDB may still finish.
  }
}

function findUnsaved(key: string): Unsaved | null {
  try {
    return JSON.parse(localStorage.getItem(unsavedKey(key)) ?? "null");
  } catch {
    return null;
  }
}

export async function readStored(key: string): Promise<Stored | undefined> {
  const unsaved = findUnsaved(key);
  if (unsaved) {
    const { file, stamps } = unsaved;
    const isNewer = (stored: Stored): boolean => stored.file !== file && stamps.includes(stored.stamp ?? null);
    await changeStored(key, (stored) =>
      stored && !isNewer(stored) ? stored : { ...stored, file, stamp: newStamp(), savedAt: Date.now() },
    );
    leaveUnsaved(key, undefined);
  }
  return get(key, store());
}
