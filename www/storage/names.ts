// Lots' names, and how they travel in the names of files.
import { percentEscaped } from "../api/words.js";

/** Short enough for a file's name in any script. */
export const MAX_NAME_LENGTH = 72;
const EXTENSION = ".ridgepole.json";
/** What file systems or browsers refuse in a name or at its start, and a percent sign that would read as an escape. */
const UNSAFE = /[\\/:*?"<>|~]|^\.|%(?=[2-7][0-9A-F])/g;

/** One line of a sensible length, or nothing if no name is left. */
export function tidyName(name: string): string | undefined {
  const line = name.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return Array.from(line).slice(0, MAX_NAME_LENGTH).join("").trim() || undefined;
}

/** The name itself, or with the first number that tells it apart from those that are taken. */
export function distinctName(name: string, taken: ReadonlySet<string | undefined>): string {
  let distinct = name;
  for (let number = 2; taken.has(distinct); number++) distinct = withSuffix(name, ` (${number})`);
  return distinct;
}

export function withSuffix(name: string, suffix: string): string {
  const start = Array.from(name).slice(0, MAX_NAME_LENGTH - suffix.length);
  return start.join("") + suffix;
}

/** A file's name without its extension. */
export function stemOf(name: string): string {
  return name.replace(UNSAFE, percentEscaped);
}

export function fileNameOf(name: string): string {
  return stemOf(name) + EXTENSION;
}

/** A browser numbers a second download before the last dot, as in "Barn.ridgepole (1).json". */
export function nameInFileName(fileName: string): string | undefined {
  const stem = fileName.replace(/(\.ridgepole[^.]*)?\.\w+$/i, "");
  const name = stem.replace(/%[2-7][0-9A-F]/g, decodeURIComponent);
  return tidyName(name.normalize());
}
