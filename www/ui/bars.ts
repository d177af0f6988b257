// The bars round the picture: history and panels at the top, the view at the side, the tools at the foot.
import { type TemplateResult, html, nothing } from "lit-html";
import {
  ChevronDown,
  ChevronUp,
  CopyPlus,
  Grid3x3,
  House,
  Keyboard,
  Map,
  Menu,
  Redo2,
  RotateCw,
  Ruler,
  Scan,
  Sun,
  Undo2,
} from "lucide";
import type { WallMode } from "../api/types.js";
import { titled } from "../api/words.js";
import { button } from "./controls.js";
import { DRAWN_ICONS, type Icon } from "./icons.js";
import type { Session } from "./session.js";
import { GROUPS, type Group, type Tool } from "./tools.js";

const bare = (label: string, icon: Icon, run: () => void, more = {}): TemplateResult =>
  button(label, run, { icon, bare: true, ...more });

export function topBar(session: Session): TemplateResult {
  const { status, shell } = session;
  const history = [
    bare("Undo", Undo2, () => session.set("undo"), { disabled: !status.canUndo }),
    bare("Redo", Redo2, () => session.set("redo"), { disabled: !status.canRedo }),
  ];
  return html`<div class="bar top card" part="top-bar" role="toolbar" aria-label="Lot">
    ${bare("Menu", Menu, () => shell.toggle("menu"), { pressed: shell.popup === "menu" })}
    <slot name="bar" @click=${() => shell.closePopups()}></slot>
    ${session.isReadOnly ? nothing : history}
    ${bare("Roof report", Ruler, () => shell.toggleReport(), { pressed: shell.showsReport })}
    ${bare("Time of day", Sun, () => shell.toggle("sun"), { pressed: shell.popup === "sun" })}
    ${bare("Keys", Keyboard, () => shell.toggle("keys"), { pressed: shell.popup === "keys" })} ${shell.saveView.chip}
  </div>`;
}

export function sunPanel(session: Session): TemplateResult {
  const { hour } = session.status;
  const clock = `${Math.floor(hour)}:${String(Math.floor((hour % 1) * 60)).padStart(2, "0")}`;
  const onInput = (event: Event): void => session.set("hour", (event.target as HTMLInputElement).valueAsNumber);
  return html`<label class="field"
    ><span>${clock}</span
    ><input
      type="range"
      aria-label="Hour"
      aria-valuetext=${clock}
      min="5"
      max="19"
      step="0.25"
      .value=${String(hour)}
      @input=${onInput}
  /></label>`;
}

export function viewBar(session: Session): TemplateResult {
  const { status, shell } = session;
  const mode = (name: WallMode, icon: Icon): TemplateResult =>
    bare(name === "cutaway" ? "Cutaway" : `Walls ${name}`, icon, () => shell.setWallMode(name), {
      pressed: status.wallMode === name,
    });
  const toggleWhole = (): void => {
    if (!status.showAllLevels) session.set("wallMode", "up");
    session.set("showAllLevels", !status.showAllLevels);
  };
  const copyUp = (): void =>
    session.attempt(() => {
      session.lot.copyStorey({ level: status.level, at: status.selection.room?.[1] });
      shell.goToLevel(status.level + 1);
    });
  return html`<div class="bar view card" part="view-bar" role="toolbar" aria-label="View" aria-orientation="vertical">
    ${bare("Level up", ChevronUp, () => shell.goToLevel(status.level + 1), { disabled: status.level === 30 })}
    <output class="level" aria-label="Level"
      >${status.level === 0 ? html`<small>Base­ment</small>` : html`<small>Level</small> ${status.level}`}</output
    >
    ${bare("Level down", ChevronDown, () => shell.goToLevel(status.level - 1), { disabled: status.level === 0 })}
    ${bare("Whole house", House, toggleWhole, { pressed: status.showAllLevels })}
    ${session.tools.offered().some(({ group }) => group === "walls") ? bare("Copy this storey up", CopyPlus, copyUp) : nothing}
    <hr />
    ${mode("up", DRAWN_ICONS.wallsUp)}${mode("cutaway", DRAWN_ICONS.wallsCutaway)}${mode("down", DRAWN_ICONS.wallsDown)}
    <hr />
    ${bare("Frame all", Scan, () => session.set("frame", null))}${bare("Top view", Map, () => session.set("topView"))}
    ${session.isReadOnly ? nothing : bare("Grid", Grid3x3, () => session.set("grid", !status.grid), { pressed: status.grid })}
  </div>`;
}

export function toolBar(session: Session): unknown {
  const { tools } = session;
  const offered = tools.offered();
  const groups = GROUPS.filter((group) => offered.some((tool) => tool.group === group));
  const open = groups.includes(tools.group) ? tools.group : groups[0];
  const take = (name: string): void => {
    tools.take(name);
    // The keys now work the grid cursor.
    session.host.focus({ preventScroll: true });
  };
  const item = (tool: Tool): TemplateResult =>
    button(tool.label, () => take(tool.name), { icon: tool.icon, pressed: tool.name === tools.current.name });
  const tab = (group: Group): TemplateResult => {
    const show = (): void => {
      tools.group = group;
      tools.take("select");
    };
    return html`<button type="button" role="tab" aria-selected=${group === open} @click=${show}>
      ${group === "stairs" ? "Stairs\u00a0&\u00a0porch" : titled(group)}
    </button>`;
  };
  const turns = ["roof", "stairs", "shape"].includes(tools.current.editor);
  if (offered.length < 2) return nothing;
  return html`<div class="dock card" part="tool-bar">
    ${groups.length > 1 ? html`<div class="tabs" role="tablist" aria-label="Tool groups">${groups.map(tab)}</div>` : nothing}
    <div class="tools" role="toolbar" aria-label="Tools">
      ${offered.filter((tool) => !tool.group).map(item)}
      <hr />
      ${offered.filter((tool) => tool.group && tool.group === open).map(item)}
    </div>
    ${turns ? html`<div class="turn card">${bare("Turn", RotateCw, () => session.set("rotate", 45))}</div>` : nothing}
  </div>`;
}
