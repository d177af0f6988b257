import { type TemplateResult, html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ChevronDown, ChevronUp, X } from "lucide";
import type { Change, WallMode } from "../api/types.js";
import { KEY_LIST } from "../element/keys.js";
import type { Session } from "../element/session.js";
import { toolBar, topBar, viewBar } from "./bars.js";
import { button } from "./controls.js";
import { openFile } from "./files.js";
import { describe, inspector } from "./inspector.js";
import { menu } from "./menu.js";
import { overlay } from "./overlay.js";
import { reportPanel } from "./report.js";
import styles from "./styles.css";
import { toolOptions } from "./tool-options.js";
import { titled } from "./units.js";

export interface Notice {
  text: string;
  lines?: string[];
  progress?: number;
  actions?: Record<string, () => void>;
}

/** Below this width a panel starts folded, since it would cover the lot. */
const NARROW = 760;
let sheet: CSSStyleSheet | undefined;

function part(parent: ParentNode, className: string, role?: string): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className, role });
  parent.append(element);
  return element;
}

/** Everything round and over the picture. */
export class Shell {
  readonly surface: HTMLElement;
  readonly exportOptions = { ground: false, collision: false };
  popup: "menu" | "keys" | undefined;
  showsReport = false;
  readonly #layers: Record<"overlay" | "chrome" | "hint" | "refusal" | "spoken", HTMLElement>;
  #notice: Notice | undefined;
  #isFolded: boolean | undefined;
  #isDue = false;

  constructor(readonly session: Session) {
    const shadow = session.host.attachShadow({ mode: "open" });
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
    shadow.adoptedStyleSheets = [sheet];
    const root = part(shadow, "root", "application");
    root.ariaLabel = "Ridgepole lot. Press question mark for the keys";
    this.surface = part(root, "surface");
    const [drawn, chrome] = [part(this.surface, "layer"), part(root, "chrome")];
    this.#layers = {
      overlay: drawn,
      chrome,
      hint: part(root, "hint"),
      refusal: part(root, "refusal", "alert"),
      spoken: part(root, "spoken", "status"),
    };
    this.#layers.hint.part.add("hint");
    root.addEventListener("dragover", (event) => !session.isReadOnly && event.preventDefault());
    root.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (session.isReadOnly || !session.isUsable || !file) return;
      event.preventDefault();
      session.attempt(() => openFile(session, file));
    });
    this.surface.addEventListener("pointerdown", () => this.closePopups());
  }

  /** Draws the panels again, once the current task is over. */
  update(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      const { host } = this.session;
      if (host.isConnected) this.session.read();
      this.#isDue = false;
      if (!host.isConnected) return;
      const hadFocus = host.matches(":focus-within");
      render(this.#chrome(), this.#layers.chrome);
      // The button that had the focus may be gone, and the keys must go on working.
      const focused = host.shadowRoot?.activeElement;
      if (hadFocus && (!host.matches(":focus-within") || focused?.matches(":disabled")))
        host.focus({ preventScroll: true });
      this.session.stage.invalidate();
    });
  }

  /** What follows the pointer and the camera, at each frame. */
  paint(): void {
    const { status, units, isReadOnly } = this.session;
    const { overlay: drawn, hint, refusal } = this.#layers;
    render(overlay(status, units), drawn);
    this.surface.dataset.cursor = status.cursor;
    const write = (element: HTMLElement, text: string): unknown =>
      element.textContent !== text && (element.textContent = text);
    write(hint, isReadOnly ? "" : status.hint);
    write(refusal, status.refusal ? status.refusal.charAt(0).toUpperCase() + status.refusal.slice(1) : "");
    const [x, y] = status.pointer ?? [this.surface.clientWidth / 2, this.surface.clientHeight / 2];
    if (status.refusal)
      refusal.style.translate = `${Math.max(4, Math.min(x + 16, this.surface.clientWidth - refusal.offsetWidth - 4))}px ${Math.max(4, y - 48)}px`;
  }

  changed({ added, changed, removed, other }: Change): void {
    const { lot, status } = this.session;
    const counts = Object.entries({ Added: added, Changed: changed, Removed: removed }).filter(
      ([, ids]) => ids.length > 0,
    );
    const said = counts.map(([verb, ids]) => `${verb} ${ids.length === 1 ? "one thing" : `${ids.length} things`}`);
    this.#say(said.length > 0 ? said.join(". ") : `Changed ${other.join(" and ")}`);
    if (added.length === 1 && said.length === 1)
      queueMicrotask(() => this.#sayOf("Added", () => describe(lot.get(added[0] as number))));
    if (status.isTicking) this.session.stage.invalidate();
    else this.update();
  }

  selected(): void {
    const { ids } = this.session.status.selection;
    if (ids.length === 1)
      this.#sayOf(this.#layers.spoken.textContent?.startsWith("Added") ? "Added and selected" : "Selected", () =>
        describe(this.session.lot.get(ids[0] as number)),
      );
  }

  #sayOf(verb: string, name: () => string): void {
    try {
      this.#say(`${verb}: ${name()}`);
    } catch {
      // It is gone again, and that has been said.
    }
  }

  #say(text: string): void {
    this.#layers.spoken.textContent = text;
  }

  notify(notice: Notice): void {
    this.#notice = notice;
    this.update();
  }

  dismiss(): void {
    this.#notice = undefined;
    this.update();
  }

  toggle(popup: "menu" | "keys"): void {
    this.popup = this.popup === popup ? undefined : popup;
    this.update();
  }

  toggleReport(): void {
    [this.showsReport, this.#isFolded] = [!this.showsReport, false];
    this.update();
  }

  /** Returns whether one was open. */
  closePopups(): boolean {
    const wasOpen = this.popup !== undefined;
    if (this.popup) this.toggle(this.popup);
    return wasOpen;
  }

  goToLevel(level: number): void {
    this.session.set("level", Math.min(Math.max(level, 0), 30));
    this.session.set("showAllLevels", false);
  }

  /** Lowered walls are of no use under the storeys above. */
  setWallMode(mode: WallMode): void {
    if (mode !== "up") this.session.set("showAllLevels", false);
    this.session.set("wallMode", mode);
  }

  #chrome(): unknown {
    const { session } = this;
    if (!session.isUsable)
      return this.#notice
        ? this.#noticeCard(this.#notice)
        : html`<div class="loading"><progress aria-label="Loading"></progress></div>`;
    const { tools, status } = session;
    const options = toolOptions(session);
    const main = options.length > 0 ? { title: tools.current.label, content: options } : inspector(session);
    const panels = [
      keyed(`${tools.current.name} ${status.selection.ids}`, main ? this.#panel(main, true) : nothing),
      this.showsReport ? this.#panel(reportPanel(session), !main) : nothing,
    ];
    const keys = (): TemplateResult =>
      html`<dl>
        ${KEY_LIST.map(
          ([key, action]) =>
            html`<dt>${key}</dt>
              <dd>${action}</dd>`,
        )}
      </dl>`;
    const credit = session.lot.settings().attribution;
    return html`<div class="side" part="panel">${panels}</div>
      ${toolBar(session)}${topBar(session)}${viewBar(session)}
      ${this.popup ? html`<div class="popup card ${this.popup}" role="dialog" tabindex="0" aria-label=${titled(this.popup)}>${this.popup === "menu" ? menu(session) : keys()}</div>` : nothing}
      ${credit ? html`<div class="credit">${credit}</div>` : nothing}${this.#notice ? this.#noticeCard(this.#notice) : nothing}`;
  }

  #panel({ title, content }: { title: string; content: unknown }, canFold: boolean): TemplateResult {
    const isFolded = canFold && (this.#isFolded ?? this.surface.clientWidth < NARROW);
    const fold = (): void => {
      this.#isFolded = !isFolded;
      this.update();
    };
    return html`<div class="panel card" role="group" aria-label=${title}>
      <div class="heading">
        <b>${title}</b
        >${canFold ? button(isFolded ? "Unfold" : "Fold", fold, { icon: isFolded ? ChevronDown : ChevronUp, bare: true }) : nothing}
      </div>
      ${isFolded ? nothing : content}
    </div>`;
  }

  #noticeCard({ text, lines = [], progress, actions = {} }: Notice): TemplateResult {
    const act = ([label, run]: [string, () => void]): TemplateResult =>
      button(label, () => void (this.dismiss(), this.session.attempt(run)));
    return html`<div class="notice card" part="notice" role="alert">
      <div class="heading"><span>${text}</span>${button("Dismiss", () => this.dismiss(), { icon: X, bare: true })}</div>
      ${progress === undefined ? nothing : html`<progress aria-label="Progress" value=${progress}></progress>`}
      ${
        lines.length > 0
          ? html`<details>
              <summary>Left out or ignored: ${lines.length}</summary>
              <ul tabindex="0">
                ${lines.map((line) => html`<li>${line}</li>`)}
              </ul>
            </details>`
          : nothing
      }
      ${Object.keys(actions).length > 0 ? html`<div class="actions">${Object.entries(actions).map(act)}</div>` : nothing}
    </div>`;
  }
}
