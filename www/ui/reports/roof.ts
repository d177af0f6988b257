// The live roof report.
import { type TemplateResult, html, nothing } from "lit-html";
import { Download } from "lucide";
import { connectionOf } from "../../api/connection.js";
import { names } from "../../api/phrase.js";
import type { RoofEdgeKind, RoofFace } from "../../api/types.js";
import { shippedFor } from "../../languages/shipped.js";
import { facing } from "../compass.js";
import { button, unitsField } from "../controls.js";
import { download } from "../disk.js";
import type { Session } from "../session.js";
import { formatAngle, formatArea, formatLength, formatSquares, riseIn12 } from "../units.js";
import { LISTED, letteredSlopes, litRow, table } from "./rows.js";

const USUAL_EDGES = names("edge", ["ridge", "hip", "valley", "eave", "rake"]);
/** They are listed only where a roof has them. */
const RARE_EDGES = names("edge", ["abutment", "break"]);

export function roofTab(session: Session): { title: string; content: unknown } {
  const { lot, units, t, language } = session;
  const ids = session.status.selection.ids.filter((chosen) => connectionOf(lot).read((core) => core.hasSlopes(chosen)));
  const id = ids.length > 0 ? ids : undefined;
  const report = lot.roofReport(id);
  // Only those who speak English or measure in feet give a pitch as its rise in 12.
  const showsRise = units === "imperial" || shippedFor(language.tag) === "en";
  const pitchText = (pitch: number): string =>
    formatAngle(pitch, session, 1) + (showsRise ? ` · ${language.number(riseIn12(pitch), 1)}:12` : "");
  const slope = (face: RoofFace): TemplateResult => {
    const direction = t(facing(face.azimuth).alone);
    const name = face.assumed ? t("{direction} (assumed)", { direction }) : direction;
    const letter = letteredSlopes(session).find(
      (other) => other.roof === face.roof && other.face === face.face,
    )?.letter;
    return litRow(session, { faces: [{ roof: face.roof, face: face.face }] }, `${letter} · ${name}`, [
      face.azimuth === null ? "" : formatAngle(face.azimuth, session, 0),
      pitchText(face.pitch),
      formatArea(face.area, session),
    ]);
  };
  const edgeKinds = [...USUAL_EDGES, ...RARE_EDGES.filter((kind) => report.lengths[kind] > 0)];
  const edge = (kind: RoofEdgeKind): TemplateResult =>
    litRow(session, { edges: kind }, t.titled("edge", kind), [formatLength(report.lengths[kind], session)]);
  const squares = html`<div class="field">
    <span>${t("Squares, without waste")}</span><b>${formatSquares(report.area, session)}</b>
  </div>`;
  const downloadCsv = (): void =>
    download(lot.exportRoofReport({ id, units, language: session.language }), `${t("roof-report")}.csv`);
  return {
    title: ids.length > 0 ? t("Roof report: selection") : t("Roof report: whole lot"),
    content: html`<div class="field"><span>${t("Area")}</span><b>${formatArea(report.area, session)}</b></div>
      ${units === "imperial" ? squares : nothing}
      ${table(
        t("Slopes"),
        [t("Slope"), t("Azimuth"), t("Pitch"), t("Area")],
        html`<tbody>
          ${report.faces.slice(0, LISTED).map(slope)}
        </tbody>`,
      )}
      <table aria-label=${t("Lengths")}>
        <tbody>
          ${edgeKinds.map(edge)}
        </tbody>
      </table>
      ${report.faces.length > LISTED ? html`<p class="note">${t("The CSV has all {count} slopes.", { count: report.faces.length })}</p>` : ""}
      ${unitsField(session)} ${button(t("Download CSV"), downloadCsv, { icon: Download })}`,
  };
}
