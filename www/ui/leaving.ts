// The questions that come before a lot, or a part of it, makes way for something else.
import { connectionOf } from "../api/connection.js";
import type { Lot } from "../api/lot.js";
import { word } from "../api/phrase.js";
import type { Autosave } from "../storage/autosave.js";
import type { SaveTrouble } from "../storage/records.js";
import { downloadLot } from "./disk.js";
import { aboutLot } from "./save-words.js";
import type { Session } from "./session.js";

const NOT_SAVED: Record<SaveTrouble, string> = {
  full: word("Your changes to it are not saved, because this browser's storage is full."),
  blocked: word("Your changes to it are not saved, because this browser's storage is blocked."),
  "too-large": word("Your changes to it are not saved, because it has grown past the limit of 32 MB."),
  unreadable: word("Your changes to it are not saved, because the lot saved in this browser could not be opened."),
};

/** Returns whether the user lets go of edits that are stored nowhere. */
export async function askToDiscard(session: Session, autosave: Autosave | undefined): Promise<boolean> {
  const { t } = session;
  const name = autosave ? autosave.name : session.keeping.name;
  const state = autosave?.trouble ? t(NOT_SAVED[autosave.trouble]) : t("Your changes to it are not saved.");
  // A file past the limit would not open again.
  const canDownload = autosave?.trouble !== "too-large";
  const remedy = canDownload ? t("To keep them, download them.") : t("To keep them, cancel, and remove something.");
  const answer = await session.shell.ask({
    title: aboutLot(t, '"{name}" is not saved', name),
    text: `${state} ${remedy}`,
    answers: canDownload ? [word("Download and go on"), word("Discard changes")] : [word("Discard changes")],
  });
  if (answer === "Download and go on") downloadLot(t, autosave?.file ?? session.lot.save(), name);
  return answer !== undefined;
}

/** Shows a lot that the user has asked for in place of the one that is shown. Returns whether they went on with it. */
export async function replaceLot(session: Session, lot: Lot, name: string): Promise<boolean> {
  const { keeping, lot: shown } = session;
  const { autosave } = keeping;
  const leave = await keeping.askToLeave(() => askToReplace(session, name, false));
  if (leave === "stay") return false;
  const isInUse = hasWork(session);
  if (leave === "safe" && isInUse && !(await askToReplace(session, name, autosave !== undefined))) return false;
  // A script may have shown another lot while the question stood.
  if (session.lot !== shown) return false;

  if (connectionOf(shown).isShared) {
    shown.replace(lot.save());
    autosave?.keepVersion();
    session.shell.greet(lot);
    lot.free();
    return true;
  }
  if (isInUse && autosave?.trouble !== "too-large") await makeUndoable(session, lot, shown);
  if (leave === "discard") autosave?.discard();
  // It is to stay as a version, and a lot from `src` or a script may not be stored yet.
  else if (isInUse && !autosave?.trouble) autosave?.saveAnyway();
  session.take(lot);
  return true;
}

function hasWork({ keeping, lot }: Session): boolean {
  const connection = connectionOf(lot);
  if (keeping.autosave?.trouble === "unreadable") return true;
  const isUsers = keeping.isEdited || connection.isShared || Boolean(keeping.autosave?.wasStored);
  return isUsers && !connection.summary().isEmpty;
}

async function askToReplace(session: Session, name: string, isStored: boolean): Promise<boolean> {
  const { lot, keeping, t } = session;
  const { autosave } = keeping;
  if (autosave?.trouble === "too-large") return askToDiscard(session, autosave);
  const sentences = [
    isStored
      ? t("Undo brings it back, and it stays among the earlier versions.")
      : t("It is not saved as it is now. Undo brings it back only until this page is closed."),
  ];
  if (autosave?.trouble === "unreadable") sentences.push(t("The saved lot that could not be opened is replaced too."));
  if (autosave?.rival) sentences.push(t("The version from the other tab is replaced too, and is kept."));
  if (connectionOf(lot).isShared) sentences.push(t("It changes for everyone who is building on it."));
  const answer = await session.shell.ask({
    // In a conflict the tab is in a copy, but it is the lot itself that is replaced.
    title: aboutLot(t, 'Replace "{name}" with "{other}"?', autosave?.rival?.name ?? keeping.name, { other: name }),
    text: sentences.join(" "),
    answers: isStored ? [word("Replace")] : [word("Download and replace"), word("Replace")],
  });
  if (answer === "Download and replace") downloadLot(t, lot.save(), keeping.name);
  return answer !== undefined;
}

/** Gives a lot one step of history, which leads back to the lot that was shown before it. */
async function makeUndoable(session: Session, lot: Lot, before: Lot): Promise<void> {
  const file = lot.save();
  lot.replace(before.save());
  lot.clearHistory();
  lot.replace(file);
  await session.shell.during(session.t("Opening the lot"), (onProgress) => lot.prepare({ onProgress }));
}

/** Undefined if the user wants neither. */
export async function askWhatPictureIsFor(
  session: Session,
  fileName: string,
  mayBeTraced: boolean,
): Promise<"trace" | "ground" | undefined> {
  const { isSculpted } = connectionOf(session.lot).summary();
  const { t, keeping } = session;
  const title = mayBeTraced
    ? word('Trace over "{file}", or shape the ground of "{name}" from it?')
    : word('Shape the ground of "{name}" from "{file}"?');
  const sentences = mayBeTraced
    ? [
        t("A plan or an aerial photo is laid on the lot to draw over."),
        t("For the ground, the picture is read as a height map, with light parts high and dark parts low."),
      ]
    : [t("The picture is read as a height map, with light parts high and dark parts low.")];
  if (isSculpted) sentences.push(t("It replaces all the ground that has been sculpted."));
  sentences.push(t("Undo brings the ground back."));
  const answer = await session.shell.ask({
    title: aboutLot(t, title, keeping.name, { file: fileName }),
    text: sentences.join(" "),
    answers: mayBeTraced ? [word("Trace over it"), word("Replace the ground")] : [word("Replace the ground")],
  });
  return answer && (answer === "Trace over it" ? "trace" : "ground");
}
