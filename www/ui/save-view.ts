import { type TemplateResult, html, nothing, render } from "lit-html";
import { Check, CircleAlert, Ellipsis, Trash2 } from "lucide";
import { RidgepoleError } from "../api/error.js";
import { word } from "../api/phrase.js";
import type { Autosave } from "../storage/autosave.js";
import { isFull, watchStorage } from "../storage/database.js";
import { type SaveTrouble, type Version, copyPrefix } from "../storage/records.js";
import { type Entry, readLot, readLots, removeLot, restoreVersion, swapLots } from "../storage/saving.js";
import { button } from "./controls.js";
import { type Icon, icon } from "./icons.js";
import { nameField } from "./name-field.js";
import { noticeCard } from "./notice.js";
import { saveCard } from "./save-cards.js";
import { NOT_PERSISTENT, aboutLot, timeText } from "./save-words.js";
import type { Session } from "./session.js";
import { versionList, versionRow } from "./version-list.js";

interface History {
  versions: Version[];
  /** What conflicts have left beside the lot. The page shows those in My lots instead. */
  copies: Entry[];
}

const NOT_BEING_SAVED: Record<SaveTrouble, string> = {
  full: word("It is not being saved, because this browser's storage is full."),
  blocked: word("It is not being saved, because this browser's storage is blocked."),
  "too-large": word("It is not being saved, because it has grown past the limit of 32 MB."),
  unreadable: word("It is not being saved, because the lot saved in this browser could not be opened."),
};

const container = (className: string): HTMLElement => Object.assign(document.createElement("div"), { className });

/**
 * The state of saving: a button in the top bar, its popup, and cards. They are drawn apart from the other panels,
 * since a save that ends must not reset a field in which the user is typing.
 */
export class SaveView {
  readonly chip = container("contents");
  readonly cards = container("contents");
  readonly popup = container("contents");
  /** The text of the card that was dismissed. The button in the bar brings it back. */
  #dismissed: string | undefined;
  #history: History | undefined;
  #isBringingBack = false;
  #stopWatching: (() => void) | undefined;

  constructor(readonly session: Session) {}

  update(): void {
    const { keeping, shell, host } = this.session;
    const { autosave } = keeping;
    const isOpen = shell.popup === "saving" && autosave !== undefined && host.isConnected;
    this.#watchHistory(isOpen);
    shell.keepingFocus(() => {
      render(autosave ? this.#chip(autosave, isOpen) : nothing, this.chip);
      render(isOpen ? [this.#cards(), this.#popup(autosave)] : nothing, this.popup);
      // The popup would cover the cards, so it holds them while it is open.
      render(isOpen ? nothing : this.#cards(), this.cards);
    });
    const chip = this.chip.querySelector("button");
    if (isOpen && chip) this.popup.parentElement?.style.setProperty("--under", `${chip.offsetLeft}px`);
  }

  #chip(autosave: Autosave, isOpen: boolean): TemplateResult {
    const { t } = this.session;
    const { label, shape } = looksOf(autosave);
    const toggle = (): void => {
      this.#dismissed = undefined;
      this.session.shell.toggle("saving");
    };
    return html`<hr />
      <button
        type="button"
        class="save-state ${autosave.state}"
        part="save-state"
        title=${t("Name and earlier versions")}
        aria-pressed=${isOpen}
        @click=${toggle}
      >
        ${icon(shape)}${autosave.name ? html`<b>${autosave.name}</b>` : nothing}<span>${t(label)}</span>
      </button>`;
  }

  #cards(): unknown[] {
    const { session } = this;
    const { autosave, leftBehind } = session.keeping;
    const own = autosave && saveCard(session, autosave);
    if (own?.text !== this.#dismissed) this.#dismissed = undefined;
    const dismiss = (): void => {
      this.#dismissed = own?.text;
      this.update();
    };
    // Those of lots that were left have no button to bring them back, so they cannot be dismissed.
    const others = Array.from(leftBehind, (left) => saveCard(session, left)).filter((card) => card !== undefined);
    return [
      own && !this.#dismissed ? noticeCard(session, own, dismiss) : nothing,
      others.map((card) => noticeCard(session, card)),
    ];
  }

  #popup(autosave: Autosave): TemplateResult {
    const { session } = this;
    const { t } = session;
    const rename = (name: string): void => session.keeping.rename(name);
    const state = autosave.trouble
      ? t(NOT_BEING_SAVED[autosave.trouble])
      : t("It is saved in this browser as you build.");
    const { versions, copies } = this.#history ?? { versions: [], copies: [] };
    const restore = ({ stamp }: Version): void => this.#bringBack(autosave, () => restoreVersion(autosave.key, stamp));
    return html`${
        autosave.isListed
          ? html`<label class="field"><span>${t("Name")}</span>${nameField(t, autosave.name ?? "", rename)}</label>`
          : nothing
      }
      <p class="note">
        ${saveCard(session, autosave) ? "" : state} ${autosave.isPersistent === false ? t(NOT_PERSISTENT) : ""}
      </p>
      ${
        session.isReadOnly || session.rules || !this.#history
          ? nothing
          : html`${copies.length > 0 ? this.#copies(autosave, copies) : nothing}
              <h2>${t("Earlier versions")}</h2>
              ${versionList(t, versions, restore)}`
      }`;
  }

  #copies(autosave: Autosave, copies: Entry[]): TemplateResult {
    const { session } = this;
    const { t } = session;
    const remove = async (copy: Entry): Promise<void> => {
      const answer = await session.shell.ask({
        title: aboutLot(t, 'Delete the other version of "{name}" for good?', autosave.name),
        text: t("It was saved: {time}. This cannot be undone.", { time: timeText(t, copy.lot.savedAt) }),
        answers: [word("Delete for good")],
      });
      if (answer) await removeLot(copy);
    };
    const row = (copy: Entry): TemplateResult =>
      versionRow(t, copy.lot, [
        button(t("Swap in"), () => this.#bringBack(autosave, () => swapLots(autosave.key, copy.key))),
        button(t("Delete this version"), () => session.attempt(() => remove(copy)), { icon: Trash2, bare: true }),
      ]);
    return html`<h2>${t("From another tab")}</h2>
      <ul class="versions" aria-label=${t("From another tab")}>
        ${copies.map(row)}
      </ul>`;
  }

  /** Changes the stored lot, and has the shown one follow it as an undo step. */
  #bringBack(autosave: Autosave, change: () => Promise<void>): void {
    const { session } = this;
    // A second click must not swap them back.
    if (this.#isBringingBack) return;
    this.#isBringingBack = true;
    const bringBack = async (): Promise<void> => {
      session.shell.closePopups();
      const leave = await session.keeping.askToLeave();
      if (leave === "stay") return;
      await change().catch((error: unknown) => {
        throw isFull(error)
          ? new RidgepoleError("limit", word("Nothing was restored, because this browser's storage is full."))
          : error;
      });
      if (leave === "discard") autosave.discard();
      await autosave.sync(true);
    };
    session.attempt(() => bringBack().finally(() => (this.#isBringingBack = false)));
  }

  #watchHistory(isOpen: boolean): void {
    if (isOpen === (this.#stopWatching !== undefined)) return;
    this.#stopWatching?.();
    this.#history = undefined;
    this.#stopWatching = isOpen ? watchStorage(() => void this.#readHistory()) : undefined;
    if (isOpen) void this.#readHistory();
  }

  async #readHistory(): Promise<void> {
    const { autosave } = this.session.keeping;
    if (!autosave) return;
    try {
      const versions = (await readLot(autosave.key))?.versions ?? [];
      const copies = autosave.isListed ? [] : await readLots(copyPrefix(autosave.key));
      this.#history = { versions, copies };
    } catch {
      // The popup already says that storage is blocked.
      this.#history = undefined;
    }
    this.update();
  }
}

function looksOf({ state, rival }: Autosave): { label: string; shape: Icon } {
  switch (state) {
    case "saved":
      return { label: word("Saved"), shape: Check };
    case "saving":
      return { label: word("Saving"), shape: Ellipsis };
    case "conflict":
      return { label: rival ? word("In conflict") : word("Deleted"), shape: CircleAlert };
    case "failing":
      return { label: word("Not saved"), shape: CircleAlert };
  }
}
