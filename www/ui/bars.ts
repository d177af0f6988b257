// The bars round the picture: history and panels at the top, the view at the side, the tools at the foot.
import { type TemplateResult, html, nothing } from "lit-html";
import {
  Camera,
  ChevronDown,
  ChevronUp,
  CopyPlus,
  Footprints,
  Grid3x3,
  House,
  Keyboard,
  ListTree,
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
import { CONSTANTS } from "../wasm/declared.js";
import type { Tool, ToolGroup } from "../wasm/ridgepole.js";
import { button } from "./controls.js";
import { type Icon, PLAN_ICON, WALL_MODE_ICONS, toolIcon } from "./icons.js";
import { canReuse } from "./reuse.js";
import type { Session } from "./session.js";
import { isInTab } from "./toolbox.js";
import { togglePhoto, toggleWalk } from "./visiting.js";

const bare = (label: string, icon: Icon, run: () => void, more = {}): TemplateResult =>
  button(label, run, { icon, bare: true, ...more });

/** They are in the top bar, or where that is too narrow in the view bar. The style sheet hides one of the two. */
function sights(session: Session): TemplateResult {
  const { status, shell } = session;
  return html`<div class="sights">
    ${bare("Time of day", Sun, () => shell.toggle("sun"), { pressed: shell.popup === "sun" })}
    ${bare("Walk", Footprints, () => toggleWalk(session), { pressed: status.walker !== null || status.isChoosingStart })}
    ${bare("Photo mode", Camera, () => togglePhoto(session), { pressed: status.photo !== null })}
  </div>`;
}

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
    ${canReuse(session) ? bare("Contents and library", ListTree, () => shell.showContents(!shell.showsContents), { pressed: shell.showsContents }) : nothing}
    ${bare("Roof report", Ruler, () => shell.toggleReport(), { pressed: shell.showsReport })} ${sights(session)}
    ${bare("Keys", Keyboard, () => shell.toggle("keys"), { pressed: shell.popup === "keys" })} ${shell.saveView.chip}
  </div>`;
}

export function viewBar(session: Session, offered: Tool[]): TemplateResult {
  const { status } = session;
  const mode = (name: WallMode): TemplateResult =>
    bare(
      name === "cutaway" ? "Cutaway" : `Walls ${name}`,
      WALL_MODE_ICONS[name],
      () => session.set({ chooseWallMode: name }),
      { pressed: status.wallMode === name },
    );
  const canCopyUp = offered.some(({ group }) => group === "walls") && session.viewer.canCopyStorey();
  const copyUp = (): void =>
    session.attempt(() => {
      session.lot.copyStorey({ level: status.level, at: status.selection.room?.[1] });
      session.set({ stepLevel: 1 });
    });
  const building = html`
    ${bare("Level up", ChevronUp, () => session.set({ stepLevel: 1 }), { disabled: status.level === CONSTANTS.maxLevel })}
    <output class="level" aria-label="Level"
      >${status.level === 0 ? html`<small>Base­ment</small>` : html`<small>Level</small> ${status.level}`}</output
    >
    ${bare("Level down", ChevronDown, () => session.set({ stepLevel: -1 }), { disabled: status.level === 0 })}
    ${bare("Whole house", House, () => session.set("toggleWholeHouse"), { pressed: status.showAllLevels })}
    ${canCopyUp ? bare("Copy this storey up", CopyPlus, copyUp) : nothing}
    <hr />
    ${mode("up")}${mode("cutaway")}${mode("down")}
    <hr />
    ${bare("Frame all", Scan, () => session.glide({ frame: null }))}${bare("Top view", Map, () => session.glide("topView"))}
    ${bare("Plan view", PLAN_ICON, () => session.set({ planView: !status.planView }), { pressed: status.planView })}
    ${session.isReadOnly ? nothing : bare("Grid", Grid3x3, () => session.set({ grid: !status.grid }), { pressed: status.grid })}
  `;
  return html`<div
    class="bar view card ${status.walker ? "walking" : ""}"
    part="view-bar"
    role="toolbar"
    aria-label="View"
    aria-orientation="vertical"
  >
    ${sights(session)}${status.walker ? nothing : building}
  </div>`;
}

export function toolBar(session: Session, offered: Tool[]): unknown {
  const { tools, status } = session;

  const groups = CONSTANTS.toolGroups.filter((group) => offered.some((tool) => tool.group === group));
  const open = groups.find((group) => group === tools.group) ?? groups[0];
  const take = (name: string): void => {
    tools.take(name);
    // The keys now work the grid cursor.
    session.host.focus({ preventScroll: true });
  };
  const item = (tool: Tool): TemplateResult =>
    button(tool.label, () => take(tool.name), { icon: toolIcon(tool.name), pressed: tool.name === status.tool });
  const tab = (group: ToolGroup): TemplateResult => {
    const show = (): void => {
      tools.group = group;
      tools.take("select");
    };
    return html`<button type="button" role="tab" aria-selected=${group === open} @click=${show}>
      ${group === "stairs" ? "Stairs\u00a0&\u00a0porch" : titled(group)}
    </button>`;
  };

  if (offered.length < 2) return nothing;
  return html`<div class="dock card" part="tool-bar">
    ${groups.length > 1 ? html`<div class="tabs" role="tablist" aria-label="Tool groups">${groups.map(tab)}</div>` : nothing}
    <div class="tools" role="toolbar" aria-label="Tools">
      ${offered.filter((tool) => !tool.group).map(item)}
      <hr />
      ${offered.filter((tool) => isInTab(tool, open)).map(item)}
    </div>
    ${status.holdsSomething ? html`<div class="turn card">${bare("Turn", RotateCw, () => session.set({ rotate: 45 }))}</div>` : nothing}
  </div>`;
}
