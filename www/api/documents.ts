// The long work behind a lot's drawings and its study of the sun.
import { type Core, SheetSet, type SunMap, SunStudy } from "../wasm/ridgepole.js";
import type { Connection } from "./connection.js";
import { object } from "./guard.js";
import { callCore } from "./init.js";
import { lettered } from "./lettering.js";
import { inSlices } from "./slices.js";
import type { ProgressOptions, Sheet, SheetOptions } from "./types.js";

/** It holds what it needs of the lot, so that may change or be freed meanwhile. `finish` frees it. */
interface Job<Result> {
  step(): Uint32Array;
  finish(): Result;
  free(): void;
}

async function run<Result>(job: Job<Result>, progress: ProgressOptions): Promise<Result> {
  const step = (): { done: number; total: number } => {
    const [done = 0, total = 0] = callCore(() => job.step());
    return { done, total };
  };
  try {
    await inSlices(step, progress);
  } catch (error) {
    job.free();
    throw error;
  }
  return callCore(() => job.finish());
}

export function sheetsOf(connection: Connection, options: SheetOptions | undefined): Promise<Sheet[]> {
  const { signal, onProgress, ...rest } = object(options ?? {}, "options");
  const begin = (core: Core): SheetSet => new SheetSet(core, ...lettered(rest));
  return run(connection.read(begin), { signal, onProgress });
}

/** The caller frees the map. */
export function sunMapOf(connection: Connection, progress: ProgressOptions): Promise<SunMap> {
  return run(
    connection.read((core) => new SunStudy(core)),
    progress,
  );
}
