import { RidgepoleError } from "../api/error.js";
import { callCore } from "../api/init.js";
import type { Session } from "./session.js";

/** More device pixels than this to a CSS pixel cost time and add nothing. */
const MAX_DENSITY = 3;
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
  #measured: { viewer?: object; size?: string } = {};

  constructor(
    readonly session: Session,
    readonly surface: HTMLElement,
  ) {}

  get hasSize(): boolean {
    return this.surface.clientWidth > 0 && this.surface.clientHeight > 0;
  }

  start(): void {
    if (this.#observers.length > 0) return;
    const inView = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? false;
      if (this.#isInView) this.invalidate();
      else this.#release();
    });
    const resized = new ResizeObserver(() => this.invalidate());
    this.#observers = [inView, resized];
    [inView, resized].forEach((observer) => observer.observe(this.surface));
  }

  stop(): void {
    this.#observers.splice(0).forEach((observer) => observer.disconnect());
    cancelAnimationFrame(this.#request);
    [this.#request, this.#isInView] = [0, false];
    this.#release();
  }

  invalidate(): void {
    if (this.#isInView && !this.#request) this.#request = requestAnimationFrame((time) => this.#frame(time));
  }

  /** Tells the editor the canvas's size, if that has changed. */
  measure(): void {
    if (!this.hasSize || !this.session.isUsable) return;
    const [size, { viewer }] = [
      [this.surface.clientWidth, this.surface.clientHeight] as [number, number],
      this.session,
    ];
    if (this.#measured.viewer === viewer && this.#measured.size === String(size)) return;
    this.#measured = { viewer, size: String(size) };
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

  #frame(time: number): void {
    if (this.session.isUsable) {
      if (this.#lastTick !== undefined)
        this.session.perform({ tick: Math.min(Math.max(time - this.#lastTick, 0) / 1000, MAX_TICK_SECONDS) });
      this.#lastTick = this.session.read().isTicking ? time : undefined;
      if (this.hasSize) this.#draw(false);
      this.session.shell.paint();
    }
    this.#request = 0;
    if (this.#lastTick !== undefined) this.invalidate();
  }

  #draw(always: boolean): HTMLCanvasElement | undefined {
    const canvas = (this.#gl ?? this.#acquire())?.canvas as HTMLCanvasElement | undefined;
    if (!canvas) return undefined;
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    const [width, height] = [this.surface.clientWidth || 800, this.surface.clientHeight || 600].map((side) =>
      Math.round(side * density),
    ) as [number, number];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.session.viewer.draw(this.#gl?.drawingBufferWidth ?? 0, this.#gl?.drawingBufferHeight ?? 0, always);
    return canvas;
  }

  #acquire(): WebGL2RenderingContext | undefined {
    if (!this.hasWebGl) return undefined;
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: true });
    try {
      if (!gl)
        throw new RidgepoleError(
          "no-webgl",
          "This browser has no WebGL 2, which Ridgepole needs to draw. Try another browser, or turn on hardware acceleration.",
        );
      callCore(() => this.session.viewer.attach(gl));
    } catch (error) {
      this.hasWebGl = false;
      this.session.fail(error);
      return undefined;
    }
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.#gl === gl && this.revive());
    this.surface.querySelector("canvas")?.remove();
    this.surface.prepend(canvas);
    return (this.#gl = gl);
  }

  #release(): void {
    if (!this.#gl) return;
    this.session.viewer.detach();
    if (!this.#gl.isContextLost()) this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
    (this.#gl.canvas as HTMLCanvasElement).remove();
    this.#gl = undefined;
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

  screenshot(): Promise<Blob> {
    return new Promise((resolve, reject) => {
      this.reviveIfLost();
      this.measure();
      const failure = new RidgepoleError("no-webgl", "the view cannot be drawn without WebGL 2");
      const canvas = this.#draw(true);
      if (!canvas) throw failure;
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(failure)));
      if (!this.#isInView) this.#release();
    });
  }
}
