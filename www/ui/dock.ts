// The tool bar at the foot: a row of modes, and over it a shelf with the tools of one of them.
import { type TemplateResult, html, nothing } from "lit-html";
import { join } from "lit-html/directives/join.js";
import { RotateCw } from "lucide";
import type { Tool, ToolGroup } from "../wasm/ridgepole.js";
import { button } from "./controls.js";
import { icon, toolIcon } from "./icons.js";
import { MODES, MODE_OF, type Mode, groupLabel, groupsOf } from "./modes.js";
import type { Session } from "./session.js";
import { toolLabel } from "./toolbox.js";

/** A host that offers no more tools than this gets them in one row, without modes. */
const FEW_TOOLS = 8;
/** A mode with more tools than this shows one of its groups at a time. */
const SHELF_LENGTH = 16;

export class Dock {
  /** The group that is open, and with it its mode. */
  #group: ToolGroup = "roofs";
  /** Each mode opens where it was left. */
  readonly #lastGroups = new Map<Mode, ToolGroup>();
  /** In a small element, the shelf shows only while a tool is being picked. */
  #isPicking = false;

  constructor(readonly session: Session) {}

  get hasModes(): boolean {
    const offered = this.session.tools.offered();
    return offered.length > FEW_TOOLS && groupsOf(offered).length > 1 && this.session.shows("tool-bar");
  }

  open(group: ToolGroup): void {
    this.#group = group;
    this.#lastGroups.set(MODE_OF[group], group);
    this.#isPicking = false;
  }

  /** Returns whether the shelf was out. */
  stopPicking(): boolean {
    const wasPicking = this.#isPicking;
    this.#isPicking = false;
    if (wasPicking) this.session.shell.update();
    return wasPicking;
  }

  draw(): unknown {
    const { session } = this;
    const offered = session.tools.offered();
    if (offered.length < 2 || !session.shows("tool-bar")) return nothing;
    const turn = button(session.t("Turn"), () => this.#turnHeld(), { icon: RotateCw, bare: true });
    const turnCard = session.status.holdsSomething ? html`<div class="turn card">${turn}</div>` : nothing;
    if (!this.hasModes) return html`<div class="dock single card" part="tool-bar">${this.#row()}${turnCard}</div>`;
    if (session.shell.layout.isCompact)
      return html`<div class="dock compact" part="tool-bar">
        ${this.#compact()}${this.#isPicking ? nothing : turnCard}
      </div>`;
    return html`<div class="dock roomy" part="tool-bar">${this.#roomy()}${turnCard}</div>`;
  }

  #row(): TemplateResult {
    const groups = [null, ...groupsOf(this.session.tools.offered())];
    return html`<div class="tools" role="toolbar" aria-label=${this.session.t("Tools")}>
      ${this.#withRules(groups)}<slot name="tools"></slot>
    </div>`;
  }

  #roomy(): TemplateResult {
    const { t } = this.session;
    const open = this.#openGroup();
    const modeTab = (mode: Mode): TemplateResult =>
      this.#tab([icon(MODES[mode].icon), t(MODES[mode].label)], mode === MODE_OF[open], this.#groupToOpen(mode));
    return html`<div class="modes card">
        ${this.#buttons(null)}
        <hr />
        <div class="tabs" role="tablist" aria-label=${t("Modes")}>${this.#modes().map(modeTab)}</div>
        <slot name="tools"></slot>
      </div>
      <div class="shelf card">${this.#shelf(open)}</div>`;
  }

  #shelf(open: ToolGroup): TemplateResult {
    const { session } = this;
    const groups = this.#groupsIn(MODE_OF[open]);
    const count = session.tools.offered().filter(({ group }) => group && groups.includes(group)).length;
    const row = (content: unknown, isShown = true): TemplateResult =>
      html`<div class="tools ${isShown ? "" : "behind"}" role="toolbar" aria-label=${session.t("Tools")}>
        ${content}
      </div>`;
    if (count <= SHELF_LENGTH || groups.length === 1) return row(this.#withRules(groups));
    const tabs = groups.map((group) => this.#tab(groupLabel(session, group), group === open, group));
    // Those behind keep the shelf as wide as its longest row, so that the tabs hold still under the pointer.
    return html`<div class="groups" role="tablist" aria-label=${session.t("Tool groups")}>${tabs}</div>
      ${groups.map((group) => row(this.#buttons(group), group === open))}`;
  }

  /** A mode's button shows the tool in hand, if that is one of its own. */
  #compact(): TemplateResult {
    const { session } = this;
    const { status, tools, t } = session;
    const openMode = MODE_OF[this.#openGroup()];
    const held = tools.offered().find(({ name }) => name === status.tool);
    const heldMode = held?.group ? MODE_OF[held.group] : status.tool === "demolish" && openMode;
    const modeButton = (mode: Mode): TemplateResult => {
      const isOut = this.#isPicking && mode === openMode;
      const shown = mode === heldMode && !this.#isPicking ? held : undefined;
      const toggle = (): void => {
        session.shell.closePopups();
        this.open(this.#groupToOpen(mode));
        this.#isPicking = !isOut;
        session.shell.update();
      };
      const label = t(MODES[mode].label);
      const name = shown ? t("{subject}: {reason}", { subject: label, reason: toolLabel(session, shown) }) : label;
      return html`<button
        type="button"
        class=${shown ? "holding" : nothing}
        aria-label=${name}
        aria-expanded=${isOut}
        @click=${toggle}
      >
        ${icon(shown ? toolIcon(shown.name) : MODES[mode].icon)}<span
          >${shown ? toolLabel(session, shown) : label}</span
        >
      </button>`;
    };
    const select = tools.offered().filter(({ name }) => name === "select");
    return html`<div class="modes card" role="toolbar" aria-label=${t("Modes")}>
        ${select.map((tool) => this.#button(tool))}${this.#modes().map(modeButton)}<slot name="tools"></slot>
      </div>
      ${this.#isPicking ? this.#sheet(openMode) : nothing}`;
  }

  /** All of a mode's tools at once. Demolish, which has no mode, is in each. */
  #sheet(mode: Mode): TemplateResult {
    const { session } = this;
    const demolish = session.tools.offered().filter(({ name }) => name === "demolish");
    const block = (group: ToolGroup, index: number): TemplateResult =>
      html`<h3>${groupLabel(session, group)}</h3>
        <div class="tools" role="toolbar" aria-label=${groupLabel(session, group)}>
          ${this.#buttons(group)}${index === 0 ? demolish.map((tool) => this.#button(tool)) : nothing}
        </div>`;
    return html`<div class="sheet card">${this.#groupsIn(mode).map(block)}</div>`;
  }

  #tab(content: unknown, isOpen: boolean, group: ToolGroup): TemplateResult {
    const show = (): void => {
      this.open(group);
      this.#changeTool("select");
    };
    return html`<button type="button" role="tab" aria-selected=${isOpen} @click=${show}>${content}</button>`;
  }

  #withRules(groups: (ToolGroup | null)[]): unknown {
    const buttons = groups.map((group) => this.#buttons(group));
    return join(buttons, html`<hr />`);
  }

  #buttons(group: ToolGroup | null): TemplateResult[] {
    const tools = this.session.tools.offered().filter((tool) => tool.group === group);
    return tools.map((tool) => this.#button(tool));
  }

  #button(tool: Tool): TemplateResult {
    const { session } = this;
    const take = (): void => {
      this.#changeTool(tool.name);
      // The keys now work the grid cursor.
      session.host.focus({ preventScroll: true });
    };
    const options = { icon: toolIcon(tool.name), pressed: tool.name === session.status.tool };
    return button(toolLabel(session, tool), take, options);
  }

  #changeTool(name: string): void {
    this.session.shell.closePopups();
    // The next tool must not show itself where a finger left the last one.
    if (this.session.isByTouch) this.session.set("leave");
    this.session.tools.take(name);
  }

  /** A finger that has lifted points at nothing, so the held thing is shown in the middle of the view. */
  #turnHeld(): void {
    const { session } = this;
    if (!session.read().pointer) session.set({ move: [session.shell.layout.middle, { coarse: session.isByTouch }] });
    session.set({ rotate: 45 });
  }

  #modes(): Mode[] {
    return [...new Set(groupsOf(this.session.tools.offered()).map((group) => MODE_OF[group]))];
  }

  #groupsIn(mode: Mode): ToolGroup[] {
    return groupsOf(this.session.tools.offered()).filter((group) => MODE_OF[group] === mode);
  }

  /** The host may have taken the one that was open away. */
  #openGroup(): ToolGroup {
    const groups = groupsOf(this.session.tools.offered());
    return groups.find((group) => group === this.#group) ?? groups[0] ?? this.#group;
  }

  #groupToOpen(mode: Mode): ToolGroup {
    const groups = this.#groupsIn(mode);
    return groups.find((group) => group === this.#lastGroups.get(mode)) ?? groups[0] ?? this.#group;
  }
}
