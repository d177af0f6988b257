// Fetches a lot's ground from the host, chunk by chunk.
import { CONSTANTS } from "../wasm/declared.js";
import type { Connection } from "./connection.js";
import { asError } from "./error.js";
import { callable, plainFields } from "./guard.js";
import { inPairs } from "./pairs.js";
import type { GroundSource, QueueLimits } from "./types.js";

export class GroundLoader {
  #source: GroundSource | null = null;

  constructor(readonly connection: Connection) {}

  use(source: GroundSource | null, limits: QueueLimits): void {
    if (source !== null) callable(source, "source");
    const checked = source && plainFields(limits, "limits");
    this.connection.call((core) => core.setGroundSource(checked));
    this.#source = source;
    this.askForMissing();
  }

  askForMissing(): void {
    const source = this.#source;
    if (!source) return;
    for (const [column, row] of inPairs(this.connection.core.missingGround())) void this.#fetch(source, column, row);
  }

  async #fetch(source: GroundSource, column: number, row: number): Promise<void> {
    const isCurrent = (): boolean => this.#source === source && !this.connection.isFreed;
    try {
      const given = await source({ column, row, size: CONSTANTS.chunkSide });
      // Whatever is not a number becomes NaN, which the core refuses.
      const heights = Float64Array.from(given ?? [], (height) => (typeof height === "number" ? height : NaN));
      if (isCurrent()) this.connection.call((core) => core.supplyGround(column, row, heights));
    } catch (error) {
      // A source that throws at once must not be heard before `use` has returned.
      await Promise.resolve();
      if (isCurrent()) this.connection.emit("error", asError(error));
    }
  }
}
