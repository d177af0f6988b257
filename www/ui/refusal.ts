// An error as the person at the page should read it.
import { type RidgepoleError, faultOf, phraseOf } from "../api/error.js";
import type { Phrase } from "../api/phrase.js";
import type { Control, Fault, Wording } from "../wasm/ridgepole.js";
import type { Session } from "./session.js";
import { type Notation, formatAngle, formatLength } from "./units.js";

/** Fractions of an inch are tried first, and then decimals. Three tell any two lengths apart. */
const INCH_DIGITS = [undefined, 2, 3];

function formatted(value: number, control: Control, notation: Notation, inchDigits?: number): string {
  if (control === "length" || control === "heightMap") return formatLength(value, notation, 3, inchDigits);
  return control === "angle" ? formatAngle(value, notation, 3) : notation.language.number(value);
}

function filledIn({ template, numbers, control }: Wording, session: Session): string {
  // A value just past a limit must not read the same as that limit.
  const attempts = INCH_DIGITS.map((digits) => numbers.map((value) => formatted(value, control, session, digits)));
  const areDistinct = (texts: string[]): boolean => new Set(texts).size === new Set(numbers).size;
  const texts = attempts.find(areDistinct) ?? attempts.at(-1) ?? [];
  return session.t(template).replaceAll("{}", () => texts.shift() ?? "");
}

/** Why, in the user's language and units. */
export function reasonText(session: Session, fault: Fault, phrase: Phrase = { key: fault.reason }): string {
  return fault.wording ? filledIn(fault.wording, session) : session.t(phrase.key, phrase.values);
}

/** What is at fault and why. `label` is that of the control which the user has just changed, as it is shown. */
export function errorText(session: Session, error: RidgepoleError, label?: string): string {
  const { t } = session;
  const fault = faultOf(error);
  const declared = fault.wording?.label;
  const subject = label ?? (declared ? t(declared) : fault.field);
  const reason = reasonText(session, fault, phraseOf(error));
  return subject ? t("{subject}: {reason}", { subject, reason }) : reason;
}
