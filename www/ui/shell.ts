import { type TemplateResult, html, nothing, render } from "lit-html";
import { connectionOf } from "../api/connection.js";
import type { Lot } from "../api/lot.js";
import { type Phrase, word } from "../api/phrase.js";
import type { Change } from "../api/types.js";
import { capitalised } from "../api/words.js";
import type { Uncovered } from "../wasm/ridgepole.js";
import { Announcer } from "./announcer.js";
import { topBar, viewBar } from "./bars.js";
import { uncover } from "./clearing.js";
import { Dimensions } from "./dimensions.js";
import { Dock } from "./dock.js";
import { FIRST_EXPORT_OPTIONS } from "./export-section.js";
import { keyList } from "./key-list.js";
import { Layout } from "./layout.js";
import { menu } from "./menu.js";
import { type Notice, noticeCard } from "./notice.js";
import { canOpen, openFile } from "./open.js";
import { overlay } from "./overlay.js";
import { pictureFrame } from "./photo-panel.js";
import { PieceLibrary } from "./piece-library.js";
import { type Dialog, type Question, ask, openDialog } from "./question.js";
import { phraseText, refusalText } from "./refusal.js";
import { Reports } from "./reports/reports.js";
import { sunLegend } from "./reports/solar.js";
import { SaveView } from "./save-view.js";
import { ScrollingBars } from "./scrolling.js";
import { Search } from "./search/search.js";
import type { Session } from "./session.js";
import { Side } from "./side.js";
import { SizeBox } from "./size-box.js";
import { styleSheet } from "./styles/sheet.js";
import { sunPanel } from "./sun-panel.js";
import { isBuilding, visitBar } from "./visiting.js";

export type Popup = keyof typeof POPUPS;

/** A refusal stands this many pixels above the pointer, clear of the thing that it is about. */
const REFUSAL_CLEARANCE = 72;

const POPUPS = {
  menu,
  keys: keyList,
  sun: sunPanel,
  search: (session: Session): unknown => session.shell.search.draw(),
  saving: (session: Session): unknown => session.shell.saveView.popup,
};
const POPUP_NAMES: Record<Popup, string> = {
  menu: word("Menu"),
  keys: word("Keys"),
  sun: word("Sun"),
  search: word("Search"),
  saving: word("Saving"),
};

function part(parent: ParentNode, className: string, role?: string): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className, role });
  parent.append(element);
  return element;
}

/** Everything round and over the picture. */
export class Shell {
  readonly surface: HTMLElement;
  readonly exportOptions = { ...FIRST_EXPORT_OPTIONS };
  readonly saveView: SaveView;
  readonly sizeBox: SizeBox;
  readonly library: PieceLibrary;
  readonly reports: Reports;
  readonly layout: Layout;
  readonly dock: Dock;
  readonly side: Side;
  readonly search: Search;
  /** What to say when a lot is shown, if it ever is. */
  readonly greetings = new WeakMap<Lot, Notice>();
  popup: Popup | undefined;
  /** One of photo mode's sizes. */
  pictureSize = "As on screen";
  readonly #layers: Record<"overlay" | "chrome" | "hint" | "refusal" | "stick", HTMLElement>;
  readonly #announcer: Announcer;
  readonly #dimensions: Dimensions;
  readonly #bars: ScrollingBars;
  readonly #root: HTMLElement;
  #notice: Notice | undefined;
  #lastingNotice: Notice | undefined;
  /** What to bring out from under the panels once they are drawn. */
  #covered: Uncovered | undefined;
  #isDue = false;

  constructor(readonly session: Session) {
    const shadow = session.host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styleSheet()];
    const root = part(shadow, "root", "application");
    this.#root = root;
    this.saveView = new SaveView(session);
    this.surface = part(root, "surface");
    this.layout = new Layout(this.surface, () => this.update());
    this.dock = new Dock(session);
    this.side = new Side(session);
    this.search = new Search(session);
    this.reports = new Reports(session);
    this.library = new PieceLibrary(session);
    this.#dimensions = new Dimensions(session, part(root, "layer"));
    const chrome = part(root, "chrome");
    this.#layers = {
      overlay: part(this.surface, "layer"),
      chrome,
      stick: Object.assign(part(this.surface, "stick"), { hidden: true }),
      hint: part(root, "hint"),
      refusal: part(root, "refusal", "alert"),
    };
    this.#bars = new ScrollingBars(chrome);
    this.sizeBox = new SizeBox(session, part(root, "contents"));
    this.#announcer = new Announcer(session, part(root, "spoken", "status"));
    this.#layers.hint.part.add("hint");
    root.addEventListener("dragover", (event) => canOpen(session) && event.preventDefault());
    root.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!canOpen(session) || !session.isUsable || !file) return;
      event.preventDefault();
      session.attempt(() => openFile(session, file));
    });
    this.surface.addEventListener("pointerdown", () => {
      this.closePopups();
      this.side.fold();
      this.moveOn();
    });
    // Any key makes a browser show the focus, but a frame round the whole picture helps only someone who tabs.
    session.host.addEventListener("keyup", ({ key }) => key === "Tab" && root.classList.add("tabbed"));
    root.addEventListener("pointerdown", () => root.classList.remove("tabbed"));
  }

  /** Draws the panels again, once the current task is over. */
  update({ uncovers }: { uncovers?: Uncovered } = {}): void {
    this.#covered = uncovers ?? this.#covered;
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => this.#draw());
  }

  #draw(): void {
    const { session } = this;
    if (session.host.isConnected) session.readStatus();
    this.#isDue = false;
    if (!session.host.isConnected) return;
    // Even the same language, set again, has every style worked out afresh.
    if (this.#root.lang !== session.language.tag) this.#root.lang = session.language.tag;
    this.#root.ariaLabel = session.t("Ridgepole lot. Press question mark for the keys");
    this.keepingFocus(() => render(this.#chrome(), this.#layers.chrome));
    this.saveView.update();
    session.stage.invalidate();

    const covered = this.#covered;
    this.#covered = undefined;
    if (!session.isUsable) return;
    if (session.status.mayBeCovered) uncover(session, "latest");
    if (covered) uncover(session, covered);
  }

  /** The button that had the focus may be gone after drawing, and the keys must go on working. */
  keepingFocus(draw: () => void): void {
    const { host } = this.session;
    const hadFocus = host.matches(":focus-within");
    draw();
    const isLost = !host.matches(":focus-within") || host.shadowRoot?.activeElement?.matches(":disabled");
    if (hadFocus && isLost) host.focus({ preventScroll: true });
  }

  /** What follows the pointer and the camera, at each frame. */
  paint(): void {
    const { status, isReadOnly, t } = this.session;
    const { overlay: drawn, hint, refusal } = this.#layers;
    // It measures, which costs nothing while the layout is still that of the last frame.
    this.#bars.paint();
    render(overlay(this.session), drawn);
    this.#dimensions.paint();
    this.sizeBox.paint();
    this.surface.dataset.cursor = status.cursor;
    const write = (element: HTMLElement, text: string): unknown =>
      element.textContent !== text && (element.textContent = text);
    const isSilent = (isReadOnly && isBuilding(status)) || !this.session.shows("hint");
    // A new hint has its full time before it fades.
    if (write(hint, isSilent ? "" : t(status.hint))) hint.getAnimations().forEach((fading) => (fading.currentTime = 0));
    this.#root.classList.toggle("visiting", !isBuilding(status));
    this.#root.classList.toggle("transparent", status.scenery === "transparent");
    const objection = status.refusal
      ? refusalText(this.session, status.refusal)
      : status.warning && phraseText(this.session, status.warning);
    write(refusal, objection ? capitalised(objection) : "");
    if (!objection) return;
    const [x, y] = status.pointer ?? this.layout.middle;
    const left = Math.min(x + 16, this.surface.clientWidth - refusal.offsetWidth - 4);
    const top = y - REFUSAL_CLEARANCE - refusal.offsetHeight;
    refusal.style.translate = `${Math.max(4, left)}px ${Math.max(4, top)}px`;
  }

  /** A ring where a walker's thumb came down, with a knob toward where it is now. */
  showStick(thumb: { at: [number, number]; by: [number, number]; reach: number } | undefined): void {
    const { stick } = this.#layers;
    stick.hidden = !thumb;
    if (!thumb) return;
    const share = Math.min(1, thumb.reach / Math.hypot(...thumb.by));
    stick.style.translate = `${thumb.at[0]}px ${thumb.at[1]}px`;
    stick.style.setProperty("--knob", `${thumb.by[0] * share}px ${thumb.by[1] * share}px`);
  }

  changed(change: Change): void {
    const { lot, status, stage } = this.session;
    this.#announcer.changed(change);
    this.reports.forget();
    if (status.isTicking) return stage.invalidate();
    // Someone else's edit is no sign that this user has read the notice.
    if (!connectionOf(lot).isShared) this.moveOn();
    this.update();
  }

  selected(): void {
    this.moveOn();
    this.#announcer.selected(this.session.status.selection.ids);
  }

  /** Shows progress while work goes on. `report` says how far it is. With `cancel`, it has a button for that. */
  async during<Result>(
    text: string,
    work: (report: (done: number, total: number) => void) => Result,
    cancel?: () => void,
  ): Promise<Awaited<Result>> {
    const notice: Notice = { text, progress: "unknown", actions: cancel && { [word("Cancel")]: cancel } };
    const before = this.#notice;
    this.notify(notice);
    try {
      return await work((done, total) => {
        notice.progress = done / total;
        this.update();
      });
    } finally {
      if (this.#notice === notice)
        this.#notice = before?.progress === undefined && !before?.isPassing ? before : undefined;
      this.update();
    }
  }

  notify(notice: Notice): void {
    this.#notice = notice;
    this.update();
  }

  /** Says why what was typed into a field cannot be read. */
  misread(label: string, { key, values }: Phrase): void {
    this.notify({ text: this.session.t(key, { ...values, label }), isPassing: true });
  }

  dismiss(): void {
    this.#notice = undefined;
    this.update();
  }

  /** It stays until the user dismisses it, whatever lot is shown. */
  notifyForGood(notice: Notice | undefined): void {
    this.#lastingNotice = notice;
    this.update();
  }

  /** The user has gone on to something else. */
  moveOn(): void {
    if (this.#notice?.isPassing) this.dismiss();
  }

  /** Another lot is shown, and nothing that was said about the last one holds. */
  greet(lot: Lot): void {
    this.#notice = this.greetings.get(lot);
    this.greetings.delete(lot);
    this.reports.forget();
    if (this.popup === "saving") this.closePopups();
    this.update();
  }

  async ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
    // Nobody is there to answer.
    if (!this.session.host.isConnected) return undefined;
    return ask(this.#root, this.session.t, question);
  }

  openDialog(title: string, kind: "map-picker" | "sheets"): Dialog {
    return openDialog(this.#root, title, kind);
  }

  /** The element is no longer in a page. */
  leavePage(): void {
    this.#root.querySelector("dialog")?.close();
    this.reports.sun.follow();
    this.saveView.update();
  }

  toggle(popup: Popup): void {
    this.popup = this.popup === popup ? undefined : popup;
    this.dock.stopPicking();
    this.update();
    if (this.popup !== "search") return;
    this.search.clear();
    queueMicrotask(() => this.#root.querySelector<HTMLElement>(".popup.search input")?.focus());
  }

  /** Opens the menu at the section or the field that has this label. */
  showInMenu(label: string): void {
    this.toggle("menu");
    queueMicrotask(() => {
      const places = [...this.#root.querySelectorAll<HTMLElement>(".popup.menu :is(summary, select)")];
      const place = places.find((element) => (element.ariaLabel ?? element.textContent) === label);
      place?.closest("details")?.toggleAttribute("open", true);
      place?.focus();
    });
  }

  /** Returns whether one was open. */
  closePopups(): boolean {
    const wasOpen = this.dock.stopPicking() || this.popup !== undefined;
    if (this.popup) this.toggle(this.popup);
    return wasOpen;
  }

  #chrome(): unknown {
    const { session } = this;
    if (!session.isUsable) {
      const isWaiting = !this.#notice && !this.#lastingNotice;
      const loading = html`<div class="loading"><progress aria-label=${session.t("Loading")}></progress></div>`;
      return [isWaiting ? loading : nothing, this.#notices()];
    }
    const { status } = session;
    const credit = session.lot.settings().attribution;
    return [
      status.photo ? pictureFrame(session) : nothing,
      this.side.draw(),
      isBuilding(status) ? this.dock.draw() : visitBar(session),
      topBar(session),
      viewBar(session),
      sunLegend(session),
      this.popup ? this.#popupCard(this.popup) : nothing,
      credit ? html`<div class="credit">${credit}</div>` : nothing,
      this.#notices(),
    ];
  }

  #popupCard(popup: Popup): TemplateResult {
    const name = this.session.t(POPUP_NAMES[popup]);
    return html`<div class="popup card ${popup}" role="dialog" tabindex="0" aria-label=${name}>
      ${POPUPS[popup](this.session)}
    </div>`;
  }

  #notices(): TemplateResult {
    const card = (notice: Notice | undefined, dismiss: () => void): unknown =>
      notice ? noticeCard(this.session, notice, dismiss) : nothing;
    return html`<div class="notices">
      ${card(this.#lastingNotice, () => this.notifyForGood(undefined))}${this.saveView.cards}
      ${card(this.#notice, () => this.dismiss())}
    </div>`;
  }
}
