// The search for any tool or command: a field, and a list that the arrow keys move through.
import { type TemplateResult, html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon } from "../icons.js";
import type { Session } from "../session.js";
import { type Entry, allEntries } from "./entries.js";
import { found, nearest } from "./matching.js";

const MOST_SHOWN = 12;

export class Search {
  #typed = "";
  /** Which of those that are shown Enter takes. */
  #active = 0;

  constructor(readonly session: Session) {}

  clear(): void {
    this.#type("");
  }

  draw(): TemplateResult {
    const { t } = this.session;
    const hasTyped = this.#typed.trim() !== "";
    const shown = hasTyped ? this.#results().slice(0, MOST_SHOWN) : [];
    const note = hasTyped ? t("Nothing is called that.") : t("Try “dormer”, “sofa”, “brick” or “export”.");
    return html`<div class="finder">
        <input
          type="search"
          role="combobox"
          autocomplete="off"
          aria-label=${t("Search tools and commands")}
          aria-controls="found"
          aria-expanded=${shown.length > 0}
          aria-activedescendant=${shown.length > 0 ? `found-${this.#active}` : nothing}
          placeholder=${t("Search tools and commands")}
          .value=${live(this.#typed)}
          @input=${(event: Event) => this.#type((event.target as HTMLInputElement).value)}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event, shown)}
        />
      </div>
      <div id="found" role="listbox" aria-label=${t("Search")} ?hidden=${shown.length === 0}>
        ${shown.map((entry, index) => this.#option(entry, index))}
      </div>
      <p class="note" role="status">${shown.length === 0 ? note : nothing}</p>`;
  }

  #results(): Entry[] {
    const entries = allEntries(this.session);
    const matching = found(entries, this.#typed, (entry) => entry);
    return matching.length > 0 ? matching : nearest(entries, this.#typed);
  }

  #option(entry: Entry, index: number): TemplateResult {
    const shape = entry.icon ? icon(entry.icon) : nothing;
    return html`<div
      id="found-${index}"
      role="option"
      aria-selected=${index === this.#active}
      aria-disabled=${entry.disabled ?? false}
      @click=${() => this.#run(entry)}
    >
      <i>${entry.picture ? html`<img alt="" src=${entry.picture()} />` : shape}</i>
      <span>${entry.label}</span> <small>${entry.place}</small>
    </div>`;
  }

  #type(text: string): void {
    this.#typed = text;
    this.#active = 0;
    this.session.shell.update();
  }

  #onKey(event: KeyboardEvent, shown: Entry[]): void {
    const { shell, host } = this.session;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const active = shown[this.#active];
    if (event.isComposing) return;
    if (event.key === "Escape") shell.closePopups();
    else if (event.key === "Enter" && active) this.#run(active);
    else if (step && active) {
      this.#active = (this.#active + step + shown.length) % shown.length;
      host.shadowRoot?.getElementById(`found-${this.#active}`)?.scrollIntoView({ block: "nearest" });
      shell.update();
    } else return;
    event.preventDefault();
  }

  #run({ run, disabled }: Entry): void {
    if (disabled) return;
    this.session.shell.closePopups();
    this.session.host.focus({ preventScroll: true });
    this.session.attempt(run);
  }
}
