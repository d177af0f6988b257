// The live roof report.
import { type TemplateResult, html } from "lit-html";
import { Download } from "lucide";
import { connectionOf } from "../api/connection.js";
import type { Highlight, RoofEdgeKind, RoofFace } from "../api/types.js";
import { compass, riseIn12, rounded, titled } from "../api/words.js";
import { button, unitsField } from "./controls.js";
import { download } from "./disk.js";
import type { Session } from "./session.js";
import { formatArea, formatLength } from "./units.js";

/** The panel lists this many slopes; the CSV has them all. */
const LISTED = 120;

export function reportPanel(session: Session): { title: string; content: unknown } {
  const { lot, units } = session;
  const ids = session.status.selection.ids.filter((chosen) => connectionOf(lot).read((core) => core.hasSlopes(chosen)));
  const id = ids.length > 0 ? ids : undefined;
  const report = lot.roofReport(id);
  const row = (what: Highlight, name: string, cells: string[]): TemplateResult => {
    const [light, dim] = [() => session.set({ highlight: what }), () => session.set({ highlight: {} })];
    return html`<tr tabindex="0" @pointerenter=${light} @focus=${light} @pointerleave=${dim} @blur=${dim}>
      <th scope="row">${name}</th>
      ${cells.map((text) => html`<td>${text}</td>`)}
    </tr>`;
  };
  const slope = (face: RoofFace): TemplateResult =>
    row(
      { faces: [{ roof: face.roof, face: face.face }] },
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
      ${unitsField(session)}
      ${button("Download CSV", () => download(lot.exportRoofReport({ id, units }), "roof-report.csv"), { icon: Download })}`,
  };
}
