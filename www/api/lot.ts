import { Core } from "../wasm/ridgepole.js";
import * as channels from "./channel.js";
import { type Connection, connect } from "./connection.js";
import { reportCsv } from "./csv.js";
import { bytes, callable, encode, idList, object, only } from "./encode.js";
import { type RidgepoleError, invalid } from "./error.js";
import { GroundLoader } from "./ground-source.js";
import { callCore } from "./init.js";
import { inSlices } from "./slices.js";
import type * as T from "./types.js";
import { describe } from "./words.js";

export interface GeoJsonImport {
  lot: Lot;
  buildings: T.ImportedBuilding[];
  /** A line for each feature left out and each tag that could not be read. */
  skipped: string[];
}

/**
 * A lot needs no canvas and no DOM. Each call that edits is one undo step: it applies whole, or throws a
 * `RidgepoleError` and changes nothing.
 */
export class Lot {
  readonly #core: Connection;

  readonly #ground: GroundLoader;

  /** Defaults: 32 by 32 tiles of 1 m, storeys of 3 m. */
  constructor(settings: T.LotSettings = {}) {
    this.#core = connect(this, settings instanceof Core ? settings : callCore(() => new Core(encode(settings))));
    this.#ground = new GroundLoader(this.#core);
  }

  static #around(make: () => Core): Lot {
    return new Lot(callCore(make) as T.LotSettings);
  }

  static load(file: T.FileContent): Lot {
    return Lot.#around(() => Core.load(bytes(file)));
  }

  /** A new lot round the file's buildings. `roofAssumed` marks a roof that the data did not describe. */
  static fromGeoJson(file: T.FileContent, options: T.GeoJsonOptions = {}): GeoJsonImport {
    const lot = Lot.#around(() => Core.fromGeoJson(bytes(file), encode(object(options, "options"))));
    while (lot.#core.core.importNext(false) > 0);
    return { lot, ...JSON.parse(lot.#core.core.imported()) };
  }

  /** As `fromGeoJson`, in slices, with progress and a way to cancel. */
  static async fromGeoJsonAsync(
    file: T.FileContent,
    options: T.GeoJsonOptions & T.ProgressOptions = {},
  ): Promise<GeoJsonImport> {
    const { signal, onProgress, ...rest } = object(options, "options");
    const lot = Lot.#around(() => Core.fromGeoJson(bytes(file), encode(rest)));
    try {
      await inSlices(() => lot.#core.core.importNext(true), { signal, onProgress });
    } catch (error) {
      lot.free();
      throw error;
    }
    return { lot, ...JSON.parse(lot.#core.core.imported()) };
  }

  /** Constructs the whole lot in slices, so that a large one does not hold up the page when it is first shown. */
  async prepare(options?: T.ProgressOptions): Promise<void> {
    await inSlices(() => this.#core.core.buildNext(), only(options, ["signal", "onProgress"]));
  }

  save(): string {
    return this.#core.core.save();
  }

  /** Gives this lot the content of a lot file, as one undo step. Its listeners and its replicas stay with it. */
  replace(file: T.FileContent): void {
    const content = bytes(file);
    this.#core.call((core) => core.replace(content));
    this.#ground.askForMissing();
  }

  /** Equal for equal content, ids included. History, the id counter and the view play no part. */
  hash(): string {
    return this.#core.core.hash();
  }

  settings(): Required<Pick<T.LotSettings, "width" | "depth" | "tile" | "storeyHeight">> & T.LotSettings {
    return this.#core.ask("settings");
  }

  configure(settings: T.Clearable<T.LotSettings, "place" | "attribution">): void {
    this.#core.edit("configure", object(settings, "settings"));
    this.#ground.askForMissing();
  }

  free(): void {
    this.#core.free();
  }

  // Any entity

  /** With a type, anything of another type is an error. */
  get<Type extends T.EntityType = T.EntityType>(id: T.Id, type?: Type): T.Entity<NoInfer<Type>> {
    const entity = this.#core.ask<T.Entity<Type>>("get", { id });
    if (type !== undefined && entity.type !== type) throw invalid("id", `${id} is a ${entity.type}, not a ${type}`);
    return entity;
  }

  list<Type extends T.EntityType = T.EntityType>(type?: Type): T.Entity<Type>[] {
    return this.#core.ask("list", { type });
  }

  /** What is kept on the lot but could not be built as asked. */
  problems(): T.Problem[] {
    return this.#core.ask("problems");
  }

  /**
   * Merges the fields given, `kind` among them. A roof's `overhang` and `parameters` merge by key; any other object
   * is replaced whole. Null clears an optional field. `update<"roof">` checks the fields of one type.
   */
  update<Type extends T.EntityType = T.EntityType>(id: T.Id, fields: T.Changes<NoInfer<Type>> & T.Snap): void {
    this.#core.edit("update", { id, fields: object(fields, "fields") });
  }

  /** What is attached to it goes with it. */
  remove(id: T.Ids): void {
    this.#core.edit("remove", { ids: idList(id) });
  }

  /** Shifts these alone: a wall leaves its neighbours behind. */
  moveBy(id: T.Ids, by: T.Point): void {
    this.#core.edit("move", { ids: idList(id), by });
  }

  /** By a multiple of 45°, clockwise: one thing about its anchor, several about the grid corner in their middle. */
  rotate(id: T.Ids, degrees: number): void {
    this.#core.edit("rotate", { ids: idList(id), degrees });
  }

  /** Returns the copies, in the order given. What is attached is copied too. */
  duplicate(id: T.Ids, by: T.Point): T.Id[] {
    return this.#core.edit("duplicate", { ids: idList(id), by });
  }

  /** Sets an entity's main material (a building's is its roof's), or that of one mesh group of a roof or a shape. */
  paint(id: T.Id, material: T.Material, group?: string): void {
    this.#core.edit("paint", { id, material, group });
  }

  #add(type: T.EntityType, spec: object): T.Id {
    return this.#core.edit("add", { type, fields: object(spec, "spec") })[0] as T.Id;
  }

  // History and events

  /**
   * Makes the edits inside one undo step, and takes them back if `edits` throws or returns a promise.
   * Consecutive transactions with one `merge` key share a step, as a slider needs.
   */
  transaction<Result>(edits: () => Result, options?: { merge?: string }): Result {
    const { merge } = only(options, ["merge"]);
    if (merge !== undefined && typeof merge !== "string") throw invalid("merge", "must be a string");
    callable(edits, "edits");
    this.#core.act("begin");
    let result: Result;
    try {
      result = edits();
      if (typeof (result as PromiseLike<unknown> | undefined)?.then === "function") {
        throw invalid("edits", "must not return a promise: a transaction ends when it returns");
      }
    } catch (error) {
      if (!this.#core.isFreed) this.#core.act("abort");
      throw error;
    }
    this.#core.act("commit", { merge });
    return result;
  }

  /** Whether there was a step to take; when routed or queued, whether one was asked for. */
  undo(): boolean {
    return this.#core.act("undo");
  }

  redo(): boolean {
    return this.#core.act("redo");
  }

  canUndo(): boolean {
    return this.#core.ask<[boolean, boolean]>("history")[0];
  }

  canRedo(): boolean {
    return this.#core.ask<[boolean, boolean]>("history")[1];
  }

  clearHistory(): void {
    this.#core.act("clearHistory");
  }

  /** Listeners may call the lot. Returns a function that unsubscribes. */
  on(event: "change", listener: (change: T.Change) => void): () => void;
  /** On an authority: every edit, its own included, as the record for its replicas. */
  on(event: "record", listener: (record: T.Bytes) => void): () => void;
  /** Failures with no call to throw from: a refused request, a stroke's limit. */
  on(event: "error", listener: (error: RidgepoleError) => void): () => void;
  on(event: "change" | "record" | "error", listener: (detail: never) => void): () => void {
    if (!["change", "record", "error"].includes(event)) throw invalid("event", 'must be "change", "record" or "error"');
    return this.#core.on(event, callable(listener, "listener"));
  }

  // Roofs

  placeRoof(spec: T.RoofSpec & T.Snap): T.Id {
    return this.#add("roof", spec);
  }

  resizeRoof(id: T.Id, size: T.Extents & T.Rise & T.Snap): void {
    this.#core.edit("resizeRoof", { id, fields: object(size, "size") });
  }

  moveRoof(id: T.Id, at: T.Point, options?: T.Snap): void {
    this.#core.edit("moveRoof", { id, at, ...only(options, ["snap"]) });
  }

  /** Turns the roof about its anchor by a multiple of 45°, clockwise seen from above. */
  rotateRoof(id: T.Id, degrees: number): void {
    this.#core.edit("rotateRoof", { id, degrees });
  }

  deleteRoof(id: T.Id): void {
    this.#core.edit("deleteRoof", { id });
  }

  autoRoof(spec: T.AutoRoofSpec & T.Snap): T.Id {
    return this.#add("auto-roof", spec);
  }

  /** Both the height and the pitch of a roof of a kind, though it stores only one. */
  roofRise(id: T.Id): Required<T.Rise> {
    return this.#core.ask("roofRise", { id });
  }

  /** The edges of an auto roof's or a building's outline. */
  roofEdges(id: T.Id): T.OutlineEdge[] {
    return this.#core.ask("roofEdges", { id });
  }

  /** Of the lot, or of roofs or buildings with their dormers. */
  roofReport(id?: T.Ids): T.RoofReport {
    return this.#core.ask("roofReport", { id: id === undefined ? id : idList(id) });
  }

  roofKinds(): Required<T.RoofKind>[] {
    return this.#core.ask("roofKinds");
  }

  /** Adds or replaces a kind. It is saved with the lot and appears in the tool bar. */
  defineRoofKind(kind: T.Input<T.RoofKind>): void {
    this.#core.edit("defineRoofKind", object(kind, "kind"));
  }

  addDormer(spec: T.DormerSpec & T.Snap): T.Id {
    return this.#add("dormer", spec);
  }

  addSkylight(spec: T.SkylightSpec & T.Snap): T.Id {
    return this.#add("skylight", spec);
  }

  addChimney(spec: T.ChimneySpec & T.Snap): T.Id {
    return this.#add("chimney", spec);
  }

  // Walls, rooms and floors

  /** A wall keeps its id when others meet or cross it. */
  addWall(spec: T.WallSpec & T.Snap): T.Id {
    return this.#add("wall", spec);
  }

  /** As the wall tool: builds only the stretches where no wall stands yet, and returns them. */
  drawWall(spec: Omit<T.WallSpec, "paint"> & T.Snap): T.Id[] {
    return this.#core.edit("drawWall", object(spec, "spec"));
  }

  /** Walls round a polygon, sharing any that already stand there. Returns the new ones. */
  addRoom(spec: T.RoomSpec & T.Snap): T.Id[] {
    return this.#core.edit("addRoom", object(spec, "spec"));
  }

  /** Erases a stretch of whatever walls lie along it. Returns the walls that splitting has made. */
  eraseWalls(stretch: { level: number; from: T.Point; to: T.Point }): T.Id[] {
    return this.#core.edit("eraseWalls", object(stretch, "stretch"));
  }

  /** The walls that end on it stretch. Returns any that were added to keep the rooms closed. */
  pushWall(id: T.Id, by: T.Point): T.Id[] {
    return this.#core.edit("moveWall", { id, by });
  }

  /** Every wall that ends at `from` follows. */
  moveCorner(corner: { level: number; from: T.Point; to: T.Point }): void {
    this.#core.edit("moveCorner", object(corner, "corner"));
  }

  /** Copies a level's walls, openings and floor paint one level up, and lifts its roofs. `at` picks one house. */
  copyStorey(storey: { level: number; at?: T.Point }): T.Id[] {
    return this.#core.edit("copyStorey", object(storey, "storey"));
  }

  addOpening(spec: T.OpeningSpec & T.Snap): T.Id {
    return this.#add("opening", spec);
  }

  addStairs(spec: T.StairsSpec & T.Snap): T.Id {
    return this.#add("stairs", spec);
  }

  addColumn(spec: T.ColumnSpec & T.Snap): T.Id {
    return this.#add("column", spec);
  }

  /** Drawn rooms, roof rooms and the rooms of buildings. */
  rooms(level?: number): T.Room[] {
    return this.#core.ask("rooms", { level });
  }

  /** The room or courtyard that holds a point. */
  roomAt(place: { level: number; at: T.Point }): T.Room | null {
    return this.#core.ask("roomAt", object(place, "place"));
  }

  setRoom(settings: T.RoomSettings): void {
    this.#core.edit("setRoom", object(settings, "settings"));
  }

  paintWall(painting: T.WallPainting): void {
    this.#core.edit("paintWall", object(painting, "painting"));
  }

  paintFloor(painting: T.FloorPainting): void {
    this.#core.edit("paintFloor", object(painting, "painting"));
  }

  /** The lot's tiles, as [column, row], in a shape round a tile. */
  tilesIn(shape: T.TileShape, centre: T.Point, size: number): T.Point[] {
    return this.#core.ask("tilesIn", { shape, centre, size });
  }

  // Buildings and shapes

  addBuilding(spec: T.BuildingSpec & T.Snap): T.Id {
    return this.#add("building", spec);
  }

  /** Turns a building into ordinary walls, openings and a roof, and returns them. */
  makeEditable(id: T.Id): T.Id[] {
    return this.#core.edit("makeEditable", { id });
  }

  styles(): string[] {
    return this.styleDefinitions().map((style) => style.name);
  }

  styleDefinitions(): T.Style[] {
    return this.#core.ask("styles");
  }

  /** Adds or replaces a style. It is saved with the lot. */
  defineStyle(style: T.Input<T.Style>): void {
    this.#core.edit("defineStyle", object(style, "style"));
  }

  /** Dresses the house nearest to a point, which may have been built wall by wall. */
  applyStyle(styling: { style: string; at: T.Point }): void {
    this.#core.edit("applyStyle", object(styling, "styling"));
  }

  addShape(spec: T.ShapeSpec & T.Snap): T.Id {
    return this.#add("shape", spec);
  }

  addPolyShape(spec: T.PolyShapeSpec & T.Snap): T.Id {
    return this.#add("poly-shape", spec);
  }

  /** A shape's polygons before triangulation, over shared vertices. */
  polygons(id: T.Id): T.Polygons {
    return this.#core.ask("polygons", { id });
  }

  // The ground

  /** Takes the stroke's first step at once; `tick` takes the rest. A stroke is one undo step. */
  beginStroke(brush: T.Brush, at: T.Point): void {
    this.#core.act("beginStroke", { brush: object(brush, "brush"), at });
  }

  /** Null while the pointer is off the ground. */
  moveStroke(at: T.Point | null): void {
    this.#core.act("moveStroke", { at });
  }

  tick(seconds: number): void {
    this.#core.act("tick", { seconds });
  }

  endStroke(): void {
    this.#core.act("endStroke");
  }

  groundHeight(at: T.Point): number {
    return this.#core.ask("groundHeight", { at });
  }

  /** Where a ray meets the height field, whatever is built in the way. */
  raycastGround(origin: T.Vec3, direction: T.Vec3, maxDistance?: number): T.Vec3 | null {
    return this.#core.ask("raycastGround", { origin, direction, maxDistance });
  }

  /** Replaces the ground with a grey PNG of 8 or 16 bits, stretched over the lot with its top row to the north. */
  importHeightMap(file: Uint8Array | ArrayBuffer, range: T.HeightRange = {}): void {
    const [image, heights] = [bytes(file), encode(object(range, "range"))];
    this.#core.call((core) => core.importHeightMap(image, heights));
  }

  /** From now on the lot stores offsets from the source's heights. Steps on ground that has not arrived wait for it. */
  setGroundSource(source: T.GroundSource | null, limits: T.QueueLimits = {}): void {
    this.#ground.use(source, limits);
  }

  /** How many steps, releases, undos and redos are waiting for ground. `tick` takes them. */
  waitingSteps(): number {
    return this.#core.ask("waiting");
  }

  // Authority and replicas

  /** While set, edits, undo and redo go to `send` as requests. `participant` (1 and up) keeps ids and histories apart. */
  route(send: ((request: T.Bytes) => void) | null, options?: { participant: number }): void {
    const { participant = 1 } = only(options, ["participant"]);
    this.#core.route(send === null ? null : callable(send, "send"), participant);
  }

  /** On the authority: applies a request and returns its record. */
  applyRequest(request: Uint8Array): T.Bytes {
    return this.#core.call((core) => core.applyRequest(bytes(request, "request"))) as T.Bytes;
  }

  applyRecord(record: Uint8Array): void {
    this.#core.call((core) => core.applyRecord(bytes(record, "record")));
  }

  /** The lot and its record number. `Lot.load` makes a replica of it. */
  snapshot(): T.Bytes {
    return this.#core.call((core) => core.snapshot()) as T.Bytes;
  }

  /** Serves this lot as the authority to the replica at the channel's other end. Returns a function that stops. */
  host(channel: T.Channel): () => void {
    return channels.host(this.#core, channel);
  }

  static join(channel: T.Channel): Promise<Lot> {
    return channels.join(channel, Lot.load);
  }

  // Geometry and exports

  /** The entity as it is drawn, joined and trimmed. */
  mesh(id: T.Id): T.Mesh {
    const [positions, normals, uvs, indices, groups] = callCore(() => this.#core.core.mesh(encode(id, "id")));
    return { positions, normals, uvs, indices, groups: JSON.parse(groups) };
  }

  /** The first surface hit, whatever the view hides. */
  raycast(origin: T.Vec3, direction: T.Vec3): T.Hit | null {
    return this.#core.ask("raycast", { origin, direction });
  }

  exportGlb(options: T.GlbOptions = {}): T.Bytes {
    const text = encode(object(options, "options"));
    return callCore(() => this.#core.core.glb(text)) as T.Bytes;
  }

  exportObj(options?: { ground?: boolean }): string {
    return this.#core.ask("obj", only(options, ["ground"]));
  }

  /** An SVG at 1:100. */
  exportPlan(level: number, options?: { units?: T.Units }): string {
    return this.#core.ask("plan", { level, ...only(options, ["units"]) });
  }

  /** The report of the lot, or of these roofs or buildings, as CSV. */
  exportRoofReport(options?: { id?: T.Ids; units?: T.Units }): string {
    const { id, units } = only(options, ["id", "units"]);
    return reportCsv(this.roofReport(id), units, (roof) => describe(this.get(roof)));
  }

  exportRoofPlan(options?: { units?: T.Units }): string {
    return this.#core.ask("roofPlan", only(options, ["units"]));
  }
}
