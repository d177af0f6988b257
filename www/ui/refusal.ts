// An error as the person at the page should read it.
import type { Units } from "../api/types.js";
import { rounded } from "../api/words.js";
import type { Control, Fault, Wording } from "../wasm/ridgepole.js";
import { formatLength } from "./units.js";

/** Fractions of an inch are tried first, and then decimals. Three tell any two lengths apart. */
const INCH_DIGITS = [undefined, 2, 3];

function formatted(value: number, control: Control, units: Units, inchDigits?: number): string {
  if (control === "length" || control === "heightMap") return formatLength(value, units, 3, inchDigits);
  return control === "angle" ? `${rounded(value)}°` : rounded(value);
}

function filledIn({ template, numbers, control }: Wording, units: Units): string {
  // A value just past a limit must not read the same as that limit.
  const attempts = INCH_DIGITS.map((digits) => numbers.map((value) => formatted(value, control, units, digits)));
  const areDistinct = (texts: string[]): boolean => new Set(texts).size === new Set(numbers).size;
  const texts = attempts.find(areDistinct) ?? attempts.at(-1) ?? [];
  return template.replaceAll("{}", () => texts.shift() ?? "");
}

/** Why, in the user's units. */
export function reasonIn(units: Units, { reason, wording }: Fault): string {
  return wording ? filledIn(wording, units) : reason;
}

/** What is at fault and why. `label` is that of the control which the user has just changed. */
export function messageIn(units: Units, fault: Fault, label?: string): string {
  const subject = label ?? fault.wording?.label ?? fault.field;
  const reason = reasonIn(units, fault);
  return subject ? `${subject}: ${reason}` : reason;
}
