import { connectionOf } from "../api/connection.js";
import { plain, plainCall } from "../api/guard.js";
import { asError, invalid } from "../api/error.js";
import { callCore } from "../api/init.js";
import type { Lot } from "../api/lot.js";
import type { Camera, Hit, Rules, Scenery, ToolSettings, Units, Vec3 } from "../api/types.js";
import { QUALITIES, capitalised } from "../api/words.js";
import type { Language } from "../languages/language.js";
import type { Translator } from "../languages/translator.js";
import { prefersLessMotion } from "../ui/clearing.js";
import { replaceLot } from "../ui/leaving.js";
import { type Part, namesIn, warnOfUnknownParts } from "../ui/parts.js";
import { errorText } from "../ui/refusal.js";
import type { Offer, Session as PanelSession } from "../ui/session.js";
import { Shell } from "../ui/shell.js";
import { ToolBox } from "../ui/toolbox.js";
import { CONSTANTS } from "../wasm/declared.js";
import {
  type EditorInput,
  type Ruler,
  type Status as EditorStatus,
  Viewer,
  type VisitInput,
} from "../wasm/ridgepole.js";
import { Accent } from "./accent.js";
import { bindClipboard } from "./clipboard.js";
import type { EditorState, RidgepoleEventDetails } from "./events.js";
import { Keeping } from "./keeping.js";
import { TEXT_FIELDS, bindKeys } from "./keys.js";
import { bindPointer } from "./pointer.js";
import { Ruling } from "./ruling.js";
import { LotSource } from "./source.js";
import { Speech } from "./speech.js";
import { Stage } from "./stage.js";
import { bindWalking } from "./walking.js";

/** Removed elements keep everything for a while, since they often come back. Older ones give their memory up. */
const RESTING = 3;
const resting: Session[] = [];

/** What the element reports before it is ready. */
const UNREADY: EditorStatus = {
  ...CONSTANTS.firstView,
  canUndo: false,
  canRedo: false,
  tool: "select",
  holdsSomething: false,
  selection: { ids: [], group: null, room: null, deck: null },
  hint: "",
  cursor: "default",
  refusal: null,
  warning: null,
  pointer: null,
  isBusy: false,
  isTicking: false,
  isMoving: false,
  mayBeCovered: false,
  scenery: "meadow",
  lines: [],
  dots: [],
  labels: [],
  captions: [],
  dimensions: [],
  handles: [],
  north: null,
  sizes: [],
  isTyping: false,
  snapStep: 1,
  picked: null,
  pickedObject: null,
};

/** One element's editor, and the place where its lot, canvas, input and panels meet. */
export class Session implements PanelSession {
  readonly speech: Speech;
  readonly shell: Shell;
  readonly stage: Stage;
  readonly keeping = new Keeping(this);
  readonly source = new LotSource(this);
  readonly tools = new ToolBox(this);
  readonly ruling = new Ruling(this);
  readonly #accent: Accent;
  status = UNREADY;
  #viewer: Viewer | undefined;
  #shown: Lot | undefined;
  #unsubscribe: (() => void)[] = [];
  #early: (() => void)[] = [];
  #units: Units | undefined;
  #measure: Omit<Ruler, "units"> = { step: null, faces: "centre" };
  #announced: string | undefined;
  /** Ends the listening to the document. */
  #inDocument: AbortController | undefined;

  constructor(readonly host: HTMLElement) {
    this.speech = new Speech(this);
    this.shell = new Shell(this);
    this.stage = new Stage(this, this.shell.surface);
    this.#accent = new Accent(this.shell.surface);
    bindPointer(this, this.shell.surface);
    bindKeys(this);
    bindWalking(this, this.shell.surface);
  }

  get lot(): Lot {
    if (!this.#shown) throw invalid("", "the element is not ready yet: await its `ready` first");
    return this.#shown;
  }

  get isUsable(): boolean {
    return this.#shown !== undefined && !connectionOf(this.#shown).isFreed;
  }

  get isReadOnly(): boolean {
    return this.host.hasAttribute("readonly");
  }

  get language(): Language {
    return this.speech.language;
  }

  get t(): Translator {
    return this.speech.t;
  }

  get isByTouch(): boolean {
    return this.speech.isByTouch;
  }

  get rules(): Rules | null {
    return this.ruling.rules;
  }

  shows(part: Part): boolean {
    return !namesIn(this.host.getAttribute("hide")).includes(part);
  }

  edit(run: () => unknown): boolean {
    return this.ruling.edit(run);
  }

  attemptEdit(run: () => unknown, label?: string): void {
    this.attempt(() => this.edit(run), label);
  }

  get units(): Units {
    return this.#units ?? (this.host.getAttribute("units") === "imperial" ? "imperial" : "metric");
  }

  set units(units: Units) {
    // A step in feet is of no use in metres.
    const hasChanged = units !== this.units;
    this.#units = units;
    this.measureBy(hasChanged ? { step: null } : {});
  }

  get ruler(): Ruler {
    return { ...this.#measure, units: this.units };
  }

  measureBy(change: Partial<Omit<Ruler, "units">>): void {
    const ruler = { ...this.ruler, ...change };
    if (this.isUsable) this.perform({ ruler });
    this.#measure = ruler;
    this.shell.update();
  }

  /** Made on demand, with the view that it had before it was given up. */
  get viewer(): Viewer {
    if (this.#viewer) return this.#viewer;
    const { camera, level, showAllLevels, wallMode, grid, hour, date, planView } = this.status;
    const viewer = (this.#viewer = new Viewer(connectionOf(this.lot).core));
    viewer.perform({ readOnly: this.isReadOnly });
    viewer.perform({ ruler: this.ruler });
    this.ruling.bind(viewer);
    this.#applyLook(viewer);
    if (this.status === UNREADY) return viewer;
    viewer.setCamera(camera);
    for (const input of [{ level }, { showAllLevels }, { wallMode }, { grid }, { hour }, { visit: { date } }])
      viewer.perform(input);
    if (planView) viewer.perform({ planView });
    return viewer;
  }

  /** The `scenery` attribute, if it names one. */
  get scenery(): Scenery | null {
    return CONSTANTS.sceneries.find((name) => name === this.host.getAttribute("scenery")) ?? null;
  }

  #applyLook(viewer: Viewer): void {
    viewer.chooseQuality(QUALITIES.find((name) => name === this.host.getAttribute("quality")));
    viewer.perform({ visit: { scenery: this.scenery } });
    viewer.perform({ visit: { animate: this.host.hasAttribute("animated") } });
  }

  connect(): void {
    if (!this.host.hasAttribute("tabindex")) this.host.tabIndex = 0;
    if (resting.includes(this)) resting.splice(resting.indexOf(this), 1);
    this.#listen();
    this.#inDocument?.abort();
    this.#inDocument = new AbortController();
    bindClipboard(this, this.#inDocument.signal);
    this.speech.follow();
    this.stage.start();
    this.keeping.autosave?.watch();
    this.shell.reports.sun.follow();
    this.shell.update();
    this.source.start().catch(() => {});
  }

  /** An element that is only moved is back before this runs. */
  disconnect(): void {
    queueMicrotask(() => {
      if (this.host.isConnected || resting.includes(this)) return;
      if (this.isUsable) this.perform("cancel");
      this.#inDocument?.abort();
      this.stage.stop();
      this.shell.leavePage();
      this.keeping.autosave?.flush();
      this.keeping.autosave?.unwatch();
      if (resting.push(this) > RESTING) resting.shift()?.rest();
    });
  }

  rest(): void {
    this.#unsubscribe.splice(0).forEach((stop) => stop());
    this.#viewer?.free();
    this.#viewer = undefined;
    this.source.rest();
  }

  attributeChanged(name: string): void {
    if (name === "src" || name === "autosave") this.source.reload(name);
    if (name === "hide") warnOfUnknownParts(this.host.getAttribute("hide"));
    if (name === "lang") this.speech.follow();
    if (name === "units") {
      this.#units = undefined;
      this.measureBy({});
    }
    if (name === "readonly" && this.isUsable) this.set({ readOnly: this.isReadOnly });
    if (["scenery", "quality", "animated"].includes(name) && this.isUsable)
      this.#tellAndRead((viewer) => this.#applyLook(viewer));
    if (name === "tools" && this.isUsable) this.tools.take("select");
    this.shell.update();
  }

  show(lot: Lot): void {
    this.#shown = lot;
    this.#listen();
    callCore(() => this.viewer.show(connectionOf(lot).core));
    this.stage.measure();
    this.shell.greet(lot);
    this.tools.fitToLot();

    this.perform({ frame: null });
    this.stage.awaitsSize = !this.stage.hasSize;
    this.#early.splice(0).forEach((run) => this.attempt(run));
    this.read();
    this.shell.update();
    this.emit("lot-load", { lot });
  }

  #listen(): void {
    this.#unsubscribe.splice(0).forEach((stop) => stop());
    if (!this.isUsable) return;
    const onChange = this.lot.on("change", (change) => {
      this.keeping.edited();
      if (change.other.includes("catalogue")) this.tools.fitToLot();
      this.shell.changed(change);
      this.emit("lot-change", change);
    });
    const onError = this.lot.on("error", (error) => this.fail(error));
    const onFree = connectionOf(this.lot).on("free", () => this.keeping.leave(this.lot));
    this.#unsubscribe = [onChange, onError, onFree];
  }

  whenReady(run: () => void): void {
    if (this.#shown) run();
    else this.#early.push(run);
  }

  #tell(tell: (viewer: Viewer) => void): void {
    const { viewer } = this;
    try {
      connectionOf(this.lot).call(() => tell(viewer));
    } finally {
      if (this.isUsable) this.ruling.ask();
    }
    this.stage.invalidate();
  }

  #tellAndRead(tell: (viewer: Viewer) => void): void {
    this.stage.measure();
    this.#tell(tell);
    this.read();
  }

  /** Tells the editor. What follows from it is read at the next frame. */
  perform(input: EditorInput): void {
    const checked = plainCall(input);
    this.#tell((viewer) => viewer.perform(checked));
  }

  /** Tells the editor, and lets events and panels follow at once. */
  set(input: EditorInput): void {
    this.whenReady(() => {
      const checked = plainCall(input);
      this.#tellAndRead((viewer) => viewer.perform(checked));
    });
  }

  /** The same for walking, photo mode and the like. */
  visit(input: VisitInput): void {
    this.whenReady(() => {
      const checked = plainCall(input);
      this.#tellAndRead((viewer) => viewer.perform({ visit: checked }));
    });
  }

  /** Has the picture glide to wherever the camera is put next, unless the user has asked for less motion. */
  ease(pace: "ease" | "fly" = "ease"): void {
    if (prefersLessMotion()) return;
    this.stage.passTime();
    this.perform({ visit: pace });
    this.stage.passTime();
  }

  glide(input: EditorInput): void {
    this.ease();
    this.set(input);
  }

  setCamera(camera: Partial<Camera>): void {
    this.whenReady(() => {
      const checked = plain(camera, "");
      this.#tellAndRead((viewer) => {
        this.stage.awaitsSize = false;
        viewer.setCamera(checked);
      });
    });
  }

  takeTool(name: string, settings: ToolSettings): void {
    this.#tellAndRead((viewer) => viewer.takeTool(name, settings));
  }

  /** The editor's state now. Events follow from what has changed since it was last read. */
  read(): EditorStatus {
    this.stage.measure();
    return this.readStatus();
  }

  readStatus(): EditorStatus {
    if (!this.isUsable) return this.status;
    const before = this.status;
    const now = this.viewer.status();
    const differs = (...keys: (keyof EditorStatus)[]): boolean =>
      keys.some((key) => JSON.stringify(before[key]) !== JSON.stringify(now[key]));
    this.status = now;
    this.tools.follow(now);
    if (differs("tool", "level", "showAllLevels", "wallMode", "grid", "hour", "selection", "canUndo", "canRedo"))
      this.shell.update();
    if (differs("tool")) this.shell.side.followTool();
    if (now.mayBeCovered && this.host.isConnected) this.shell.update();
    if (differs("planView", "date", "photo", "scenery", "isChoosingStart") || !before.walker !== !now.walker)
      this.shell.update();
    if (differs("selection")) {
      this.viewer.perform({ accent: this.#accent.read() });
      this.shell.selected();
    }
    if (String(before.selection.ids) !== String(now.selection.ids))
      this.emit("lot-select", { selection: [...now.selection.ids] });
    this.#announceState();
    if (differs("camera")) this.emit("lot-view", structuredClone(now.camera));
    if (differs("walker")) this.emit("lot-walk", structuredClone(now.walker));
    return now;
  }

  #announceState(): void {
    const { tool, level, showAllLevels, wallMode, grid, hour, date, planView } = this.status;
    const { units, step: snapStep, faces: measureTo } = this.ruler;
    const state: EditorState = {
      tool,
      level,
      showAllLevels,
      wallMode,
      grid,
      hour,
      date,
      units,
      planView,
      snapStep,
      measureTo,
    };
    const before = this.#announced;
    const now = JSON.stringify(state);
    this.#announced = now;
    if (before !== undefined && before !== now) this.emit("lot-state", state);
  }

  /** Whether a key is for the editor, rather than for a field or for what the host page has put inside the element. */
  isMeantForIt(event: KeyboardEvent): boolean {
    const target = event.composedPath()[0] as Element;
    const isTyping = target.matches(TEXT_FIELDS);
    const isSliding = target.matches("[type=range]") && /^(Arrow|Page|Home|End)/.test(event.key);
    return this.isUsable && !isTyping && !isSliding && event.target === this.host;
  }

  project(point: Vec3): { x: number; y: number; visible: boolean } {
    this.stage.measure();
    const { x, y, visible } = callCore(() => this.viewer.project(plain(point, "point")));
    return { ...this.stage.toClient(x, y), visible };
  }

  pick(x: number, y: number): Hit | null {
    this.stage.measure();
    return this.viewer.pick(...this.stage.fromClient(x, y)) ?? null;
  }

  /** Returns false if a listener has cancelled it. */
  emit<Name extends keyof RidgepoleEventDetails>(name: Name, detail: RidgepoleEventDetails[Name]): boolean {
    const cancelable = name === "lot-open" || name === "lot-edit";
    return this.host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }));
  }

  async offer({ lot, name, source = "file", notice }: Offer): Promise<void> {
    try {
      this.ruling.checkOpening(lot);
    } catch (error) {
      lot.free();
      const reason = errorText(this, asError(error));
      this.shell.notify({
        text: this.t("“{name}” cannot be opened here. {reason}.", { name, reason: capitalised(reason) }),
        isPassing: true,
      });
      return void this.emit("lot-error", asError(error));
    }
    if (notice) this.shell.greetings.set(lot, notice);
    if (!this.emit("lot-open", { lot, name, source })) return;
    if (!(await replaceLot(this, lot, name))) lot.free();
  }

  adoptKey(key: string): void {
    this.source.adoptKey(key);
  }

  take(lot: Lot): void {
    this.source.assign(lot, true);
    this.set({ level: 1 });
    this.set({ wallMode: "up" });
    this.set({ showAllLevels: true });
  }

  fail(thrown: unknown, label?: string): void {
    const error = asError(thrown);
    const text = errorText(this, error, label);
    // Without the wasm or without WebGL, no other lot and no other attempt will do better.
    const isLasting = !this.#shown || (error.code === "no-webgl" && !this.stage.hasWebGl);
    if (isLasting) this.shell.notifyForGood({ text });
    else this.shell.notify({ text, isPassing: true });
    this.emit("lot-error", error);
  }

  attempt(run: () => unknown, label?: string): void {
    try {
      const result = run();
      if (result instanceof Promise) result.catch((error: unknown) => this.fail(error, label));
    } catch (error) {
      this.fail(error, label);
    }
  }
}
