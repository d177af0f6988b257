// The sun on each slope, and the solar panels.
import { type TemplateResult, html, nothing } from "lit-html";
import { Sun, X } from "lucide";
import type { Entity, TakeoffSlope, SolarPanelSummary, SunMeasure } from "../../api/types.js";
import { capitalised } from "../../api/words.js";
import { CONSTANTS } from "../../wasm/declared.js";
import { facing } from "../compass.js";
import { button } from "../controls.js";
import { toolIcon } from "../icons.js";
import type { Session } from "../session.js";
import { placeField } from "../sun-panel.js";
import { formatPitch } from "../units.js";
import { LISTED, letteredSlopes, litRow, note, table } from "./rows.js";

function lotPanels({ shell, lot }: Session): SolarPanelSummary {
  return shell.reports.remember("panels", [], () => lot.solarPanels());
}

function panelCount(session: Session, { count, kilowattsPeak }: SolarPanelSummary): TemplateResult {
  const { t, language } = session;
  const text = t("{count} · {power} kWp", { count, power: language.number(kilowattsPeak, 2) });
  return html`<div class="field"><span>${t("Solar panels")}</span><b>${count > 0 ? text : 0}</b></div>`;
}

/** What the inspector has for an array beside its fields. */
export function arrayButtons(session: Session, { id }: Entity<"solar-array">): unknown[] {
  const { lot, status, t } = session;
  const edit = (run: () => unknown) => (): void => session.attemptEdit(run);
  const refill = edit(() => lot.update(id, { panels: [] }));
  const removeAll = edit(() => lot.remove(id));
  const mayRemove = session.viewer.mayRemove("solar-array");
  return [
    panelCount(session, lot.solarPanels(id)),
    status.selection.group ? note(t("Delete takes out the marked panel alone.")) : nothing,
    button(t("Fill the slope again"), refill),
    mayRemove ? button(t("Remove all from this slope"), removeAll) : nothing,
  ];
}

/** What the tool has beside its fields. */
export function toolNotes(session: Session): unknown[] {
  const next = session.t("These are for the next slope that you click. Click a filled one again to change it.");
  return [panelCount(session, lotPanels(session)), note(next)];
}

/** Says that a change to a roof has left panels out, and offers to lay them again. */
function losses(session: Session): unknown {
  const { lot, shell, t } = session;
  const ask = (): Entity<"solar-array">[] => lot.list("solar-array").filter(({ problem }) => problem);
  const harmed = shell.reports.remember("harmed", [], ask);
  if (harmed.length === 0) return nothing;
  const built = lotPanels(session).panels.filter((panel) => harmed.some(({ id }) => id === panel.id));
  const count = harmed.reduce((sum, { panels }) => sum + panels.length, 0) - built.length;
  const refill = (): void => harmed.forEach(({ id }) => lot.update(id, { panels: [] }));
  return [
    html`<p class="problem">${capitalised(t("panels that no longer fit are left out: {count}", { count }))}</p>`,
    session.isReadOnly ? nothing : button(t("Fill the slope again"), () => session.attemptEdit(refill)),
  ];
}

/** Over the picture, for as long as the heat map is on. */
export function sunLegend(session: Session): unknown {
  const { t, language, shell } = session;
  const { sun } = shell.reports;
  if (!sun.measure || (!sun.slopes && sun.progress === undefined)) return nothing;
  const bands = CONSTANTS.heatColours.map((colour) => html`<i .style=${`background: rgb(${colour})`}></i>`);
  const scale = html`<div class="bands">${bands}</div>
    <div class="heading">${[0, 0.5, 1].map((share) => html`<small>${language.percent(share)}</small>`)}</div>`;
  const close = button(sun.slopes ? t("Hide the heat map") : t("Cancel"), () => sun.turn(null), {
    icon: X,
    bare: true,
  });
  const choice = (measure: SunMeasure, label: string): TemplateResult =>
    button(label, () => sun.turn(measure), { pressed: sun.measure === measure });
  const choices = [choice("access", t("Unshaded")), choice("exposure", t("Of the best"))];
  return html`<div class="legend card" role="group" aria-label=${t("Heat map")}>
    <div class="heading">${sun.slopes ? choices : html`<span>${t("Following a year's sun")}</span>`}${close}</div>
    ${sun.slopes ? scale : html`<progress aria-label=${t("Progress")} value=${sun.progress ?? 0}></progress>`}
  </div>`;
}

function slopeTable(session: Session, panels: SolarPanelSummary): TemplateResult {
  const { t, language, shell } = session;
  const row = ({ letter, roof, face, azimuth, pitch }: TakeoffSlope): TemplateResult => {
    const isOfIt = (other: { roof: number; face: number }): boolean => other.roof === roof && other.face === face;
    const found = shell.reports.sun.slopes?.find(isOfIt);
    const shares = [found?.access, found?.exposure].map((share) =>
      share === undefined ? "–" : language.percent(share),
    );
    const name = `${letter} · ${t(facing(azimuth).alone)}`;
    const count = panels.panels.filter(isOfIt).length;
    return litRow(session, { faces: [{ roof, face }] }, name, [
      formatPitch(Math.round(pitch * 100) / 100, session),
      ...shares,
      count || "",
    ]);
  };
  const headings = [t("Slope"), t("Pitch"), t("Unshaded"), t("Of the best"), t.in("narrow", "Panels")];
  const rows = letteredSlopes(session).slice(0, LISTED).map(row);
  return table(
    t("Slopes"),
    headings,
    html`<tbody>
      ${rows}
    </tbody>`,
  );
}

export function solarTab(session: Session): { title: string; content: unknown } {
  const { lot, shell, tools, status, t } = session;
  const { sun } = shell.reports;
  const { place } = lot.settings();
  const panels = lotPanels(session);
  const showMap = (): void => {
    if (sun.measure) return sun.turn(null);
    if (!status.showAllLevels) session.set("toggleWholeHouse");
    sun.turn("access");
    shell.side.makeWay();
  };
  const toolButton = (name: string, label: string): unknown =>
    tools.offers(name)
      ? button(label, () => tools.take(name), { icon: toolIcon(name), pressed: status.tool === name })
      : nothing;
  const meaning = t(
    "Unshaded is the share of a clear year's direct sun that reaches the slope. Of the best compares what it gets with an open slope that faces the sun best. Neither is a yield: weather is not counted.",
  );
  return {
    title: t("Sun and solar panels"),
    content: [
      placeField(session, place, { showsRealSun: false }),
      place ? nothing : note(t("Give the lot's latitude and longitude to see the sun on its roofs.")),
      html`<div class="actions">
        ${button(t("Heat map"), showMap, { icon: Sun, pressed: sun.measure !== null, disabled: !place })}
        ${toolButton("solar-panels", t("Add panels"))}${toolButton("north", t("True north"))}
      </div>`,
      panelCount(session, panels),
      losses(session),
      letteredSlopes(session).length > 0
        ? [slopeTable(session, panels), note(meaning)]
        : note(t("There is no roof yet.")),
    ],
  };
}
