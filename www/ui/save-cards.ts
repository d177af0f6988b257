// What an autosave has to tell the user. A card follows from the state, so it goes when its cause does.
import type { Autosave } from "../storage/autosave.js";
import { fileNameOf, quoted } from "../storage/names.js";
import { download } from "./disk.js";
import { askToDiscard } from "./leaving.js";
import type { Notice } from "./notice.js";
import { capitalised, troubleText } from "./save-words.js";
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

function failureCard(session: Session, autosave: Autosave, cause: string): Notice {
  const text = `${capitalised(quoted(autosave.name))} is not being saved, because ${cause}.`;
  if (autosave.trouble === "too-large")
    return { text: `${text} Undo, or remove something.`, actions: letGo(session, autosave) };
  return {
    text: `${text} Download it to keep it.`,
    actions: {
      Download: () => downloadUnsaved(autosave),
      "Try again": () => autosave.retry(),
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
  const where = autosave.isListed
    ? `Both versions are in My lots, and yours is ${quoted(autosave.name)}.`
    : "Whichever you choose, the other is kept with the earlier versions.";
  const keepBoth = async (): Promise<void> => {
    await autosave.resolve("both");
    if (autosave === session.keeping.autosave && !autosave.rival) session.adoptKey(autosave.key);
  };
  return {
    text: `${capitalised(quoted(name))} was changed in another tab too. ${where}`,
    actions: {
      ...(autosave.isListed && { "Stay in the copy": keepBoth }),
      "Load theirs": () => autosave.resolve("theirs"),
      "Keep mine": () => autosave.resolve("mine"),
    },
  };
}
