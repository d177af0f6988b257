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
export const readStored = async (key: string): Promise<Stored | undefined> => get(key, store());
export const allStored = async (): Promise<[string, Stored][]> => entries(store());
export const removeStored = async (key: string): Promise<void> => del(key, store());

/** Reads and writes in one transaction. */
export async function changeStored(key: string, change: (stored: Stored | undefined) => Stored): Promise<void> {
  return update(key, change, store());
}
