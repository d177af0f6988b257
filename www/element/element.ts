import { connectionOf } from "../api/connection.js";
import { finite, idList, object, only } from "../api/encode.js";
import { invalid } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import type { Camera, Highlight, Hit, Id, Ids, Point, Units, Vec3, WallMode } from "../api/types.js";
import { checkUnits } from "../api/words.js";
import { tidyName } from "../storage/names.js";
import { type ToolName, type ToolSettings, checkedSettings } from "../ui/tool-types.js";
import type { LotSwitch, SaveStatus, SwitchResult } from "./events.js";
import { Session } from "./session.js";

// On a server there is no HTMLElement, and importing must not throw.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;
const PROPERTIES = [
  "lot",
  "selection",
  "level",
  "showAllLevels",
  "wallMode",
  "camera",
  "hour",
  "tool",
  "grid",
  "units",
  "src",
  "autosave",
  "lotName",
  "tools",
  "readOnly",
] as const;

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

  #reflect(name: string, value: string | null): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  get src(): string | null {
    return this.getAttribute("src");
  }

  set src(url: string | null) {
    this.#reflect("src", url);
  }

  get autosave(): string | null {
    return this.getAttribute("autosave");
  }

  set autosave(key: string | null) {
    this.#reflect("autosave", key);
  }

  /** Names of tools and of groups, with spaces between. Null offers them all. */
  get tools(): string | null {
    return this.getAttribute("tools");
  }

  set tools(names: string | null) {
    this.#reflect("tools", names);
  }

  get readOnly(): boolean {
    return this.#session.isReadOnly;
  }

  set readOnly(isReadOnly: boolean) {
    this.#reflect("readonly", isReadOnly ? "" : null);
  }

  /** The attribute's, unless the user has chosen others since. */
  get units(): Units {
    return this.#session.units;
  }

  set units(units: Units) {
    checkUnits(units);
    this.#reflect("units", units);
    this.#session.units = units;
  }

  /** Resolves once `lot` is usable. */
  get ready(): Promise<void> {
    return this.#session.source.start();
  }

  /** Assignable, also before `ready`, and undefined until then. The element frees only lots that it made. */
  get lot(): Lot {
    return this.#session.source.lot as Lot;
  }

  set lot(lot: Lot) {
    this.#session.source.assign(usable(lot), false);
  }

  /** What questions and downloads call the lot. With `autosave` it is stored under that key. */
  get lotName(): string | null {
    return this.#session.keeping.name ?? null;
  }

  set lotName(name: string | null) {
    const tidy = checkedName(name, "lotName");
    this.#session.whenReady(() => this.#session.keeping.rename(tidy));
  }

  /** Null without `autosave`. `lot-save` tells when it changes. */
  get saveStatus(): SaveStatus | null {
    return this.#session.keeping.status;
  }

  /**
   * Goes to the lot that is stored under another key, or to a new one that is to be. Unlike setting `autosave`, it
   * waits until the shown lot is saved, and asks the user first if that fails. If it rejects, the shown lot stays.
   */
  async switchLot(target: LotSwitch): Promise<SwitchResult> {
    const { autosave, lot, name } = only(object(target, "target"), ["autosave", "lot", "name"]);
    if (typeof autosave !== "string" || !autosave) throw invalid("autosave", "must be a key");
    if (lot !== undefined) usable(lot);
    return this.#session.source.switchTo({ autosave, lot, name: checkedName(name, "name") });
  }

  get selection(): Id[] {
    return [...this.#session.read().selection.ids];
  }

  set selection(ids: readonly Id[]) {
    this.#session.set("selection", idList(ids));
  }

  /** The room that the user has clicked, as `roomAt` and `setRoom` take it. */
  get selectedRoom(): { level: number; at: Point } | null {
    const { room } = this.#session.read().selection;
    return room && { level: room[0], at: [...room[1]] };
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

  /** A copy. Assign the fields that should change. */
  get camera(): Readonly<Camera> {
    return structuredClone(this.#session.read().camera);
  }

  set camera(camera: Partial<Camera>) {
    this.#session.set("camera", object(camera, "camera"));
  }

  get grid(): boolean {
    return this.#session.read().grid;
  }

  set grid(isShown: boolean) {
    this.#session.set("grid", isShown);
  }

  /** The time of day, which places the sun. It is up from 5 to 19. */
  get hour(): number {
    return this.#session.read().hour;
  }

  set hour(hour: number) {
    this.#session.set("hour", hour);
  }

  /** The tool in hand. */
  get tool(): ToolName {
    this.#session.read();
    return this.#session.tools.current.name;
  }

  set tool(name: ToolName) {
    this.setTool(name);
  }

  /** Takes a tool, and changes these of its settings. */
  setTool(name: ToolName, settings: ToolSettings = {}): void {
    const changes = checkedSettings(settings);
    this.#session.whenReady(() => this.#session.tools.take(name, changes));
  }

  /** Fits these, or everything built, into the view. */
  frame(ids?: Ids): void {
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
    const { faces } = object(what, "what");
    // A report's faces can be given as they are.
    const named = Array.isArray(faces) ? faces.map((slope) => ({ roof: slope?.roof, face: slope?.face })) : faces;
    this.#session.set("highlight", { ...what, faces: named });
  }

  /** The view as a PNG. */
  async screenshot(): Promise<Blob> {
    if (!this.#session.isUsable) await this.ready;
    return this.#session.stage.screenshot();
  }
}

function usable(lot: Lot): Lot {
  if (connectionOf(lot).isFreed) throw invalid("lot", "has been freed");
  return lot;
}

function checkedName(name: string | null | undefined, field: string): string | undefined {
  if (name === null || name === undefined) return undefined;
  if (typeof name !== "string") throw invalid(field, "must be a string");
  return tidyName(name);
}

declare global {
  interface HTMLElementTagNameMap {
    "ridgepole-lot": RidgepoleElement;
  }
}
