// The questions that come before a lot, or a part of it, makes way for something else.
import { connectionOf } from "../api/connection.js";
import type { Lot } from "../api/lot.js";
import { capitalised } from "../api/words.js";
import type { Autosave } from "../storage/autosave.js";
import { fileNameOf, quoted } from "../storage/names.js";
import { download } from "./disk.js";
import { troubleText } from "./save-words.js";
import type { Session } from "./session.js";

/** Returns whether the user lets go of edits that are stored nowhere. */
export async function askToDiscard(session: Session, autosave: Autosave | undefined): Promise<boolean> {
  const name = autosave ? autosave.name : session.keeping.name;
  const cause = autosave?.trouble ? `, because ${troubleText(autosave.trouble)}` : "";
  // A file past the limit would not open again.
  const canDownload = autosave?.trouble !== "too-large";
  const remedy = canDownload ? "download them" : "cancel, and remove something";
  const answer = await session.shell.ask({
    title: `${capitalised(quoted(name))} is not saved`,
    text: `Your changes to it are not saved${cause}. To keep them, ${remedy}.`,
    answers: canDownload ? ["Download and go on", "Discard changes"] : ["Discard changes"],
  });
  if (answer === "Download and go on") download(autosave?.file ?? session.lot.save(), fileNameOf(name));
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
  const { lot, keeping } = session;
  const { autosave } = keeping;
  if (autosave?.trouble === "too-large") return askToDiscard(session, autosave);
  const sentences = [
    isStored
      ? "Undo brings it back, and it stays among the earlier versions."
      : "It is not saved as it is now. Undo brings it back only until this page is closed.",
  ];
  if (autosave?.trouble === "unreadable") sentences.push("The saved lot that could not be opened is replaced too.");
  if (autosave?.rival) sentences.push("The version from the other tab is replaced too, and is kept.");
  if (connectionOf(lot).isShared) sentences.push("It changes for everyone who is building on it.");
  const answer = await session.shell.ask({
    // In a conflict the tab is in a copy, but it is the lot itself that is replaced.
    title: `Replace ${quoted(autosave?.rival?.name ?? keeping.name)} with ${quoted(name)}?`,
    text: sentences.join(" "),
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

/** Undefined if the user wants neither. */
export async function askWhatPictureIsFor(
  session: Session,
  fileName: string,
  mayBeTraced: boolean,
): Promise<"trace" | "ground" | undefined> {
  const { isSculpted } = connectionOf(session.lot).summary();
  const loss = isSculpted ? "It replaces all the ground that has been sculpted. " : "";
  const asGround = `read as a height map, with light parts high and dark parts low. ${loss}Undo brings the ground back.`;
  const [lot, file] = [quoted(session.keeping.name), quoted(fileName)];
  const answer = await session.shell.ask(
    mayBeTraced
      ? {
          title: `Trace over ${file}, or shape the ground of ${lot} from it?`,
          text: `A plan or an aerial photo is laid on the lot to draw over. For the ground, the picture is ${asGround}`,
          answers: ["Trace over it", "Replace the ground"],
        }
      : {
          title: `Shape the ground of ${lot} from ${file}?`,
          text: `The picture is ${asGround}`,
          answers: ["Replace the ground"],
        },
  );
  return answer && (answer === "Trace over it" ? "trace" : "ground");
}
