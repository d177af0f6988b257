// Fetches a lot's ground from the host, chunk by chunk.
import type { Connection } from "./connection.js";
import { callable, object } from "./encode.js";
import { asError } from "./error.js";
import type { GroundSource, QueueLimits } from "./types.js";

const CHUNK = 32;

export class GroundLoader {
  #source: GroundSource | null = null;

  constructor(readonly core: Connection) {}

  use(source: GroundSource | null, limits: QueueLimits): void {
    this.core.act("groundSource", {
      limits: source === null ? null : callable(source, "source") && object(limits, "limits"),
    });
    this.#source = source;
    this.askForMissing();
  }

  askForMissing(): void {
    const source = this.#source;
    const isCurrent = (): boolean => this.#source === source && !this.core.isFreed;
    for (const [column, row] of source ? this.core.ask<[number, number][]>("missingGround") : []) {
      new Promise<ArrayLike<number> | undefined>((resolve) => resolve(source?.({ column, row, size: CHUNK })))
        .then((heights) => isCurrent() && this.core.act("supplyGround", { chunk: [column, row], heights }))
        .catch((error: unknown) => isCurrent() && this.core.emit("error", asError(error)));
    }
  }
}
