// Numbers, lengths and angles as people type them.
import { type Phrase, word } from "../api/phrase.js";
import { FOOT } from "../api/words.js";
import { INCH, type Notation } from "./units.js";

/** A number, or else why the text is none, in a sentence that takes the field's `{label}`. */
export type Reading = number | Phrase;

const METRES: Record<string, number> = { m: 1, cm: 0.01, mm: 0.001, '"': INCH, in: INCH, "'": FOOT, ft: FOOT };
const NO_LENGTH = { key: word(`{label} takes a length, such as 2.5, 250 cm or 8' 6".`) };
const NO_ANGLE = { key: word("{label} takes a number of degrees, or a slope such as 8:12 or 67%.") };
const NO_NUMBER = { key: word("{label} takes a number.") };
const NO_AMOUNT = { key: word("{label} takes a number that is 0 or more, without a unit.") };
const AMBIGUOUS = {
  ",": word("{label} could be {whole} mm or {decimal} mm: leave out the comma."),
  ".": word("{label} could be {whole} mm or {decimal} mm: leave out the point."),
};

/** The decimal marks that the fields show, and that the user is used to. They differ in a foreign page. */
interface Marks {
  shown: string;
  usual: string;
}

/** Languages that are written from the right put one before a minus. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;
const DIGITS = String.raw`\d{1,3}(?:\s\d{3})+(?![\d/])(?:[.,]\d*)?|[\d.,]+`;
const TERM = new RegExp(
  String.raw`\s*-?\s*(?:(\d+)/(\d+)|(${DIGITS})(?:[\s-]+(\d+)/(\d+))?)\s*(mm|cm|m|ft|in|'|")?`,
  "gy",
);

function decimalMark(tag: string): string {
  return new Intl.NumberFormat(tag, { numberingSystem: "latn" }).format(0.5).includes(",") ? "," : ".";
}

/** "1,200" is a thousand and more in one language, and a little more than one in another. */
function oneMarkBeforeThree(digits: string, unit: string | undefined, marks: Marks): Reading {
  const mark = digits.includes(",") ? "," : ".";
  const whole = Number(digits.replace(mark, ""));
  const decimal = Number(digits.replace(mark, "."));
  // What a field shows must read back as the same, and it shows neither millimetres nor centimetres.
  const isOwnWriting = mark === marks.shown && unit !== "mm" && unit !== "cm";
  if (mark !== marks.usual && !isOwnWriting) return whole;
  if (unit !== "mm") return decimal;
  return { key: AMBIGUOUS[mark], values: { whole, decimal } };
}

/** Without a sign. NaN if it is no number at all. */
function readDigits(text: string, unit: string | undefined, marks: Marks): Reading {
  const digits = text.replaceAll(/\s/g, "");
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return oneMarkBeforeThree(digits, unit, marks);
  if (/^(\d+[.,]?\d*|[.,]\d+)$/.test(digits)) return Number(digits.replace(",", "."));
  if (/^\d{1,3}(,\d{3})+(\.\d*)?$/.test(digits)) return Number(digits.replaceAll(",", ""));
  if (/^\d{1,3}(\.\d{3})+(,\d*)?$/.test(digits)) return Number(digits.replaceAll(".", "").replace(",", "."));
  return NaN;
}

function plainNumber(text: string): number {
  const plain = text.replace(DIRECTION_MARKS, "").trim().replace("−", "-").replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

const orElse = (value: number, reason: Phrase): Reading => (Number.isFinite(value) ? value : reason);

export function readNumber(text: string): Reading {
  const share = /^(.+)%\s*$/.exec(text)?.[1];
  return orElse(share === undefined ? plainNumber(text) : plainNumber(share) / 100, NO_NUMBER);
}

/** Takes a price or a size as "1200", "1,200.50", "1.200,50" and "$12". */
export function readAmount(text: string, { language }: Notation, browserTag = navigator.language): Reading {
  const marks = { shown: decimalMark(language.tag), usual: decimalMark(browserTag) };
  const amount = readDigits(text.replaceAll(/\p{Currency_Symbol}/gu, "").trim(), undefined, marks);
  return typeof amount === "number" ? orElse(amount, NO_AMOUNT) : amount;
}

/** Takes "35", "35°", "8:12", "8/12", "8 in 12" and "67%". */
export function readAngle(text: string): Reading {
  const plain = tidied(text).replace(/(\d+)\s+(\d+)\/(\d+)/, (_, whole, top, bottom) =>
    String(Number(whole) + top / bottom),
  );
  const slope = /^(.+?)(?::|\/| in )(.+)$/.exec(plain) ?? /^(.+)%$/.exec(plain);
  if (!slope) return orElse(plainNumber(text.replace(/(°|deg)\s*$/, "")), NO_ANGLE);
  const [, rise = "", run = "100"] = slope;
  const gradient = plainNumber(rise) / plainNumber(run);
  return Number.isFinite(gradient) ? (Math.atan(gradient) * 180) / Math.PI : NO_ANGLE;
}

function tidied(text: string): string {
  return text
    .toLowerCase()
    .replace(DIRECTION_MARKS, "")
    .replaceAll(/[¼-¾⅛-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC").replace("⁄", "/")}`)
    .replace("−", "-")
    .replace(/''|[″”“]|inch(es)?/g, '"')
    .replace(/[′’‘]|f(ee|oo)t/g, "'")
    .trim();
}

/** Takes "2,5", "250 cm", "8' 6"" and "6 1/2 in". A bare number is metres or feet, or inches after feet. */
export function readLength(text: string, { units, language }: Notation, browserTag = navigator.language): Reading {
  const marks = { shown: decimalMark(language.tag), usual: decimalMark(browserTag) };
  const plain = tidied(text);
  const terms = [...plain.matchAll(TERM)];
  if (plain === "" || terms.map(([whole]) => whole).join("") !== plain) return NO_LENGTH;
  let bareScale = units === "metric" ? 1 : FOOT;
  let metres = 0;
  let lastScale = Infinity;
  for (const [, top, bottom, digits = "0", above = top ?? 0, below = bottom ?? 1, unit] of terms) {
    const amount = readDigits(digits, unit, marks);
    if (typeof amount !== "number") return amount;
    const scale = (unit ? METRES[unit] : bareScale) ?? NaN;
    // Two lengths in one field are a forgotten Tab, and not a sum.
    if (!(scale < lastScale)) return NO_LENGTH;
    lastScale = scale;
    metres += (amount + Number(above) / Number(below)) * scale;
    bareScale = unit && scale === FOOT ? INCH : NaN;
  }
  return orElse(plain.startsWith("-") ? -metres : metres, NO_LENGTH);
}
