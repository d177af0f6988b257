// Names as people read them.
import { invalid } from "./error.js";
import { names, word } from "./phrase.js";
import type { MeasureTo, Units } from "./types.js";

export const UNITS: readonly Units[] = names("choice", ["metric", "imperial"]);
export const FACES: MeasureTo[] = [word("centre"), word("outer"), word("inner")];
export const FOOT = 0.3048;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const titled = (name: string): string =>
  name.charAt(0).toUpperCase() +
  name
    .slice(1)
    .replaceAll("-", " ")
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** One ASCII mark as a URL escapes it, even one that `encodeURIComponent` leaves alone. */
export const percentEscaped = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;

export function checkUnits(units: Units): void {
  if (!UNITS.includes(units)) throw invalid("units", 'must be "metric" or "imperial"');
}

export const QUALITIES = names("choice", ["low", "medium", "high"]);
