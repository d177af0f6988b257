// Shows lots in elements whose frames run on demand, and upload but draw nothing. Drawing in software would swamp the
// rest, and it costs the same after any edit.
const DRAW_CALLS = ["drawElements", "drawArrays", "drawElementsInstanced", "drawArraysInstanced"];
const gl = WebGL2RenderingContext.prototype;
const due = [];
let uploadedBytes = 0;

/** Call it before the first element is made. */
export function takeOverFrames() {
  for (const name of [...DRAW_CALLS, "clear"]) gl[name] = () => {};
  for (const [name, dataAt] of [
    ["bufferData", 1],
    ["bufferSubData", 2],
  ]) {
    const original = gl[name];
    gl[name] = function (...given) {
      uploadedBytes += given[dataAt].byteLength;
      original.apply(this, given);
    };
  }
  globalThis.requestAnimationFrame = (callback) => due.push(callback);
}

/** Starts to count draw calls. The function that it returns says how many some work makes. */
export function countDraws() {
  let draws = 0;
  for (const name of DRAW_CALLS) {
    const original = gl[name];
    gl[name] = function (...given) {
      draws++;
      original.apply(this, given);
    };
  }
  return async (work) => {
    const before = draws;
    await work(0);
    return draws - before;
  };
}

/** Builds and uploads whatever has changed. */
export async function frame() {
  // An element asks for its frame once the call that changed the lot has returned.
  await Promise.resolve();
  for (const callback of due.splice(0)) callback(performance.now());
}

/** How many kilobytes some work sends to the GPU. */
export async function uploadOf(work) {
  const before = uploadedBytes;
  await work();
  if (uploadedBytes === before) throw new Error("nothing was uploaded, so no frame has run");
  return (uploadedBytes - before) / 1000;
}

export async function show(lot, { width = 200, height = 150 } = {}) {
  const element = Object.assign(document.createElement("ridgepole-lot"), { lot });
  Object.assign(element.style, { position: "absolute", width: `${width}px`, height: `${height}px` });
  await document.body.appendChild(element).ready;
  while (!element.shadowRoot.querySelector("canvas")) {
    // oxlint-disable-next-line no-await-in-loop -- it waits for the element to come into view
    await new Promise((resolve) => setTimeout(resolve, 20)).then(frame);
  }
  return element;
}
