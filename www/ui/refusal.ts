// What the core says, and any error, as the person at the page should read it.
import { type RidgepoleError, faultOf, phraseOf } from "../api/error.js";
import type { Context, Translator } from "../languages/translator.js";
import type { Fault, Filler, Phrase } from "../wasm/ridgepole.js";
import { type Notation, formatAngle, formatLength } from "./units.js";

export interface Reader extends Notation {
  readonly t: Translator;
}

/** The core's phrase for a text that is the user's or the host's own. */
const VERBATIM = "{text}";
/** Fractions of an inch are tried first, and then decimals. Three tell any two lengths apart. */
const INCH_DIGITS = [undefined, 2, 3];

/** A value just past a limit must not read the same as that limit. */
function inchDigitsFor(reader: Reader, { values }: Phrase): number | undefined {
  const lengths = new Set(values.flatMap(([, filler]) => ("length" in filler ? [filler.length] : [])));
  const areDistinct = (digits: number | undefined): boolean =>
    new Set([...lengths].map((length) => formatLength(length, reader, 3, digits))).size === lengths.size;
  return INCH_DIGITS.at(INCH_DIGITS.findIndex(areDistinct));
}

/** In the user's language and units. */
export function phraseText(reader: Reader, phrase: Phrase): string {
  const inchDigits = inchDigitsFor(reader, phrase);
  const written = (filler: Filler): string | number => {
    if ("length" in filler) return formatLength(filler.length, reader, 3, inchDigits);
    if ("angle" in filler) return formatAngle(filler.angle, reader, 3);
    if ("phrase" in filler) return phraseText(reader, filler.phrase);
    return "number" in filler ? filler.number : filler.text;
  };
  const values = Object.fromEntries(phrase.values.map(([name, filler]) => [name, written(filler)]));
  if (phrase.text === VERBATIM) return String(values.text);
  return phrase.context ? reader.t.in(phrase.context as Context, phrase.text, values) : reader.t(phrase.text, values);
}

function withSubject({ t }: Reader, subject: string | undefined, reason: string): string {
  return subject ? t("{subject}: {reason}", { subject, reason }) : reason;
}

/** For the pointer, where only a declared field is worth naming. */
export function refusalText(reader: Reader, { wording: { label, phrase } }: Fault): string {
  return withSubject(reader, label ? reader.t(label) : undefined, phraseText(reader, phrase));
}

export function reasonText(reader: Reader, error: RidgepoleError): string {
  const { wording } = faultOf(error);
  const { key, values } = phraseOf(error);
  return wording ? phraseText(reader, wording.phrase) : reader.t(key, values);
}

/** What is at fault and why. `label` is that of the control which the user has just changed, as it is shown. */
export function errorText(reader: Reader, error: RidgepoleError, label?: string): string {
  const declared = faultOf(error).wording?.label;
  const own = declared ? reader.t(declared) : undefined;
  // A rule may be about another field than the one that was changed.
  const subject = error.code === "not-allowed" ? (own ?? label) : (label ?? own ?? error.field);
  return withSubject(reader, subject, reasonText(reader, error));
}
