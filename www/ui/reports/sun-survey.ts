// The heat map of the sun on the roofs. While it is on, it is worked out again whenever the lot has changed under it.
import { connectionOf } from "../../api/connection.js";
import { sunMapOf } from "../../api/documents.js";
import type { SolarReportEntry, SunMeasure } from "../../api/types.js";
import type { Session } from "../session.js";

/** It waits this long after an edit, since more tend to follow. */
const PAUSE_MILLISECONDS = 400;

export class SunSurvey {
  /** What it shows, while it is on. */
  measure: SunMeasure | null = null;
  /** None until it has been worked out for the lot as it stands. */
  slopes: SolarReportEntry[] | undefined;
  /** From 0 to 1, while it is being worked out. */
  progress: number | undefined;
  #running: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly session: Session) {}

  turn(measure: SunMeasure | null): void {
    this.measure = measure;
    this.follow(0);
    this.session.shell.update();
  }

  /** Starts again, unless what has been found is still true. Without a place it waits for one. */
  follow(pause = PAUSE_MILLISECONDS): void {
    const { session, measure } = this;
    const isLive = session.isUsable && session.host.isConnected;
    if (isLive && (measure || this.slopes)) {
      session.viewer.perform({ heatMap: measure });
      if (this.slopes && session.viewer.hasSunMap()) return;
    }
    const isWanted = isLive && measure !== null;
    const wasShown = this.slopes !== undefined || this.progress !== undefined;
    clearTimeout(this.#timer);
    this.#running?.abort();
    this.slopes = undefined;
    this.progress = undefined;
    if (isWanted && session.lot.settings().place) {
      this.progress = 0;
      this.#timer = setTimeout(() => session.attempt(() => this.#run()), pause);
    }
    if (wasShown || isWanted) session.shell.update();
  }

  async #run(): Promise<void> {
    const { session } = this;
    const { signal } = (this.#running = new AbortController());
    const onProgress = (done: number, total: number): void => {
      const percent = Math.floor((100 * done) / Math.max(total, 1));
      if (percent / 100 !== this.progress) session.shell.update();
      this.progress = percent / 100;
    };
    try {
      const map = await sunMapOf(connectionOf(session.lot), { signal, onProgress });
      this.slopes = map.slopes();
      this.progress = undefined;
      if (session.isUsable) session.viewer.takeSunMap(map);
      map.free();
      session.shell.update();
    } catch (error) {
      if (signal.aborted) return;
      this.turn(null);
      throw error;
    }
  }
}
