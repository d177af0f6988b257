import { connectionOf } from "../api/connection.js";
import { RidgepoleError } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import { changeStored, leaveUnsaved, newStamp } from "../storage.js";
import { download } from "../ui/disk.js";
import type { Session } from "./session.js";

/** Saving may take up to this share of the time, so that a large lot stays quick to edit. */
const DUTY = 0.05;

/** Keeps one lot under one key, unless another tab has written there since. */
export class Autosave {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #nextAt = 0;
  #hasWarned = false;
  /** The stamps that may be in storage without anyone else having written: the one read, and those written since. */
  #own: (string | undefined)[];
  /** The saves that storage has not confirmed yet, by stamp. */
  readonly #underWay = new Map<string, string>();

  constructor(
    readonly session: Session,
    readonly lot: Lot,
    readonly key: string,
    stamp: string | undefined,
  ) {
    this.#own = [stamp];
  }

  readonly flush = (): void => {
    if (this.#timer !== undefined) this.#save(false);
  };

  schedule(): void {
    this.#timer ??= setTimeout(this.flush, this.#nextAt - performance.now());
    addEventListener("pagehide", this.#onPageHide);
  }

  readonly #onPageHide = (): void => {
    this.flush();
    const file = [...this.#underWay.values()].at(-1);
    const stamps = [...this.#own, ...this.#underWay.keys()].map((stamp) => stamp ?? null);
    if (file !== undefined) leaveUnsaved(this.key, { file, stamps });
  };

  #stopWatchingIfIdle(): void {
    if (this.#underWay.size === 0 && this.#timer === undefined) removeEventListener("pagehide", this.#onPageHide);
  }

  #save(overwrites: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (connectionOf(this.lot).isFreed) return this.#stopWatchingIfIdle();
    const start = performance.now();
    const [file, stamp] = [this.lot.save(), newStamp()];
    this.#nextAt = start + (performance.now() - start) / DUTY;
    let isConflict = false;
    this.#underWay.set(stamp, file);
    const saving = changeStored(this.key, (stored) => {
      isConflict = stored !== undefined && !overwrites && !this.#own.includes(stored.stamp);
      if (isConflict && stored) return stored;
      this.#own = [stored?.stamp, stamp];
      return { ...stored, file, stamp, savedAt: Date.now() };
    });
    saving
      .then(
        () => (isConflict ? this.#warnOfConflict() : (this.#hasWarned = false)),
        (error: unknown) => this.#warnOfStorage(error),
      )
      .finally(() => {
        this.#underWay.delete(stamp);
        this.#stopWatchingIfIdle();
      });
  }

  #warn(error: RidgepoleError, actions: Record<string, () => void>): void {
    if (!this.#hasWarned) this.session.emit("lot-error", error);
    this.#hasWarned = true;
    this.session.shell.notify({
      text: error.reason,
      actions: { ...actions, Download: () => download(this.lot.save(), "lot.ridgepole.json") },
    });
  }

  #warnOfConflict(): void {
    this.#warn(
      new RidgepoleError(
        "conflict",
        "This lot was changed in another tab, so your changes here are not being saved.",
        "autosave",
      ),
      {
        "Load theirs": () => this.session.source.reload("autosave"),
        "Keep mine": () => this.#save(true),
      },
    );
  }

  #warnOfStorage(error: unknown): void {
    const state = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
    this.#warn(
      new RidgepoleError(
        "limit",
        `This browser's storage is ${state}, so the lot is not being saved. Download it to keep it.`,
        "autosave",
      ),
      {},
    );
  }
}
