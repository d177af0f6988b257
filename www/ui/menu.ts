// The lot's menu: files, exports and settings.
import { html, nothing } from "lit-html";
import { FilePlus, FolderOpen, Save } from "lucide";
import { Lot } from "../api/lot.js";
import type { Session } from "../element/session.js";
import { button, choiceField, section } from "./controls.js";
import { chooseFile, download, offerLot, openFile } from "./files.js";
import { Form } from "./form.js";

export function menu(session: Session): unknown[] {
  const { lot, shell, units, status } = session;
  const item = (label: string, run: () => unknown, options = {}): unknown =>
    button(label, () => void (shell.closePopups(), session.attempt(run)), options);
  const exporting = new Form(session, shell.exportOptions, (fields) => Object.assign(shell.exportOptions, fields));
  const settings = new Form(session, lot.settings(), (fields, merge) =>
    lot.transaction(() => lot.configure(fields), { merge }),
  );
  const onHour = (event: Event): void => session.set("hour", (event.target as HTMLInputElement).valueAsNumber);
  const editing = [
    item("New lot", () => offerLot(session, new Lot(), "New lot"), { icon: FilePlus }),
    item(
      "Open a lot or GeoJSON",
      () => chooseFile(".json,.geojson,.ridgepole,.png", (file) => session.attempt(() => openFile(session, file))),
      { icon: FolderOpen },
    ),
  ];
  return [
    session.isReadOnly ? nothing : editing,
    item("Save to a file", () => download(lot.save(), "lot.ridgepole.json"), { icon: Save }),
    section("Export", [
      item("3D model (GLB)", () => download(lot.exportGlb(shell.exportOptions), "lot.glb")),
      item("3D model (OBJ)", () => download(lot.exportObj({ ground: shell.exportOptions.ground }), "lot.obj")),
      exporting.flag("With the ground", "ground"),
      exporting.flag("With collision nodes", "collision"),
      item("Plan of this level (SVG)", () =>
        download(lot.exportPlan(status.level, { units }), `level-${status.level}.svg`),
      ),
      item("Roof plan (SVG)", () => download(lot.exportRoofPlan({ units }), "roof.svg")),
      item("Picture of the view (PNG)", async () => download(await session.stage.screenshot(), "lot.png")),
    ]),
    session.isReadOnly
      ? nothing
      : section("Lot size", [
          settings.number("Width in tiles", "width", 1),
          settings.number("Depth in tiles", "depth", 1),
          settings.length("Tile", "tile"),
          settings.length("Storey height", "storeyHeight", 0.1),
        ]),
    choiceField("Units", units, ["metric", "imperial"], (chosen) => (session.units = chosen as typeof units)),
    html`<label class="field"
      ><span>Time of day</span
      ><input type="range" min="5" max="19" step="0.25" .value=${String(status.hour)} @input=${onHour}
    /></label>`,
  ];
}
