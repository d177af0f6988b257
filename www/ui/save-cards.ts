// What an autosave has to tell the user. A card follows from the state, so it goes when its cause does.
import { word } from "../api/phrase.js";
import type { Autosave } from "../storage/autosave.js";
import { fileNameOf } from "../storage/names.js";
import type { SaveTrouble } from "../storage/records.js";
import { download, downloadLot } from "./disk.js";
import { askToDiscard } from "./leaving.js";
import type { Notice } from "./notice.js";
import { aboutLot } from "./save-words.js";
import type { Session } from "./session.js";

const NOT_BEING_SAVED: Record<Exclude<SaveTrouble, "unreadable">, string> = {
  full: word(`"{name}" is not being saved, because this browser's storage is full.`),
  blocked: word(`"{name}" is not being saved, because this browser's storage is blocked.`),
  "too-large": word('"{name}" is not being saved, because it has grown past the limit of 32 MB.'),
};

/** What a conflict's card says, by where the version goes that is not chosen. */
const CONFLICT = {
  asCopy: {
    choice: word('Choose the version to go on with, and the other is kept as "{copy}".'),
    theirsKept: word(`The other tab's version is kept as "{copy}".`),
    mineKept: word('Your version is kept as "{copy}".'),
  },
  asVersion: {
    choice: word("Choose the version to go on with, and the other is kept with the earlier versions."),
    theirsKept: word("The other tab's version is kept with the earlier versions."),
    mineKept: word("Your version is kept with the earlier versions."),
  },
};

export function saveCard(session: Session, autosave: Autosave): Notice | undefined {
  if (autosave.trouble === "unreadable") return unreadableCard(session, autosave);
  if (autosave.trouble && autosave.hasUnsaved) return failureCard(session, autosave, NOT_BEING_SAVED[autosave.trouble]);
  if (autosave !== session.keeping.autosave) return undefined;
  if (autosave.rival) return conflictCard(session, autosave, autosave.rival.name);
  if (autosave.state !== "conflict") return undefined;
  return {
    text: aboutLot(
      session.t,
      '"{name}" has been deleted. If you go on building here, it is kept again.',
      autosave.name,
    ),
    actions: { [word("Keep it")]: () => autosave.saveAnyway() },
  };
}

export function replacedNotice({ t }: Session, { name }: Autosave): Notice {
  const text = aboutLot(
    t,
    'Another version of "{name}" has taken its place here. Undo brings back what was there.',
    name,
  );
  return { text, isPassing: true };
}

function failureCard(session: Session, autosave: Autosave, key: string): Notice {
  const { t } = session;
  const text = aboutLot(t, key, autosave.name);
  if (autosave.trouble === "too-large")
    return { text: `${text} ${t("Undo, or remove something.")}`, actions: letGo(session, autosave) };
  const tryAgain = async (): Promise<void> => {
    if (!(await autosave.settle())) session.shell.notify({ text: t("It still cannot be saved."), isPassing: true });
  };
  return {
    text: `${text} ${t("Download it to keep it.")}`,
    actions: {
      [word("Download")]: () => downloadLot(t, autosave.file, autosave.name),
      [word("Try again")]: tryAgain,
      ...letGo(session, autosave),
    },
  };
}

function unreadableCard(session: Session, autosave: Autosave): Notice {
  const { t } = session;
  if (autosave !== session.keeping.autosave) {
    return {
      text: t("Changes to the lot that was open before are not saved."),
      actions: { [word("Download")]: () => downloadLot(t, autosave.file, autosave.name), ...letGo(session, autosave) },
    };
  }
  return {
    text: t(
      "The lot saved in this browser could not be opened. It has been left as it is, and new work is not being saved.",
    ),
    actions: {
      [word("Download it")]: () => download(autosave.storedFile, fileNameOf(t("unreadable"))),
      [word("Replace it with this lot")]: () => autosave.saveAnyway(),
    },
  };
}

/** A lot that a script has taken away could not be asked about then, so its card offers that. */
function letGo(session: Session, autosave: Autosave): Notice["actions"] {
  if (autosave === session.keeping.autosave) return {};
  const discard = async (): Promise<void> => {
    if (await askToDiscard(session, autosave)) autosave.discard();
  };
  return { [word("Discard")]: discard };
}

function conflictCard(session: Session, autosave: Autosave, name: string | undefined): Notice {
  const { t } = session;
  const keys = autosave.isListed ? CONFLICT.asCopy : CONFLICT.asVersion;
  const values = { copy: autosave.name ?? "" };
  const choose = async (choice: "theirs" | "mine", outcome: string): Promise<void> => {
    await autosave.resolve(choice);
    if (!autosave.rival) session.shell.notify({ text: t(outcome, values), isPassing: true });
  };
  const keepBoth = async (): Promise<void> => {
    await autosave.resolve("both");
    if (autosave === session.keeping.autosave && !autosave.rival) session.adoptKey(autosave.key);
  };
  const cause = aboutLot(t, '"{name}" was changed in another tab too.', name);
  return {
    text: `${cause} ${t(keys.choice, values)}`,
    actions: {
      [word("Keep mine")]: () => choose("mine", keys.theirsKept),
      [word("Load theirs")]: () => choose("theirs", keys.mineKept),
      ...(autosave.isListed && { [word("Leave mine in the copy")]: keepBoth }),
    },
  };
}
