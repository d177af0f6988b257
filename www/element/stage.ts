import { RidgepoleError } from "../api/error.js";
import { callCore } from "../api/init.js";
import { word } from "../api/phrase.js";
import type { PictureSize, RenderQuality } from "../api/types.js";
import { CONSTANTS } from "../wasm/declared.js";
import { canvasOf, giveUp, newContext, pngOf } from "./context.js";
import { screenshot, withCredit } from "./screenshot.js";
import type { Session } from "./session.js";

/** More device pixels than this to a CSS pixel cost time and add little. */
const MAX_DENSITY: Record<RenderQuality, number> = { low: 2, medium: 2, high: 3 };
/** A picture is refined once it has rested this long. On a slow machine that holds up whatever the user does next. */
const REST_MILLISECONDS: Record<RenderQuality, number> = { low: 800, medium: 80, high: 40 };
/** A longer pause between frames is not made up for. */
const MAX_TICK_SECONDS = 0.5;

/** The canvas and its frames. A browser keeps few WebGL contexts, so there is one only while the element is in view. */
export class Stage {
  /** Set while the view was framed without a size to frame it in. */
  awaitsSize = false;
  hasWebGl = true;
  #gl: WebGL2RenderingContext | undefined;
  #observers: { disconnect(): void }[] = [];
  #isInView = false;
  #request = 0;
  #lastTick: number | undefined;
  #resting: ReturnType<typeof setTimeout> | undefined;
  #awaitingRest: (() => void)[] = [];
  #isTransparent = false;
  /** Asking for it makes the browser lay the page out, so frames use the one that was last seen. */
  #seenSize: [number, number] | undefined;
  #told: { viewer?: object; size?: string } = {};

  constructor(
    readonly session: Session,
    readonly surface: HTMLElement,
  ) {}

  get #surfaceSize(): [number, number] {
    return (this.#seenSize ??= [this.surface.clientWidth, this.surface.clientHeight]);
  }

  get hasSize(): boolean {
    return this.#surfaceSize.every((side) => side > 0);
  }

  start(): void {
    if (this.#observers.length > 0) return;
    const inView = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? false;
      if (this.#isInView) this.invalidate();
      else this.#release();
    });
    const resized = new ResizeObserver(() => {
      this.#seenSize = undefined;
      this.invalidate();
    });
    this.#observers = [inView, resized];
    [inView, resized].forEach((observer) => observer.observe(this.surface));
  }

  stop(): void {
    this.#observers.splice(0).forEach((observer) => observer.disconnect());
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#isInView = false;
    this.#release();
    this.#lastTick = undefined;
  }

  invalidate(): void {
    if (this.#isInView && !this.#request) this.#request = requestAnimationFrame((time) => this.#frame(time));
  }

  /** Tells the editor the canvas's size, which a script may have changed just now. */
  measure(): void {
    this.#seenSize = undefined;
    this.#tellSize();
  }

  #tellSize(): void {
    if (!this.hasSize || !this.session.isUsable) return;
    const { viewer } = this.session;
    const size = this.#surfaceSize;
    if (this.#told.viewer === viewer && this.#told.size === String(size)) return;
    this.#told = { viewer, size: String(size) };
    this.session.perform({ resize: size });
    if (this.awaitsSize) this.session.perform({ frame: null });
    this.awaitsSize = false;
  }

  /** The element may be scaled by a CSS transform. */
  #placement(): { left: number; top: number; scale: number } {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const scale = width / this.surface.clientWidth;
    return { left, top, scale: Math.abs(width - this.surface.clientWidth) > 1 && scale > 0 ? scale : 1 };
  }

  toClient(x: number, y: number): { x: number; y: number } {
    const { left, top, scale } = this.#placement();
    return { x: left + x * scale, y: top + y * scale };
  }

  fromClient(x: number, y: number): [number, number] {
    const { left, top, scale } = this.#placement();
    return [(x - left) / scale, (y - top) / scale];
  }

  /** Lets the time since the last call pass, if anything was under way then. */
  passTime(): void {
    const now = performance.now();
    if (this.#lastTick !== undefined)
      this.session.perform({ tick: Math.min((now - this.#lastTick) / 1000, MAX_TICK_SECONDS) });
    this.#tellSize();
    const { isTicking, isMoving } = this.session.readStatus();
    this.#lastTick = isTicking || isMoving ? now : undefined;
  }

  #frame(time: number): void {
    if (this.session.isUsable) {
      this.passTime();
      const hasDrawn = this.hasSize && this.#draw(false);
      this.session.shell.paint();
      if (hasDrawn) this.#timeFrame(time);
      if (hasDrawn || this.#resting === undefined) this.#refineAfterRest();
    } else this.#reportRest();
    this.#request = 0;
    if (this.#lastTick !== undefined) this.invalidate();
  }

  /** The browser holds the next frame back until the GPU has caught up, so the wait for it is what a frame costs. */
  #timeFrame(time: number): void {
    requestAnimationFrame((next) => this.#gl && this.session.viewer.pace((next - time) / 1000));
  }

  #refineAfterRest(): void {
    clearTimeout(this.#resting);
    this.#resting = undefined;
    if (!this.#gl || this.session.viewer.isSettled()) return this.#reportRest();
    const refine = (): void => {
      if (this.#resting !== resting) return;
      // A frame that is due may change the picture, and the end of a gesture will ask for one.
      if (this.#request || this.session.status.isBusy) return void (this.#resting = undefined);
      this.#guarded(() => this.session.viewer.refine());
      if (this.#gl && !this.session.viewer.isSettled()) requestAnimationFrame(refine);
      else this.#refineAfterRest();
    };
    const resting = setTimeout(() => requestAnimationFrame(refine), REST_MILLISECONDS[this.session.viewer.quality()]);
    this.#resting = resting;
  }

  #reportRest(): void {
    this.#awaitingRest.splice(0).forEach((resolve) => resolve());
  }

  /** Resolves once there is nothing left to draw. */
  settled(): Promise<void> {
    this.#seenSize = undefined;
    const { top, bottom } = this.surface.getBoundingClientRect();
    // It may be on the screen before the observer has said so.
    if (!this.hasSize || (!this.#isInView && (bottom < 0 || top > innerHeight))) return Promise.resolve();
    this.invalidate();
    return new Promise((resolve) => this.#awaitingRest.push(resolve));
  }

  /** Of the canvas, at a density of at most this. */
  #size(density: number): PictureSize {
    const [width, height] = [this.#surfaceSize[0] || 800, this.#surfaceSize[1] || 600];
    const scale = Math.min(devicePixelRatio, density);
    return { width: Math.round(width * scale), height: Math.round(height * scale) };
  }

  /** Returns whether it has drawn. */
  #draw(always: boolean): boolean {
    const isTransparent = this.session.status.scenery === "transparent";
    if (isTransparent !== this.#isTransparent) this.#dropContext();
    this.#isTransparent = isTransparent;
    const gl = this.#gl ?? this.#guarded(() => this.#acquire());
    if (!gl) return false;
    const canvas = canvasOf(gl);
    const size = this.#size(MAX_DENSITY[this.session.viewer.quality()]);
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    return (
      this.#guarded(() => this.session.viewer.draw(gl.drawingBufferWidth, gl.drawingBufferHeight, always)) ?? false
    );
  }

  /** A GPU that cannot draw is not asked again, unless its context was only lost meanwhile. */
  #guarded<Result>(work: () => Result): Result | undefined {
    if (!this.hasWebGl) return undefined;
    try {
      return callCore(work);
    } catch (error) {
      if (this.#gl?.isContextLost()) return undefined;
      this.hasWebGl = false;
      this.#release();
      this.session.fail(error);
      return undefined;
    }
  }

  #acquire(): WebGL2RenderingContext {
    const gl = newContext(this.#isTransparent);
    const canvas = canvasOf(gl);
    this.session.viewer.attach(gl);
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.#gl === gl && this.revive());
    this.surface.querySelector("canvas")?.remove();
    this.surface.prepend(canvas);
    return (this.#gl = gl);
  }

  #dropContext(): void {
    if (!this.#gl) return;
    this.session.viewer.detach();
    giveUp(this.#gl);
    this.#gl = undefined;
  }

  #release(): void {
    this.#dropContext();
    this.#refineAfterRest();
  }

  /** Starts again with a new canvas. */
  revive(): void {
    this.#release();
    this.invalidate();
  }

  /** A context that the browser took for another canvas does not come back by itself. */
  reviveIfLost(): void {
    if (this.#gl?.isContextLost()) this.revive();
  }

  /** At full quality. Without a size it has that of the view, as far as the limit allows. */
  async screenshot(size?: PictureSize, onProgress?: (done: number, total: number) => void): Promise<Blob> {
    this.measure();
    const largest = CONSTANTS.maxPictureSide / Math.max(...this.#surfaceSize, 1);
    const { viewer, lot } = this.session;
    const credit = lot.settings().attribution;
    const picture = await screenshot(viewer, size ?? this.#size(Math.min(largest, MAX_DENSITY.high)), onProgress);
    return credit ? withCredit(picture, credit) : picture;
  }

  /** What the canvas shows. It must be drawn again to be read. */
  async thumbnail(): Promise<Blob> {
    this.reviveIfLost();
    this.session.read();
    if (!this.#draw(true) || !this.#gl)
      throw new RidgepoleError("no-webgl", word("the view cannot be drawn without WebGL 2"));
    const picture = pngOf(this.#gl);
    if (this.#isInView) this.#refineAfterRest();
    else this.#release();
    return picture;
  }
}
