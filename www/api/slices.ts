// Long work, in slices that let a page draw.
import type { Core } from "../wasm/ridgepole.js";
import { callable } from "./guard.js";
import { callCore } from "./init.js";
import type { ProgressOptions } from "./types.js";

/** A slice ends with the first step that passes this. It leaves room for that step within 50 ms. */
const SLICE_MILLISECONDS = 20;

/** How far some work is along. It has ended when `done` is `total`. */
export interface Progress {
  done: number;
  total: number;
}

/** Calls `step` until it says that the work has ended. */
export async function inSlices(step: () => Progress, { signal, onProgress }: ProgressOptions): Promise<void> {
  if (onProgress !== undefined) callable(onProgress, "onProgress");
  for (let hasEnded = false, since = performance.now(); !hasEnded;) {
    signal?.throwIfAborted();
    const { done, total } = step();
    hasEnded = done === total;
    if (!hasEnded && performance.now() - since < SLICE_MILLISECONDS) continue;
    onProgress?.(done, total);
    // oxlint-disable-next-line no-await-in-loop -- the pause is the point
    if (!hasEnded) await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  signal?.throwIfAborted();
}

/** The steps that construct a lot. How many there are shows only as they are taken, so they count in thousandths. */
export function constructing(buildNext: () => number | undefined): () => Progress {
  const total = 1000;
  let done = 0;
  return () => {
    const share = buildNext();
    done = share === undefined ? total : Math.max(done, Math.floor(share * (total - 1)));
    return { done, total };
  };
}

/** The steps that import entities, each of which is constructed before the next is added. */
export function importing(core: Core): () => Progress {
  let added = 0;
  let left = 1;
  return () => {
    if (callCore(() => core.buildNext()) === undefined) {
      if (left === 0) return { done: added, total: added };
      left = core.importNext();
      added++;
    }
    return { done: Math.max(added - 1, 0), total: added + left };
  };
}
