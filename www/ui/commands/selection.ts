// What can be done with the selection.
import { BookmarkPlus, Clipboard, ClipboardPaste, Copy, Group, Link2, RotateCcw, RotateCw, Trash2 } from "lucide";
import type { Offers, ReuseInput } from "../../wasm/ridgepole.js";
import { MIRROR_ICONS } from "../icons.js";
import { canReuse, copyToClipboard, pasteFromClipboard } from "../reuse.js";
import type { Session } from "../session.js";
import { type Command, type Commands, when } from "./command.js";

const TURN_DEGREES = 45;

export function deleteCommand(session: Session): Command {
  return { label: session.t("Delete"), icon: Trash2, run: () => session.set("delete") };
}

export function selectHouseCommand(session: Session): Command {
  return { label: session.t("Select the whole house"), run: () => session.set("selectHouse") };
}

export function editCommands(
  session: Session,
  offers: Offers,
): Commands<"turnLeft" | "turnRight" | "duplicate" | "delete"> {
  const { t } = session;
  const turning = (degrees: number) => (): void => session.set({ rotate: degrees });
  return {
    turnLeft: when(offers.turn, { label: t("Turn left"), icon: RotateCcw, run: turning(-TURN_DEGREES) }),
    turnRight: when(offers.turn, { label: t("Turn right"), icon: RotateCw, run: turning(TURN_DEGREES) }),
    duplicate: when(offers.duplicate, { label: t("Duplicate"), icon: Copy, run: () => session.set("duplicate") }),
    delete: when(offers.delete, deleteCommand(session)),
  };
}

/** `name` is what the library will call the selection. */
export function reuseCommands(
  session: Session,
  name: string,
  isGroup = false,
): Commands<"copy" | "mirrorAcross" | "mirrorInDepth" | "group" | "linkedCopy" | "keep"> {
  const { t } = session;
  const { library } = session.shell;
  const mayReuse = canReuse(session);
  const mayGroup = mayReuse && session.viewer.mayAdd("group");
  const doing = (reuse: ReuseInput) => (): void => session.set({ reuse });
  return {
    copy: when(mayReuse, { label: t("Copy"), icon: Clipboard, run: () => copyToClipboard(session) }),
    mirrorAcross: when(mayReuse, {
      label: t("Mirror left and right"),
      icon: MIRROR_ICONS.across,
      run: doing({ mirror: false }),
    }),
    mirrorInDepth: when(mayReuse, {
      label: t("Mirror near and far"),
      icon: MIRROR_ICONS.inDepth,
      run: doing({ mirror: true }),
    }),
    group: when(mayGroup && !isGroup, { label: t("Group"), icon: Group, run: doing("group") }),
    linkedCopy: when(mayGroup, { label: t("Make a linked copy"), icon: Link2, run: doing("linkedCopy") }),
    keep: when(mayReuse && library.isOffered, {
      label: t("Save to my library"),
      icon: BookmarkPlus,
      run: () => library.saveSelection(name),
    }),
  };
}

/** These need nothing to be selected. */
export function gatheringCommands(session: Session): Commands<"paste" | "selectAll"> {
  const { t } = session;
  return {
    paste: when(canReuse(session), { label: t("Paste"), icon: ClipboardPaste, run: () => pasteFromClipboard(session) }),
    selectAll: when(canReuse(session), { label: t("Select all"), run: () => session.set({ reuse: "selectAll" }) }),
  };
}
