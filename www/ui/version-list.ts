// A lot's earlier versions, as the element and the page both list them.
import { type TemplateResult, html } from "lit-html";
import type { Version } from "../storage/records.js";
import { counted, timeText } from "./save-words.js";

export function versionList(versions: Version[], restore: (version: Version) => void): TemplateResult {
  if (versions.length === 0) return html`<p class="note">None yet. They are kept as you build.</p>`;
  const row = (version: Version): TemplateResult =>
    versionRow(version, html`<button type="button" @click=${() => restore(version)}>Restore</button>`);
  return html`<ul class="versions" aria-label="Earlier versions">
      ${versions.map(row)}
    </ul>
    <p class="note">Restoring one keeps the present lot as a version too.</p>`;
}

export function versionRow(
  { savedAt, entities }: Pick<Version, "savedAt" | "entities">,
  actions: unknown,
): TemplateResult {
  return html`<li>
    <span>${timeText(savedAt)} <small>${entities === undefined ? "" : counted(entities, "thing")}</small></span>
    ${actions}
  </li>`;
}
