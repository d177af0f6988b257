// The guided build: a card over the panels that leads from an empty lot to standing in a furnished house.
import { type TemplateResult, html, nothing, render } from "lit-html";
import { word } from "../api/phrase.js";
import type { Camera, RidgepoleElement } from "../element.js";
import { attempt } from "./dialog.js";
import { STEPS, type Step, middleOfHouse, wayIn } from "./guide-steps.js";
import { t } from "./language.js";
import type { Library } from "./library.js";
import { readPreferences, remember } from "./preferences.js";

const LOOKS = ["cottage", "farmhouse", "chalet", "mediterranean"];
const FIRST_VIEW: Camera = { target: [15.5, 0, 16], bearing: 335, tilt: 38, distance: 30 };
/** The finished house is seen from lower down, with some grass round it. */
const ADMIRING_TILT = 14;
const STEP_BACK = 1.2;

export class Guide {
  #stage: "off" | "offered" | "building" = "off";
  /** Its tool is taken once, so that the user can go on to another. */
  #step: Step | undefined;
  #look: string | undefined;
  readonly #element: RidgepoleElement;

  constructor(
    readonly library: Library,
    readonly card: HTMLElement,
  ) {
    this.#element = library.element;
    // The tool must not change in the middle of the release that has made the edit.
    this.#element.addEventListener("lot-change", () => queueMicrotask(() => this.#follow()));
    this.#element.addEventListener("lot-walk", () => this.#followWalk());
    this.#element.addEventListener("lot-load", () => this.#stage !== "off" && this.#end());
  }

  get isRunning(): boolean {
    return this.#stage === "building";
  }

  /** Until it has been taken or turned down once. */
  async offerOnFirstVisit(): Promise<void> {
    if (readPreferences().hasSeenGuide || location.hash) return;
    await this.library.idle;
    this.#stage = "offered";
    this.draw();
  }

  async start(): Promise<void> {
    if (!(await this.library.addNew())) return;
    remember({ hasSeenGuide: true });
    this.#stage = "building";
    this.#look = undefined;
    // The tools' options would only be more to read.
    this.#element.hide = "panel";
    this.#element.camera = FIRST_VIEW;
    this.#follow();
  }

  draw(): void {
    this.card.hidden = this.#stage === "off";
    this.card.ariaLabel = t("Guided build");
    const hadFocus = this.card.matches(":focus-within");
    render(this.#content(), this.card);
    if (hadFocus && !this.card.matches(":focus-within")) this.#element.focus();
  }

  #end(): void {
    remember({ hasSeenGuide: true });
    if (this.#stage === "building") {
      Object.assign(this.#element, { hide: null, tool: "select" });
      // The finished house was shown from low down, where it is hard to build.
      if (!this.#step) this.#element.camera = { tilt: FIRST_VIEW.tilt };
    }
    this.#stage = "off";
    this.#step = undefined;
    this.draw();
  }

  #follow(): void {
    // Someone who has begun to change the example has answered the offer.
    if (this.#stage === "offered") this.#end();
    if (this.#stage !== "building") return;
    const element = this.#element;
    const step = STEPS.find(({ isDone }) => !isDone(element.lot));
    if (step !== this.#step) {
      Object.assign(element, { level: 1, selection: [], tool: step?.tool ?? "select" });
      if (!step) this.#admire();
    }
    this.#step = step;
    this.draw();
  }

  #admire(): void {
    Object.assign(this.#element, { showAllLevels: true, wallMode: "up", camera: { tilt: ADMIRING_TILT } });
    this.#element.frame();
    this.#element.camera = { distance: this.#element.camera.distance * STEP_BACK };
  }

  /** Coming out of the finished house ends the guide. */
  #followWalk(): void {
    if (this.#stage !== "building" || this.#step) return;
    if (this.#element.walker) return this.draw();
    this.#end();
  }

  #content(): unknown {
    if (this.#stage === "off") return nothing;
    if (this.#stage === "offered") return this.#offer();
    if (this.#step) return this.#task(this.#step);
    return this.#element.walker ? this.#welcome() : this.#looks();
  }

  #offer(): TemplateResult {
    const start = (): void => attempt(word("A lot could not be made"), () => this.start());
    return html`<h2>${t("Build a house in a minute")}</h2>
      <p>${t("Six steps take you from an empty lot to your own living room.")}</p>
      <div>${this.#skip()}<button class="main" @click=${start}>${t("Show me")}</button></div>`;
  }

  #task(step: Step): TemplateResult {
    const { lot } = this.#element;
    const doIt = (): void =>
      attempt(word("That step could not be done"), async () => lot.transaction(() => step.doIt(lot)));
    return html`${this.#heading(t(step.title), STEPS.indexOf(step))}
      <p>${t(step.text)}</p>
      <div>${this.#skip()}<button class="filled" @click=${doIt}>${t("Do it for me")}</button></div>`;
  }

  #looks(): TemplateResult {
    const element = this.#element;
    const dress = (style: string): void => {
      this.#look = style;
      element.lot.applyStyle({ style, at: middleOfHouse(element.lot) });
    };
    const choice = (style: string): TemplateResult =>
      html`<button
        class="filled"
        aria-pressed=${style === this.#look}
        @click=${() => attempt(word("That step could not be done"), async () => dress(style))}
      >
        ${t.titled("style", style)}
      </button>`;
    return html`${this.#heading(t("Choose a look"), STEPS.length)}
      <div class="looks">${LOOKS.map(choice)}</div>
      <div>
        ${this.#skip()}<button class="main" @click=${() => element.walk(wayIn(element.lot))}>
          ${t("Step inside")}
        </button>
      </div>`;
  }

  #welcome(): TemplateResult {
    return html`<h2>${t("Welcome home")}</h2>
      <p>
        ${t("It is saved in My lots. Go back to building to change any of it, and use the search to find any tool.")}
      </p>
      <div><button class="main" @click=${() => this.#end()}>${t("Done")}</button></div>`;
  }

  #heading(title: string, index: number): TemplateResult {
    return html`<h2>
      ${title} <small>${t("{step} of {steps}", { step: index + 1, steps: STEPS.length + 1 })}</small>
    </h2>`;
  }

  #skip(): TemplateResult {
    return html`<button @click=${() => this.#end()}>
      ${this.#stage === "offered" ? t("Skip") : t("Leave the guide")}
    </button>`;
  }
}
