// Times orbiting frames of one build. Each build needs a page of its own, since both define the same element.
const SIZE = { width: "800px", height: "600px" };
const FRAMES = 6;
const nextFrame = () => new Promise(requestAnimationFrame);
let element;

/** Reading a pixel back waits until the frame has really been drawn. */
export function finish(gl) {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

export async function show({ module, file, camera }) {
  const { Lot } = await import(module);
  element ??= document.body.appendChild(document.createElement("ridgepole-lot"));
  Object.assign(element.style, SIZE);
  element.setAttribute("quality", "low");
  await element.ready;
  element.lot = file ? Lot.load(file) : new Lot();
  element.camera = camera;
  element.hidden = true;
}

/** The mean milliseconds of a frame, all the way round the lot. */
export async function orbit() {
  const turn = async () => {
    element.camera = { bearing: element.camera.bearing + 360 / FRAMES };
    await nextFrame();
    finish(element.shadowRoot.querySelector("canvas").getContext("webgl2"));
  };
  element.hidden = false;
  element.frame();
  // oxlint-disable-next-line no-await-in-loop -- it waits for the element to come into view
  while (!element.shadowRoot.querySelector("canvas")) await nextFrame();
  // The first frames upload the lot and compile the shaders.
  await turn().then(turn);
  const start = performance.now();
  // oxlint-disable-next-line no-await-in-loop -- each is timed alone
  for (let frame = 0; frame < FRAMES; frame++) await turn();
  const milliseconds = (performance.now() - start) / FRAMES;
  // Hidden, it draws nothing while the other build is timed.
  element.hidden = true;
  return milliseconds;
}
