// The panel with the roof report, the quantities, the drawings and the sun, and what it remembers.
import { type TemplateResult, html, nothing } from "lit-html";
import { word } from "../../api/phrase.js";
import type { Highlight, Id, PaperSize } from "../../api/types.js";
import { button } from "../controls.js";
import type { Session } from "../session.js";
import { drawingsTab } from "./drawings.js";
import { quantitiesTab } from "./quantities.js";
import { roofTab } from "./roof.js";
import { solarTab } from "./solar.js";
import { SunSurvey } from "./sun-survey.js";

export type ReportTab = keyof typeof TABS;

const TABS = { roof: roofTab, quantities: quantitiesTab, drawings: drawingsTab, solar: solarTab };
const TAB_NAMES: Record<ReportTab, string> = {
  roof: word("Roof"),
  quantities: word("Quantities"),
  drawings: word("Drawings"),
  solar: word("Solar"),
};

export class Reports {
  readonly sun: SunSurvey;
  /** None while the panel is closed. */
  tab: ReportTab | undefined;
  /** Only one of this panel and the inspector is unfolded, so that each has room. */
  isInFront = true;
  /** While it is the only one. */
  isFolded = false;
  /** Whether a selection narrows the quantities. */
  heedsSelection = true;
  /** The same for the drawings, which are seldom wanted of a part. */
  drawsSelection = false;
  /** Without one, it goes by the units. */
  paper: PaperSize | undefined;
  /** Without one, the drawings are fitted to the paper. */
  scale: number | undefined;
  #lastTab: ReportTab = "roof";
  #isLighting = false;
  readonly #known = new Map<string, { question: unknown[]; answer: unknown }>();

  constructor(readonly session: Session) {
    this.sun = new SunSurvey(session);
  }

  offers(tab: ReportTab): boolean {
    const { session } = this;
    if (!session.shows("report")) return false;
    return tab === "roof" || (session.shows(tab) && (tab !== "drawings" || session.shows("export")));
  }

  show(tab: ReportTab): void {
    this.tab = tab;
    this.#lastTab = tab;
    this.isInFront = true;
    this.isFolded = false;
    this.dim();
    this.session.shell.update({ uncovers: "everything" });
  }

  close(): void {
    this.tab = undefined;
    this.dim();
    this.session.shell.update();
  }

  /** Shows in the view what a row is about. */
  light(highlight: Highlight): void {
    this.#isLighting = true;
    this.session.set({ highlight });
  }

  /** A row that goes while it is pointed at never hears the pointer leave, so the panel calls this too. */
  dim(): void {
    if (this.#isLighting) this.session.set({ highlight: {} });
    this.#isLighting = false;
  }

  toggle(): void {
    if (this.tab) this.close();
    else this.show(this.#lastTab);
  }

  /** The lot has changed, or another is shown. */
  forget(): void {
    this.#known.clear();
    this.sun.follow();
  }

  /** Asks the lot only when that, or the question, has changed. The panel is drawn far more often. */
  remember<Answer>(name: string, question: unknown[], ask: () => Answer): Answer {
    let known = this.#known.get(name);
    if (!known?.question.every((part, index) => part === question[index])) known = { question, answer: ask() };
    this.#known.set(name, known);
    return known.answer as Answer;
  }

  /** The selection, if there is one and it is to be heeded. */
  chosen(isHeeded: boolean): Id[] | undefined {
    const { ids } = this.session.status.selection;
    return isHeeded && ids.length > 0 ? ids : undefined;
  }

  panel(): { title: string; content: unknown } {
    const { session } = this;
    const tabs = (Object.keys(TABS) as ReportTab[]).filter((tab) => this.offers(tab));
    const current = tabs.find((tab) => tab === this.tab) ?? "roof";
    const tabButton = (tab: ReportTab): TemplateResult =>
      button(session.t(TAB_NAMES[tab]), () => this.show(tab), { pressed: tab === current });
    const { title, content } = TABS[current](session);
    const strip = tabs.length > 1 ? html`<div class="report-tabs">${tabs.map(tabButton)}</div>` : nothing;
    return { title, content: [strip, content] };
  }
}
