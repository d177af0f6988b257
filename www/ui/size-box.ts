// The sizes of the gesture under way, in fields that they can be typed into.
import { type TemplateResult, html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Size } from "../wasm/ridgepole.js";
import type { Session } from "./session.js";
import { type Reading, readAngle, readLength } from "./typed.js";
import { formatAngle, formatLength } from "./units.js";

export class SizeBox {
  /** What has been typed for each size. A field that is left empty follows the pointer. */
  #texts: string[] = [];

  constructor(
    readonly session: Session,
    readonly layer: HTMLElement,
  ) {}

  get #inputs(): HTMLInputElement[] {
    return [...this.layer.querySelectorAll("input")];
  }

  /** A digit has been typed over the picture. Returns false if there is no size for it. */
  start(digit: string): boolean {
    if (!this.session.shows("sizes")) return false;
    this.session.set({ typing: "begin" });
    if (this.session.status.isTyping) this.#type(0, digit);
    return this.session.status.isTyping;
  }

  paint(): void {
    const { status, host, t } = this.session;
    const hadFocus = this.layer.matches(":focus-within");
    if (!status.isTyping) this.#texts = [];
    const fields = status.sizes.map((size, index) => this.#field(size, index));
    const box = html`<div class="sizes card" role="group" aria-label=${t("Sizes to type")}>${fields}</div>`;
    render(fields.length > 0 && this.session.shows("sizes") ? box : nothing, this.layer);
    if (hadFocus && !status.isTyping) host.focus({ preventScroll: true });
    const isUnclaimed = host.matches(":focus") && !host.shadowRoot?.activeElement;
    if (status.isTyping && isUnclaimed) this.#inputs[0]?.focus({ preventScroll: true });
  }

  #labelOf({ label }: Size): string {
    return this.session.t(label);
  }

  #field(size: Size, index: number): TemplateResult {
    const { t } = this.session;
    const { control, value, faces } = size;
    const label = this.#labelOf(size);
    const now = control === "angle" ? formatAngle(value, this.session) : formatLength(value, this.session, 3);
    return html`<label>
      <span>${label}${faces ? html`<small>${t(faces)}</small>` : nothing}</span>
      <input
        type="text"
        autocomplete="off"
        enterkeyhint="done"
        aria-label=${t("Typed size: {label}", { label })}
        placeholder=${now}
        .value=${live(this.#texts[index] ?? "")}
        @focus=${() => this.session.set({ typing: "begin" })}
        @input=${(event: Event) => this.#type(index, (event.target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, index)}
      />
    </label>`;
  }

  #reading(index: number): Reading | null {
    const text = this.#texts[index]?.trim();
    const size = this.session.status.sizes[index];
    if (!text || !size) return null;
    return size.control === "angle" ? readAngle(text) : readLength(text, this.session);
  }

  /** What cannot be read yet, such as half a fraction, counts for nothing until Enter. */
  #type(index: number, text: string): void {
    this.#texts[index] = text;
    this.session.shell.moveOn();
    this.#send();
    this.paint();
  }

  /** Returns whether the editor has taken them. */
  #send(): boolean {
    const numberAt = (index: number): number | null => {
      const reading = this.#reading(index);
      return typeof reading === "number" ? reading : null;
    };
    let isTaken = false;
    this.session.attempt(() => {
      this.session.set({ typing: { values: [numberAt(0), numberAt(1)] } });
      isTaken = true;
    }, this.session.t("Size"));
    return isTaken;
  }

  #finish(): void {
    for (const [index, size] of this.session.status.sizes.entries()) {
      const reading = this.#reading(index);
      if (reading === null || typeof reading === "number") continue;
      this.#inputs[index]?.select();
      return this.session.shell.misread(this.#labelOf(size), reading);
    }
    if (this.#send()) this.session.set({ typing: "finish" });
  }

  #onKey(event: KeyboardEvent, index: number): void {
    const inputs = this.#inputs;
    const next = (): void => inputs[(index + 1) % inputs.length]?.focus();
    const action = {
      Tab: next,
      x: next,
      "×": next,
      ";": next,
      Enter: () => this.#finish(),
      Escape: () => this.session.set("cancel"),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
    this.paint();
  }
}
