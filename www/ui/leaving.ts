// The questions that come before a lot, or a part of it, makes way for something else.
import { connectionOf } from "../api/connection.js";
import type { Lot } from "../api/lot.js";
import type { Autosave } from "../storage/autosave.js";
import { fileNameOf, quoted } from "../storage/names.js";
import { download } from "./disk.js";
import { capitalised, troubleText } from "./save-words.js";
import type { Session } from "./session.js";

/** Returns whether the user lets go of edits that are stored nowhere. */
export async function askToDiscard(session: Session, autosave: Autosave | undefined): Promise<boolean> {
  const name = autosave ? autosave.name : session.keeping.name;
  const cause = autosave?.trouble ? `, because ${troubleText(autosave.trouble)}` : "";
  const answer = await session.shell.ask({
    title: `${capitalised(quoted(name))} is not saved`,
    text: `Your changes to it are not saved${cause}. They are lost if you go on without downloading them.`,
    answers: ["Download and go on", "Discard changes"],
  });
  if (answer === "Download and go on") download(autosave?.file ?? session.lot.save(), fileNameOf(name));
  return answer !== undefined;
}

/** Shows a lot that the user has asked for in place of the one that is shown. Returns whether they went on with it. */
export async function replaceLot(session: Session, lot: Lot, name: string): Promise<boolean> {
  const { keeping, lot: shown } = session;
  const { autosave } = keeping;
  const connection = connectionOf(shown);
  const hasWork = (keeping.isEdited || connection.isShared || autosave?.wasStored) && !connection.summary().isEmpty;
  const isStored = autosave !== undefined && (await autosave.settle());
  if (hasWork && !(await askToReplace(session, name, isStored))) return false;
  // A script may have shown another lot while the question stood.
  if (session.lot !== shown) return false;

  if (connection.isShared) {
    shown.replace(lot.save());
    autosave?.keepVersion();
    session.shell.greet(lot);
    lot.free();
    return true;
  }
  if (hasWork) await makeUndoable(session, lot, shown);
  if (!isStored) autosave?.discard();
  session.take(lot);
  return true;
}

async function askToReplace(session: Session, name: string, isStored: boolean): Promise<boolean> {
  const { lot, keeping } = session;
  const whom = connectionOf(lot).isShared ? " It changes for everyone who is building on it." : "";
  const fate = isStored
    ? "Undo brings it back, and it stays among the earlier versions."
    : "It is not saved anywhere. Undo brings it back only until this page is closed.";
  const answer = await session.shell.ask({
    title: `Replace ${quoted(keeping.name)} with ${quoted(name)}?`,
    text: fate + whom,
    answers: isStored ? ["Replace"] : ["Download and replace", "Replace"],
  });
  if (answer === "Download and replace") download(lot.save(), fileNameOf(keeping.name));
  return answer !== undefined;
}

/** Gives a lot one step of history, which leads back to the lot that was shown before it. */
async function makeUndoable(session: Session, lot: Lot, before: Lot): Promise<void> {
  const file = lot.save();
  lot.replace(before.save());
  lot.clearHistory();
  lot.replace(file);
  await session.shell.during("Opening the lot", (onProgress) => lot.prepare({ onProgress }));
}

/** A picture that is opened or dropped may not be meant as ground at all, so that always asks. */
export async function askToReplaceGround(session: Session, fileName: string, isMeant: boolean): Promise<boolean> {
  const { isSculpted } = connectionOf(session.lot).summary();
  if (isMeant && !isSculpted) return true;
  const loss = isSculpted ? "It replaces all the ground that has been sculpted. " : "";
  const answer = await session.shell.ask({
    title: `Shape the ground of ${quoted(session.keeping.name)} from ${quoted(fileName)}?`,
    text: `The picture is read as a height map, with light parts high and dark parts low. ${loss}Undo brings the ground back.`,
    answers: ["Replace the ground"],
  });
  return answer !== undefined;
}
