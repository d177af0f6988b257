// The numbers of dimensions. Those of the selection are buttons, and a click turns one into a field.
import { type TemplateResult, html, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { ScreenDimension, ScreenHandle } from "../wasm/ridgepole.js";
import type { Session } from "./session.js";
import { readLength } from "./typed.js";
import { formatLength } from "./units.js";

/** Where along its line a number may stand, best first. */
const SHARES = [0.5, 0.32, 0.68, 0.15, 0.85];
/** Half the width and the height of the room that a number needs beside a handle, in pixels. */
const REACH = [46, 22] as const;

/** Undefined if it would cover a handle anywhere. */
function clearPlace({ points: [, from, to] }: ScreenDimension, handles: ScreenHandle[]): [number, number] | undefined {
  const placeAt = (share: number): [number, number] => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ];
  const isClear = ([x, y]: [number, number]): boolean =>
    handles.every((handle) => Math.abs(handle.x - x) > REACH[0] || Math.abs(handle.y - y) > REACH[1]);
  return SHARES.map(placeAt).find(isClear);
}

function takeFocus(input: Element | undefined): void {
  queueMicrotask(() => {
    (input as HTMLInputElement | undefined)?.focus({ preventScroll: true });
    (input as HTMLInputElement | undefined)?.select();
  });
}

export class Dimensions {
  /** The name of the one that is being typed over. */
  #open: string | undefined;

  constructor(
    readonly session: Session,
    readonly layer: HTMLElement,
  ) {}

  paint(): void {
    const { dimensions } = this.session.status;
    if (!dimensions.some(({ name }) => name === this.#open)) this.#open = undefined;
    const numbers = repeat(
      dimensions,
      ({ name }, index) => name ?? index,
      (dimension) => this.#number(dimension),
    );
    this.session.shell.keepingFocus(() => render(numbers, this.layer));
  }

  #number(dimension: ScreenDimension): TemplateResult {
    const { t } = this.session;
    const { name, length, faces, points } = dimension;
    const clear = clearPlace(dimension, this.session.status.handles);
    const [x, y] = clear ?? [(points[1][0] + points[2][0]) / 2, (points[1][1] + points[2][1]) / 2];
    const place = `left: ${x}px; top: ${y}px`;
    const text = formatLength(length, this.session, 3);
    const content = html`${text}${faces ? html` <small>${t(faces)}</small>` : ""}`;
    if (name === null || !clear) return html`<span class="dimension" .style=${place}>${content}</span>`;
    if (name === this.#open) return this.#field(name, text, place);
    const open = (): void => this.#show(name);
    return html`<button
      type="button"
      class="dimension"
      title=${t("Click to type over it")}
      .style=${place}
      @click=${open}
    >
      ${content}
    </button>`;
  }

  #field(name: string, text: string, place: string): TemplateResult {
    const { session } = this;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      const typed = (event.target as HTMLInputElement).value;
      if (event.key === "Enter" && typed !== text) {
        const length = readLength(typed, session);
        if (typeof length !== "number") return session.shell.misread(session.t("A dimension"), length);
        session.attempt(() => session.set({ setDimension: [name, length] }));
      }
      session.host.focus({ preventScroll: true });
    };
    return html`<input
      type="text"
      class="dimension"
      aria-label=${session.t("Dimension")}
      autocomplete="off"
      value=${text}
      .style=${place}
      ${ref(takeFocus)}
      @keydown=${onKey}
      @blur=${() => queueMicrotask(() => this.#open === name && this.#show(undefined))}
    />`;
  }

  #show(name: string | undefined): void {
    this.#open = name;
    this.paint();
  }
}
