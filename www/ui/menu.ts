// The lot's menu: files, exports and settings.
import { html, nothing } from "lit-html";
import { FilePlus, FolderOpen, History, Save } from "lucide";
import { Lot } from "../api/lot.js";
import { fileNameOf, stemOf } from "../storage/names.js";
import { CONSTANTS } from "../wasm/declared.js";
import { button, flagField, section, unitsField } from "./controls.js";
import { chooseFile, download, nameForFiles } from "./disk.js";
import { Form } from "./form.js";
import { rulerFields, storeyHeightFields } from "./measuring.js";
import { painted } from "./notice.js";
import { openFile } from "./open.js";
import { takePicture } from "./photo-panel.js";
import type { Session } from "./session.js";

export function menu(session: Session): unknown[] {
  const { lot, shell, units, status, keeping, t } = session;
  const lotName = nameForFiles(t, keeping.name);
  const stem = stemOf(lotName);
  const sheet = (name: string): string => (keeping.name ? `${stem} ${name}.svg` : `${name}.svg`);
  const item = (label: string, run: () => unknown, options = {}): unknown =>
    button(label, () => void (shell.closePopups(), session.attempt(run)), options);
  const exportFlag = (label: string, key: keyof typeof shell.exportOptions): unknown =>
    flagField(label, shell.exportOptions[key], (isOn) => {
      shell.exportOptions[key] = isOn;
    });
  const settings = new Form(session, lot.settings(), (fields, merge) =>
    lot.transaction(() => lot.configure(fields), { merge }),
  );
  const save = (label: string, name: string, make: () => BlobPart, options = {}): unknown =>
    item(
      label,
      () => shell.during(t("Writing {name}", { name }), async () => download(await painted().then(make), name)),
      options,
    );
  const editing = [
    item(t("New lot"), () => session.offer({ lot: new Lot(), name: t("New lot"), isNew: true }), { icon: FilePlus }),
    item(
      t("Open a lot or GeoJSON"),
      () =>
        chooseFile(".json,.geojson,.ridgepole,.png,.jpg,.jpeg,.glb", (file) =>
          session.attempt(() => openFile(session, file)),
        ),
      { icon: FolderOpen },
    ),
  ];
  return [
    session.isReadOnly ? nothing : editing,
    save(t("Save to a file"), fileNameOf(lotName), () => lot.save(), { icon: Save }),
    keeping.autosave && !session.isReadOnly
      ? item(t("Earlier versions"), () => shell.toggle("saving"), { icon: History })
      : nothing,
    section(t("Export"), [
      save(t("3D model (GLB)"), `${stem}.glb`, () => lot.exportGlb(shell.exportOptions)),
      save(t("3D model (OBJ)"), `${stem}.obj`, () => lot.exportObj({ ground: shell.exportOptions.ground })),
      exportFlag(t("With the ground"), "ground"),
      exportFlag(t("With collision nodes"), "collision"),
      save(t("Plan of this level (SVG)"), sheet(t("level-{level}", { level: status.level })), () =>
        lot.exportPlan(status.level, { units }),
      ),
      save(t("Roof plan (SVG)"), sheet(t("roof")), () => lot.exportRoofPlan({ units })),
      item(t("Picture of the view (PNG)"), () => takePicture(session)),
    ]),
    session.isReadOnly ? nothing : section(t("Lot size"), settings.rows(CONSTANTS.settingsRows)),
    session.isReadOnly ? nothing : section(t("Heights of storeys"), storeyHeightFields(session)),
    session.isReadOnly ? unitsField(session) : rulerFields(session),
    html`<slot name="menu"></slot>`,
  ];
}
