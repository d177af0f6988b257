import { finite, idList, object, only, plainFields } from "../api/guard.js";
import { invalid } from "../api/error.js";
import type { Lot } from "../api/lot.js";
import type {
  Camera,
  MeasureTo,
  Highlight,
  Hit,
  Id,
  Ids,
  PhotoSettings,
  PictureSize,
  Point,
  RenderQuality,
  Rules,
  Scenery,
  SunMeasure,
  ToolName,
  ToolSettings,
  Units,
  Vec3,
  WalkStart,
  Walker,
  WallMode,
} from "../api/types.js";
import { FACES, QUALITIES, checkUnits } from "../api/words.js";
import type { Language, Words } from "../languages/language.js";
import { checkedWords } from "../languages/load.js";
import { saveView } from "../ui/photo-panel.js";
import { CONSTANTS } from "../wasm/declared.js";
import { checkedName, checkedSize, oneOf, textOf, usable } from "./arguments.js";
import type { LotSwitch, SaveStatus, SwitchResult } from "./events.js";
import { Session } from "./session.js";

/** `HTMLElement`, in a browser. A server has none, and importing must not throw there. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;
const PROPERTIES = [
  "lot",
  "selection",
  "level",
  "showAllLevels",
  "wallMode",
  "camera",
  "hour",
  "date",
  "scenery",
  "quality",
  "animated",
  "photo",
  "tool",
  "grid",
  "units",
  "planView",
  "heatMap",
  "snapStep",
  "measureTo",
  "src",
  "autosave",
  "lotName",
  "tools",
  "readOnly",
  "words",
  "rules",
  "hide",
] as const;

/**
 * The `<ridgepole-lot>` element, which puts the editor in your page. `import "ridgepole/element"` registers it.
 *
 * Wait for {@link ready}, and then edit its {@link lot}. Its events are listed in {@link RidgepoleEventDetails}. All
 * pixels are client pixels, like a pointer event's `clientX` and `clientY`.
 *
 * To give it your brand's theme, set the CSS properties `--ridgepole-accent` and `--ridgepole-on-accent`, which is the
 * colour of text on the accent, and `--ridgepole-background`, `--ridgepole-text`, `--ridgepole-font` and
 * `--ridgepole-radius`.
 * @sortStrategy source-order
 */
export class RidgepoleElement extends Base {
  /** The attributes that the browser reports changes of. @hidden */
  static readonly observedAttributes = [
    "src",
    "autosave",
    "tools",
    "units",
    "readonly",
    "scenery",
    "quality",
    "animated",
    "lang",
    "hide",
  ];
  readonly #session = new Session(this);

  /** The browser calls this. Write the tag, or use `document.createElement`. @hidden */
  constructor() {
    super();
    // What was set before the element was defined hides these accessors.
    for (const name of PROPERTIES.filter((property) => Object.hasOwn(this, property))) {
      const value: unknown = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  /** The browser calls this when the element is put in a document. @hidden */
  connectedCallback(): void {
    this.#session.connect();
  }

  /** The browser calls this when the element is taken out of a document. @hidden */
  disconnectedCallback(): void {
    this.#session.disconnect();
  }

  /** The browser calls this when an attribute is set or removed. @hidden */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#session.attributeChanged(name);
  }

  #reflect(name: string, value: string | null): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  /**
   * The `src` attribute: the URL of a lot file to open. Without it, the element starts with an empty lot.
   * @group Attributes
   */
  get src(): string | null {
    return this.getAttribute("src");
  }

  set src(url: string | null) {
    this.#reflect("src", url);
  }

  /**
   * The `autosave` attribute: the key to save the lot under in IndexedDB. A lot that is already stored there opens
   * instead of `src`. Without it, the element stores nothing.
   * @group Attributes
   */
  get autosave(): string | null {
    return this.getAttribute("autosave");
  }

  set autosave(key: string | null) {
    this.#reflect("autosave", key);
  }

  /**
   * The `tools` attribute: the tools to offer, as names of tools or groups with spaces between. Null offers them all.
   * @group Attributes
   */
  get tools(): string | null {
    return this.getAttribute("tools");
  }

  set tools(names: string | null) {
    this.#reflect("tools", names);
  }

  /**
   * The `hide` attribute: the bars, panels, buttons and menu items to leave out, as names with spaces between.
   * An unknown name is reported in the console.
   *
   * | Where | Names |
   * |---|---|
   * | Whole parts | `top-bar`, `view-bar`, `tool-bar`, `panel`, `hint`, `sizes` |
   * | The inspector | `position` |
   * | The top bar | `menu`, `history`, `search`, `contents`, `report`, `time-of-day`, `walk`, `photo`, `keys` |
   * | The menu | `new`, `open`, `save`, `export`, `settings`, `units` |
   * | The report's tabs | `quantities`, `drawings`, `solar` |
   * | The view bar | `levels`, `wall-mode`, `viewpoints`, `plan-view`, `grid` |
   * @group Attributes
   */
  get hide(): string | null {
    return this.getAttribute("hide");
  }

  set hide(names: string | null) {
    this.#reflect("hide", names);
  }

  /**
   * The `readonly` attribute. The user cannot edit, but can move the camera and select things. Scripts can still edit.
   * @group Attributes
   */
  get readOnly(): boolean {
    return this.#session.isReadOnly;
  }

  set readOnly(isReadOnly: boolean) {
    this.#reflect("readonly", isReadOnly ? "" : null);
  }

  /**
   * The `units` attribute, unless the user has chosen others since. It is "metric" by default. It changes what the user
   * sees, while calls always take metres.
   * @group Attributes
   */
  get units(): Units {
    return this.#session.units;
  }

  set units(units: Units) {
    checkUnits(units);
    this.#reflect("units", units);
    this.#session.units = units;
  }

  /**
   * The `scenery` attribute: what lies round the lot, in place of what the lot's own settings say.
   * @group Attributes
   */
  get scenery(): Scenery | null {
    return this.#session.scenery;
  }

  set scenery(scenery: Scenery | null) {
    this.#reflect("scenery", scenery === null ? null : oneOf(CONSTANTS.sceneries, scenery, "scenery"));
  }

  /**
   * The `quality` attribute: how much is drawn. It is "auto" by default, which follows the time that frames take.
   * @group Attributes
   */
  get quality(): RenderQuality | "auto" {
    return QUALITIES.find((name) => name === this.getAttribute("quality")) ?? "auto";
  }

  set quality(quality: RenderQuality | "auto") {
    this.#reflect("quality", oneOf(["auto", ...QUALITIES], quality, "quality"));
  }

  /**
   * The `animated` attribute: wind and water move all the time, and the element never stops drawing. Without it they
   * move only while someone walks.
   * @group Attributes
   */
  get animated(): boolean {
    return this.hasAttribute("animated");
  }

  set animated(isAnimated: boolean) {
    this.#reflect("animated", isAnimated ? "" : null);
  }

  /**
   * The language that the element speaks. It follows the `lang` attribute, the element's own or else its nearest
   * ancestor's. It is English until the words have arrived, which {@link ready} waits for.
   * @group The language
   */
  get language(): Language {
    return this.#session.language;
  }

  /**
   * Your own words, by their English texts. They replace single ones, or with a `lang` that Ridgepole does not have
   * they make up that language. It is a copy, so assign an object to change them.
   * @group The language
   */
  get words(): Words | null {
    return structuredClone(this.#session.speech.words);
  }

  set words(words: Words | null) {
    this.#session.speech.words = words === null || words === undefined ? null : checkedWords(words);
  }

  /**
   * Resolves once {@link lot} is usable, and the element speaks the {@link language} that was last asked for.
   * @group The lot
   */
  get ready(): Promise<void> {
    const { source, speech } = this.#session;
    return source.start().then(() => speech.settled());
  }

  /**
   * The lot that is shown. It is undefined until {@link ready}, but you can assign one before that. The element never
   * frees a lot that you assigned.
   * @group The lot
   */
  get lot(): Lot {
    return this.#session.source.lot as Lot;
  }

  set lot(lot: Lot) {
    this.#session.source.assign(usable(lot), false);
  }

  /**
   * What the user may add, remove and change, or null for anything. They never bind a script. It is a copy, so assign
   * an object to change them. To limit a roof's size, give `{ roof: { fields: { width: { min: 2, max: 5 } } } }`.
   * @group The lot
   */
  get rules(): Rules | null {
    return structuredClone(this.#session.rules);
  }

  set rules(rules: Rules | null) {
    this.#session.ruling.rules = rules ?? null;
  }

  /**
   * What questions and downloads call the lot. With `autosave`, the name is stored with the lot.
   * @group The lot
   */
  get lotName(): string | null {
    return this.#session.keeping.name ?? null;
  }

  set lotName(name: string | null) {
    const tidy = checkedName(name, "lotName");
    this.#session.whenReady(() => this.#session.keeping.rename(tidy));
  }

  /**
   * How saving is going, or null without `autosave`. The `lot-save` event tells when it changes.
   * @group The lot
   */
  get saveStatus(): SaveStatus | null {
    return this.#session.keeping.status;
  }

  /**
   * Goes to the lot that is stored under another key, or to a new lot that will be. Unlike setting `autosave`, it waits
   * until the shown lot is saved, and asks the user first if that fails. If it rejects, the shown lot stays.
   * @group The lot
   */
  async switchLot(target: LotSwitch): Promise<SwitchResult> {
    const { autosave, lot, name } = only(object(target, "target"), ["autosave", "lot", "name"]);
    if (typeof autosave !== "string" || !autosave) throw invalid("autosave", "must be a key");
    if (lot !== undefined) usable(lot);
    return this.#session.source.switchTo({ autosave, lot, name: checkedName(name, "name") });
  }

  /**
   * The ids of the selected entities. It is a copy, so assign a list to change the selection.
   * @group The selection
   */
  get selection(): Id[] {
    return [...this.#session.read().selection.ids];
  }

  set selection(ids: readonly Id[]) {
    this.#session.set({ selection: idList(ids) });
  }

  /**
   * The room that the user has clicked, as {@link Lot.roomAt} and {@link Lot.setRoom} take it, or null.
   * @group The selection
   */
  get selectedRoom(): { level: number; at: Point } | null {
    const { room } = this.#session.read().selection;
    return room && { level: room[0], at: [...room[1]] };
  }

  /**
   * The level that the user builds on, which is 1 at first. Setting it hides the levels above it, unless
   * {@link showAllLevels} has been set to true.
   * @group The view
   */
  get level(): number {
    return this.#session.read().level;
  }

  set level(level: number) {
    this.#session.set({ level });
  }

  /**
   * Whether the levels above {@link level} are shown. It is true until it or `level` is set.
   * @group The view
   */
  get showAllLevels(): boolean {
    return this.#session.read().showAllLevels;
  }

  set showAllLevels(shown: boolean) {
    this.#session.set({ showAllLevels: shown });
  }

  /**
   * Whether the level's walls are up, cut away or down. They are up at first.
   * @group The view
   */
  get wallMode(): WallMode {
    return this.#session.read().wallMode;
  }

  set wallMode(mode: WallMode) {
    this.#session.set({ wallMode: mode });
  }

  /**
   * Where the view is seen from. It is a copy, so assign the fields that should change. That ends a walk.
   * @group The view
   */
  get camera(): Readonly<Camera> {
    return structuredClone(this.#session.read().camera);
  }

  set camera(camera: Partial<Camera>) {
    this.#session.setCamera(object(camera, "camera"));
  }

  /**
   * Whether the grid is shown, as it is at first.
   * @group The view
   */
  get grid(): boolean {
    return this.#session.read().grid;
  }

  set grid(isShown: boolean) {
    this.#session.set({ grid: isShown });
  }

  /**
   * Whether the level is shown as a plan: straight down and without perspective, with its rooms' names and sizes.
   * @group The view
   */
  get planView(): boolean {
    return this.#session.read().planView;
  }

  set planView(isPlan: boolean) {
    this.#session.set({ planView: isPlan });
  }

  /**
   * Colours the roofs by one measure of {@link Lot.solarReport}, with a legend. It is null at first. It needs the lot's
   * `place`, is worked out in slices, and follows edits.
   * @group The view
   */
  get heatMap(): SunMeasure | null {
    return this.#session.shell.reports.sun.measure;
  }

  set heatMap(measure: SunMeasure | null) {
    const isOff = measure === null || measure === undefined;
    this.#session.shell.reports.sun.turn(isOff ? null : oneOf(["access", "exposure"] as const, measure, "heatMap"));
  }

  /**
   * The step that the tools snap to, from 0.001 to 10 m. With null, as at first and after a change of {@link units},
   * it is the lot's tile, or in imperial units a foot.
   * @group The tool
   */
  get snapStep(): number | null {
    return this.#session.ruler.step;
  }

  set snapStep(step: number | null) {
    this.#session.whenReady(() => this.#session.measureBy({ step: step ?? null }));
  }

  /**
   * What the dimensions of walls and rooms are shown and typed to. It is "centre", their centre lines, at first.
   * @group The tool
   */
  get measureTo(): MeasureTo {
    return this.#session.ruler.faces;
  }

  set measureTo(faces: MeasureTo) {
    this.#session.measureBy({ faces: oneOf(FACES, faces, "measureTo") });
  }

  /**
   * The time of day, from 0 to 24, which places the sun. Without a {@link date}, the sun is up from 5 to 19.
   * @group The view
   */
  get hour(): number {
    return this.#session.read().hour;
  }

  set hour(hour: number) {
    this.#session.set({ hour });
  }

  /**
   * A day such as "2026-06-21", or null. With it and the lot's `place`, {@link hour} is local solar time and the sun is
   * the real one.
   * @group The view
   */
  get date(): string | null {
    return this.#session.read().date;
  }

  set date(date: string | null) {
    this.#session.visit({ date: date ?? null });
  }

  /**
   * Starts walking from there, and takes the focus so that the keys work. Null goes back to building.
   * @group Walking and pictures
   */
  walk(start: WalkStart | null): void {
    this.#session.visit({ walk: start === null ? null : object(start, "start") });
    if (start !== null) this.focus({ preventScroll: true });
  }

  /**
   * Where the walker's feet are, or null while building.
   * @group Walking and pictures
   */
  get walker(): Walker | null {
    return structuredClone(this.#session.read().walker);
  }

  /**
   * The lens and the focus of photo mode, or null outside it. Assign some of the fields to enter it or to change them.
   * @group Walking and pictures
   */
  get photo(): Readonly<PhotoSettings> | null {
    return structuredClone(this.#session.read().photo);
  }

  set photo(photo: Partial<PhotoSettings> | null) {
    this.#session.visit({ photo: photo === null ? null : object(photo, "photo") });
  }

  /**
   * Saves the view in the lot's `views`, as one undo step. It replaces a view of the same name.
   * @group Walking and pictures
   */
  saveView(name: string): void {
    const checked = textOf(name, "name");
    this.#session.whenReady(() => saveView(this.#session, checked));
  }

  /**
   * Goes to one of the lot's saved views, with its lens and its time of day.
   * @group Walking and pictures
   */
  showView(name: string): void {
    this.#session.visit({ showView: textOf(name, "name") });
  }

  /**
   * The tool in hand, which is "select" at first.
   * @group The tool
   */
  get tool(): ToolName {
    return this.#session.read().tool;
  }

  set tool(name: ToolName) {
    this.setTool(name);
  }

  /**
   * Chooses a tool, and changes the settings that you give. `settings.spec` holds the fields of the tool's brush, or of
   * the thing that it builds.
   * @group The tool
   */
  setTool(name: ToolName, settings: ToolSettings = {}): void {
    const changes = plainFields(settings, "settings");
    this.#session.whenReady(() => this.#session.tools.take(String(name), changes));
  }

  /**
   * Moves the camera so that these entities, or everything that is built, fit in the view.
   * @group The view
   */
  frame(ids?: Ids): void {
    this.#session.set({ frame: ids === undefined ? null : idList(ids) });
  }

  /**
   * Returns the pixel where a point of the lot appears, and whether it is in view with nothing in front of it.
   * @group The view
   */
  project(point: Vec3): { x: number; y: number; visible: boolean } {
    return this.#session.project(point);
  }

  /**
   * Returns the surface that shows at a pixel, or null if there is none.
   * @group The view
   */
  pick(x: number, y: number): Hit | null {
    return this.#session.pick(finite(x, "x"), finite(y, "y"));
  }

  /**
   * Lists the selection's drag handles with their pixels: "front", "back", "left", "right", "height" and others.
   * @group The selection
   */
  handles(): { name: string; x: number; y: number }[] {
    // While the picture glides, handles are not yet where a pointer would find them.
    if (this.#session.status.isMoving) this.#session.visit("arrive");
    return this.#session
      .read()
      .handles.map(({ name, x, y }) => Object.assign({ name }, this.#session.stage.toClient(x, y)));
  }

  /**
   * Lights up tiles, slopes, roof edges or a line of the order list, in place of what was lit before. Give `{}` to light
   * nothing.
   * @group The view
   */
  highlight(what: Highlight): void {
    const { faces } = object(what, "what");
    // A report's faces can be given as they are.
    const named = Array.isArray(faces) ? faces.map((slope) => ({ roof: slope?.roof, face: slope?.face })) : faces;
    this.#session.set({ highlight: { ...what, faces: named } });
  }

  /**
   * Returns the view as a PNG at full quality, with no bars, grid, handles or selection. Without a size it has that of
   * the element. The shorter side always shows the same angle.
   * @group Walking and pictures
   */
  async screenshot(size?: PictureSize): Promise<Blob> {
    if (!this.#session.isUsable) await this.ready;
    return this.#session.stage.screenshot(size === undefined ? undefined : checkedSize(size));
  }

  /**
   * Returns what the canvas shows as a PNG, with its grid and selection. It costs far less than a screenshot.
   * @group Walking and pictures
   */
  async thumbnail(): Promise<Blob> {
    if (!this.#session.isUsable) await this.ready;
    return this.#session.stage.thumbnail();
  }

  /**
   * Resolves once the picture has come to rest and has been refined, after which the element draws nothing. An
   * {@link animated} element never comes to rest.
   * @group Walking and pictures
   */
  async settled(): Promise<void> {
    if (!this.#session.isUsable) await this.ready;
    return this.#session.stage.settled();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "ridgepole-lot": RidgepoleElement;
  }
}
