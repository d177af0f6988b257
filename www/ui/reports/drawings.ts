// The options of the set of sheets, and the button that makes it.
import { type TemplateResult, html, nothing } from "lit-html";
import { Files, Trash2 } from "lucide";
import type { Entity, PaperSize, Sheet } from "../../api/types.js";
import { CONSTANTS } from "../../wasm/declared.js";
import { button, choiceField, flagField, unitsField } from "../controls.js";
import { toolIcon } from "../icons.js";
import { painted } from "../notice.js";
import type { Session } from "../session.js";
import { note } from "./rows.js";
import { showSheets } from "./sheets.js";

/** Smaller drawings than this are only made where nothing larger fits. */
const SMALLEST_OFFERED = 500;
const FIRST_LETTER = 65;
/** A set has one for each letter at most. */
const MOST_SECTIONS = 26;
const FITTED = "fitted";

const paperOf = ({ shell, units }: Session): PaperSize => shell.reports.paper ?? CONSTANTS.sheets[units].paper;

/** One that was chosen in the other units is dropped. */
function scaleOf({ shell, units }: Session): number | undefined {
  return CONSTANTS.sheets[units].scales.find(([scale]) => scale === shell.reports.scale)?.[0];
}

async function makeDrawings(session: Session): Promise<void> {
  const { lot, shell, units, language, keeping, t } = session;
  const options = {
    units,
    language,
    paper: paperOf(session),
    scale: scaleOf(session),
    ids: shell.reports.chosen(shell.reports.drawsSelection),
    project: keeping.name ?? "",
    date: new Date().toLocaleDateString(language.tag, { dateStyle: "medium" }),
  };
  const cancelling = new AbortController();
  const draw = async (onProgress: (done: number, total: number) => void): Promise<Sheet[]> => {
    await painted();
    return lot.exportSheets({ ...options, onProgress, signal: cancelling.signal });
  };
  try {
    showSheets(session, await shell.during(t("Drawing the sheets"), draw, () => cancelling.abort()));
  } catch (error) {
    if (!cancelling.signal.aborted) throw error;
  }
}

/** The lines that have been chosen, which the view of the whole house does not show. */
function sectionRows(session: Session): unknown {
  const { lot, shell, status, t } = session;
  const row = ({ id }: Entity, index: number): TemplateResult => {
    const name = t("Section {letter}", { letter: String.fromCodePoint(FIRST_LETTER + index) });
    const select = button(name, () => session.set({ selection: [id] }), { pressed: status.selection.ids.includes(id) });
    const remove = (): void => session.attemptEdit(() => lot.remove(id));
    return html`<div class="listed">${select}${button(t("Delete"), remove, { icon: Trash2, bare: true })}</div>`;
  };
  const lines = shell.reports.remember("sections", [], () => lot.list("section-line"));
  return lines.slice(0, MOST_SECTIONS).map(row);
}

export function drawingsTab(session: Session): { title: string; content: unknown } {
  const { shell, tools, status, units, t } = session;
  const { reports } = shell;
  const scales = new Map(
    CONSTANTS.sheets[units].scales
      .filter(([scale]) => scale <= SMALLEST_OFFERED)
      .map(([scale, name]) => [String(scale), name]),
  );
  const scaleField = choiceField(
    t("Scale"),
    String(scaleOf(session) ?? FITTED),
    [FITTED, ...scales.keys()],
    (scale) => void (reports.scale = scale === FITTED ? undefined : Number(scale)),
    (scale) => scales.get(scale) ?? t("Best fit"),
  );
  const choosePaper = (paper: string): void => void (reports.paper = paper as PaperSize);
  const sectionTool = button(t("Choose where a section cuts"), () => tools.take("section-line"), {
    icon: toolIcon("section-line"),
    pressed: status.tool === "section-line",
  });
  const onlySelection = (isOn: boolean): void => void (reports.drawsSelection = isOn);
  return {
    title: t("Drawings"),
    content: [
      note(t("Plans of each level and of the roof, four elevations, sections and schedules, at a true scale.")),
      choiceField(t("Paper"), paperOf(session), CONSTANTS.papers, choosePaper, String),
      scaleField,
      session.shows("units") ? unitsField(session) : nothing,
      reports.chosen(true) ? flagField(t("Only the selection"), reports.drawsSelection, onlySelection) : nothing,
      tools.offers("section-line") ? [sectionTool, sectionRows(session)] : nothing,
      button(t("Make the drawings"), () => session.attempt(() => makeDrawings(session), t("Drawings")), {
        icon: Files,
        isMain: true,
      }),
    ],
  };
}
