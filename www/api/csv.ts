// The roof report for a spreadsheet.
import type { Id, RoofFace, RoofReport, Units } from "./types.js";
import { FOOT, checkUnits, riseIn12, rounded } from "./words.js";

/** A cell that a spreadsheet would run as a formula is marked as text. */
function cell(value: string | number): string {
  if (typeof value === "number") return rounded(value);
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function reportCsv(report: RoofReport, units: Units = "metric", nameOf: (roof: Id) => string): string {
  checkUnits(units);
  const unit = units === "metric" ? "m" : "ft";
  const scaled = (value: number, power: number): number => (units === "metric" ? value : value / FOOT ** power);
  const slope = (face: RoofFace): (string | number)[] => [
    "slope",
    nameOf(face.roof),
    face.roof,
    face.face,
    scaled(face.area, 2),
    face.pitch,
    Number(riseIn12(face)),
    face.azimuth ?? "",
    "",
    face.assumed ? "yes" : "no",
  ];
  const rows = [
    [
      "item",
      "roof",
      "id",
      "face",
      `area (${unit}2)`,
      "pitch (degrees)",
      "rise in 12",
      "azimuth (degrees)",
      `length (${unit})`,
      "assumed",
    ],
    ...report.faces.map(slope),
    ["total", "", "", "", scaled(report.area, 2), "", "", "", "", ""],
    ...Object.entries(report.lengths).map(([kind, length]) => [
      kind,
      "",
      "",
      "",
      "",
      "",
      "",
      "",
      scaled(length, 1),
      "",
    ]),
  ];
  // The byte-order mark tells a spreadsheet that it is UTF-8.
  return `\ufeff${rows.map((row) => row.map(cell).join(",")).join("\r\n")}\r\n`;
}
