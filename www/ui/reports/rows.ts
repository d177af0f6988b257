// What the tables of the reports share.
import { type TemplateResult, html } from "lit-html";
import { connectionOf } from "../../api/connection.js";
import type { Highlight, LetteredSlope } from "../../api/types.js";
import type { Session } from "../session.js";

/** A table lists this many slopes. */
export const LISTED = 120;

/** Pointing at it, or going into it with the keys, lights something in the view. */
export function litRow(session: Session, what: Highlight, name: unknown, cells: unknown[]): TemplateResult {
  const [light, dim] = [() => session.set({ highlight: what }), () => session.set({ highlight: {} })];
  // A finger leaves as it lifts, and the row then keeps the focus.
  const onLeave = (event: PointerEvent): unknown => event.pointerType !== "touch" && dim();
  return html`<tr tabindex="0" @pointerenter=${light} @focusin=${light} @pointerleave=${onLeave} @focusout=${dim}>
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
export function letteredSlopes(session: Session): LetteredSlope[] {
  const ask = (): LetteredSlope[] => connectionOf(session.lot).read((core) => core.slopes());
  return session.shell.reports.remember("slopes", [], ask);
}
