// Lengths, areas and pitches as people read them.
import type { Units } from "../api/types.js";
import { FOOT } from "../api/words.js";
import type { Language } from "../languages/language.js";

/** How the user reads measures. A session is one. */
export interface Notation {
  readonly units: Units;
  readonly language: Language;
}

export const INCH = FOOT / 12;
const FINEST_FRACTION = 16;
/** A length between two stored points may be a millimetre off what was typed, which must not show as a sixteenth. */
const SLACK_INCHES = 0.00105 / INCH;

/** The plainest fraction that is as good as the length itself. */
function inSixteenths(inches: number): number {
  const nearest = (parts: number): number => Math.round(inches * parts) / parts;
  const plain = [1, 2, 4, 8].map(nearest).find((value) => Math.abs(value - inches) <= SLACK_INCHES);
  return plain ?? nearest(FINEST_FRACTION);
}

function asFraction(inches: number): string {
  const whole = Math.floor(inches);
  const rest = inches % 1;
  if (rest === 0) return String(whole);
  const below = [2, 4, 8].find((parts) => Number.isInteger(rest * parts)) ?? FINEST_FRACTION;
  return `${whole} ${rest * below}/${below}`;
}

/** Inches are fractions, unless a number of decimals is asked for. */
export function formatLength(metres: number, { units, language }: Notation, digits = 2, inchDigits?: number): string {
  if (units === "metric") return `${language.number(metres, digits)} m`;
  const exact = Math.abs(metres) / INCH;
  const inches = inchDigits === undefined ? inSixteenths(exact) : Number(exact.toFixed(inchDigits));
  const rest = inchDigits === undefined ? asFraction(inches % 12) : language.number(inches % 12, inchDigits);
  return `${metres < 0 && inches > 0 ? "-" : ""}${Math.floor(inches / 12)}' ${rest}"`;
}

export function formatArea(squareMetres: number, { units, language }: Notation): string {
  if (units === "metric") return `${language.number(squareMetres, 2, 2)} m²`;
  return `${language.number(squareMetres / FOOT ** 2, 1, 1)} ft²`;
}

/** A roofer's square is 100 ft². */
export function formatSquares(squareMetres: number, { language }: Notation): string {
  return language.number(squareMetres / (10 * FOOT) ** 2, 2, 2);
}

export function formatAngle(degrees: number, { language }: Notation, digits = 2): string {
  return `${language.number(degrees, digits)}°`;
}

export function riseIn12(degrees: number): number {
  return 12 * Math.tan((degrees * Math.PI) / 180);
}

/** In imperial units, a pitch that is a round rise in 12 is shown as that. */
export function formatPitch(degrees: number, notation: Notation): string {
  const { units, language } = notation;
  const rise = riseIn12(degrees);
  const round = Math.round(rise * 4) / 4;
  const isRound = round > 0 && round <= 48 && Math.abs(rise - round) < 0.002;
  return units === "imperial" && isRound ? `${language.number(round)}:12` : formatAngle(degrees, notation);
}
