// Long work, in slices that let a page draw.
import { callable } from "./guard.js";
import type { ProgressOptions } from "./types.js";

const SLICE_MILLISECONDS = 30;

/** Calls `step` until it says that no steps are left. */
export async function inSlices(step: () => number, { signal, onProgress }: ProgressOptions): Promise<void> {
  if (onProgress !== undefined) callable(onProgress, "onProgress");
  for (let done = 1, left = 1, since = performance.now(); left > 0; done++) {
    signal?.throwIfAborted();
    left = step();
    if (left > 0 && performance.now() - since < SLICE_MILLISECONDS) continue;
    onProgress?.(done, done + left);
    // oxlint-disable-next-line no-await-in-loop -- the pause is the point
    if (left > 0) await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  signal?.throwIfAborted();
}
