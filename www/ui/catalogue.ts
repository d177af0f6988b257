// The kinds of furniture and plants as pictures to pick from, by category or by a search.
import { type TemplateResult, html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { ObjectKind } from "../api/types.js";
import { titled } from "../api/words.js";
import type { Translator } from "../languages/translator.js";
import { button } from "./controls.js";
import { chooseFile } from "./disk.js";
import { limitOf, narrowed } from "./limits.js";
import { canAddModel, importModel } from "./open.js";
import { type Known, found } from "./search/matching.js";
import type { Session } from "./session.js";

const PICTURE_PIXELS = 128;
/** Pictures are drawn for about this many milliseconds at a time, so that the page goes on answering. */
const SLICE = 30;
const PLANTS = "plants";
/** These have tools of their own. */
const IN_WALLS = new Set(["doors", "windows"]);
export const GARDEN_CATEGORIES = new Set([PLANTS, "outdoor"]);

export function kindKnownAs(t: Translator, { name, category, keywords }: ObjectKind): Known {
  const related = [category, keywords, t.titled("category", category), t(keywords)].join(" ");
  return { label: t.titled("object", name), name: titled(name), related };
}

export class Catalogue {
  #kinds: ObjectKind[] | undefined;
  #search = "";
  /** The category that the user has opened, and the kind that was in hand then. */
  #opened: { category: string; kind: string } | undefined;
  /** Their addresses, by the names of the kinds. */
  readonly #pictures = new Map<string, string>();
  #undrawn: string[] = [];
  #isDrawingDue = false;

  constructor(readonly session: Session) {}

  get kinds(): ObjectKind[] {
    const { session } = this;
    const standing = (): ObjectKind[] => session.lot.objectKinds().filter(({ category }) => !IN_WALLS.has(category));
    return (this.#kinds ??= narrowed(limitOf(session, ["object"], "kind"), standing(), ({ name }) => name));
  }

  /** The lot's kinds may have changed. */
  forget(): void {
    this.#pictures.forEach((address) => URL.revokeObjectURL(address));
    this.#pictures.clear();
    this.#kinds = undefined;
    this.#undrawn = [];
    this.returnToChosen();
  }

  /** The address of a kind's picture, which is drawn now if need be. */
  picture(name: string): string {
    const draw = (): string =>
      URL.createObjectURL(new Blob([this.session.lot.objectImage(name, PICTURE_PIXELS)], { type: "image/png" }));
    const address = this.#pictures.get(name) ?? draw();
    this.#pictures.set(name, address);
    return address;
  }

  /** Ends a search, and shows the category of the kind in hand. */
  returnToChosen(): void {
    this.#search = "";
    this.#opened = undefined;
  }

  /** Picks one kind. */
  picker(chosen: string, pick: (name: string) => void): TemplateResult {
    const { t } = this.session;
    const own = this.kinds.find(({ name }) => name === chosen)?.category;
    const category = this.#opened?.kind === chosen ? this.#opened.category : own;
    const search = this.#search.trim();
    const isGardening = this.session.status.tool === "plant";
    const offered = this.kinds.filter((kind) => !isGardening || GARDEN_CATEGORIES.has(kind.category));
    const shown = search
      ? found(offered, search, (kind) => kindKnownAs(t, kind))
      : offered.filter((kind) => kind.category === category);
    const tab = (name: string): TemplateResult =>
      button(t.titled("category", name), () => this.#show("", { category: name, kind: chosen }), {
        pressed: !search && name === category,
      });
    const onInput = (event: Event): void => this.#show((event.target as HTMLInputElement).value, this.#opened);
    const addModel = (): void =>
      chooseFile(".glb", (file) => this.session.attempt(() => importModel(this.session, file)));
    return html`<div class="finder">
        <input
          type="search"
          aria-label=${t("Search the catalogue")}
          placeholder=${t("Search")}
          .value=${live(this.#search)}
          @input=${onInput}
        />
        <div class="categories" role="group" aria-label=${t("Categories")}>
          ${[...new Set(offered.map((kind) => kind.category))].map(tab)}
        </div>
      </div>
      ${shown.length > 0 ? this.#grid(t("Pieces"), shown, [chosen], pick) : html`<p>${t("Nothing is called that.")}</p>`}
      ${canAddModel(this.session) ? button(t("Add a model (GLB)"), addModel) : nothing}`;
  }

  /** Picks several plants. The last one cannot be taken out. */
  mixer(chosen: readonly string[], change: (names: string[]) => void): TemplateResult {
    const { t } = this.session;
    const toggle = (name: string): void => {
      const others = chosen.filter((other) => other !== name);
      if (others.length > 0) change(others.length < chosen.length ? others : [...chosen, name]);
    };
    // The catalogue lists trees first, and mixes are mostly of small plants.
    const plants = this.kinds.filter(({ category }) => category === PLANTS).toSorted((a, b) => a.size[0] - b.size[0]);
    const mix = chosen.map((name) => t.titled("object", name)).join(", ");
    return html`<p class="mix">${t("{mix}. Click plants to add or remove them.", { mix })}</p>
      <div class="several">${this.#grid(t("Plants"), plants, chosen, toggle)}</div>`;
  }

  #show(search: string, opened: { category: string; kind: string } | undefined): void {
    this.#search = search;
    this.#opened = opened;
    this.session.shell.update();
  }

  #grid(label: string, kinds: ObjectKind[], chosen: readonly string[], pick: (name: string) => void): TemplateResult {
    this.#undrawn = kinds.map(({ name }) => name).filter((name) => !this.#pictures.has(name));
    if (this.#undrawn.length > 0 && !this.#isDrawingDue) {
      this.#isDrawingDue = true;
      setTimeout(() => this.#drawSome());
    }
    const choice = ({ name }: ObjectKind): TemplateResult => {
      const address = this.#pictures.get(name);
      return html`<button type="button" aria-pressed=${chosen.includes(name)} @click=${() => pick(name)}>
        <span class="picture">${address ? html`<img alt="" draggable="false" src=${address} />` : nothing}</span>
        <span>${this.session.t.titled("object", name)}</span>
      </button>`;
    };
    return html`<div class="pieces" role="group" aria-label=${label}>
      ${repeat(kinds, ({ name }) => name, choice)}
    </div>`;
  }

  #drawSome(): void {
    this.#isDrawingDue = false;
    if (!this.session.isUsable) return;
    const until = performance.now() + SLICE;
    for (const name of this.#undrawn) {
      this.picture(name);
      if (performance.now() > until) break;
    }
    this.session.shell.update();
  }
}
