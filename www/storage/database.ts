// Transactions on the lots in IndexedDB, and word of them to every tab.
import { createStore, promisifyRequest } from "idb-keyval";
import { type StoredLot, upgraded } from "./records.js";

/** Storage that has not answered by now counts as failing, though the transaction may still finish. */
const PATIENCE_MS = 10_000;
const CHANNEL = "ridgepole-lots";

// One store holds lots and versions. A second would need an upgrade, which any open tab of an older release blocks.
const useStore = createStore("ridgepole", "lots");

export interface StorageChange {
  keys: string[];
  /** The writer that made it, if it is a save. */
  author: string | undefined;
}

/** The store, during one transaction. A lot's key is a string and a version's is a pair, so they never collide. */
export class Table {
  readonly changed = new Set<string>();
  readonly #store: IDBObjectStore;

  constructor(store: IDBObjectStore) {
    this.#store = store;
  }

  async keys(prefix = ""): Promise<string[]> {
    // Arrays sort after all strings.
    const keys = await promisifyRequest(this.#store.getAllKeys(IDBKeyRange.bound(prefix, [], false, true)));
    return keys.map(String).filter((key) => key.startsWith(prefix));
  }

  async get(key: string): Promise<StoredLot | undefined> {
    return upgraded(key, await promisifyRequest(this.#store.get(key)));
  }

  put(key: string, lot: StoredLot): void {
    this.#store.put(lot, key);
    this.changed.add(key);
  }

  /** With its versions. */
  remove(key: string): void {
    this.#store.delete(key);
    this.#store.delete(IDBKeyRange.bound([key], [key, []]));
    this.changed.add(key);
  }

  getVersion(key: string, stamp: string): Promise<string | undefined> {
    return promisifyRequest(this.#store.get([key, stamp]));
  }

  putVersion(key: string, stamp: string, file: string): void {
    this.#store.put(file, [key, stamp]);
  }

  removeVersion(key: string, stamp: string): void {
    this.#store.delete([key, stamp]);
  }
}

/** Does all of `work` or none of it. `work` may wait for the table and for nothing else. */
export function transact<Result>(
  mode: IDBTransactionMode,
  work: (table: Table) => Promise<Result>,
  author?: string,
): Promise<Result> {
  const run = async (store: IDBObjectStore): Promise<Result> => {
    const table = new Table(store);
    const working = work(table);
    working.catch(() => store.transaction.abort()).catch(ignore);
    const [result] = await Promise.all([working, committed(store.transaction)]);
    if (table.changed.size > 0) announce({ keys: [...table.changed], author });
    return result;
  };
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("Storage does not answer.", "TimeoutError")), PATIENCE_MS);
    useStore(mode, run)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Aborting throws if the transaction has already ended for the same fault. */
function ignore(): void {}

/** A full disk shows only here, as the transaction's own error. */
function committed(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", () => resolve());
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}

function announce(change: StorageChange): void {
  const channel = new BroadcastChannel(CHANNEL);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a broadcast stays within its origin
  channel.postMessage(change);
  channel.close();
}

/** Tells of every change, by this tab or another. Returns a function that stops. */
export function watchStorage(listener: (change: StorageChange) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener("message", ({ data }: MessageEvent<StorageChange>) => listener(data));
  return () => channel.close();
}

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
