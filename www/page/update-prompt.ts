// Offers a new version of the page, and reloads only once the lot is saved.
import { html, nothing, render } from "lit-html";
import type { RidgepoleElement, SaveStatus, SaveTrouble } from "../element.js";
import { t } from "./language.js";
import styles from "./update-prompt.css";

export class UpdatePrompt {
  readonly #place = Object.assign(document.createElement("div"), { id: "update", ariaLive: "polite" });
  /** The user has asked to reload, and the last edits are being stored. */
  #isWaiting = false;
  /** The user has asked to reload, and has been told why not. */
  #isRefused = false;

  constructor(readonly element: RidgepoleElement) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets.push(sheet);
    element.after(this.#place);
    element.addEventListener("lot-save", () => {
      if (this.#isWaiting) this.#reloadOnceSaved();
      else if (this.#isRefused) this.show();
    });
    // A user who builds on is no longer waiting for the reload.
    element.addEventListener("lot-change", () => {
      if (!this.#isWaiting) return;
      this.#isWaiting = false;
      this.show();
    });
  }

  show(): void {
    const note = this.#note();
    const card = html`<div>
      <span>${t("A new version is ready.")}</span>
      <button class="filled" @click=${() => this.#reloadOnceSaved()}>${t("Reload")}</button>
      <button @click=${() => this.#dismiss()}>${t("Later")}</button>
      ${note ? html`<p>${note}</p>` : nothing}
    </div>`;
    render(card, this.#place);
  }

  #note(): string | undefined {
    if (this.#isWaiting) return t("Saving your lot first…");
    return this.#isRefused ? obstacleIn(this.element.saveStatus) : undefined;
  }

  /** A refusal ends the wait, so that the page does not reload by surprise when storage recovers. */
  #reloadOnceSaved(): void {
    const { lot, saveStatus } = this.element;
    // A page that could not start has no lot to lose.
    if (!lot || saveStatus?.state === "saved") return location.reload();
    this.#isRefused = obstacleIn(saveStatus) !== undefined;
    this.#isWaiting = !this.#isRefused;
    this.show();
  }

  #dismiss(): void {
    this.#isWaiting = false;
    this.#isRefused = false;
    render(nothing, this.#place);
    this.element.focus();
  }
}

/** Why waiting would not get the lot saved. */
function obstacleIn(status: SaveStatus | null): string | undefined {
  if (status?.state === "conflict") return t("Not reloaded: another tab has changed this lot. Settle that first.");
  if (status?.state !== "failing") return undefined;
  const reasons: Record<SaveTrouble, string> = {
    full: t("Not reloaded: your lot is not saved, because this browser's storage is full."),
    blocked: t("Not reloaded: your lot is not saved, because this browser's storage is blocked."),
    "too-large": t("Not reloaded: your lot is not saved, because it is too large."),
    unreadable: t("Not reloaded: your lot is not saved, because the stored one cannot be opened."),
  };
  return reasons[status.trouble ?? "blocked"];
}
