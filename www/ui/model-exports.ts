// The menu's 3D exports, with their options.
import { zipSync } from "fflate/browser";
import { html } from "lit-html";
import { choiceField, flagField } from "./controls.js";
import type { Session } from "./session.js";

export const FIRST_EXPORT_OPTIONS = {
  isOfSelection: false,
  ground: false,
  ornament: true,
  pivots: true,
  collision: false,
  scale: 100,
};

/** Those of architects and of model railways. */
const SCALES = [12, 20, 24, 25, 48, 50, 76, 87, 100, 120, 160, 200, 250, 500, 1000];

type Flag = Exclude<keyof typeof FIRST_EXPORT_OPTIONS, "scale">;
/** Makes a button that writes a file. */
type Saver = (label: string, name: string, make: () => BlobPart | Promise<BlobPart>) => unknown;

const note = (text: string): unknown => html`<p class="note">${text}</p>`;

export function modelExports(session: Session, stem: string, save: Saver): unknown[] {
  const { lot, shell, status, t } = session;
  const options = shell.exportOptions;
  const selected = status.selection.ids;
  const ids = (): number[] | undefined => (options.isOfSelection && selected.length > 0 ? selected : undefined);
  const flag = (label: string, key: Flag): unknown =>
    flagField(label, options[key], (isOn) => void (options[key] = isOn));
  const glb = (): BlobPart => {
    const { ground, ornament, pivots, collision } = options;
    return lot.exportGlb({ ids: ids(), ground, ornament, pivots, collision });
  };
  const obj = (): BlobPart => {
    const files = lot.exportObjFiles({ ids: ids(), ground: options.ground, ornament: options.ornament, name: stem });
    return zipSync(files, { level: 1 });
  };
  const scaleField = choiceField(
    t("Scale of the print"),
    String(options.scale),
    SCALES.map(String),
    (scale) => void (options.scale = Number(scale)),
    (scale) => `1:${scale}`,
  );
  return [
    selected.length > 0
      ? flag(t("Only the selection"), "isOfSelection")
      : note(t("To export only a part, select it first.")),
    flag(t("With the ground"), "ground"),
    flag(t("With ornament"), "ornament"),
    flag(t("With pivots and shared meshes"), "pivots"),
    flag(t("With collision nodes"), "collision"),
    save(t("3D model (GLB)"), `${stem}.glb`, glb),
    save(t("3D model (OBJ)"), `${stem}.zip`, obj),
    scaleField,
    save(t("3D print (STL)"), `${stem}.stl`, () => lot.exportStl({ ids: ids(), scale: options.scale })),
    note(t("A print has no ground, ornament, railings or furniture. What floats in the air stays a loose piece.")),
  ];
}
