// A place on the earth, as people type it or copy it from a map.
import type { EarthPlace } from "../api/types.js";
import type { Language } from "../languages/language.js";

/** A sign, degrees, perhaps minutes and seconds, and perhaps a point of the compass. */
const ANGLE = String.raw`([-+−]?)(\d+(?:[.,]\d+)?)\s*(?:°\s*(?:(\d+(?:\.\d+)?)\s*['′]\s*(?:(\d+(?:\.\d+)?)\s*["″])?)?)?\s*([NSEW]?)`;
const PLACE = new RegExp(String.raw`^\s*${ANGLE}(?:\s*[,;/]\s*|\s+)${ANGLE}\s*$`, "i");

const ALL_DIGITS = 20;

function degreesOf([sign, degrees = "", minutes = "0", seconds = "0", side = ""]: (string | undefined)[]): number {
  const size = Number(degrees.replace(",", ".")) + Number(minutes) / 60 + Number(seconds) / 3600;
  const isNegative = sign === "-" || sign === "−" || /[SW]/i.test(side);
  return Number((isNegative ? -size : size).toFixed(6));
}

/** Latitude comes first, unless the letters say otherwise. Undefined if it is not two angles. */
export function parsePlace(text: string): EarthPlace | undefined {
  const found = PLACE.exec(text.replaceAll(/\p{Bidi_Control}/gu, ""));
  if (!found) return undefined;
  const first = degreesOf(found.slice(1, 6));
  const second = degreesOf(found.slice(6, 11));
  const isSwapped = /[EW]/i.test(found[5] ?? "");
  return isSwapped ? { latitude: second, longitude: first } : { latitude: first, longitude: second };
}

/** Where the comma is the decimal mark, a semicolon parts the two. */
export function formatPlace({ latitude, longitude }: EarthPlace, language: Language): string {
  const angles = [latitude, longitude].map((degrees) => language.number(degrees, ALL_DIGITS));
  return angles.join(language.number(0.5).includes(",") ? "; " : ", ");
}
