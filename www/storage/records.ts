// What is kept in the browser for each lot, and how its key is made.
import { word } from "../api/phrase.js";

/**
 * How saving is going.
 *
 * - `saved`: no edit is waiting.
 * - `saving`: the latest edits are not stored yet.
 * - `conflict`: another tab has saved or deleted the same lot, so this one is saved as a copy.
 * - `failing`: the lot cannot be stored. {@link SaveTrouble} says why.
 */
export type SaveState = "saved" | "saving" | "conflict" | "failing";

/**
 * Why saving fails.
 *
 * - `full`: the browser's storage has no room left.
 * - `blocked`: the browser does not let the page use its storage.
 * - `too-large`: the lot's file would be too large to open again.
 * - `unreadable`: the stored lot does not open. It is never written over unless the user asks.
 */
export type SaveTrouble = "full" | "blocked" | "too-large" | "unreadable";

/** A lot's file, with what a list says about it. */
export interface Content {
  file: string;
  /** Changes with every save, so that a tab can tell when another has written. */
  stamp: string;
  entities?: number | undefined;
}

/** An earlier content of a lot. Its file is stored apart, under the lot's key and this stamp. */
export interface Version {
  stamp: string;
  savedAt: number;
  size: number;
  entities?: number | undefined;
  /** Something took its place whole: another lot, a restored version or a height map. */
  wasReplaced: boolean;
}

export interface StoredLot extends Content {
  savedAt: number;
  name?: string | undefined;
  thumbnail?: string | undefined;
  /** Whether it belongs to the page's My lots, and not to an element in some other page of the same site. */
  isListed: boolean;
  /** The newest first. */
  versions: Version[];
  /** Set while it is in the bin. */
  deletedAt?: number | undefined;
}

/** One save, on its way to storage. */
export interface Write extends Content {
  key: string;
  /** The stamps of the contents that this one grew out of. To find any other stored is a conflict. */
  follows: string[];
  /** What is stored has to stay, as an earlier version. */
  replaces: boolean;
  /** What a copy that a conflict makes is marked with, in the language of its writer. */
  copyWord?: string;
  /** The rest is used only if the lot is not stored yet. */
  name?: string | undefined;
  isListed: boolean;
  /** The lot before its first edit, to be its first version. */
  unedited?: Content | undefined;
}

export const FIRST_KEY = "first";
export const PAGE_PREFIX = "my-lots/";
/** The stamp of a lot that the first release stored without one. */
export const UNSTAMPED = "unstamped";
export const COPY_WORD = word("copy");
const FIRST_NAME = word("My first lot");
/** The first release's page made its keys of two random 32-bit numbers. */
const FIRST_RELEASE_KEY = /^\d{5,10}-\d{5,10}$/;

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A writer is one lot open in one tab. Its stamps count up, so a save that comes twice or late is known for that. */
export const stampOf = (writer: string, count: number): string => `${writer}.${count}`;

export function readStamp(stamp: string): { writer: string; count: number } {
  const [writer = "", count = 0] = stamp.split(".");
  return { writer, count: Number(count) };
}

/** The keys of the copies that conflicts have made of a lot start with this. */
export const copyPrefix = (key: string): string => `${key}#copy-`;

/** What a lot under this key is called and where it belongs, until something is stored there. */
export function labelsFor(key: string): Pick<StoredLot, "name" | "isListed"> {
  const isListed = key === FIRST_KEY || key.startsWith(PAGE_PREFIX) || FIRST_RELEASE_KEY.test(key);
  return { name: isListed ? FIRST_NAME : undefined, isListed };
}

/** Fills in what the first release did not store. It could also leave a name with no file, which is no lot. */
export function upgraded(key: string, stored: Partial<StoredLot> | undefined): StoredLot | undefined {
  if (typeof stored?.file !== "string") return undefined;
  // In that release only the page gave names and took pictures.
  const wasInPage = stored.name !== undefined || stored.thumbnail !== undefined;
  const isListed = stored.isListed ?? (wasInPage || labelsFor(key).isListed);
  return {
    ...stored,
    file: stored.file,
    stamp: stored.stamp ?? UNSTAMPED,
    savedAt: stored.savedAt ?? 0,
    name: stored.name || (isListed ? FIRST_NAME : undefined),
    isListed,
    versions: stored.versions ?? [],
  };
}

/** Whether a save would write over work that its tab has never seen. */
export function conflicts(stored: StoredLot, write: Write): boolean {
  const isOwn = readStamp(stored.stamp).writer === readStamp(write.stamp).writer;
  return !isOwn && !write.follows.includes(stored.stamp) && stored.file !== write.file;
}
