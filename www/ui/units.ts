// Lengths, areas and pitches as people read them.
import type { Units } from "../api/types.js";
import { FOOT, rounded } from "../api/words.js";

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
  const [whole, rest] = [Math.floor(inches), inches % 1];
  if (rest === 0) return String(whole);
  const below = [2, 4, 8].find((parts) => Number.isInteger(rest * parts)) ?? FINEST_FRACTION;
  return `${whole} ${rest * below}/${below}`;
}

/** Inches are fractions, unless a number of decimals is asked for. */
export function formatLength(metres: number, units: Units, digits = 2, inchDigits?: number): string {
  if (units === "metric") return `${rounded(metres, digits)} m`;
  const exact = Math.abs(metres) / INCH;
  const inches = inchDigits === undefined ? inSixteenths(exact) : Number(exact.toFixed(inchDigits));
  const rest = inchDigits === undefined ? asFraction(inches % 12) : rounded(inches % 12, inchDigits);
  return `${metres < 0 && inches > 0 ? "-" : ""}${Math.floor(inches / 12)}' ${rest}"`;
}

export function formatArea(squareMetres: number, units: Units): string {
  return units === "metric" ? `${squareMetres.toFixed(2)} m²` : `${(squareMetres / FOOT ** 2).toFixed(1)} ft²`;
}

export function formatAngle(degrees: number): string {
  return `${rounded(degrees, 2)}°`;
}

/** In imperial units, a pitch that is a round rise in 12 is shown as that. */
export function formatPitch(degrees: number, units: Units): string {
  const rise = 12 * Math.tan((degrees * Math.PI) / 180);
  const round = Math.round(rise * 4) / 4;
  const isRound = round > 0 && round <= 48 && Math.abs(rise - round) < 0.002;
  return units === "imperial" && isRound ? `${round}:12` : formatAngle(degrees);
}
