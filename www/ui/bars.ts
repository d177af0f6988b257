// The bars round the picture: history and panels at the top, the view at the side, the tools at the foot.
import { type TemplateResult, html, nothing } from "lit-html";
import { join } from "lit-html/directives/join.js";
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
import { word } from "../api/phrase.js";
import type { WallMode } from "../api/types.js";
import { CONSTANTS } from "../wasm/declared.js";
import type { Tool, ToolGroup } from "../wasm/ridgepole.js";
import { button, isBlank } from "./controls.js";
import { type Icon, PLAN_ICON, WALL_MODE_ICONS, toolIcon } from "./icons.js";
import type { Part } from "./parts.js";
import { canReuse } from "./reuse.js";
import type { Session } from "./session.js";
import { isInTab, toolLabel } from "./toolbox.js";
import { togglePhoto, toggleWalk } from "./visiting.js";

const WALL_MODES: Record<WallMode, string> = {
  up: word("Walls up"),
  cutaway: word("Cutaway"),
  down: word("Walls down"),
};

const bare = (label: string, icon: Icon, run: () => void, more = {}): TemplateResult =>
  button(label, run, { icon, bare: true, ...more });

/** A part, unless the host has hidden it. */
function offer(session: Session, part: Part, content: unknown): unknown {
  return session.shows(part) ? content : nothing;
}

/** They are in the top bar, or where that is too narrow in the view bar. The style sheet hides one of the two. */
function sights(session: Session): unknown {
  const { status, shell, t } = session;
  const isWalking = status.walker !== null || status.isChoosingStart;
  const buttons = [
    offer(
      session,
      "sun",
      bare(t("Time of day"), Sun, () => shell.toggle("sun"), { pressed: shell.popup === "sun" }),
    ),
    offer(
      session,
      "walk",
      bare(t("Walk"), Footprints, () => toggleWalk(session), { pressed: isWalking }),
    ),
    offer(
      session,
      "photo",
      bare(t("Photo mode"), Camera, () => togglePhoto(session), { pressed: status.photo !== null }),
    ),
  ];
  return isBlank(buttons) ? nothing : html`<div class="sights">${buttons}</div>`;
}

export function topBar(session: Session): unknown {
  const { status, shell, t } = session;
  if (!session.shows("top-bar")) return nothing;
  const menu = bare(t("Menu"), Menu, () => shell.toggle("menu"), { pressed: shell.popup === "menu" });
  const history = [
    bare(t("Undo"), Undo2, () => session.set("undo"), { disabled: !status.canUndo }),
    bare(t("Redo"), Redo2, () => session.set("redo"), { disabled: !status.canRedo }),
  ];
  const contents = bare(t("Contents and library"), ListTree, () => shell.showContents(!shell.showsContents), {
    pressed: shell.showsContents,
  });
  const report = bare(t("Roof report"), Ruler, () => shell.reports.toggle(), {
    pressed: shell.reports.tab !== undefined,
  });
  const keys = bare(t("Keys"), Keyboard, () => shell.toggle("keys"), { pressed: shell.popup === "keys" });
  return html`<div class="bar top card" part="top-bar" role="toolbar" aria-label=${t("Lot")}>
    ${offer(session, "menu", menu)}
    <slot name="bar" @click=${() => shell.closePopups()}></slot>
    ${session.isReadOnly ? nothing : offer(session, "history", history)}
    ${canReuse(session) ? offer(session, "contents", contents) : nothing} ${offer(session, "report", report)}
    ${sights(session)} ${offer(session, "keys", html`<div class="for-keyboards">${keys}</div>`)} ${shell.saveView.chip}
  </div>`;
}

function levelButtons(session: Session, offered: Tool[]): unknown[] {
  const { status, t } = session;
  const canCopyUp = offered.some(({ group }) => group === "walls") && session.viewer.canCopyStorey();
  const copy = (): unknown => session.lot.copyStorey({ level: status.level, at: status.selection.room?.[1] });
  const copyUp = (): void => session.attempt(() => session.edit(copy) && session.set({ stepLevel: 1 }));
  const basement = html`<small>${t.in("narrow", "Basement")}</small>`;
  const level = status.level === 0 ? basement : html`<small>${t("Level")}</small> ${status.level}`;
  return [
    bare(t("Level up"), ChevronUp, () => session.set({ stepLevel: 1 }), {
      disabled: status.level === CONSTANTS.maxLevel,
    }),
    html`<output class="level" aria-label=${t("Level")}>${level}</output>`,
    bare(t("Level down"), ChevronDown, () => session.set({ stepLevel: -1 }), { disabled: status.level === 0 }),
    bare(t("Whole house"), House, () => session.set("toggleWholeHouse"), { pressed: status.showAllLevels }),
    canCopyUp ? bare(t("Copy this storey up"), CopyPlus, copyUp) : nothing,
  ];
}

export function viewBar(session: Session, offered: Tool[]): unknown {
  const { status, t } = session;
  if (!session.shows("view-bar")) return nothing;
  const mode = (name: WallMode): TemplateResult =>
    bare(t(WALL_MODES[name]), WALL_MODE_ICONS[name], () => session.set({ chooseWallMode: name }), {
      pressed: status.wallMode === name,
    });
  const framing = [
    bare(t("Frame all"), Scan, () => session.glide({ frame: null })),
    bare(t("Top view"), Map, () => session.glide("topView")),
  ];
  const plan = bare(t("Plan view"), PLAN_ICON, () => session.set({ planView: !status.planView }), {
    pressed: status.planView,
  });
  const grid = bare(t("Grid"), Grid3x3, () => session.set({ grid: !status.grid }), { pressed: status.grid });
  const groups = [
    offer(session, "levels", levelButtons(session, offered)),
    offer(session, "walls", [mode("up"), mode("cutaway"), mode("down")]),
    [
      offer(session, "framing", framing),
      offer(session, "plan", plan),
      session.isReadOnly ? nothing : offer(session, "grid", grid),
    ],
  ];
  const building = join(
    groups.filter((group) => !isBlank(group)),
    html`<hr />`,
  );
  return html`<div
    class="bar view card ${status.walker ? "walking" : ""}"
    part="view-bar"
    role="toolbar"
    aria-label=${t("View")}
    aria-orientation="vertical"
  >
    ${sights(session)}${status.walker ? nothing : building}<slot name="view"></slot>
  </div>`;
}

/** A finger that has lifted points at nothing, so the held thing is shown in the middle of the view. */
function turnHeld(session: Session): void {
  const { clientWidth, clientHeight } = session.shell.surface;
  if (!session.read().pointer)
    session.set({ move: [[clientWidth / 2, clientHeight / 2], { coarse: session.isByTouch }] });
  session.set({ rotate: 45 });
}

export function toolBar(session: Session, offered: Tool[]): unknown {
  const { tools, status, t } = session;

  const groups = CONSTANTS.toolGroups.filter((group) => offered.some((tool) => tool.group === group));
  const open = groups.find((group) => group === tools.group) ?? groups[0];
  const change = (name: string): void => {
    // The next tool must not show itself where a finger left the last one.
    if (session.isByTouch) session.set("leave");
    tools.take(name);
  };
  const take = (name: string): void => {
    change(name);
    // The keys now work the grid cursor.
    session.host.focus({ preventScroll: true });
  };
  const item = (tool: Tool): TemplateResult =>
    button(toolLabel(session, tool), () => take(tool.name), {
      icon: toolIcon(tool.name),
      pressed: tool.name === status.tool,
    });
  const tab = (group: ToolGroup): TemplateResult => {
    const show = (): void => {
      tools.group = group;
      change("select");
    };
    return html`<button type="button" role="tab" aria-selected=${group === open} @click=${show}>
      ${group === "stairs" ? t.in("tab", "Stairs & porch") : t.titled("tab", group)}
    </button>`;
  };

  if (offered.length < 2 || !session.shows("tool-bar")) return nothing;
  return html`<div class="dock card" part="tool-bar">
    ${groups.length > 1 ? html`<div class="tabs" role="tablist" aria-label=${t("Tool groups")}>${groups.map(tab)}</div>` : nothing}
    <div class="tools" role="toolbar" aria-label=${t("Tools")}>
      ${offered.filter((tool) => !tool.group).map(item)}
      <hr />
      ${offered.filter((tool) => isInTab(tool, open)).map(item)}<slot name="tools"></slot>
    </div>
    ${status.holdsSomething ? html`<div class="turn card">${bare(t("Turn"), RotateCw, () => turnHeld(session))}</div>` : nothing}
  </div>`;
}
