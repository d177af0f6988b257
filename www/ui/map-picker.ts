// Asks which part of a map to take, when all of it is too wide for a lot.
import { html } from "lit-html";
import { Expand, Minus, Plus } from "lucide";
import { callCore } from "../api/init.js";
import type { MapCircle } from "../api/types.js";
import { MapOverview } from "../wasm/ridgepole.js";
import { button, slider } from "./controls.js";
import { MapCanvas } from "./map-canvas.js";
import type { Session } from "./session.js";
import { formatLength } from "./units.js";

/** More buildings than this take a while to import, and are slow to draw. */
const MANY = 150;

/** Resolves with nothing if the user cancels. */
export async function pickPartOfMap(session: Session, bytes: Uint8Array): Promise<MapCircle | undefined> {
  const { t } = session;
  const overview = callCore(() => new MapOverview(bytes));
  let pick = overview.firstPick();
  const dialog = session.shell.openDialog(t("Pick the part of the map to import"), "map-picker");
  const change = ([x, y]: [number, number], radius: number): void => {
    pick = overview.pick(x, y, radius);
    show();
  };
  const map = new MapCanvas(
    overview.shapes(),
    () => pick,
    (centre) => change(centre, pick.around.radius),
  );
  map.canvas.ariaLabel = t("Map. The arrow keys move the circle.");

  function show(): void {
    const { around, centre, radii, taken } = pick;
    const radius = { value: around.radius, range: radii, step: 5, text: formatLength(around.radius, session, 0) };
    map.update();
    dialog.show(
      html`<p>${t("The map is wider than a lot. Put the circle on the buildings that you want.")}</p>
        <figure>
          ${map.canvas}
          <span>
            ${button(t("Zoom in"), () => map.zoomBy(2), { icon: Plus, bare: true })}
            ${button(t("Zoom out"), () => map.zoomBy(0.5), { icon: Minus, bare: true })}
            ${button(t("Show the whole map"), () => map.showAll(), { icon: Expand, bare: true })}
          </span>
        </figure>
        ${slider({ ...radius, label: t("Radius"), change: (value) => change(centre, value) })}
        <p role="status">
          ${t("Footprints in the circle: {count}.", { count: taken.length })}
          ${taken.length > MANY ? t("So many take a while to import.") : ""}
        </p>
        <div>
          <button value="">${t("Cancel")}</button>
          <button value="import" ?disabled=${taken.length === 0}>${t("Import")}</button>
        </div>`,
    );
  }

  show();
  if (!map.showAll()) map.showCircle();
  const answer = await dialog.answer;
  overview.free();
  return answer === "import" ? pick.around : undefined;
}
