// When a lot's content becomes an earlier version, and how many of those it keeps.
import { type Content, type StoredLot, type Version, readStamp } from "./records.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Together, 30 at most. */
const KEPT = { newest: 10, replaced: 5, hours: 5, days: 10 };
const MAX_TOTAL_SIZE = 32 * 1024 * 1024;
/** A save that leaves less than this share of the file has removed a lot of work at once. */
const SHRUNK = 0.8;

/** Whether the stored content is worth keeping when the next takes its place. */
export function isWorthKeeping(stored: StoredLot, next: Content): boolean {
  const endsVisit = readStamp(stored.stamp).writer !== readStamp(next.stamp).writer;
  const isDue = stored.savedAt - (stored.versions[0]?.savedAt ?? 0) >= MINUTE;
  const removesMuch = next.file.length < stored.file.length * SHRUNK;
  // The lot at its fullest: it has grown since the last version, and now something goes.
  const count = stored.entities ?? 0;
  const isPeak = count > (stored.versions[0]?.entities ?? 0) && count > (next.entities ?? count);
  return endsVisit || isDue || removesMuch || isPeak;
}

/** The versions that stay: many of the last minutes, and fewer the further back. Both lists have the newest first. */
export function thinned(versions: Version[]): Version[] {
  const wanted = new Set([
    ...versions.slice(0, KEPT.newest),
    ...versions.filter(({ wasReplaced }) => wasReplaced).slice(0, KEPT.replaced),
    ...lastOfEach(HOUR, versions).slice(0, KEPT.hours),
    ...lastOfEach(DAY, versions).slice(0, KEPT.days),
  ]);
  const kept: Version[] = [];
  let size = 0;
  for (const version of versions) {
    if (!wanted.has(version)) continue;
    size += version.size;
    if (size > MAX_TOTAL_SIZE && kept.length > 0) break;
    kept.push(version);
  }
  return kept;
}

function lastOfEach(period: number, versions: Version[]): Version[] {
  const periods = versions.map(({ savedAt }) => Math.floor(savedAt / period));
  return versions.filter((_, index) => periods[index] !== periods[index - 1]);
}
