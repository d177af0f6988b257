// WebGL contexts, of which a browser keeps only a few.
import { RidgepoleError } from "../api/error.js";
import { word } from "../api/phrase.js";

/** The renderer smooths edges itself. */
export function newContext(isTransparent: boolean): WebGL2RenderingContext {
  const gl = document.createElement("canvas").getContext("webgl2", { alpha: isTransparent, antialias: false });
  if (gl) return gl;
  throw new RidgepoleError(
    "no-webgl",
    word(
      "This browser has no WebGL 2, which Ridgepole needs to draw. Try another browser, or turn on hardware acceleration.",
    ),
  );
}

export function canvasOf(gl: WebGL2RenderingContext): HTMLCanvasElement {
  return gl.canvas as HTMLCanvasElement;
}

export function giveUp(gl: WebGL2RenderingContext): void {
  if (!gl.isContextLost()) gl.getExtension("WEBGL_lose_context")?.loseContext();
  canvasOf(gl).remove();
}

/** What has just been drawn, as a PNG. */
export function pngOf(gl: WebGL2RenderingContext): Promise<Blob> {
  const failure = new RidgepoleError("no-webgl", word("the browser ran out of room for the picture"));
  if (gl.isContextLost()) return Promise.reject(failure);
  return new Promise((resolve, reject) => canvasOf(gl).toBlob((blob) => (blob ? resolve(blob) : reject(failure))));
}
