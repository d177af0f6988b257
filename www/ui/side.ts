// The panels at the side: the contents, a tool's options or the inspector, and the reports.
import { type TemplateResult, html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ChevronDown, ChevronUp, X } from "lucide";
import { contentsPanel } from "./contents.js";
import { button, isBlank } from "./controls.js";
import { inspector } from "./inspector.js";
import type { Panel } from "./panel.js";
import { photoPanel } from "./photo-panel.js";
import type { Session } from "./session.js";
import { hasPictures, toolOptions, toolTitle } from "./tool-options.js";
import { isBuilding } from "./visiting.js";

interface Folding {
  isFolded: boolean;
  toggle(): void;
}

interface Controls {
  folding?: Folding;
  close?: () => void;
  className?: string;
}

/** The pictures of which one is picked. */
const PICTURES = ":not(.several) > .pieces button, .palette button, .styles button";

export class Side {
  showsContents = false;
  /** Until the user folds or unfolds the main panel, that goes by the width. */
  #isFolded: boolean | undefined;

  constructor(readonly session: Session) {}

  showContents(isShown: boolean): void {
    const { shell, t } = this.session;
    this.showsContents = isShown;
    if (isShown) this.session.attempt(() => shell.library.reload(), t("My library"));
    shell.update({ uncovers: isShown ? "selection" : undefined });
  }

  /** The user is to look at the lot now. In a narrow element the panels would cover it. */
  makeWay(): void {
    const { shell } = this.session;
    if (!shell.layout.isNarrow) return;
    if (shell.reports.tab) shell.reports.close();
    this.fold();
  }

  /** Only in a narrow element. */
  fold(): void {
    const { shell } = this.session;
    if (!shell.layout.isNarrow || this.#isFolded !== false) return;
    this.#isFolded = undefined;
    shell.update();
  }

  /** A tool's options must not be folded away behind the reports, nor at all if it starts with a picture to pick. */
  followTool(): void {
    const { shell, status } = this.session;
    shell.reports.isInFront = status.tool === "select";
    if (status.tool !== "select") this.makeWay();
    else this.fold();
    if (hasPictures(this.session)) this.#isFolded = false;
  }

  draw(): TemplateResult {
    const { session } = this;
    const { status } = session;
    const { reports } = session.shell;
    const main = this.#mainPanel();
    const showsContents = this.showsContents && isBuilding(status) && !session.isReadOnly;
    const folding = this.#foldings(main !== undefined);
    const reportControls = { folding: folding.reports, close: () => reports.close(), className: "report" };
    const panels = [
      // It comes first, so that it stays put when a click in it opens the inspector.
      showsContents ? this.#card(contentsPanel(session), { close: () => this.showContents(false) }) : nothing,
      keyed(`${status.tool} ${status.selection.ids}`, main ? this.#card(main, { folding: folding.main }) : nothing),
      reports.tab ? this.#card(reports.panel(), reportControls) : nothing,
    ];
    const foldAfterPick = ({ target }: Event): unknown => (target as Element).closest(PICTURES) && this.fold();
    return html`<div class="side" part="panel" @click=${foldAfterPick}><slot name="panel"></slot>${panels}</div>`;
  }

  #mainPanel(): Panel | undefined {
    const { session } = this;
    if (session.status.photo) return photoPanel(session, session.status.photo);
    if (!isBuilding(session.status) || !session.shows("panel")) return undefined;
    const options = toolOptions(session);
    const panel = options.length > 0 ? { title: toolTitle(session), content: options } : inspector(session);
    return panel && !isBlank(panel.content) ? panel : undefined;
  }

  /** While the main panel and the reports both show, unfolding one folds the other. */
  #foldings(hasMain: boolean): { main: Folding; reports: Folding } {
    const { reports, layout } = this.session.shell;
    if (hasMain && reports.tab) {
      const toggle = (): void => void (reports.isInFront = !reports.isInFront);
      return { main: { isFolded: reports.isInFront, toggle }, reports: { isFolded: !reports.isInFront, toggle } };
    }
    const isFolded = this.#isFolded ?? layout.isNarrow;
    return {
      main: { isFolded, toggle: () => void (this.#isFolded = !isFolded) },
      reports: { isFolded: reports.isFolded, toggle: () => void (reports.isFolded = !reports.isFolded) },
    };
  }

  #card({ title, content }: Panel, { folding, close, className = "" }: Controls): TemplateResult {
    const { shell, t } = this.session;
    const isFolded = folding?.isFolded ?? false;
    const toggle = (): void => {
      folding?.toggle();
      shell.update({ uncovers: isFolded ? "selection" : undefined });
    };
    const foldButton = isFolded
      ? button(t("Unfold"), toggle, { icon: ChevronDown, bare: true })
      : button(t("Fold"), toggle, { icon: ChevronUp, bare: true });
    const closeButton = close && button(t("Close {name}", { name: title }), close, { icon: X, bare: true });
    return html`<div class="panel card ${className} ${isFolded ? "" : "unfolded"}" role="group" aria-label=${title}>
      <div class="heading"><b>${title}</b>${folding ? foldButton : nothing}${closeButton}</div>
      ${isFolded ? nothing : content}
    </div>`;
  }
}
