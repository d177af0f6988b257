import { connectionOf } from "../api/connection.js";
import { finite, idList, object } from "../api/encode.js";
import { invalid } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import type { Camera, Highlight, Hit, Id, Vec3, WallMode } from "../api/types.js";
import { Session } from "./session.js";

// On a server there is no HTMLElement, and importing must not throw.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;
const PROPERTIES = ["lot", "selection", "level", "showAllLevels", "wallMode", "camera", "hour", "tool"] as const;

/**
 * `<ridgepole-lot>`. Attributes: `src` (a lot file; without it, an empty lot), `autosave` (a storage key), `tools`
 * (the names to offer), `units` ("metric" or "imperial"), `readonly` (no edits by the user; camera, selection and
 * scripts still work). All pixels are client pixels.
 */
export class RidgepoleElement extends Base {
  static readonly observedAttributes = ["src", "autosave", "tools", "units", "readonly"];
  readonly #session = new Session(this);

  constructor() {
    super();
    // What was set before the element was defined hides these accessors.
    for (const name of PROPERTIES.filter((property) => Object.hasOwn(this, property))) {
      const value: unknown = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  connectedCallback(): void {
    this.#session.connect();
  }

  disconnectedCallback(): void {
    this.#session.disconnect();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#session.attributeChanged(name);
  }

  /** Resolves once `lot` is usable. */
  get ready(): Promise<void> {
    return this.#session.source.start();
  }

  /** Assignable, also before `ready`. The element frees only lots that it made. */
  get lot(): Lot {
    return this.#session.source.lot as Lot;
  }

  set lot(lot: Lot) {
    if (connectionOf(lot).isFreed) throw invalid("lot", "has been freed");
    this.#session.source.assign(lot, false);
  }

  get selection(): Id[] {
    return [...this.#session.read().selection.ids];
  }

  set selection(ids: Id[]) {
    this.#session.set("selection", idList(ids));
  }

  get level(): number {
    return this.#session.read().level;
  }

  set level(level: number) {
    this.#session.set("level", level);
  }

  /** True until it or `level` is set. */
  get showAllLevels(): boolean {
    return this.#session.read().showAllLevels;
  }

  set showAllLevels(shown: boolean) {
    this.#session.set("showAllLevels", shown);
  }

  get wallMode(): WallMode {
    return this.#session.read().wallMode;
  }

  set wallMode(mode: WallMode) {
    this.#session.set("wallMode", mode);
  }

  get camera(): Camera {
    return structuredClone(this.#session.read().camera);
  }

  set camera(camera: Partial<Camera>) {
    this.#session.set("camera", object(camera, "camera"));
  }

  /** The time of day, which places the sun. It is up from 5 to 19. */
  get hour(): number {
    return this.#session.read().hour;
  }

  set hour(hour: number) {
    this.#session.set("hour", hour);
  }

  /** The tool in hand, by a name that the `tools` attribute takes. */
  get tool(): string {
    this.#session.read();
    return this.#session.tools.current.name;
  }

  set tool(name: string) {
    this.setTool(name);
  }

  /** Takes a tool, and changes its settings: `spec` holds fields of what it makes. */
  setTool(name: string, settings: { spec?: object; [option: string]: unknown } = {}): void {
    this.#session.whenReady(() => this.#session.tools.take(name, settings));
  }

  /** Fits these, or everything built, into the view. */
  frame(ids?: Id[]): void {
    this.#session.set("frame", ids === undefined ? null : idList(ids));
  }

  /** Where a point of the lot appears, and whether it is in view with nothing in front of it. */
  project(point: Vec3): { x: number; y: number; visible: boolean } {
    return this.#session.project(point);
  }

  /** What shows at a pixel. */
  pick(x: number, y: number): Hit | null {
    return this.#session.pick(finite(x, "x"), finite(y, "y"));
  }

  /** The selection's drag handles: "front", "back", "left", "right", "height" and others. */
  handles(): { name: string; x: number; y: number }[] {
    return this.#session
      .read()
      .handles.map(({ name, x, y }) => Object.assign({ name }, this.#session.stage.toClient(x, y)));
  }

  /** Lights tiles, slopes or roof edges, in place of what was lit. */
  highlight(what: Highlight): void {
    this.#session.set("highlight", object(what, "what"));
  }

  /** The view as a PNG. */
  async screenshot(): Promise<Blob> {
    if (!this.#session.isUsable) await this.ready;
    return this.#session.stage.screenshot();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "ridgepole-lot": RidgepoleElement;
  }
}
