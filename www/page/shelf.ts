// The page's own lots in storage, apart from those of any element in another page of the site.
import { Lot } from "../element.js";
import { distinctName } from "../storage/names.js";
import { PAGE_PREFIX, type StoredLot, randomId } from "../storage/records.js";
import { type Entry, readLots, removeLot } from "../storage/saving.js";
import { DAY } from "../storage/versions.js";

export const BIN_DAYS = 30;

export interface Shelf {
  lots: Entry[];
  bin: Entry[];
}

export const nameOf = ({ lot }: Entry): string => lot.name ?? "";

export function daysLeft({ deletedAt = 0 }: StoredLot): number {
  return Math.ceil(BIN_DAYS - (Date.now() - deletedAt) / DAY);
}

/** Also removes the lots whose time in the bin is over. */
export async function readShelf(): Promise<Shelf> {
  const listed = (await readLots()).filter(({ lot }) => lot.isListed);
  const deleted = listed.filter(({ lot }) => lot.deletedAt !== undefined);
  // One that cannot be removed now is tried again the next time.
  await Promise.allSettled(deleted.filter(({ lot }) => daysLeft(lot) <= 0).map(removeLot));
  return {
    lots: listed.filter(({ lot }) => lot.deletedAt === undefined),
    bin: deleted.filter(({ lot }) => daysLeft(lot) > 0),
  };
}

/** A key and a name that no lot has, in the bin or out of it. */
export function newPlace({ lots, bin }: Shelf, name: string): { key: string; name: string } {
  return { key: PAGE_PREFIX + randomId(), name: distinctName(name, new Set([...lots, ...bin].map(nameOf))) };
}

/**
 * Where a lot from a link, a file or the examples goes: to the one that is the same already, or else to a new place.
 * Its key says what arrived, so that it is known again after a rename, and by two tabs that open one link together.
 */
export function placeOf(shelf: Shelf, hash: string, name: string): { key: string; name: string; isKept: boolean } {
  const arrival = `${PAGE_PREFIX}${hash}/${encodeURIComponent(name.toWellFormed())}/`;
  const namesakes = shelf.lots.filter((entry) => entry.key.startsWith(arrival) || nameOf(entry) === name);
  const same = namesakes.find(({ lot }) => hashOf(lot.file) === hash);
  if (same) return { key: same.key, name: nameOf(same), isKept: true };
  const isTaken = [...shelf.lots, ...shelf.bin].some(({ key }) => key === arrival);
  return { key: isTaken ? arrival + randomId() : arrival, name: newPlace(shelf, name).name, isKept: false };
}

/** Nothing for a file that does not open, which is the same as no other. */
function hashOf(file: string): string | undefined {
  try {
    const lot = Lot.load(file);
    const hash = lot.hash();
    lot.free();
    return hash;
  } catch {
    return undefined;
  }
}
