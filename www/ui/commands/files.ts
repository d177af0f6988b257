// The menu's commands: files, reports and exports.
import { zipSync } from "fflate/browser";
import { FilePlus, Files, FolderOpen, History, ListChecks, Save, SolarPanel } from "lucide";
import { Lot } from "../../api/lot.js";
import { fileNameOf, stemOf } from "../../storage/names.js";
import { chooseFile, download, nameForFiles } from "../disk.js";
import type { Icon } from "../icons.js";
import { painted } from "../notice.js";
import { canOpen, openFile } from "../open.js";
import { takePicture } from "../photo-panel.js";
import type { ReportTab } from "../reports/reports.js";
import type { Session } from "../session.js";
import { type Command, type Commands, when } from "./command.js";

const OPENED_FILES = ".json,.geojson,.geojsonl,.geojsons,.geojsonseq,.ndjson,.jsonl,.ridgepole,.png,.jpg,.jpeg,.glb";

type Content = () => BlobPart | Promise<BlobPart>;

function writing({ shell, t }: Session, name: string, make: Content): () => Promise<void> {
  return () => shell.during(t("Writing {name}", { name }), async () => download(await painted().then(make), name));
}

/** A new lot would remove all that is on this one. */
function canStartNew(session: Session): boolean {
  const mayBeEmptied = (): boolean =>
    session.lot.list().every(({ type, locked }) => !locked && session.viewer.mayRemove(type));
  return !session.isReadOnly && session.shows("new") && (!session.rules || mayBeEmptied());
}

export function fileCommands(session: Session): Commands<"new" | "open" | "save" | "versions"> {
  const { lot, shell, keeping, t } = session;
  return {
    new: when(canStartNew(session), {
      label: t("New lot"),
      icon: FilePlus,
      run: () => session.offer({ lot: new Lot(), name: t("New lot"), source: "new" }),
    }),
    open: when(canOpen(session), {
      label: t("Open a lot or GeoJSON"),
      icon: FolderOpen,
      run: () => chooseFile(OPENED_FILES, (file) => session.attempt(() => openFile(session, file))),
    }),
    save: when(session.shows("save"), {
      label: t("Save to a file"),
      icon: Save,
      run: writing(session, fileNameOf(nameForFiles(t, keeping.name)), () => lot.save()),
    }),
    // An earlier version may be from before the rules.
    versions: when(keeping.autosave && !session.isReadOnly && !session.rules, {
      label: t("Earlier versions"),
      icon: History,
      run: () => shell.toggle("saving"),
    }),
  };
}

export function reportCommands({ shell, t }: Session): Commands<Exclude<ReportTab, "roof">> {
  const report = (tab: ReportTab, label: string, icon: Icon): Command | undefined =>
    when(shell.reports.offers(tab), { label, icon, run: () => shell.reports.show(tab) });
  return {
    quantities: report("quantities", t("Quantities and prices"), ListChecks),
    drawings: report("drawings", t("Drawings to print"), Files),
    solar: report("solar", t("Sun and solar panels"), SolarPanel),
  };
}

export function exportCommands(session: Session): Commands<"glb" | "obj" | "stl" | "floorPlan" | "roofPlan" | "png"> {
  const { lot, shell, status, keeping, units, language, t } = session;
  const stem = stemOf(nameForFiles(t, keeping.name));
  const sheetName = (title: string): string => (keeping.name ? `${stem} ${title}.svg` : `${title}.svg`);
  const file = (label: string, name: string, make: Content): Command | undefined =>
    when(session.shows("export"), { label, run: writing(session, name, make) });
  // The options are read only when a file is written, since the menu is not drawn again when one is ticked.
  const options = shell.exportOptions;
  const selected = status.selection.ids;
  const ids = (): number[] | undefined => (options.isOfSelection && selected.length > 0 ? selected : undefined);
  const glb = (): BlobPart => {
    const { ground, ornament, pivots, collision } = options;
    return lot.exportGlb({ ids: ids(), ground, ornament, pivots, collision });
  };
  const obj = (): BlobPart => {
    const files = lot.exportObjFiles({ ids: ids(), ground: options.ground, ornament: options.ornament, name: stem });
    return zipSync(files, { level: 1 });
  };
  const { level } = status;
  return {
    glb: file(t("3D model (GLB)"), `${stem}.glb`, glb),
    obj: file(t("3D model (OBJ)"), `${stem}.zip`, obj),
    stl: file(t("3D print (STL)"), `${stem}.stl`, () => lot.exportStl({ ids: ids(), scale: options.scale })),
    floorPlan: file(t("Plan of this level (SVG)"), sheetName(t("level-{level}", { level })), () =>
      lot.exportPlan(level, { units, language, areas: "inner" }),
    ),
    roofPlan: file(t("Roof plan (SVG)"), sheetName(t("roof")), () => lot.exportRoofPlan({ units, language })),
    png: when(session.shows("export"), { label: t("Picture of the view (PNG)"), run: () => takePicture(session) }),
  };
}
