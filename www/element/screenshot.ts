// A screenshot is drawn on a canvas of its own, so the view goes on as it was and nothing that happens to it matters.
import { phrased } from "../api/error.js";
import { callCore } from "../api/init.js";
import type { PictureSize } from "../api/types.js";
import type { Viewer } from "../wasm/ridgepole.js";
import { canvasOf, giveUp, newContext, pngOf } from "./context.js";

const POLL_MILLISECONDS = 8;

/** Lets the page go on while the GPU works. Without it the page would freeze when the picture is read. */
async function caughtUp(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  // A hidden tab has slow timers, and nobody who would see it freeze.
  while (!document.hidden && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    // oxlint-disable-next-line no-await-in-loop -- the pause is the point
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
  gl.deleteSync(fence);
}

/** It shows the view as it is at the moment of the call. */
export async function screenshot(
  viewer: Viewer,
  { width, height }: PictureSize,
  onProgress?: (done: number, total: number) => void,
): Promise<Blob> {
  const gl = newContext(true);
  try {
    Object.assign(canvasOf(gl), { width, height });
    if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height)
      throw phrased("no-webgl", "this browser cannot draw a picture of {width} by {height} pixels", { width, height });
    const shot = callCore(() => viewer.shoot(gl, width, height));
    try {
      for (let share = callCore(() => shot.step()); share < 1; share = callCore(() => shot.step())) {
        onProgress?.(share, 1);
        // oxlint-disable-next-line no-await-in-loop -- each sample is added to those before it
        await caughtUp(gl);
      }
      return await pngOf(gl);
    } finally {
      shot.free();
    }
  } finally {
    giveUp(gl);
  }
}

/** Writes a map's attribution in the corner of a picture. */
export async function withCredit(picture: Blob, credit: string): Promise<Blob> {
  const bitmap = await createImageBitmap(picture);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const size = Math.max(10, Math.round(height / 60));
  Object.assign(context, { font: `${size}px system-ui, sans-serif`, textBaseline: "middle", fillStyle: "#ffffffb3" });
  const length = Math.min(context.measureText(credit).width, width - size);
  context.fillRect(width - length - size, height - 1.6 * size, length + size, 1.6 * size);
  context.fillStyle = "#222";
  context.fillText(credit, width - length - size / 2, height - 0.8 * size, length);
  return canvas.convertToBlob();
}
