// The live roof report, and its CSV.
import { type TemplateResult, html } from "lit-html";
import { Download } from "lucide";
import type { Highlight, Id, RoofEdgeKind, RoofFace, RoofReport } from "../api/types.js";
import type { Session } from "../element/session.js";
import { button, choiceField } from "./controls.js";
import { download } from "./files.js";
import { describe } from "./inspector.js";
import { compass, formatArea, formatLength, inFeet, rounded, titled } from "./units.js";

/** The panel lists this many slopes; the CSV has them all. */
const LISTED = 120;

const riseIn12 = ({ pitch }: RoofFace): string => rounded(12 * Math.tan((pitch * Math.PI) / 180), 1);

/** A cell that a spreadsheet would run as a formula is marked as text. */
function cell(value: string | number): string {
  if (typeof value === "number") return rounded(value);
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function toCsv(session: Session, report: RoofReport): string {
  const isMetric = session.units === "metric";
  const [unit, scaled] = [
    isMetric ? "m" : "ft",
    (value: number, power: number): number => (isMetric ? value : inFeet(value, power)),
  ];
  const slope = (face: RoofFace): (string | number)[] => [
    "slope",
    describe(session.lot.get(face.roof)),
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

export function reportPanel(session: Session): { title: string; content: unknown } {
  const { lot, units } = session;
  const isRoofed = (id: Id): boolean => ["roof", "auto-roof", "building", "dormer"].includes(lot.get(id).type);
  const ids = session.status.selection.ids.filter(isRoofed);
  const report = lot.roofReport(ids.length > 0 ? ids : undefined);
  const row = (what: Highlight, name: string, cells: string[]): TemplateResult => {
    const [light, dim] = [() => session.set("highlight", what), () => session.set("highlight", {})];
    return html`<tr tabindex="0" @pointerenter=${light} @focus=${light} @pointerleave=${dim} @blur=${dim}>
      <th scope="row">${name}</th>
      ${cells.map((text) => html`<td>${text}</td>`)}
    </tr>`;
  };
  const slope = (face: RoofFace): TemplateResult =>
    row(
      { faces: [face].map(({ roof, face: number }) => ({ roof, face: number })) },
      `${titled(compass(face.azimuth))}${face.assumed ? " (assumed)" : ""}`,
      [
        face.azimuth === null ? "" : `${rounded(face.azimuth, 0)}°`,
        `${rounded(face.pitch, 1)}° · ${riseIn12(face)}:12`,
        formatArea(face.area, units),
      ],
    );
  const lengths = Object.entries(report.lengths).filter(
    ([kind, length]) => length > 0 || !["abutment", "break"].includes(kind),
  );
  return {
    title: ids.length > 0 ? "Roof report: selection" : "Roof report: whole lot",
    content: html`<div class="field"><span>Area</span><b>${formatArea(report.area, units)}</b></div>
      <table aria-label="Slopes">
        <thead>
          <tr>
            ${["Slope", "Azimuth", "Pitch", "Area"].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${report.faces.slice(0, LISTED).map(slope)}
        </tbody>
      </table>
      <table aria-label="Lengths">
        <tbody>
          ${lengths.map(([kind, length]) => row({ edges: kind as RoofEdgeKind }, titled(kind), [formatLength(length, units)]))}
        </tbody>
      </table>
      ${report.faces.length > LISTED ? html`<p class="note">The CSV has all ${report.faces.length} slopes.</p>` : ""}
      ${choiceField("Units", units, ["metric", "imperial"], (chosen) => (session.units = chosen as typeof units))}
      ${button("Download CSV", () => download(toCsv(session, report), "roof-report.csv"), { icon: Download })}`,
  };
}
