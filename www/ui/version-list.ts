// A lot's earlier versions, as the element and the page both list them.
import { type TemplateResult, html } from "lit-html";
import type { Translator } from "../languages/translator.js";
import type { Version } from "../storage/records.js";
import { timeText } from "./save-words.js";

export function versionList(t: Translator, versions: Version[], restore: (version: Version) => void): TemplateResult {
  if (versions.length === 0) return html`<p class="note">${t("None yet. They are kept as you build.")}</p>`;
  const row = (version: Version): TemplateResult =>
    versionRow(t, version, html`<button type="button" @click=${() => restore(version)}>${t("Restore")}</button>`);
  return html`<ul class="versions" aria-label=${t("Earlier versions")}>
      ${versions.map(row)}
    </ul>
    <p class="note">${t("Restoring one keeps the present lot as a version too.")}</p>`;
}

export function versionRow(
  t: Translator,
  { savedAt, entities }: Pick<Version, "savedAt" | "entities">,
  actions: unknown,
): TemplateResult {
  const size = entities === undefined ? "" : t("{count:grouped} things", { count: entities });
  return html`<li>
    <span>${timeText(t, savedAt)} <small>${size}</small></span>
    ${actions}
  </li>`;
}
