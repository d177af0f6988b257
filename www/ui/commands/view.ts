// The view bar's commands.
import { ChevronDown, ChevronUp, CopyPlus, Grid3x3, House, Map, Scan } from "lucide";
import type { WallMode } from "../../api/types.js";
import { CONSTANTS } from "../../wasm/declared.js";
import { uncover } from "../clearing.js";
import { PLAN_ICON, WALL_MODE_ICONS } from "../icons.js";
import type { Session } from "../session.js";
import { type Command, type Commands, when } from "./command.js";

type Name = "levelUp" | "levelDown" | "wholeHouse" | "copyUp" | WallMode | "frame" | "top" | "plan" | "grid";

function copyStoreyUp(session: Session): void {
  const { level, selection } = session.status;
  const isCopied = session.edit(() => session.lot.copyStorey({ level, at: selection.room?.[1] }));
  if (isCopied) session.set({ stepLevel: 1 });
}

export function frameAll(session: Session): void {
  session.glide({ frame: null });
  uncover(session, "everything");
}

export function viewCommands(session: Session): Commands<Name> {
  const { status, tools, t } = session;
  const hasLevels = session.shows("levels");
  const buildsWalls = tools.offered().some(({ group }) => group === "walls");
  const wallMode = (mode: WallMode, label: string): Command | undefined =>
    when(session.shows("wall-mode"), {
      label,
      icon: WALL_MODE_ICONS[mode],
      run: () => session.set({ chooseWallMode: mode }),
      pressed: status.wallMode === mode,
    });
  return {
    levelUp: when(hasLevels, {
      label: t("Level up"),
      icon: ChevronUp,
      run: () => session.set({ stepLevel: 1 }),
      disabled: status.level === CONSTANTS.maxLevel,
    }),
    levelDown: when(hasLevels, {
      label: t("Level down"),
      icon: ChevronDown,
      run: () => session.set({ stepLevel: -1 }),
      disabled: status.level === 0,
    }),
    wholeHouse: when(hasLevels, {
      label: t("Whole house"),
      icon: House,
      run: () => session.set("toggleWholeHouse"),
      pressed: status.showAllLevels,
    }),
    // It keeps its place, so that the buttons under it hold still.
    copyUp: when(hasLevels && buildsWalls, {
      label: t("Copy this storey up"),
      icon: CopyPlus,
      run: () => copyStoreyUp(session),
      disabled: !session.viewer.canCopyStorey(),
    }),
    up: wallMode("up", t("Walls up")),
    cutaway: wallMode("cutaway", t("Cutaway")),
    down: wallMode("down", t("Walls down")),
    frame: when(session.shows("viewpoints"), { label: t("Frame all"), icon: Scan, run: () => frameAll(session) }),
    top: when(session.shows("viewpoints"), { label: t("Top view"), icon: Map, run: () => session.glide("topView") }),
    plan: when(session.shows("plan-view"), {
      label: t("Plan view"),
      icon: PLAN_ICON,
      run: () => session.set({ planView: !status.planView }),
      pressed: status.planView,
    }),
    grid: when(session.shows("grid") && !session.isReadOnly, {
      label: t("Grid"),
      icon: Grid3x3,
      run: () => session.set({ grid: !status.grid }),
      pressed: status.grid,
    }),
  };
}
