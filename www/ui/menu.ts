// The lot's menu: files, exports and settings.
import { nothing } from "lit-html";
import { FilePlus, FolderOpen, History, Save } from "lucide";
import { Lot } from "../api/lot.js";
import { fileNameOf, stemOf } from "../storage/names.js";
import { CONSTANTS } from "../wasm/declared.js";
import { button, flagField, section, unitsField } from "./controls.js";
import { chooseFile, download } from "./disk.js";
import { Form } from "./form.js";
import { rulerFields, storeyHeightFields } from "./measuring.js";
import { painted } from "./notice.js";
import { openFile } from "./open.js";
import { takePicture } from "./photo-panel.js";
import type { Session } from "./session.js";

export function menu(session: Session): unknown[] {
  const { lot, shell, units, status, keeping } = session;
  const stem = stemOf(keeping.name);
  const sheet = (name: string): string => (keeping.name ? `${stem} ${name}` : name);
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
    item(label, () => shell.during(`Writing ${name}`, async () => download(await painted().then(make), name)), options);
  const editing = [
    item("New lot", () => session.offer({ lot: new Lot(), name: "New lot", isNew: true }), { icon: FilePlus }),
    item(
      "Open a lot or GeoJSON",
      () =>
        chooseFile(".json,.geojson,.ridgepole,.png,.jpg,.jpeg,.glb", (file) =>
          session.attempt(() => openFile(session, file)),
        ),
      { icon: FolderOpen },
    ),
  ];
  return [
    session.isReadOnly ? nothing : editing,
    save("Save to a file", fileNameOf(keeping.name), () => lot.save(), { icon: Save }),
    keeping.autosave && !session.isReadOnly
      ? item("Earlier versions", () => shell.toggle("saving"), { icon: History })
      : nothing,
    section("Export", [
      save("3D model (GLB)", `${stem}.glb`, () => lot.exportGlb(shell.exportOptions)),
      save("3D model (OBJ)", `${stem}.obj`, () => lot.exportObj({ ground: shell.exportOptions.ground })),
      exportFlag("With the ground", "ground"),
      exportFlag("With collision nodes", "collision"),
      save("Plan of this level (SVG)", sheet(`level-${status.level}.svg`), () =>
        lot.exportPlan(status.level, { units }),
      ),
      save("Roof plan (SVG)", sheet("roof.svg"), () => lot.exportRoofPlan({ units })),
      item("Picture of the view (PNG)", () => takePicture(session)),
    ]),
    session.isReadOnly ? nothing : section("Lot size", settings.rows(CONSTANTS.settingsRows)),
    session.isReadOnly ? nothing : section("Heights of storeys", storeyHeightFields(session)),
    session.isReadOnly ? unitsField(session) : rulerFields(session),
  ];
}
