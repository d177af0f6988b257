// The "My lots" dialog: the lots kept in this browser, the bin, backups and the examples.
import { type TemplateResult, html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { Download, History, Trash2 } from "lucide";
import { Lot } from "../element.js";
import { isFull, watchStorage } from "../storage/database.js";
import { fileNameOf, quoted } from "../storage/names.js";
import type { Version } from "../storage/records.js";
import { type Entry, labelLot, readLot, removeLot, restoreVersion } from "../storage/saving.js";
import { chooseFiles, download } from "../ui/disk.js";
import { type Icon, icon } from "../ui/icons.js";
import { nameField } from "../ui/name-field.js";
import { NOT_PERSISTENT, counted, timeText } from "../ui/save-words.js";
import { versionList } from "../ui/version-list.js";
import { type BackedUp, type Restored, packBackup, restoreBackup } from "./backup.js";
import { ask, causeOf, isShowing, showDialog, showProgress, showToast } from "./dialog.js";
import type { Library } from "./library.js";
import { BIN_DAYS, type Shelf, daysLeft, nameOf, readShelf } from "./shelf.js";

const TITLE = "My lots";
const EXAMPLES = {
  cottage: "Cottage with dormers",
  garden: "Furnished, with a garden",
  courtyard: "Courtyard house",
  hillside: "Hillside house",
  street: "Street",
  blockout: "Level block-out",
};

export class MyLots {
  /** What the last thing done here came to. */
  #outcome: unknown = nothing;
  /** Counts reads, so that a slow one never draws over a later one. */
  #turn = 0;

  constructor(readonly library: Library) {
    watchStorage(() => {
      if (isShowing(TITLE)) void this.#draw(false);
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
    const restored = await restoreBackup(files, (share) => showProgress("Restoring lots", share));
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
      (error: unknown) => html`<p role="alert">This browser's storage cannot be read. ${causeOf(error)}</p>`,
    );
    if (!opens && !(turn === this.#turn && isShowing(TITLE))) return;
    showDialog(
      TITLE,
      html`<div class="outcome" role="status">${this.#outcome}</div>
        ${kept}
        <h3>Examples</h3>
        <ul class="tiles">
          ${Object.entries(EXAMPLES).map(([file, name]) => this.#example(file, name))}
        </ul>`,
    );
  }

  #shelf({ lots, bin }: Shelf, isPersistent: boolean): TemplateResult {
    const downloadAll = (): void => this.#attempt("The lots could not be downloaded", () => this.#downloadAll());
    const restore = (files: File[]): void => this.#attempt("The lots could not be restored", () => this.restore(files));
    const keyOf = ({ key }: Entry): string => key;
    return html`${lots.length === 0 ? html`<p>What you build is kept here, in this browser.</p>` : nothing}
      <ul class="tiles" aria-label="Lots">
        ${repeat(lots, keyOf, (entry) => this.#tile(entry))}
      </ul>
      <div class="backup">
        <p class="note">
          ${isPersistent || lots.length === 0 ? "" : NOT_PERSISTENT} A download has your lots as they are now, without
          the bin and earlier versions.
        </p>
        <button class="filled" @click=${downloadAll}>Download all</button>
        <button class="filled" @click=${() => chooseFiles(".zip,.json", restore)}>Restore from a download</button>
      </div>
      ${
        bin.length === 0
          ? nothing
          : html`<details>
              <summary>Bin (${bin.length})</summary>
              <ul class="rows" aria-label="Bin">
                ${repeat(bin, keyOf, (entry) => this.#binRow(entry))}
              </ul>
            </details>`
      }`;
  }

  #tile(entry: Entry): TemplateResult {
    const { key, lot } = entry;
    const name = nameOf(entry);
    const rename = (typed: string): void =>
      this.#attempt(`${quoted(name)} could not be renamed`, async () => {
        if (!(await labelLot(key, { name: typed }))) throw new Error(`${quoted(name)} has been deleted.`);
      });
    const action = (label: string, shape: Icon, failure: string, run: () => Promise<void>): TemplateResult =>
      html`<button aria-label="${label} ${name}" title=${label} @click=${() => this.#attempt(failure, run)}>
        ${icon(shape)}
      </button>`;
    return html`<li>
      <button
        class="tile"
        aria-label="Open ${name}"
        aria-current=${key === this.library.openKey}
        @click=${() => this.#attempt(`${quoted(name)} could not be opened`, () => this.library.open(key))}
      >
        ${picture(entry)}
      </button>
      ${nameField(name, rename)}
      <div class="tile-foot">
        <small>${timeText(lot.savedAt)}</small>
        ${action("Earlier versions of", History, "The versions could not be read", () => this.#showVersions(key))}
        ${action("Download", Download, "It could not be downloaded", () => this.#download(key))}
        ${action("Delete", Trash2, `${quoted(name)} could not be deleted`, () => this.#delete(key))}
      </div>
    </li>`;
  }

  #binRow(entry: Entry): TemplateResult {
    const name = nameOf(entry);
    const putBack = (): Promise<unknown> => {
      this.#outcome = nothing;
      return labelLot(entry.key, { deletedAt: undefined });
    };
    const deleteForGood = (): Promise<void> => this.#deleteForGood(entry, "");
    return html`<li>
      ${picture(entry)}
      <span>${name} <small>${counted(daysLeft(entry.lot), "day")} left</small></span>
      <div>
        <button
          class="filled"
          aria-label="Restore ${name}"
          @click=${() => this.#attempt(`${quoted(name)} could not be restored`, putBack)}
        >
          Restore
        </button>
        <button
          class="filled"
          aria-label="Delete for good: ${name}"
          @click=${() => this.#attempt(`${quoted(name)} could not be deleted`, deleteForGood)}
        >
          Delete for good
        </button>
      </div>
    </li>`;
  }

  #example(file: string, name: string): TemplateResult {
    const open = async (): Promise<void> => {
      const response = await fetch(`examples/lots/${file}.json`);
      await this.library.add(Lot.load(await response.arrayBuffer()), name);
    };
    return html`<li>
      <button class="tile" @click=${() => this.#attempt("The example could not be opened", open)}>
        <img alt="" src="examples/lots/${file}.jpg" />${name}
      </button>
    </li>`;
  }

  async #delete(key: string): Promise<void> {
    const name = quoted((await current(key)).lot.name);
    const answer = await ask({
      title: `Delete ${name}?`,
      text: `It waits in the bin for ${BIN_DAYS} days, and is then gone for good.`,
      answers: ["Move to the bin"],
    });
    if (!answer) return;
    try {
      if (!(await this.library.remove(key))) return;
      this.#outcome = html`<p>${name} is in the bin.</p>`;
      await this.#draw(true);
    } catch (error) {
      if (!isFull(error)) throw error;
      await this.#draw(true);
      // Even the bin needs room, and this is the way to make some.
      await this.#deleteForGood(await current(key), "Storage is too full to move it to the bin. ");
    }
  }

  async #deleteForGood(entry: Entry, reason: string): Promise<void> {
    const name = quoted(entry.lot.name);
    const answer = await ask({
      title: `Delete ${name} for good?`,
      text: `${reason}Its earlier versions go with it, and this cannot be undone.`,
      answers: ["Delete for good"],
    });
    this.#outcome = nothing;
    if (answer) await removeLot(entry);
  }

  async #showVersions(key: string): Promise<void> {
    const { lot } = await current(key);
    const restore = ({ stamp, savedAt }: Version): void =>
      this.#attempt("The version could not be restored", async () => {
        await restoreVersion(key, stamp);
        const isOpen = key === this.library.openKey;
        // The open lot says so itself, as it follows.
        if ((await this.library.open(key)) && !isOpen)
          showToast(`${quoted(lot.name)} is back to its version of ${timeText(savedAt)}.`);
      });
    showDialog(
      `Earlier versions of ${quoted(lot.name)}`,
      html`${versionList(lot.versions, restore)}
        <button class="filled" @click=${() => this.#attempt("My lots could not be opened", () => this.show())}>
          Back to My lots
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
    download(file, fileNameOf(name));
  }

  async #downloadAll(): Promise<void> {
    const { element, openKey } = this.library;
    const { lots } = await readShelf();
    const all = lots.map((entry) => this.#latest(entry));
    if (!lots.some(({ key }) => key === openKey) && element.saveStatus?.state !== "conflict")
      all.unshift({ name: element.lotName ?? undefined, file: element.lot.save() });
    download(packBackup(all), `Ridgepole lots ${new Date().toISOString().slice(0, 10)}.zip`);
  }
}

function picture({ lot }: Entry): TemplateResult {
  return html`<img alt="" class=${lot.thumbnail ? nothing : "none"} src=${lot.thumbnail ?? "icon.svg"} />`;
}

/** Read again, since the list may be from before a rename. */
async function current(key: string): Promise<Entry> {
  const lot = await readLot(key);
  if (!lot) throw new Error("It has been deleted for good.");
  return { key, lot };
}

function restoredText({ added, known, refused }: Restored): TemplateResult {
  const already = known.length > 0 ? `Already here: ${counted(known.length, "lot")}.` : "";
  return html`<p>Restored: ${counted(added.length, "lot")}. ${already}</p>
    ${refused.map((line) => html`<p class="problem">Not restored: ${line}</p>`)}`;
}
