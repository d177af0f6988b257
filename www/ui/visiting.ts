// The ways into and out of walking and photo mode, and the bar that stands in for the tools meanwhile.
import { type TemplateResult, html, nothing } from "lit-html";
import { Hammer, X } from "lucide";
import type { Status } from "../wasm/ridgepole.js";
import { button } from "./controls.js";
import type { Icon } from "./icons.js";
import { shutter } from "./photo-panel.js";
import type { Session } from "./session.js";

export function isBuilding({ walker, photo, isChoosingStart }: Status): boolean {
  return !walker && !photo && !isChoosingStart;
}

/** The keys belong to the picture from here on. */
function focusPicture(session: Session): void {
  session.shell.closePopups();
  session.host.focus({ preventScroll: true });
}

/** Leaves the innermost mode. */
export function leaveVisit(session: Session): void {
  session.ease(session.status.photo ? "ease" : "fly");
  session.set("escape");
  focusPicture(session);
}

export function standAt(session: Session, pixel: [number, number]): void {
  session.ease("fly");
  session.visit({ tap: pixel });
}

export function toggleWalk(session: Session): void {
  const { walker, isChoosingStart } = session.status;
  if (walker) session.ease("fly");
  session.visit({ photo: null });
  session.visit(walker || isChoosingStart ? { walk: null } : "chooseStart");
  focusPicture(session);
}

export function togglePhoto(session: Session): void {
  session.ease();
  session.visit({ photo: session.status.photo ? null : {} });
  focusPicture(session);
}

export function visitBar(session: Session): TemplateResult {
  const { t } = session;
  const { photo, isChoosingStart } = session.status;
  const leave = (): void => leaveVisit(session);
  let way: { label: string; icon: Icon } = { label: t("Back to building"), icon: Hammer };
  if (photo) way = { label: t("Leave photo mode"), icon: X };
  else if (isChoosingStart) way = { label: t("Cancel"), icon: X };
  else if (session.isReadOnly) way = { label: t("Stop walking"), icon: X };
  return html`<div class="dock visit card" part="tool-bar">
    ${photo ? shutter(session) : nothing}${button(way.label, leave, { icon: way.icon })}
  </div>`;
}
