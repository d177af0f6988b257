// Going from lot to lot in the page. Every way goes through the element's `switchLot`, which asks if work is at risk.
import { Lot, type LotSwitch, type RidgepoleElement } from "../element.js";
import { FIRST_KEY } from "../storage/records.js";
import { labelLot, readLot } from "../storage/saving.js";
import { clearToasts, closeDialog, showProgress, showToast } from "./dialog.js";
import { t } from "./language.js";
import { type Shelf, newPlace, placeOf, readShelf } from "./shelf.js";
import { takeThumbnail } from "./thumbnail.js";

const CURRENT = "ridgepole-current";

export class Library {
  /** One change of lots at a time, in the order asked for. */
  #queue: Promise<unknown> = Promise.resolve();
  #rememberedKey: string | undefined;
  #isOnNewLot = false;

  constructor(readonly element: RidgepoleElement) {
    try {
      const key = sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT);
      if (key) element.autosave = key;
    } catch {
      // Without storage there is no lot to come back to.
    }
    element.addEventListener("lot-save", ({ detail }) => {
      if (detail) this.#remember(detail.key);
      document.title = detail?.name ? `${detail.name} · Ridgepole` : "Ridgepole";
    });
    // If that fails, the page stays on the lot that it has.
    this.#inTurn(() => this.#startOnStoredLot()).catch(() => {});
  }

  get openKey(): string | undefined {
    return this.element.saveStatus?.key;
  }

  /** Resolves once the changes of lots that were asked for are over, with their thumbnails. */
  get idle(): Promise<unknown> {
    return this.#queue;
  }

  /** Each of these resolves with whether the user went on. */
  open(key: string): Promise<boolean> {
    return this.#inTurn(async () => {
      if (key !== this.openKey) return this.#switch({ autosave: key });
      closeDialog();
      return true;
    });
  }

  /** Asking again before the new lot is shown adds no second one. */
  addNew(lot?: Lot): Promise<boolean> {
    const shown = this.element.lot;
    return this.#inTurn(async () => {
      if (!this.#isOnNewLot || shown === this.element.lot) return this.#addNew(lot);
      lot?.free();
      return true;
    });
  }

  /** Takes a lot from a link, a file or the examples. It joins the others and replaces none. */
  add(lot: Lot, name: string): Promise<boolean> {
    return this.#inTurn(async () => {
      const place = placeOf(await readShelfOrNothing(), lot.hash(), name);
      if (!place.isKept) return this.#switchToNew(await prepared(lot), place);
      lot.free();
      const isOpen = place.key === this.openKey && this.element.saveStatus?.state === "saved";
      if (isOpen) closeDialog();
      else if (!(await this.#switch({ autosave: place.key }))) return false;
      showToast(t('"{name}" was in My lots already, so that one is open.', { name: place.name }));
      return true;
    });
  }

  /** Moves a lot to the bin. If it is the open one, another takes its place first. */
  remove(key: string): Promise<boolean> {
    return this.#inTurn(async () => {
      if (key === this.openKey) {
        const next = (await readShelf()).lots.find((entry) => entry.key !== key);
        const hasLeft = await (next ? this.#switch({ autosave: next.key }) : this.#addNew());
        if (!hasLeft) return false;
        clearToasts();
      }
      return labelLot(key, { deletedAt: Date.now() });
    });
  }

  /** Gives the open lot the view as its picture, if it is stored. */
  async photograph(): Promise<void> {
    const { openKey } = this;
    if (openKey) await keepThumbnail(openKey, takeThumbnail(this.element));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(() => this.element.ready).then(work);
    // The caller hears of a failure, and the queue goes on.
    this.#queue = result.catch(() => {});
    return result;
  }

  /** The lot that this tab was on may have been deleted for good, or be an embed's that an older page had opened. */
  async #startOnStoredLot(): Promise<void> {
    const { lots } = await readShelfOrNothing();
    const { openKey, element } = this;
    if (!openKey) return;
    const stored = await readLot(openKey);
    if (stored && !stored.isListed) await labelLot(openKey, { isListed: true });
    const isUntouched = element.saveStatus?.state === "saved" && !element.lot.canUndo();
    if (stored || !isUntouched) return;
    if (lots[0]) await this.#switch({ autosave: lots[0].key });
    else if (openKey !== FIRST_KEY) element.autosave = FIRST_KEY;
  }

  async #addNew(lot = new Lot()): Promise<boolean> {
    return this.#switchToNew(lot, newPlace(await readShelfOrNothing(), t("New lot")), true);
  }

  async #switchToNew(lot: Lot, { key, name }: { key: string; name: string }, isBlank = false): Promise<boolean> {
    const switched = await this.#switch({ autosave: key, lot, name }, isBlank);
    if (!switched) lot.free();
    return switched;
  }

  async #switch(target: LotSwitch, isBlank = false): Promise<boolean> {
    const { element } = this;
    const thumbnail = takeThumbnail(element);
    const startAfresh = (): void => {
      this.#isOnNewLot = isBlank;
      // A house starts with walls, so on an empty lot their tab opens.
      if (isBlank) element.tool = "room";
      Object.assign(element, { level: 1, showAllLevels: true, wallMode: "up", tool: "select" });
      clearToasts();
      element.focus();
    };
    // The element may have a question, or progress to show.
    closeDialog();
    element.addEventListener("lot-load", startAfresh);
    const { switched, previous } = await element
      .switchLot(target)
      .finally(() => element.removeEventListener("lot-load", startAfresh));
    if (!switched || !previous || previous.state === "failing") return switched;

    const kept = await readLot(previous.key).catch(() => undefined);
    if (kept && kept.deletedAt === undefined) showToast(t('"{name}" is kept in My lots.', { name: kept.name ?? "" }));
    await keepThumbnail(previous.key, thumbnail);
    return true;
  }

  /** Each tab stays on its own lot, and a new tab opens the one that was opened last. */
  #remember(key: string): void {
    if (key === this.#rememberedKey) return;
    this.#rememberedKey = key;
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(CURRENT, key);
    } catch {
      // The lot is still in My lots.
    }
  }
}

/** Where storage is blocked one can still build, and the element says that nothing is saved. */
function readShelfOrNothing(): Promise<Shelf> {
  return readShelf().catch(() => ({ lots: [], bin: [] }));
}

async function keepThumbnail(key: string, taking: Promise<string | undefined>): Promise<void> {
  const thumbnail = await taking;
  // A lot does without a picture where there is no room for one.
  if (thumbnail) await labelLot(key, { thumbnail }).catch(() => {});
}

/** Constructs a lot, with progress if that takes a while. */
async function prepared(lot: Lot): Promise<Lot> {
  const onProgress = (done: number, total: number): void => {
    if (done < total) showProgress(t("Opening the lot"), done / total);
  };
  await lot.prepare({ onProgress });
  return lot;
}
