// A small map of a file's footprints, with a circle on it that the user moves.
import type { MapPick } from "../wasm/ridgepole.js";

type Spot = [x: number, y: number];

/** A press that moves less, in pixels, is a click. */
const CLICK_SLACK = 4;
const KEY_STEP = 12;
/** The least radius that the circle is drawn and grabbed with, in pixels. */
const LEAST_RADIUS = 7;
/** The range of pixels to one of the map's units: from the whole earth to a single house. */
const ZOOMS = [1e-5, 8] as const;
const ARROWS: Record<string, Spot> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const withinZooms = (zoom: number): number => Math.min(Math.max(zoom, ZOOMS[0]), ZOOMS[1]);

/** Splits the core's list, in which each outline starts with the number of its corners. */
function outlinesIn(shapes: Float64Array): Float64Array[] {
  const outlines: Float64Array[] = [];
  for (let start = 0; start < shapes.length;) {
    const end = start + 1 + 2 * (shapes[start] as number);
    outlines.push(shapes.subarray(start + 1, end));
    start = end;
  }
  return outlines;
}

export class MapCanvas {
  readonly canvas = Object.assign(document.createElement("canvas"), { tabIndex: 0, role: "application" });
  readonly #outlines: Float64Array[];
  #middle: Spot = [0, 0];
  #zoom = 1;
  #frame = 0;
  /** Where each pointer that is down was last, by its id. */
  readonly #fingers = new Map<number, Spot>();
  #holdsCircle = false;
  #isClick = false;

  /** `move` is asked to put the circle somewhere, and `pick` says where it is. */
  constructor(
    shapes: Float64Array,
    readonly pick: () => MapPick,
    readonly move: (centre: Spot) => void,
  ) {
    this.#outlines = outlinesIn(shapes);
    this.canvas.addEventListener("pointerdown", (event) => this.#press(event));
    this.canvas.addEventListener("pointermove", (event) => this.#drag(event));
    this.canvas.addEventListener("pointerup", (event) => this.#release(event));
    this.canvas.addEventListener("lostpointercapture", ({ pointerId }) => this.#fingers.delete(pointerId));
    this.canvas.addEventListener("keydown", (event) => this.#onKey(event));
    this.canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.25 : 0.8, this.#onMap([event.offsetX, event.offsetY]));
    });
  }

  /** Shows all of the file. Returns whether the circle is then large enough to see what is in it. */
  showAll(): boolean {
    const [low, high]: [Spot, Spot] = [
      [Infinity, Infinity],
      [-Infinity, -Infinity],
    ];
    for (const outline of this.#outlines) {
      outline.forEach((value, index) => {
        const axis = (index % 2) as 0 | 1;
        low[axis] = Math.min(low[axis], value);
        high[axis] = Math.max(high[axis], value);
      });
    }
    const { clientWidth, clientHeight } = this.canvas;
    const zoom = 0.92 * Math.min(clientWidth / (high[0] - low[0]), clientHeight / (high[1] - low[1]));
    this.#look([(low[0] + high[0]) / 2, (low[1] + high[1]) / 2], zoom);
    return this.#radius() > 2 * LEAST_RADIUS;
  }

  showCircle(): void {
    const { centre, around, scale } = this.pick();
    this.#look(centre, this.canvas.clientHeight / (5 * around.radius * scale));
  }

  /** `about` stays where it is on screen. */
  zoomBy(factor: number, about: Spot = this.pick().centre): void {
    const kept = this.#zoom / withinZooms(this.#zoom * factor);
    const toward = (axis: 0 | 1): number => about[axis] + (this.#middle[axis] - about[axis]) * kept;
    this.#look([toward(0), toward(1)], this.#zoom / kept);
  }

  /** Draws it again before the next frame. */
  update(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #look(middle: Spot, zoom: number): void {
    this.#middle = middle;
    this.#zoom = withinZooms(zoom);
    this.update();
  }

  #onScreen([x, y]: Spot): Spot {
    const { clientWidth, clientHeight } = this.canvas;
    return [
      (x - this.#middle[0]) * this.#zoom + clientWidth / 2,
      (y - this.#middle[1]) * this.#zoom + clientHeight / 2,
    ];
  }

  #onMap([x, y]: Spot): Spot {
    const { clientWidth, clientHeight } = this.canvas;
    return [
      (x - clientWidth / 2) / this.#zoom + this.#middle[0],
      (y - clientHeight / 2) / this.#zoom + this.#middle[1],
    ];
  }

  #radius(): number {
    const { around, scale } = this.pick();
    return Math.max(around.radius * scale * this.#zoom, LEAST_RADIUS);
  }

  /** A drag in the circle moves it, one outside moves the map, and a click puts the circle there. */
  #press(event: PointerEvent): void {
    const spot: Spot = [event.offsetX, event.offsetY];
    const [x, y] = this.#onScreen(this.pick().centre);
    this.canvas.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, spot);
    const isAlone = this.#fingers.size === 1;
    this.#holdsCircle = isAlone && Math.hypot(spot[0] - x, spot[1] - y) < this.#radius() + CLICK_SLACK;
    this.#isClick = isAlone;
  }

  #drag({ pointerId, offsetX, offsetY }: PointerEvent): void {
    const last = this.#fingers.get(pointerId);
    if (!last || (this.#isClick && Math.hypot(offsetX - last[0], offsetY - last[1]) <= CLICK_SLACK)) return;
    this.#isClick = false;
    this.#fingers.set(pointerId, [offsetX, offsetY]);
    const other = [...this.#fingers].find(([id]) => id !== pointerId)?.[1];
    const across = (offsetX - last[0]) / this.#zoom;
    const down = (offsetY - last[1]) / this.#zoom;
    if (other) {
      const spread = ([x, y]: Spot): number => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
      this.zoomBy(spread([offsetX, offsetY]) / spread(last), this.#onMap(other));
    } else if (this.#holdsCircle) {
      this.move([this.pick().centre[0] + across, this.pick().centre[1] + down]);
    } else {
      this.#look([this.#middle[0] - across, this.#middle[1] - down], this.#zoom);
    }
  }

  #release({ pointerId }: PointerEvent): void {
    const spot = this.#fingers.get(pointerId);
    if (spot && this.#isClick) this.move(this.#onMap(spot));
  }

  #onKey(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const [x, y] = this.pick().centre;
    const step = KEY_STEP / this.#zoom;
    this.move([x + way[0] * step, y + way[1] * step]);
    const [across, down] = this.#onScreen(this.pick().centre);
    const isInView = across > 0 && across < this.canvas.clientWidth && down > 0 && down < this.canvas.clientHeight;
    if (!isInView) this.#look(this.pick().centre, this.#zoom);
  }

  #draw(): void {
    const { canvas } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    const { color: ink, accentColor: accent } = getComputedStyle(canvas);
    const taken = new Set(this.pick().taken);
    this.#outlines.forEach((outline, number) => {
      [context.fillStyle, context.globalAlpha] = taken.has(number) ? [accent, 1] : [ink, 0.4];
      this.#fill(context, outline);
    });
    context.beginPath();
    context.arc(...this.#onScreen(this.pick().centre), this.#radius(), 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: accent, strokeStyle: accent, lineWidth: 2, globalAlpha: 0.1 });
    context.fill();
    context.globalAlpha = 1;
    context.stroke();
  }

  /** From far off, a building is a dot. */
  #fill(context: CanvasRenderingContext2D, outline: Float64Array): void {
    const corner = (index: number): Spot => this.#onScreen([outline[index] as number, outline[index + 1] as number]);
    if (this.#zoom < 0.1) return context.fillRect(...corner(0), 2, 2);
    context.beginPath();
    for (let index = 0; index < outline.length; index += 2) context.lineTo(...corner(index));
    context.fill();
  }
}
