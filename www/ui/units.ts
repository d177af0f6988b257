// Lengths and areas as people read and type them.
import type { Units } from "../api/types.js";
import { FOOT, rounded } from "../api/words.js";

const INCH = FOOT / 12;
const METRES: Record<string, number> = { m: 1, cm: 0.01, mm: 0.001, '"': INCH, in: INCH, "'": FOOT, ft: FOOT };

export function formatLength(metres: number, units: Units, digits = 2, inchDigits = 1): string {
  if (units === "metric") return `${rounded(metres, digits)} m`;
  const inches = Number((Math.abs(metres) / INCH).toFixed(inchDigits));
  return `${metres < 0 ? "-" : ""}${Math.floor(inches / 12)}' ${rounded(inches % 12, inchDigits)}"`;
}

export function formatArea(squareMetres: number, units: Units): string {
  return units === "metric" ? `${squareMetres.toFixed(2)} m²` : `${(squareMetres / FOOT ** 2).toFixed(1)} ft²`;
}

export function parseNumber(text: string): number {
  const plain = text.trim().replace(",", ".").replace(/\s*°$/, "");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

/** Takes "2,5", "250 cm", "8' 6"" and "6 1/2 in". A bare number is metres or feet, or inches after feet. */
export function parseLength(text: string, units: Units): number {
  const plain = text
    .toLowerCase()
    .replaceAll(",", ".")
    .replace(/''|[″”“]|inch(es)?/g, '"')
    .replace(/[′’‘]|f(ee|oo)t/g, "'")
    .trim();
  const term = /\s*-?\s*(?:(\d+)\/(\d+)|(\d+\.?\d*|\.\d+)(?:\s+(\d+)\/(\d+))?)\s*(mm|cm|m|ft|in|'|")?/gy;
  const terms = [...plain.matchAll(term)];
  if (plain === "" || terms.map((match) => match[0]).join("") !== plain) return NaN;
  const scales = terms.map((match, index) =>
    match[6]
      ? METRES[match[6]]
      : index === 0
        ? units === "metric"
          ? 1
          : FOOT
        : METRES[terms[index - 1]?.[6] ?? ""] === FOOT
          ? INCH
          : NaN,
  );
  if (terms.slice(0, -1).some((match) => !match[6])) return NaN;
  const amounts = terms.map(
    ([, top, bottom, whole = 0, above = top ?? 0, below = bottom ?? 1]) =>
      Number(whole) + Number(above) / Number(below),
  );
  return (
    amounts.reduce((sum, amount, index) => sum + amount * (scales[index] ?? NaN), 0) * (plain.startsWith("-") ? -1 : 1)
  );
}
