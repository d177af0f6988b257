// The "My lots" dialog: the lots kept in this browser, the bin, backups and the examples.
import { type TemplateResult, html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { Download, History, Trash2 } from "lucide";
import { word } from "../api/phrase.js";
import { Lot } from "../element.js";
import { isFull, watchStorage } from "../storage/database.js";
import type { Version } from "../storage/records.js";
import { type Entry, labelLot, readLot, removeLot, restoreVersion } from "../storage/saving.js";
import { chooseFiles, download, downloadLot } from "../ui/disk.js";
import { type Icon, icon } from "../ui/icons.js";
import { nameField } from "../ui/name-field.js";
import { NOT_PERSISTENT, timeText } from "../ui/save-words.js";
import { versionList } from "../ui/version-list.js";
import { type BackedUp, type Restored, packBackup, restoreBackup } from "./backup.js";
import { ask, causeOf, isShowing, showDialog, showProgress, showToast } from "./dialog.js";
import { EXAMPLES, exampleAddress } from "./examples.js";
import { t } from "./language.js";
import type { Library } from "./library.js";
import { BIN_DAYS, type Shelf, daysLeft, nameOf, readShelf } from "./shelf.js";

const TITLE = word("My lots");

/** A button under a lot's picture. Its label also names the lot, for a screen reader. */
interface TileAction {
  title: string;
  label: string;
  shape: Icon;
  failure: string;
  run(): Promise<void>;
}

export class MyLots {
  /** What the last thing done here came to. */
  #outcome: unknown = nothing;
  /** Counts reads, so that a slow one never draws over a later one. */
  #turn = 0;

  constructor(readonly library: Library) {
    watchStorage(() => {
      if (isShowing(t(TITLE))) void this.#draw(false);
    });
  }

  async show(outcome: unknown = nothing): Promise<void> {
    this.#outcome = outcome;
    await this.library.idle;
    await this.library.photograph();
    await this.#draw(true);
  }

  async restore(files: File[]): Promise<void> {
    await this.library.element.ready;
    const restored = await restoreBackup(files, (share) => showProgress(t("Restoring lots"), share));
    await this.show(restoredText(restored));
  }

  /** A failure is said at the top of the list, which stays open. */
  #attempt(what: string, run: () => Promise<unknown>): void {
    run().catch((error: unknown) => {
      this.#outcome = html`<p class="problem">${what}. ${causeOf(error)}</p>`;
      return this.#draw(true);
    });
  }

  async #draw(opens: boolean): Promise<void> {
    const turn = ++this.#turn;
    const isPersistent = await navigator.storage?.persisted().catch(() => false);
    const kept = await readShelf().then(
      (shelf) => this.#shelf(shelf, isPersistent),
      (error: unknown) => html`<p role="alert">${t("This browser's storage cannot be read.")} ${causeOf(error)}</p>`,
    );
    if (!opens && !(turn === this.#turn && isShowing(t(TITLE)))) return;
    showDialog(
      t(TITLE),
      html`<div class="outcome" role="status">${this.#outcome}</div>
        ${kept}
        <h3>${t("Examples")}</h3>
        <ul class="tiles">
          ${Object.entries(EXAMPLES).map(([file, name]) => this.#example(file, t(name)))}
        </ul>`,
    );
  }

  #shelf({ lots, bin }: Shelf, isPersistent: boolean): TemplateResult {
    const downloadAll = (): void => this.#attempt(t("The lots could not be downloaded"), () => this.#downloadAll());
    const restore = (files: File[]): void =>
      this.#attempt(t("The lots could not be restored"), () => this.restore(files));
    const keyOf = ({ key }: Entry): string => key;
    return html`${lots.length === 0 ? html`<p>${t("What you build is kept here, in this browser.")}</p>` : nothing}
      <ul class="tiles lots" aria-label=${t("Lots")}>
        ${repeat(lots, keyOf, (entry) => this.#tile(entry))}
      </ul>
      <div class="backup">
        <p class="note">
          ${isPersistent || lots.length === 0 ? "" : t(NOT_PERSISTENT)}
          ${t("A download has your lots as they are now, without the bin and earlier versions.")}
        </p>
        <button class="filled" @click=${downloadAll}>${t("Download all")}</button>
        <button class="filled" @click=${() => chooseFiles(".zip,.json", restore)}>
          ${t("Restore from a download")}
        </button>
      </div>
      ${
        bin.length === 0
          ? nothing
          : html`<details>
              <summary>${t("Bin")} (${bin.length})</summary>
              <ul class="rows" aria-label=${t("Bin")}>
                ${repeat(bin, keyOf, (entry) => this.#binRow(entry))}
              </ul>
            </details>`
      }`;
  }

  #tile(entry: Entry): TemplateResult {
    const { key, lot } = entry;
    const name = nameOf(entry);
    const rename = (typed: string): void =>
      this.#attempt(t('"{name}" could not be renamed', { name }), async () => {
        if (!(await labelLot(key, { name: typed }))) throw new Error(t('"{name}" has been deleted.', { name }));
      });
    const actions: TileAction[] = [
      {
        title: t("Earlier versions"),
        label: t("Earlier versions of {name}", { name }),
        shape: History,
        failure: t("The versions could not be read"),
        run: () => this.#showVersions(key),
      },
      {
        title: t("Download"),
        label: t("Download {name}", { name }),
        shape: Download,
        failure: t("It could not be downloaded"),
        run: () => this.#download(key),
      },
      {
        title: t("Delete"),
        label: t("Delete {name}", { name }),
        shape: Trash2,
        failure: t('"{name}" could not be deleted', { name }),
        run: () => this.#delete(key),
      },
    ];
    const actionButton = ({ title, label, shape, failure, run }: TileAction): TemplateResult =>
      html`<button aria-label=${label} title=${title} @click=${() => this.#attempt(failure, run)}>
        ${icon(shape)}
      </button>`;
    return html`<li>
      <button
        class="tile"
        aria-label=${t("Open {name}", { name })}
        aria-current=${key === this.library.openKey}
        @click=${() => this.#attempt(t('"{name}" could not be opened', { name }), () => this.library.open(key))}
      >
        ${picture(entry)}
      </button>
      ${nameField(t, name, rename)}
      <div class="tile-foot">
        <small>${timeText(t, lot.savedAt)}</small>
        ${actions.map(actionButton)}
      </div>
    </li>`;
  }

  #binRow(entry: Entry): TemplateResult {
    const name = nameOf(entry);
    const putBack = (): Promise<unknown> => {
      this.#outcome = nothing;
      return labelLot(entry.key, { deletedAt: undefined });
    };
    const deleteForGood = (): Promise<void> => this.#deleteForGood(entry);
    return html`<li>
      ${picture(entry)}
      <span>${name} <small>${t("{count} days left", { count: daysLeft(entry.lot) })}</small></span>
      <div>
        <button
          class="filled"
          aria-label=${t("Restore {name}", { name })}
          @click=${() => this.#attempt(t('"{name}" could not be restored', { name }), putBack)}
        >
          ${t("Restore")}
        </button>
        <button
          class="filled"
          aria-label=${t("Delete for good: {name}", { name })}
          @click=${() => this.#attempt(t('"{name}" could not be deleted', { name }), deleteForGood)}
        >
          ${t("Delete for good")}
        </button>
      </div>
    </li>`;
  }

  #example(file: string, name: string): TemplateResult {
    const open = async (): Promise<void> => {
      const response = await fetch(exampleAddress(file, t.language.tag));
      await this.library.add(Lot.load(await response.arrayBuffer()), name);
    };
    return html`<li>
      <button class="tile" @click=${() => this.#attempt(t("The example could not be opened"), open)}>
        <img alt="" src="examples/lots/${file}.jpg" />${name}
      </button>
    </li>`;
  }

  async #delete(key: string): Promise<void> {
    const name = nameOf(await current(key));
    const answer = await ask({
      title: t('Delete "{name}"?', { name }),
      text: t("It waits in the bin for {count} days, and is then gone for good.", { count: BIN_DAYS }),
      answers: [word("Move to the bin")],
    });
    if (!answer) return;
    try {
      if (!(await this.library.remove(key))) return;
      this.#outcome = html`<p>${t('"{name}" is in the bin.', { name })}</p>`;
      await this.#draw(true);
    } catch (error) {
      if (!isFull(error)) throw error;
      await this.#draw(true);
      // Even the bin needs room, and this is the way to make some.
      await this.#deleteForGood(await current(key), t("Storage is too full to move it to the bin."));
    }
  }

  async #deleteForGood(entry: Entry, reason?: string): Promise<void> {
    const warning = t("Its earlier versions go with it, and this cannot be undone.");
    const answer = await ask({
      title: t('Delete "{name}" for good?', { name: nameOf(entry) }),
      text: reason ? `${reason} ${warning}` : warning,
      answers: [word("Delete for good")],
    });
    this.#outcome = nothing;
    if (answer) await removeLot(entry);
  }

  async #showVersions(key: string): Promise<void> {
    const entry = await current(key);
    const name = nameOf(entry);
    const restore = ({ stamp, savedAt }: Version): void =>
      this.#attempt(t("The version could not be restored"), async () => {
        await restoreVersion(key, stamp);
        const isOpen = key === this.library.openKey;
        // The open lot says so itself, as it follows.
        if ((await this.library.open(key)) && !isOpen)
          showToast(t('"{name}" is back to its version of {time}.', { name, time: timeText(t, savedAt) }));
      });
    showDialog(
      t('Earlier versions of "{name}"', { name }),
      html`${versionList(t, entry.lot.versions, restore)}
        <button class="filled" @click=${() => this.#attempt(t("My lots could not be opened"), () => this.show())}>
          ${t("Back to My lots")}
        </button>`,
    );
  }

  /** The open lot is taken as it is shown if storage has yet to take its last edits, and they would open again. */
  #latest({ key, lot }: Entry): BackedUp {
    const { element, openKey } = this.library;
    const { state, trouble } = element.saveStatus ?? {};
    const isAhead = state === "saving" || trouble === "full" || trouble === "blocked";
    return key === openKey && isAhead ? { ...lot, file: element.lot.save() } : lot;
  }

  async #download(key: string): Promise<void> {
    const { name, file } = this.#latest(await current(key));
    downloadLot(t, file, name);
  }

  async #downloadAll(): Promise<void> {
    const { element, openKey } = this.library;
    const { lots } = await readShelf();
    const all = lots.map((entry) => this.#latest(entry));
    if (!lots.some(({ key }) => key === openKey) && element.saveStatus?.state !== "conflict")
      all.unshift({ name: element.lotName ?? undefined, file: element.lot.save() });
    const date = new Date().toISOString().slice(0, 10);
    download(packBackup(all), `${t("Ridgepole lots {date}", { date })}.zip`);
  }
}

function picture({ lot }: Entry): TemplateResult {
  return html`<img alt="" class=${lot.thumbnail ? nothing : "none"} src=${lot.thumbnail ?? "icon.svg"} />`;
}

/** Read again, since the list may be from before a rename. */
async function current(key: string): Promise<Entry> {
  const lot = await readLot(key);
  if (!lot) throw new Error(t("It has been deleted for good."));
  return { key, lot };
}

function restoredText({ added, known, refused }: Restored): TemplateResult {
  const already = known.length > 0 ? t("Already here: {count:grouped} lots.", { count: known.length }) : "";
  return html`<p>${t("Restored: {count:grouped} lots.", { count: added.length })} ${already}</p>
    ${refused.map((line) => html`<p class="problem">${line}</p>`)}`;
}
