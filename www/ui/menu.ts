// The lot's menu: files, exports and settings.
import { html, nothing } from "lit-html";
import { FilePlus, Files, FolderOpen, History, ListChecks, Save, SolarPanel } from "lucide";
import { Lot } from "../api/lot.js";
import { fileNameOf, stemOf } from "../storage/names.js";
import { CONSTANTS } from "../wasm/declared.js";
import { button, section, unitsField } from "./controls.js";
import { chooseFile, download, nameForFiles } from "./disk.js";
import { Form } from "./form.js";
import type { Icon } from "./icons.js";
import { rulerFields, storeyHeightFields } from "./measuring.js";
import { modelExports } from "./model-exports.js";
import { painted } from "./notice.js";
import { canOpen, openFile } from "./open.js";
import { takePicture } from "./photo-panel.js";
import type { ReportTab } from "./reports/reports.js";
import type { Session } from "./session.js";

/** A new lot would remove all that is on this one. */
function canStartNew(session: Session): boolean {
  const mayBeEmptied = (): boolean =>
    session.lot.list().every(({ type, locked }) => !locked && session.viewer.mayRemove(type));
  return !session.isReadOnly && session.shows("new") && (!session.rules || mayBeEmptied());
}

export function menu(session: Session): unknown[] {
  const { lot, shell, units, status, keeping, t } = session;
  const lotName = nameForFiles(t, keeping.name);
  const stem = stemOf(lotName);
  const sheet = (name: string): string => (keeping.name ? `${stem} ${name}.svg` : `${name}.svg`);
  const item = (label: string, run: () => unknown, options = {}): unknown =>
    button(label, () => void (shell.closePopups(), session.attempt(run)), options);
  const settings = new Form(session, ["settings"], lot.settings(), (fields, merge) =>
    lot.transaction(() => lot.configure(fields), { merge }),
  );
  const save = (label: string, name: string, make: () => BlobPart | Promise<BlobPart>, options = {}): unknown =>
    item(
      label,
      () => shell.during(t("Writing {name}", { name }), async () => download(await painted().then(make), name)),
      options,
    );
  const startNew = (): unknown => session.offer({ lot: new Lot(), name: t("New lot"), isNew: true });
  const open = (): void =>
    chooseFile(
      ".json,.geojson,.geojsonl,.geojsons,.geojsonseq,.ndjson,.jsonl,.ridgepole,.png,.jpg,.jpeg,.glb",
      (file) => session.attempt(() => openFile(session, file)),
    );
  const report = (tab: ReportTab, label: string, icon: Icon): unknown =>
    shell.reports.offers(tab) ? item(label, () => shell.reports.show(tab), { icon }) : nothing;
  const lettering = { units, language: session.language };
  const exports = [
    modelExports(session, stem, save),
    save(t("Plan of this level (SVG)"), sheet(t("level-{level}", { level: status.level })), () =>
      lot.exportPlan(status.level, { ...lettering, areas: "inner" }),
    ),
    save(t("Roof plan (SVG)"), sheet(t("roof")), () => lot.exportRoofPlan(lettering)),
    item(t("Picture of the view (PNG)"), () => takePicture(session)),
  ];
  const lotSettings = [
    section(t("Lot size"), settings.rows(CONSTANTS.settingsRows)),
    section(t("Heights of storeys"), storeyHeightFields(session)),
  ];
  // An earlier version may be from before the rules.
  const hasVersions = keeping.autosave && !session.isReadOnly && !session.rules;
  const closeForButton = ({ target }: Event): unknown =>
    (target as Element).closest("button, a") && shell.closePopups();
  return [
    canStartNew(session) ? item(t("New lot"), startNew, { icon: FilePlus }) : nothing,
    canOpen(session) ? item(t("Open a lot or GeoJSON"), open, { icon: FolderOpen }) : nothing,
    session.shows("save") ? save(t("Save to a file"), fileNameOf(lotName), () => lot.save(), { icon: Save }) : nothing,
    hasVersions ? item(t("Earlier versions"), () => shell.toggle("saving"), { icon: History }) : nothing,
    report("quantities", t("Quantities and prices"), ListChecks),
    report("drawings", t("Drawings to print"), Files),
    report("solar", t("Sun and solar panels"), SolarPanel),
    session.shows("export") ? section(t("Export"), exports) : nothing,
    session.isReadOnly || !session.shows("settings") ? nothing : lotSettings,
    session.isReadOnly && session.shows("units") ? unitsField(session) : rulerFields(session),
    html`<slot name="menu" @click=${closeForButton}></slot>`,
  ];
}
