// What the tables of the reports share.
import { type TemplateResult, html } from "lit-html";
import { connectionOf } from "../../api/connection.js";
import type { Highlight, TakeoffSlope } from "../../api/types.js";
import type { Session } from "../session.js";

/** A table lists this many slopes. */
export const LISTED = 120;

/** A key that is pressed in a table must not delete what is selected, or turn the camera. */
function keepKey(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey && event.key !== "Escape") event.stopPropagation();
}

/**
 * Pointing at it, or going into it with the keys, lights something in the view. One that has fields is gone into
 * through those, so that Tab goes from price to price.
 */
export function litRow(
  session: Session,
  what: Highlight,
  name: unknown,
  cells: unknown[],
  hasFields = false,
): TemplateResult {
  const { reports } = session.shell;
  const light = () => reports.light(what);
  const dim = () => reports.dim();
  // A finger leaves as it lifts, and the row then keeps the focus.
  const onLeave = (event: PointerEvent): unknown => event.pointerType !== "touch" && dim();
  return html`<tr
    tabindex=${hasFields ? -1 : 0}
    @keydown=${keepKey}
    @pointerenter=${light}
    @focusin=${light}
    @pointerleave=${onLeave}
    @focusout=${dim}
  >
    <th scope="row">${name}</th>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;
}

export function table(label: string, headings: string[], bodies: unknown): TemplateResult {
  return html`<table aria-label=${label}>
    <thead>
      <tr>
        ${headings.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    ${bodies}
  </table>`;
}

export const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;

/** Those of the whole lot, with the letters that the roof plan gives them. */
export function letteredSlopes(session: Session): TakeoffSlope[] {
  const ask = (): TakeoffSlope[] => connectionOf(session.lot).read((core) => core.slopes());
  return session.shell.reports.remember("slopes", [], ask);
}
