// Buttons and labelled fields. Their labels are given in the user's language.
import { type TemplateResult, html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Units } from "../api/types.js";
import { UNITS } from "../api/words.js";
import type { Translator } from "../languages/translator.js";
import { type Icon, icon } from "./icons.js";
import type { Reading } from "./typed.js";

export interface ButtonOptions {
  icon?: Icon;
  /** Shows the icon alone. */
  bare?: boolean;
  /** It stands out as the one to press. */
  isMain?: boolean;
  pressed?: boolean;
  disabled?: boolean;
}

export function button(label: string, onClick: () => void, options: ButtonOptions = {}): TemplateResult {
  return html`<button
    type="button"
    class=${options.bare ? "bare" : options.isMain ? "main" : nothing}
    title=${options.bare ? label : nothing}
    aria-label=${options.bare ? label : nothing}
    aria-pressed=${options.pressed ?? nothing}
    ?disabled=${options.disabled}
    @click=${onClick}
  >
    ${options.icon ? icon(options.icon) : nothing}${options.bare ? nothing : html`<span>${label}</span>`}
  </button>`;
}

export interface NumberField {
  label: string;
  value: number;
  /** The value, as the user reads it. */
  text: string;
  read(typed: string): Reading;
  step: number;
  /** Where stepping and scrubbing stop. */
  range?: readonly [number, number];
  /** `gesture` is the same for all the values of one scrub. */
  change(value: Reading, gesture?: string): void;
}

const SCRUB_PIXELS = 6;

/** Typed, stepped with the arrow keys, or scrubbed by dragging its label. */
export function numberField({ label, value, text, read, step, range, change }: NumberField): TemplateResult {
  const [least, most] = range ?? [-Infinity, Infinity];
  const stepped = (steps: number): number => Math.min(Math.max(value + steps * step, least), most);
  const onChange = (event: Event): void => change(read((event.target as HTMLInputElement).value));
  const onKey = (event: KeyboardEvent): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Escape") (event.target as HTMLInputElement).value = text;
    if (!direction) return;
    event.preventDefault();
    change(stepped(direction));
  };
  const scrub = (press: PointerEvent): void => {
    const grip = press.currentTarget as HTMLElement;
    const done = new AbortController();
    let last = 0;
    const onMove = (event: PointerEvent): void => {
      const steps = Math.trunc((event.clientX - press.clientX) / SCRUB_PIXELS);
      if (steps !== last) change(stepped((last = steps)), `scrub ${press.timeStamp}`);
    };
    grip.setPointerCapture(press.pointerId);
    grip.addEventListener("pointermove", onMove, { signal: done.signal });
    grip.addEventListener("lostpointercapture", () => done.abort(), { signal: done.signal });
  };
  return html`<label class="field">
    <span class="scrub" @pointerdown=${scrub}>${label}</span>
    <input
      type="text"
      autocomplete="off"
      .value=${live(text)}
      @change=${onChange}
      @keydown=${onKey}
      @focus=${selectAll}
    />
  </label>`;
}

export const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();

export interface Slider {
  label: string;
  /** The value, as the user reads it. */
  text: string;
  value: number;
  range: readonly [number, number];
  step: number;
  change(value: number): void;
}

export function slider({ label, text, value, range: [least, most], step, change }: Slider): TemplateResult {
  const onInput = (event: Event): void => change((event.target as HTMLInputElement).valueAsNumber);
  return html`<label class="field">
    <span>${label} <small>${text}</small></span>
    <input
      type="range"
      aria-label=${label}
      aria-valuetext=${text}
      min=${least}
      max=${most}
      step=${step}
      .value=${live(String(value))}
      @input=${onInput}
    />
  </label>`;
}

export function textField(label: string, value: string, change: (value: string) => void): TemplateResult {
  const onChange = (event: Event): void => change((event.target as HTMLInputElement).value);
  return html`<label class="field"
    ><span>${label}</span><input type="text" .value=${live(value)} @change=${onChange}
  /></label>`;
}

export function flagField(label: string, value: boolean, change: (value: boolean) => void): TemplateResult {
  const onChange = (event: Event): void => change((event.target as HTMLInputElement).checked);
  return html`<label class="field"
    ><span>${label}</span><input type="checkbox" .checked=${live(value)} @change=${onChange}
  /></label>`;
}

/** What the choices are called that are given by name. */
export const choiceNames =
  (t: Translator) =>
  (name: string): string =>
    t.titled("choice", name);

/** Shows a value that a script has set and that the user could not choose. */
export function outsider(name: string): TemplateResult {
  return html`<option hidden disabled .selected=${live(true)}>${name}</option>`;
}

export function choiceField(
  label: string,
  value: string,
  choices: readonly string[],
  change: (value: string) => void,
  nameOf: (choice: string) => string,
): TemplateResult {
  const onChange = (event: Event): void => change((event.target as HTMLSelectElement).value);
  return html`<label class="field">
    <span>${label}</span>
    <select aria-label=${label} @change=${onChange}>
      ${choices.includes(value) ? nothing : outsider(nameOf(value))}
      ${choices.map((choice) => html`<option value=${choice} .selected=${live(choice === value)}>${nameOf(choice)}</option>`)}
    </select>
  </label>`;
}

/** Whether rules or the host have left nothing of it. */
export function isBlank(content: unknown): boolean {
  return Array.isArray(content) ? content.every(isBlank) : content === nothing;
}

export function section(title: string, content: unknown): unknown {
  if (isBlank(content)) return nothing;
  return html`<details>
    <summary>${title}</summary>
    ${content}
  </details>`;
}

export function unitsField(holder: { units: Units; readonly t: Translator }): TemplateResult {
  const { t } = holder;
  return choiceField(t("Units"), holder.units, UNITS, (chosen) => (holder.units = chosen as Units), choiceNames(t));
}
