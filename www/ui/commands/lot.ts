// The top bar's commands: history, the panels, and the ways to see the lot.
import { Camera, Footprints, Keyboard, ListTree, Redo2, Ruler, Search, Sun, Undo2 } from "lucide";
import { canReuse } from "../reuse.js";
import type { Session } from "../session.js";
import type { Popup } from "../shell.js";
import { togglePhoto, toggleWalk } from "../visiting.js";
import { type Command, type Commands, when } from "./command.js";

type Name = "undo" | "redo" | "search" | "contents" | "report" | "sun" | "walk" | "photo" | "keys";

export function lotCommands(session: Session): Commands<Name> {
  const { status, shell, t } = session;
  const hasHistory = !session.isReadOnly && session.shows("history");
  const toggling = (popup: Popup): Pick<Command, "run" | "pressed"> => ({
    run: () => shell.toggle(popup),
    pressed: shell.popup === popup,
  });
  return {
    undo: when(hasHistory, {
      label: t("Undo"),
      icon: Undo2,
      run: () => session.set("undo"),
      disabled: !status.canUndo,
    }),
    redo: when(hasHistory, {
      label: t("Redo"),
      icon: Redo2,
      run: () => session.set("redo"),
      disabled: !status.canRedo,
    }),
    search: when(canSearch(session), { label: t("Search"), icon: Search, ...toggling("search") }),
    contents: when(canReuse(session) && session.shows("contents"), {
      label: t("Contents and library"),
      icon: ListTree,
      run: () => shell.side.showContents(!shell.side.showsContents),
      pressed: shell.side.showsContents,
    }),
    report: when(session.shows("report"), {
      label: t("Roof report"),
      icon: Ruler,
      run: () => shell.reports.toggle(),
      pressed: shell.reports.tab !== undefined,
    }),
    sun: when(session.shows("time-of-day"), { label: t("Time of day"), icon: Sun, ...toggling("sun") }),
    walk: when(session.shows("walk"), {
      label: t("Walk"),
      icon: Footprints,
      run: () => toggleWalk(session),
      pressed: status.walker !== null || status.isChoosingStart,
    }),
    photo: when(session.shows("photo"), {
      label: t("Photo mode"),
      icon: Camera,
      run: () => togglePhoto(session),
      pressed: status.photo !== null,
    }),
    keys: when(session.shows("keys"), { label: t("Keys"), icon: Keyboard, ...toggling("keys") }),
  };
}

/** Where all the tools are in sight, there is little to search for. */
export function canSearch(session: Session): boolean {
  return session.shows("search") && session.shows("top-bar") && session.shell.dock.hasModes;
}
