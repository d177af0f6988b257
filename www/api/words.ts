// Names and numbers as people read them.
import { invalid } from "./error.js";
import type { Faces, RoofFace, Units } from "./types.js";

export const UNITS: Units[] = ["metric", "imperial"];
export const FACES: Faces[] = ["centre", "outer", "inner"];
export const FOOT = 0.3048;
const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

export const rounded = (value: number, digits = 3): string => String(Number(value.toFixed(digits)) + 0);
export const riseIn12 = ({ pitch }: RoofFace): string => rounded(12 * Math.tan((pitch * Math.PI) / 180), 1);
export const compass = (azimuth: number | null): string =>
  azimuth === null ? "flat" : (COMPASS[Math.round(azimuth / 45) % 8] ?? "");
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

export const QUALITIES = ["low", "medium", "high"] as const;
