// What an autosave has to tell the user. A card follows from the state, so it goes when its cause does.
import { capitalised } from "../api/words.js";
import type { Autosave } from "../storage/autosave.js";
import { fileNameOf, quoted } from "../storage/names.js";
import { download } from "./disk.js";
import { askToDiscard } from "./leaving.js";
import type { Notice } from "./notice.js";
import { troubleText } from "./save-words.js";
import type { Session } from "./session.js";

export function saveCard(session: Session, autosave: Autosave): Notice | undefined {
  if (autosave.trouble === "unreadable") return unreadableCard(session, autosave);
  if (autosave.trouble && autosave.hasUnsaved) return failureCard(session, autosave, troubleText(autosave.trouble));
  if (autosave !== session.keeping.autosave) return undefined;
  if (autosave.rival) return conflictCard(session, autosave, autosave.rival.name);
  if (autosave.state !== "conflict") return undefined;
  return {
    text: `${capitalised(quoted(autosave.name))} has been deleted. If you go on building here, it is kept again.`,
    actions: { "Keep it": () => autosave.saveAnyway() },
  };
}

export function replacedNotice({ name }: Autosave): Notice {
  const text = `Another version of ${quoted(name)} has taken its place here. Undo brings back what was there.`;
  return { text, isPassing: true };
}

function failureCard(session: Session, autosave: Autosave, cause: string): Notice {
  const text = `${capitalised(quoted(autosave.name))} is not being saved, because ${cause}.`;
  if (autosave.trouble === "too-large")
    return { text: `${text} Undo, or remove something.`, actions: letGo(session, autosave) };
  const tryAgain = async (): Promise<void> => {
    if (!(await autosave.settle())) session.shell.notify({ text: "It still cannot be saved.", isPassing: true });
  };
  return {
    text: `${text} Download it to keep it.`,
    actions: {
      Download: () => downloadUnsaved(autosave),
      "Try again": tryAgain,
      ...letGo(session, autosave),
    },
  };
}

function unreadableCard(session: Session, autosave: Autosave): Notice {
  if (autosave !== session.keeping.autosave) {
    return {
      text: "Changes to the lot that was open before are not saved.",
      actions: { Download: () => downloadUnsaved(autosave), ...letGo(session, autosave) },
    };
  }
  return {
    text: "The lot saved in this browser could not be opened. It has been left as it is, and new work is not being saved.",
    actions: {
      "Download it": () => download(autosave.storedFile, "unreadable.ridgepole.json"),
      "Replace it with this lot": () => autosave.saveAnyway(),
    },
  };
}

function downloadUnsaved(autosave: Autosave): void {
  download(autosave.file, fileNameOf(autosave.name));
}

/** A lot that a script has taken away could not be asked about then, so its card offers that. */
function letGo(session: Session, autosave: Autosave): Notice["actions"] {
  if (autosave === session.keeping.autosave) return {};
  const discard = async (): Promise<void> => {
    if (await askToDiscard(session, autosave)) autosave.discard();
  };
  return { Discard: discard };
}

function conflictCard(session: Session, autosave: Autosave, name: string | undefined): Notice {
  const copy = autosave.isListed ? `as ${quoted(autosave.name)}` : "with the earlier versions";
  const choose = async (choice: "theirs" | "mine", other: string): Promise<void> => {
    await autosave.resolve(choice);
    if (!autosave.rival) session.shell.notify({ text: `${other} is kept ${copy}.`, isPassing: true });
  };
  const keepBoth = async (): Promise<void> => {
    await autosave.resolve("both");
    if (autosave === session.keeping.autosave && !autosave.rival) session.adoptKey(autosave.key);
  };
  return {
    text: `${capitalised(quoted(name))} was changed in another tab too. Choose the version to go on with, and the other is kept ${copy}.`,
    actions: {
      "Keep mine": () => choose("mine", "The other tab's version"),
      "Load theirs": () => choose("theirs", "Your version"),
      ...(autosave.isListed && { "Leave mine in the copy": keepBoth }),
    },
  };
}
