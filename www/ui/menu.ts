// The lot's menu: files, exports and settings.
import { nothing } from "lit-html";
import { FilePlus, FolderOpen, Save } from "lucide";
import { Lot } from "../api/lot.js";
import { button, section, unitsField } from "./controls.js";
import { chooseFile, download } from "./disk.js";
import { Form } from "./form.js";
import { painted } from "./notice.js";
import { openFile } from "./open.js";
import type { Session } from "./session.js";

export function menu(session: Session): unknown[] {
  const { lot, shell, units, status } = session;
  const item = (label: string, run: () => unknown, options = {}): unknown =>
    button(label, () => void (shell.closePopups(), session.attempt(run)), options);
  const exporting = new Form(session, shell.exportOptions, (fields) => Object.assign(shell.exportOptions, fields));
  const settings = new Form(session, lot.settings(), (fields, merge) =>
    lot.transaction(() => lot.configure(fields), { merge }),
  );
  const save = (label: string, name: string, make: () => BlobPart | Promise<Blob>, options = {}): unknown =>
    item(
      label,
      () => shell.during(`Writing ${name}`, async () => download(await painted().then<BlobPart>(make), name)),
      options,
    );
  const editing = [
    item("New lot", () => session.offer(new Lot(), "New lot"), { icon: FilePlus }),
    item(
      "Open a lot or GeoJSON",
      () => chooseFile(".json,.geojson,.ridgepole,.png", (file) => session.attempt(() => openFile(session, file))),
      { icon: FolderOpen },
    ),
  ];
  return [
    session.isReadOnly ? nothing : editing,
    save("Save to a file", "lot.ridgepole.json", () => lot.save(), { icon: Save }),
    section("Export", [
      save("3D model (GLB)", "lot.glb", () => lot.exportGlb(shell.exportOptions)),
      save("3D model (OBJ)", "lot.obj", () => lot.exportObj({ ground: shell.exportOptions.ground })),
      exporting.flag("With the ground", "ground"),
      exporting.flag("With collision nodes", "collision"),
      save("Plan of this level (SVG)", `level-${status.level}.svg`, () => lot.exportPlan(status.level, { units })),
      save("Roof plan (SVG)", "roof.svg", () => lot.exportRoofPlan({ units })),
      save("Picture of the view (PNG)", "lot.png", () => session.stage.screenshot()),
    ]),
    session.isReadOnly
      ? nothing
      : section("Lot size", [
          settings.number("Width in tiles", "width", 1),
          settings.number("Depth in tiles", "depth", 1),
          settings.length("Tile", "tile"),
          settings.length("Storey height", "storeyHeight", 0.1),
        ]),
    unitsField(session),
  ];
}
