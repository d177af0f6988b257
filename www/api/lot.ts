import { Core } from "../wasm/ridgepole.js";
import * as channels from "./channel.js";
import { type Connection, connect } from "./connection.js";

import { bytes, callable, idList, object, only, plain, plainFields } from "./guard.js";
import { sheetsOf, sunMapOf } from "./documents.js";
import { type RidgepoleError, invalid } from "./error.js";
import { GroundLoader } from "./ground-source.js";
import { callCore } from "./init.js";
import { lettered, letteringOf } from "./lettering.js";
import { inPairs } from "./pairs.js";
import { constructing, importing, inSlices } from "./slices.js";
import { stlOf } from "./solids.js";
import type * as T from "./types.js";

/** What {@link Lot.fromGeoJson} has made of a file. */
export interface GeoJsonImport {
  /** The new lot. Free it when you have finished with it. */
  lot: Lot;
  /** The buildings that are on it. */
  buildings: T.ImportedBuilding[];
  /** The paths, water, ground paint, hedges and trees that the `surroundings` option has made. */
  surroundings: T.Id[];
  /** A line for each thing that was left out or changed. */
  skipped: string[];
}

/**
 * A rectangle of land and everything that is built on it. It needs no canvas and no DOM, only {@link init}.
 *
 * Each call that edits is one undo step. It either succeeds completely, or changes nothing and throws a
 * {@link RidgepoleError}. Lengths are in metres, angles are in degrees, and a point in plan is `[x, z]`.
 *
 * In the examples, `lot` is a `new Lot()`, and `// =>` shows the value of the line.
 * @sortStrategy source-order
 */
export class Lot {
  readonly #connection: Connection;

  readonly #ground: GroundLoader;

  /**
   * Makes an empty lot. By default it has 32 × 32 tiles of 1 m, and storeys of 3 m.
   * @group Making and saving
   * @example
   * ```js
   * const lot = new Lot({ width: 20, depth: 40 });
   * lot.settings(); // => { width: 20, depth: 40, tile: 1, storeyHeight: 3 }
   * ```
   */
  constructor(settings: T.LotSettings = {}) {
    this.#connection = connect(
      this,
      settings instanceof Core ? settings : callCore(() => new Core(plain(settings, ""))),
    );
    this.#ground = new GroundLoader(this.#connection);
  }

  static #around(make: () => Core): Lot {
    return new Lot(callCore(make) as T.LotSettings);
  }

  /**
   * Makes a new lot from a file that {@link save} wrote, or from a {@link snapshot}. It has no undo history.
   * @group Making and saving
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const copy = Lot.load(lot.save());
   * copy.list("roof").length; // => 1
   * ```
   */
  static load(file: T.FileContent): Lot {
    return Lot.#around(() => Core.load(bytes(file)));
  }

  /**
   * Makes a new lot of the buildings in a GeoJSON file. They have their true size, and follow their OpenStreetMap
   * tags. `roofAssumed` marks a roof that had to be guessed. For a file that is wider than a lot, give `around`.
   * @group Making and saving
   * @example
   * ```js
   * const ring = [[5, 52], [5.0002, 52], [5.0002, 52.0001], [5, 52.0001], [5, 52]];
   * const geometry = { type: "Polygon", coordinates: [ring] };
   * const feature = { type: "Feature", geometry, properties: { "building:levels": 2 } };
   * const { lot, buildings } = Lot.fromGeoJson(JSON.stringify(feature));
   * lot.get(buildings[0].id).storeys.length; // => 2
   * ```
   */
  static fromGeoJson(file: T.FileContent, options: T.GeoJsonOptions = {}): GeoJsonImport {
    const lot = Lot.#around(() => Core.fromGeoJson(bytes(file), plainFields(options, "options")));
    while (lot.#connection.core.importNext() > 0);
    return { lot, ...lot.#connection.core.imported() };
  }

  /**
   * Does the work of {@link fromGeoJson} in short slices. It reports its progress, and can be cancelled.
   * @group Making and saving
   * @example
   * ```js
   * const ring = [[5, 52], [5.0002, 52], [5.0002, 52.0001], [5, 52.0001], [5, 52]];
   * const file = JSON.stringify({ type: "Feature", geometry: { type: "Polygon", coordinates: [ring] } });
   * const { lot } = await Lot.fromGeoJsonAsync(file, { signal: AbortSignal.timeout(60_000) });
   * lot.list("building").length; // => 1
   * ```
   */
  static async fromGeoJsonAsync(
    file: T.FileContent,
    options: T.GeoJsonOptions & T.ProgressOptions = {},
  ): Promise<GeoJsonImport> {
    const { signal, onProgress, ...rest } = object(options, "options");
    const lot = Lot.#around(() => Core.fromGeoJson(bytes(file), plain(rest, "")));
    try {
      await inSlices(importing(lot.#connection.core), { signal, onProgress });
    } catch (error) {
      lot.free();
      throw error;
    }
    return { lot, ...lot.#connection.core.imported() };
  }

  /**
   * Constructs the lot's geometry in short slices, so that a large lot does not freeze the page when it is first shown.
   * @group Making and saving
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * let share = 0;
   * await lot.prepare({ onProgress: (done, total) => (share = done / total) });
   * share; // => 1
   * ```
   */
  async prepare(options?: T.ProgressOptions): Promise<void> {
    const step = constructing(() => this.#connection.read((core) => core.buildNext()));
    await inSlices(step, only(options, ["signal", "onProgress"]));
  }

  /**
   * Returns the lot as the text of a lot file, which is JSON. The undo history is not in it.
   * @group Making and saving
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const file = lot.save();
   * Lot.load(file).hash() === lot.hash(); // => true
   * ```
   */
  save(): string {
    return this.#connection.core.save();
  }

  /**
   * Gives this lot the content of a lot file, as one undo step. Its listeners and its replicas stay with it.
   * @group Making and saving
   * @example
   * ```js
   * const empty = lot.save();
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.replace(empty);
   * lot.list(); // => []
   * ```
   */
  replace(file: T.FileContent): void {
    const content = bytes(file);
    this.#connection.call((core) => core.replace(content));
    this.#ground.askForMissing();
  }

  /**
   * Returns a text that is equal for lots with equal content, ids included. The history, the id counter and the view
   * play no part.
   * @group Making and saving
   * @example
   * ```js
   * const before = lot.hash();
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.hash() === before; // => false
   * lot.undo();
   * lot.hash() === before; // => true
   * ```
   */
  hash(): string {
    return this.#connection.core.hash();
  }

  /**
   * Returns the lot's size and grid, and its place on the earth if it has one.
   * @group Making and saving
   * @example
   * ```js
   * const { width, depth, tile } = lot.settings();
   * [width * tile, depth * tile]; // => [32, 32]
   * ```
   */
  settings(): T.ResolvedLotSettings {
    return this.#connection.core.settings();
  }

  /**
   * Changes the settings that you give, as one undo step. Null clears `place`, `attribution` or `scenery`.
   * @group Making and saving
   * @example
   * ```js
   * lot.configure({ width: 64, storeyHeight: 2.7 });
   * lot.settings(); // => { width: 64, depth: 32, tile: 1, storeyHeight: 2.7 }
   * ```
   */
  configure(settings: T.Clearable<T.LotSettings, "place" | "attribution" | "scenery">): void {
    this.#connection.edit({ configure: object(settings, "settings") });
    this.#ground.askForMissing();
  }

  /**
   * Releases the lot's memory. After that the lot cannot be used, but the data that it has returned can.
   * @group Making and saving
   * @example
   * ```js
   * const settings = lot.settings();
   * lot.free();
   * settings.width; // => 32
   * ```
   */
  free(): void {
    this.#connection.free();
  }

  // Any entity

  /**
   * Makes an entity of any type, and returns its id. {@link placeRoof}, {@link addWall} and the like are this call with
   * the type filled in.
   * @group Any entity
   * @example
   * ```js
   * const wall = lot.add("wall", { level: 1, from: [4, 4], to: [10, 4], name: "Garden wall" });
   * lot.get(wall).name; // => "Garden wall"
   * ```
   */
  add<Type extends T.EntityType>(type: Type, spec: T.Specs[Type] & T.Snap): T.Id {
    const [id] = this.#connection.edit({ add: { type, fields: object(spec, "spec") } });
    return id as T.Id;
  }

  /**
   * Returns a copy of an entity's fields, with the defaults filled in. If you give a `type`, an entity of another type
   * is an error, and TypeScript knows the result's fields.
   * @group Any entity
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.get(roof).type; // => "roof"
   * lot.get(roof, "roof").material; // => "shingle"
   * ```
   */
  get<Type extends T.EntityType = T.EntityType>(id: T.Id, type?: Type): T.Entity<NoInfer<Type>> {
    return this.#connection.read((core) => core.get(plain(id, "id"), plain(type, "id"))) as unknown as T.Entity<Type>;
  }

  /**
   * Returns every entity, or those of one type, as {@link get} would.
   * @group Any entity
   * @example
   * ```js
   * lot.addWall({ level: 1, from: [4, 4], to: [10, 4] });
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.list().map(({ type }) => type); // => ["wall", "roof"]
   * lot.list("roof").length; // => 1
   * ```
   */
  list<Type extends T.EntityType = T.EntityType>(type?: Type): T.Entity<Type>[] {
    return this.#connection.read((core) => core.list(plain(type, "type"))) as unknown as T.Entity<Type>[];
  }

  /**
   * Lists the entities that are kept on the lot but could not be built as asked.
   * @group Any entity
   * @example
   * ```js
   * const wall = lot.addWall({ level: 1, from: [4, 4], to: [10, 4] });
   * const door = lot.addOpening({ kind: "door", level: 1, at: [8, 4] });
   * lot.update(wall, { to: [5, 4] });
   * lot.problems().map(({ id }) => id === door); // => [true]
   * ```
   */
  problems(): T.Problem[] {
    return this.#connection.core.problems();
  }

  /**
   * Changes the fields that you give, `kind` among them. A roof's `overhang` and `parameters` are merged key by key,
   * and any other object is replaced as a whole. Null clears an optional field. In TypeScript, `update<"roof">` checks
   * the fields of one type.
   * @group Any entity
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.update(roof, { overhang: { front: 1 } });
   * lot.get(roof).overhang; // => { front: 1, back: 0.5, left: 0.5, right: 0.5 }
   * ```
   */
  update<Type extends T.EntityType = T.EntityType>(id: T.Id, fields: T.Changes<NoInfer<Type>> & T.Snap): void {
    this.#connection.edit({ update: { id, fields: object(fields, "fields") } });
  }

  /**
   * Removes one entity or several, with whatever is attached to them.
   * @group Any entity
   * @example
   * ```js
   * const wall = lot.addWall({ level: 1, from: [4, 4], to: [10, 4] });
   * lot.addOpening({ kind: "door", level: 1, at: [7, 4] });
   * lot.remove(wall);
   * lot.list(); // => []
   * ```
   */
  remove(id: T.Ids): void {
    this.#connection.edit({ remove: { ids: idList(id) } });
  }

  /**
   * Moves one entity or several by `[x, z]`. A room whose walls go takes its name, floor, paint and furniture along,
   * and a room that shared one of them gets a new one. A wall alone leaves its neighbours behind: use {@link pushWall}
   * or `together` to keep them joined. What stands on the ground rides over its hills.
   * @group Any entity
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.moveBy(roof, [2, -1]);
   * lot.get(roof).at; // => [18, 15]
   * ```
   */
  moveBy(id: T.Ids, by: T.Point, options?: T.MoveOptions): void {
    this.#connection.edit({ move: { ids: idList(id), by, ...only(options, ["together"]) } });
  }

  /**
   * Adds to the base of entities. A wall takes its whole house along, with its decks and all that stands in it, and
   * the house gets a foundation. Porch steps keep their foot on the ground, and get more treads.
   * @group Any entity
   * @example
   * ```js
   * const [wall] = lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.raise(wall, 0.6);
   * lot.rooms()[0].base; // => 0.6
   * ```
   */
  raise(id: T.Ids, by: number): void {
    this.#connection.edit({ raise: { ids: idList(id), by } });
  }

  /**
   * Turns entities clockwise, seen from above. Walls, roofs and stairs turn by multiples of 45°. Without `about`, one
   * entity turns about its anchor, and several turn about the grid corner in their middle.
   * @group Any entity
   * @example
   * ```js
   * const stairs = lot.addStairs({ level: 1, at: [16, 16] });
   * lot.rotate(stairs, 90);
   * lot.get(stairs).yaw; // => 90
   * ```
   */
  rotate(id: T.Ids, degrees: number, options?: T.MoveOptions & { about?: T.Point }): void {
    this.#connection.edit({ rotate: { ids: idList(id), degrees, ...only(options, ["together", "about"]) } });
  }

  /**
   * Copies entities, with whatever is attached to them, and moves the copies by `[x, z]`. Returns the copies' ids, in
   * the order given, and then those of what came `together` with them.
   * @group Any entity
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [8, 16] });
   * const [copy] = lot.duplicate(roof, [10, 0]);
   * lot.get(copy).at; // => [18, 16]
   * ```
   */
  duplicate(id: T.Ids, by: T.Point, options?: T.MoveOptions): T.Id[] {
    return this.#connection.edit({ duplicate: { ids: idList(id), by, ...only(options, ["together"]) } });
  }

  /**
   * Sets an entity's main material, which for a building is its roof's. With a `group`, it paints only that mesh group
   * of a roof or a shape.
   * @group Any entity
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.paint(roof, "slate");
   * lot.get(roof).material; // => "slate"
   * lot.paint(roof, "brick", "wall-front");
   * lot.get(roof).paint; // => { "wall-front": "brick" }
   * ```
   */
  paint(id: T.Id, material: T.Material, group?: string): void {
    this.#connection.edit({ paint: { id, material, group } });
  }

  // Copies and groups

  /**
   * Returns entities as text that any lot can {@link paste}. It has what is attached to them, the names, floors and
   * furniture of the rooms that they close, and the kinds and styles that they need.
   * @group Copies and groups
   * @example
   * ```js
   * const walls = lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * const other = new Lot();
   * other.paste(lot.copy(walls), { by: [0, 0] });
   * other.rooms()[0].area; // => 24
   * ```
   */
  copy(ids: T.Ids, options?: T.MoveOptions): string {
    const { together = false } = only(options, ["together"]);
    if (typeof together !== "boolean") throw invalid("together", "must be true or false");
    return this.#connection.read((core) => core.copy(idList(ids), together));
  }

  /**
   * Places what {@link copy} has returned, `by` so far from where it stood. Returns the new ids. A kind or a style that
   * this lot has under the same name but with other content comes in under a numbered name.
   * @group Copies and groups
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [8, 16] });
   * const [pasted] = lot.paste(lot.copy(roof), { by: [10, 0] });
   * lot.get(pasted).at; // => [18, 16]
   * ```
   */
  paste(text: string, options?: T.PasteOptions): T.Id[] {
    return this.#connection.edit({ paste: { ...only(options, ["by", "degrees", "level", "base"]), text } });
  }

  /**
   * Reflects entities in the line through two points, with all that {@link moveBy} would take along. Doors change their
   * hand, and stairs their turn. What turns only by 45° needs a line at a multiple of 22.5°.
   * @group Copies and groups
   * @example
   * ```js
   * const stairs = lot.addStairs({ kind: "l", level: 1, at: [10, 16], turn: "left" });
   * lot.mirror(stairs, { from: [16, 0], to: [16, 1] });
   * lot.get(stairs).turn; // => "right"
   * ```
   */
  mirror(ids: T.Ids, line: { from: T.Point; to: T.Point } & T.MoveOptions): void {
    this.#connection.edit({ mirror: { ...object(line, "line"), ids: idList(ids) } });
  }

  /**
   * Makes `count` copies, each `by` further along a line, or each further round the point `around`. Returns their ids.
   * With `linked`, each is a group that changes whenever one of the others does.
   * @group Copies and groups
   * @example
   * ```js
   * const column = lot.addColumn({ level: 1, at: [4, 16] });
   * const copies = lot.repeat(column, { count: 3, by: [2, 0] });
   * copies.map((id) => lot.get(id).at[0]); // => [6, 8, 10]
   * ```
   */
  repeat(ids: T.Ids, options: T.RepeatOptions): T.Id[] {
    return this.#connection.edit({ repeat: { ...object(options, "options"), ids: idList(ids) } });
  }

  /**
   * Makes a group of entities, and returns its id. An entity is in one group at most, and so leaves any other.
   * @group Copies and groups
   * @example
   * ```js
   * const posts = [4, 6].map((x) => lot.addColumn({ level: 1, at: [x, 16] }));
   * lot.group(posts, "Gateway");
   * lot.groups()[0].name; // => "Gateway"
   * ```
   */
  group(ids: T.Ids, name?: string): T.Id {
    return this.#connection.edit({ group: { ids: idList(ids), name } })[0] as T.Id;
  }

  /**
   * Lists the groups, in order of id.
   * @group Copies and groups
   * @example
   * ```js
   * const posts = [4, 6].map((x) => lot.addColumn({ level: 1, at: [x, 16] }));
   * lot.group(posts);
   * lot.groups()[0].members.length; // => 2
   * ```
   */
  groups(): T.Group[] {
    return this.#connection.read((core) => core.groups());
  }

  /**
   * Names, hides or locks a group, or with `linked: false` lets it change by itself.
   * @group Copies and groups
   * @example
   * ```js
   * const posts = [4, 6].map((x) => lot.addColumn({ level: 1, at: [x, 16] }));
   * lot.setGroup(lot.group(posts), { locked: true });
   * lot.groups()[0].locked; // => true
   * ```
   */
  setGroup(id: T.Id, fields: T.GroupSettings): void {
    this.#connection.edit({ setGroup: { id, fields: object(fields, "fields") } });
  }

  /**
   * Ends a group. Its entities stay.
   * @group Copies and groups
   * @example
   * ```js
   * const posts = [4, 6].map((x) => lot.addColumn({ level: 1, at: [x, 16] }));
   * lot.ungroup(lot.group(posts));
   * lot.groups(); // => []
   * ```
   */
  ungroup(id: T.Id): void {
    this.#connection.edit({ ungroup: { id } });
  }

  // History and events

  /**
   * Makes the edits inside into one undo step, and returns what `edits` returns. It takes them back if `edits` throws
   * or returns a promise. Consecutive transactions with the same `merge` key share a step, as a slider needs.
   * @group History and events
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], pitch: 30 });
   * for (const pitch of [35, 40, 45]) lot.transaction(() => lot.update(roof, { pitch }), { merge: "slider" });
   * lot.undo();
   * lot.get(roof).pitch; // => 30
   * ```
   */
  transaction<Result>(edits: () => Result, options?: { merge?: string }): Result {
    const { merge } = only(options, ["merge"]);
    if (merge !== undefined && typeof merge !== "string") throw invalid("merge", "must be a string");
    callable(edits, "edits");
    this.#connection.call((core) => core.begin());
    let result: Result;
    try {
      result = edits();
      if (typeof (result as PromiseLike<unknown> | undefined)?.then === "function") {
        throw invalid("edits", "must not return a promise: a transaction ends when it returns");
      }
    } catch (error) {
      if (!this.#connection.isFreed) this.#connection.call((core) => core.abort());
      throw error;
    }
    this.#connection.call((core) => core.commit(merge));
    return result;
  }

  /**
   * Takes the last step back, and returns whether there was one. On a replica, or while brush steps are waiting, it
   * returns whether an undo was asked for.
   * @group History and events
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.undo(); // => true
   * lot.list(); // => []
   * lot.undo(); // => false
   * ```
   */
  undo(): boolean {
    return this.#connection.call((core) => core.undo());
  }

  /**
   * Applies again the step that was last undone. Its result means the same as that of {@link undo}.
   * @group History and events
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.undo();
   * lot.redo(); // => true
   * lot.list().length; // => 1
   * ```
   */
  redo(): boolean {
    return this.#connection.call((core) => core.redo());
  }

  /**
   * Returns whether there is a step to undo.
   * @group History and events
   * @example
   * ```js
   * lot.canUndo(); // => false
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.canUndo(); // => true
   * ```
   */
  canUndo(): boolean {
    return this.#connection.core.history().canUndo;
  }

  /**
   * Returns whether there is a step to redo. After a new edit there is none.
   * @group History and events
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.undo();
   * lot.canRedo(); // => true
   * lot.placeRoof({ kind: "hip", level: 1, at: [16, 16] });
   * lot.canRedo(); // => false
   * ```
   */
  canRedo(): boolean {
    return this.#connection.core.history().canRedo;
  }

  /**
   * Forgets every undo and redo step, and keeps the content. Use it to protect what your script has built from Undo.
   * @group History and events
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.clearHistory();
   * lot.canUndo(); // => false
   * ```
   */
  clearHistory(): void {
    this.#connection.call((core) => core.clearHistory());
  }

  /**
   * `change` is sent when the lot has changed, by an edit, an undo or anything else. Listeners run once the change is
   * complete, so they may call the lot. `on` returns a function that stops listening.
   * @group History and events
   * @example
   * ```js
   * const added = [];
   * const stop = lot.on("change", (change) => added.push(...change.added));
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * stop();
   * added.length; // => 1
   * ```
   */
  on(event: "change", listener: (change: T.Change) => void): () => void;
  /**
   * `record` is sent by an authority for every edit, its own included. Give each record, in order, to
   * {@link Lot.applyRecord} on every replica.
   * @group History and events
   * @example
   * ```js
   * const replica = Lot.load(lot.snapshot());
   * lot.on("record", (record) => replica.applyRecord(record));
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * replica.list().length; // => 1
   * ```
   */
  on(event: "record", listener: (record: T.Bytes) => void): () => void;
  /**
   * `error` is sent for a failure that has no call to throw from. Examples are a request that the authority has
   * refused, a ground source that fails, and a stroke that reaches a limit.
   * @group History and events
   * @example
   * ```js
   * const failure = new Promise((resolve) => lot.on("error", resolve));
   * lot.setGroundSource(() => Promise.reject(new Error("The server is down")));
   * (await failure).message; // => "The server is down"
   * ```
   */
  on(event: "error", listener: (error: RidgepoleError) => void): () => void;
  on(event: "change" | "record" | "error", listener: (detail: never) => void): () => void {
    if (!["change", "record", "error"].includes(event)) throw invalid("event", 'must be "change", "record" or "error"');
    return this.#connection.on(event, callable(listener, "listener"));
  }

  // Roofs

  /**
   * Places a roof of a kind, such as a gable, over a rectangle round the point `at`, and returns its id. It joins the
   * roofs that it meets. To cover walls on level 1, put it on level 2.
   * @group Roofs
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], front: 5, back: 5 });
   * lot.roofReport(roof).lengths.ridge; // => 11
   * ```
   */
  placeRoof(spec: T.RoofSpec & T.Snap): T.Id {
    return this.add("roof", spec);
  }

  /**
   * Changes how far a roof reaches from its anchor, or its height or pitch. The anchor stays where it is.
   * @group Roofs
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.resizeRoof(roof, { left: 4, right: 4, height: 2 });
   * lot.get(roof).left; // => 4
   * ```
   */
  resizeRoof(id: T.Id, size: T.Extents & T.Rise & T.Snap): void {
    this.#connection.edit({ resizeRoof: { id, fields: object(size, "size") } });
  }

  /**
   * Moves a roof so that its anchor is at a point. An auto roof has no anchor, so use {@link moveBy} for that.
   * @group Roofs
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.moveRoof(roof, [10.1, 11.9], { snap: true });
   * lot.get(roof).at; // => [10, 12]
   * ```
   */
  moveRoof(id: T.Id, at: T.Point, options?: T.Snap): void {
    this.#connection.edit({ moveRoof: { id, at, ...only(options, ["snap"]) } });
  }

  /**
   * Turns a roof about its anchor by a multiple of 45°, clockwise seen from above.
   * @group Roofs
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.rotateRoof(roof, -90);
   * lot.get(roof).yaw; // => 270
   * ```
   */
  rotateRoof(id: T.Id, degrees: number): void {
    this.#connection.edit({ rotateRoof: { id, degrees } });
  }

  /**
   * Removes a roof, with whatever is attached to it. Unlike {@link remove}, it refuses an entity that is not a roof.
   * @group Roofs
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.deleteRoof(roof);
   * lot.list(); // => []
   * ```
   */
  deleteRoof(id: T.Id): void {
    this.#connection.edit({ deleteRoof: { id } });
  }

  /**
   * Makes a roof that takes its shape from any outline, and returns its id. With `over: { buildingAt }` it follows the
   * walls on the level below, also when they change. With `over: { rings }` its outline is fixed.
   * @group Roofs
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [14, 4], [14, 10], [4, 10]] });
   * const roof = lot.autoRoof({ level: 2, over: { buildingAt: [5, 5] }, pitch: 40 });
   * lot.roofReport(roof).faces.length; // => 4
   * ```
   */
  autoRoof(spec: T.AutoRoofSpec & T.Snap): T.Id {
    return this.add("auto-roof", spec);
  }

  /**
   * Returns both the height and the pitch of a roof that {@link placeRoof} made, though the roof stores only one.
   * @group Roofs
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], left: 4, right: 4, pitch: 45 });
   * lot.roofRise(roof); // => { height: 4, pitch: 45 }
   * ```
   */
  roofRise(id: T.Id): Required<T.Rise> {
    return this.#connection.read((core) => core.roofRise(plain(id, "id")));
  }

  /**
   * Lists the edges of an auto roof's or a building's outline. An edge's `at` names it in an auto roof's `edges`.
   * @group Roofs
   * @example
   * ```js
   * const roof = lot.autoRoof({ level: 1, over: { rings: [[[4, 4], [14, 4], [14, 10], [4, 10]]] } });
   * const east = lot.roofEdges(roof).find(({ azimuth }) => azimuth === 90);
   * lot.update(roof, { edges: [{ at: east.at, gable: true }] });
   * lot.roofEdges(roof).filter(({ gable }) => gable).length; // => 1
   * ```
   */
  roofEdges(id: T.Id): T.OutlineEdge[] {
    return this.#connection.read((core) => core.roofEdges(plain(id, "id")));
  }

  /**
   * Measures the area, the slopes and the edges of every roof on the lot. With ids, it measures only those roofs or
   * buildings, with their dormers.
   * @group Roofs
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], left: 4, right: 4, height: 3, overhang: 0 });
   * const { area, lengths } = lot.roofReport();
   * area; // => 60
   * lengths.eave; // => 12
   * ```
   */
  roofReport(id?: T.Ids): T.RoofReport {
    return this.#connection.read((core) => core.roofReport(id === undefined ? id : idList(id)));
  }

  /**
   * Lists the kinds of roof that this lot has: the built-in ones, and those from {@link defineRoofKind}.
   * @group Roofs
   * @example
   * ```js
   * const gambrel = lot.roofKinds().find(({ name }) => name === "gambrel");
   * Object.keys(gambrel.parameters); // => ["breakHeight", "breakRun"]
   * ```
   */
  roofKinds(): Required<T.RoofKind>[] {
    return this.#connection.core.roofKinds();
  }

  /**
   * Adds a kind of roof, or replaces one that was added before. It is saved with the lot and appears in the tool bar.
   * @group Roofs
   * @example
   * ```js
   * const profiles = { left: [[0, 0], [0.6, 1]], right: [[0, 0.4], [0.4, 1]] };
   * lot.defineRoofKind({ name: "saltbox", run: "width", profiles });
   * const roof = lot.placeRoof({ kind: "saltbox", level: 1, at: [16, 16] });
   * lot.roofReport(roof).faces.length; // => 2
   * ```
   */
  defineRoofKind(kind: T.Input<T.RoofKind>): void {
    this.#connection.edit({ defineRoofKind: object(kind, "kind") });
  }

  /**
   * Puts a dormer on a roof, with the middle of its front wall at `at`, and returns its id. It goes on the highest roof
   * over that point, unless you give a `level`.
   * @group Roofs
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const dormer = lot.addDormer({ at: [18.5, 16], kind: "hip" });
   * lot.get(dormer).host === roof; // => true
   * ```
   */
  addDormer(spec: T.DormerSpec & T.Snap): T.Id {
    return this.add("dormer", spec);
  }

  /**
   * Puts a skylight in a slope, centred on `at`, and returns its id. It finds its roof as {@link addDormer} does.
   * @group Roofs
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const skylight = lot.addSkylight({ at: [17.5, 16] });
   * lot.get(skylight).offset; // => [1.5, 0]
   * ```
   */
  addSkylight(spec: T.SkylightSpec & T.Snap): T.Id {
    return this.add("skylight", spec);
  }

  /**
   * Puts a chimney on a roof, centred on `at`, and returns its id. It finds its roof as {@link addDormer} does.
   * @group Roofs
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const chimney = lot.addChimney({ at: [17, 15], height: 1.5 });
   * lot.get(chimney).material; // => "brick"
   * ```
   */
  addChimney(spec: T.ChimneySpec & T.Snap): T.Id {
    return this.add("chimney", spec);
  }

  // Walls, rooms and floors

  /**
   * Adds exactly one wall, railing or fence, and returns its id. A wall keeps its id when others meet or cross it.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * const wall = lot.addWall({ level: 1, from: [4, 4], to: [10, 4], material: "brick" });
   * lot.get(wall).thickness; // => 0.2
   * ```
   */
  addWall(spec: T.WallSpec & T.Snap): T.Id {
    return this.add("wall", spec);
  }

  /**
   * Works like the wall tool: it builds only along the stretches that have no wall yet. Returns the new walls' ids.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addWall({ level: 1, from: [4, 4], to: [8, 4] });
   * const [added] = lot.drawWall({ level: 1, from: [4, 4], to: [12, 4] });
   * lot.get(added).from; // => [8, 4]
   * ```
   */
  drawWall(spec: Omit<T.WallSpec, "paint" | "indoorPaint"> & T.Snap): T.Id[] {
    return this.#connection.edit({ drawWall: object(spec, "spec") });
  }

  /**
   * Builds walls round an outline, and shares any that already stand there. Returns the new walls' ids.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] }).length; // => 4
   * lot.addRoom({ level: 1, outline: [[10, 4], [14, 4], [14, 8], [10, 8]] }).length; // => 3
   * ```
   */
  addRoom(spec: T.RoomSpec & T.Snap): T.Id[] {
    return this.#connection.edit({ addRoom: object(spec, "spec") });
  }

  /**
   * Draws walls round a circle, and returns their ids. They are two half circles, less any stretch that stands already.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoundRoom({ level: 1, at: [16, 16], radius: 2 }).length; // => 2
   * lot.rooms()[0].area.toFixed(2); // => "12.57"
   * ```
   */
  addRoundRoom(spec: T.RoundRoomSpec & T.Snap): T.Id[] {
    return this.#connection.edit({ addRoundRoom: object(spec, "spec") });
  }

  /**
   * Builds a porch along the outside of a house, round any corners between two points. It lays a deck, and returns the
   * ids of a roof and then of the posts, the railings and any steps. The railing is left open before each door.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[8, 8], [16, 8], [16, 14], [8, 14]] });
   * const [roof] = lot.addPorch({ level: 1, from: [8, 14], to: [16, 10] });
   * lot.get(roof).open; // => true
   * lot.deckAt({ level: 1, at: [17, 15] }).area; // => 28
   * ```
   */
  addPorch(spec: T.PorchSpec): T.Id[] {
    return this.#connection.edit({ addPorch: object(spec, "spec") });
  }

  /**
   * Adds a bay window to the wall that is nearest to `at`, and returns its id.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[8, 8], [16, 8], [16, 14], [8, 14]] });
   * const bay = lot.addBay({ level: 1, at: [12, 14], kind: "square", depth: 1 });
   * lot.raycast([12, 9, 14.5], [0, -1, 0]).id === bay; // => true
   * ```
   */
  addBay(spec: T.BaySpec & T.Snap): T.Id {
    return this.add("bay", spec);
  }

  /**
   * Erases a stretch of whatever walls lie along it. With a `bulge` the stretch is bowed, as a wall is. Returns the ids
   * of the walls that splitting has made.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * const wall = lot.addWall({ level: 1, from: [4, 4], to: [14, 4] });
   * const [rest] = lot.eraseWalls({ level: 1, from: [8, 4], to: [10, 4] });
   * lot.get(wall).to; // => [8, 4]
   * lot.get(rest).from; // => [10, 4]
   * ```
   */
  eraseWalls(stretch: { level: number; from: T.Point; to: T.Point; bulge?: number }): T.Id[] {
    return this.#connection.edit({ eraseWalls: object(stretch, "stretch") });
  }

  /**
   * Moves a wall by `[x, z]`, and stretches the walls that end on it. Returns the ids of any walls that were added to
   * keep the rooms closed.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * const [north] = lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.pushWall(north, [0, -1]);
   * lot.rooms()[0].area; // => 30
   * ```
   */
  pushWall(id: T.Id, by: T.Point): T.Id[] {
    return this.#connection.edit({ moveWall: { id, by } });
  }

  /**
   * Gives a wall a length along its centre line. `from` stays, and the wall at its other end is pushed, so that rooms
   * stay closed. With `above`, the walls that stand on that one go too.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * const walls = lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.setWallLength(walls[0], 8);
   * lot.rooms()[0].area; // => 32
   * ```
   */
  setWallLength(id: T.Id, length: number, options?: { above?: boolean }): void {
    this.#connection.edit({ setWallLength: { id, length, ...only(options, ["above"]) } });
  }

  /**
   * Moves the room at a point, with all that is in it. A neighbour keeps the wall that they shared.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.moveRoom({ level: 1, at: [5, 5], by: [10, 0] });
   * lot.roomAt({ level: 1, at: [15, 5] }).area; // => 24
   * ```
   */
  moveRoom(move: { level: number; at: T.Point; by: T.Point }): void {
    this.#connection.edit({ moveRoom: object(move, "move") });
  }

  /**
   * Moves a corner: every wall on the level that ends at `from` then ends at `to`.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.moveCorner({ level: 1, from: [10, 8], to: [12, 8] });
   * lot.rooms()[0].area; // => 28
   * ```
   */
  moveCorner(corner: { level: number; from: T.Point; to: T.Point }): void {
    this.#connection.edit({ moveCorner: object(corner, "corner") });
  }

  /**
   * Copies a level's walls, openings and floor paint one level up, round whatever stands there, and lifts its roofs.
   * Doors to the outdoors stay below. `at` picks one house. Returns the new walls' ids.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.copyStorey({ level: 1 });
   * lot.rooms().map(({ level }) => level); // => [1, 2]
   * ```
   */
  copyStorey(storey: { level: number; at?: T.Point }): T.Id[] {
    return this.#connection.edit({ copyStorey: object(storey, "storey") });
  }

  /**
   * Puts a door or a window in a wall, and returns its id. It is centred on the point of the level's walls that is
   * nearest to `at`. The walls that support a roof count too.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addWall({ level: 1, from: [4, 4], to: [10, 4] });
   * const door = lot.addOpening({ kind: "door", design: "glazed", level: 1, at: [7, 4.3] });
   * lot.get(door).at; // => [7, 4]
   * ```
   */
  addOpening(spec: T.OpeningSpec & T.Snap): T.Id {
    return this.add("opening", spec);
  }

  /**
   * Adds a staircase, and returns its id. It climbs to the next level, unless you give it a `height`.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * const stairs = lot.addStairs({ kind: "l", level: 1, at: [16, 16], turn: "left" });
   * lot.get(stairs).railing; // => true
   * ```
   */
  addStairs(spec: T.StairsSpec & T.Snap): T.Id {
    return this.add("stairs", spec);
  }

  /**
   * Adds a column, and returns its id. It reaches the roof or floor above it, or else the next level.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * const column = lot.addColumn({ kind: "round", level: 1, at: [16, 16] });
   * lot.get(column).width; // => 0.18
   * ```
   */
  addColumn(spec: T.ColumnSpec & T.Snap): T.Id {
    return this.add("column", spec);
  }

  /**
   * Opens part of a floor to the room below, and returns the opening's id. For a whole room, give {@link setRoom}
   * `openBelow`.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * for (const level of [1, 2]) lot.addRoom({ level, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.addFloorOpening({ level: 2, outline: [[5, 5], [7, 5], [7, 7], [5, 7]] });
   * lot.raycast([6, 4, 6], [0, -1, 0]).point[1] < 1; // => true
   * ```
   */
  addFloorOpening(spec: T.FloorOpeningSpec & T.Snap): T.Id {
    return this.add("floor-opening", spec);
  }

  /**
   * Lists the rooms of one level, or of all: those that walls enclose, those under roofs, and those of buildings.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.addWall({ level: 1, from: [7, 4], to: [7, 8] });
   * lot.rooms(1).map(({ area }) => area); // => [12, 12]
   * ```
   */
  rooms(level?: number): T.Room[] {
    return this.#connection.read((core) => core.rooms(plain(level, "level")));
  }

  /**
   * Returns the room or courtyard that holds a point, or null if there is none.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.roomAt({ level: 1, at: [5, 5] }).area; // => 24
   * lot.roomAt({ level: 1, at: [20, 20] }); // => null
   * ```
   */
  roomAt(place: { level: number; at: T.Point }): T.Room | null {
    return this.#connection.read((core) => core.roomAt(plainFields(place, "place"))) ?? null;
  }

  /**
   * Returns the ids of all that makes the house at a point: its walls on every level, its roofs, and what stands in it
   * or on its decks. The list is empty if there is no house.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * const roof = lot.placeRoof({ kind: "hip", level: 2, at: [7, 6], front: 2, back: 2 });
   * lot.moveBy(lot.houseAt([5, 5]), [10, 0], { together: true });
   * lot.get(roof).at; // => [17, 6]
   * ```
   */
  houseAt(at: T.Point): T.Id[] {
    return this.#connection.read((core) => core.houseAt(plain(at, "at")));
  }

  /**
   * Returns the deck at a point, or null if there is none. {@link paintFloor} lays decks, and with `fill` it repaints
   * or removes a whole one.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.paintFloor({ level: 1, tiles: [[4, 4], [5, 4]], material: "decking" });
   * lot.deckAt({ level: 1, at: [4.5, 4.5] }).area; // => 2
   * ```
   */
  deckAt(place: { level: number; at: T.Point }): T.Deck | null {
    return this.#connection.read((core) => core.deckAt(plainFields(place, "place"))) ?? null;
  }

  /**
   * Moves the deck at a point, or gives it another base. What stands on it goes along, and any part of it that comes to
   * lie in a room is cut off.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.paintFloor({ level: 1, tiles: [[4, 4], [5, 4]], material: "decking" });
   * lot.moveDeck({ level: 1, at: [4.5, 4.5], by: [0, 3], base: 0.4 });
   * lot.deckAt({ level: 1, at: [4.5, 7.5] }).base; // => 0.4
   * ```
   */
  moveDeck(move: T.DeckMove): void {
    this.#connection.edit({ moveDeck: object(move, "move") });
  }

  /**
   * Changes the room that holds a point: its name, its floor, or whether it is a courtyard or an attic.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.setRoom({ level: 1, at: [5, 5], name: "Kitchen" });
   * lot.rooms()[0].name; // => "Kitchen"
   * ```
   */
  setRoom(settings: T.RoomSettings): void {
    this.#connection.edit({ setRoom: object(settings, "settings") });
  }

  /**
   * Makes a material from a PNG or a JPEG file, or replaces one of the same name, and returns it. It is saved with the
   * lot, and works wherever a material does. A lot may have 16, each of up to 6 MB and 4,096 pixels along a side.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * const picture = lot.materialImage("plank"); // or the bytes of your own file
   * const larch = lot.defineMaterial(picture, { name: "larch", width: 1.2 });
   * lot.get(lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], material: larch })).material; // => "own:larch"
   * ```
   */
  defineMaterial(picture: Uint8Array | ArrayBuffer, options: T.MaterialOptions): T.Material {
    const file = bytes(picture);
    const given = plainFields(options, "options");
    return this.#connection.call((core) => core.defineMaterial(file, given));
  }

  /**
   * Lists the catalogue's materials, and then the lot's own.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.defineMaterial(lot.materialImage("plank"), { name: "larch", width: 1.2 });
   * lot.materials().at(-1).name; // => "own:larch"
   * ```
   */
  materials(): T.MaterialInfo[] {
    return this.#connection.core.materials();
  }

  /**
   * Returns one repeat of a material as a square PNG file, whether it is the catalogue's or the lot's own.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * new TextDecoder().decode(lot.materialImage("brick #aa5533").slice(1, 4)); // => "PNG"
   * ```
   */
  materialImage(material: T.Material): T.Bytes {
    return this.#connection.read((core) => core.materialPng(plain(material, "material")));
  }

  /**
   * Paints the side of a wall that faces the point `at`, between two joints. With `fill`, it paints all of the room on
   * that side, or else the whole outside of the house. With `storey` too, that outside is of this level alone.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * const wall = lot.addWall({ level: 1, from: [4, 4], to: [10, 4] });
   * lot.paintWall({ level: 1, at: [7, 4.2], material: "brick" });
   * lot.get(wall).paint; // => [{ side: "right", from: 0, to: 6, material: "brick" }]
   * ```
   */
  paintWall(painting: T.WallPainting): void {
    this.#connection.edit({ paintWall: object(painting, "painting") });
  }

  /**
   * Paints the floor of one tile, of a list of tiles, of an outline, or with `fill` of a whole room. Outside rooms it
   * lays a deck.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.paintFloor({ level: 1, at: [5.5, 5.5], material: "slate", fill: true });
   * lot.raycast([8, 1, 6], [0, -1, 0]).material; // => "slate"
   * ```
   */
  paintFloor(painting: T.FloorPainting): void {
    this.#connection.edit({ paintFloor: object(painting, "painting") });
  }

  /**
   * Lists the lot's tiles, as `[column, row]`, in a shape that reaches `size` tiles from the tile `centre`.
   * @group Walls, rooms and floors
   * @example
   * ```js
   * lot.tilesIn("diamond", [5, 5], 1); // => [[5, 4], [4, 5], [5, 5], [6, 5], [5, 6]]
   * lot.tilesIn("square", [5, 5], 1).length; // => 9
   * ```
   */
  tilesIn(shape: T.TileShape, centre: T.Point, size: number): T.Point[] {
    return inPairs(
      this.#connection.read((core) =>
        core.tilesIn(plain(shape, "shape"), plain(centre, "centre"), plain(size, "size")),
      ),
    );
  }

  // Buildings and shapes

  /**
   * Generates a whole house from a style and an outline for each storey. It is one entity, whose id is returned.
   * @group Buildings and shapes
   * @example
   * ```js
   * const rings = [[[4, 4], [14, 4], [14, 10], [4, 10]]];
   * lot.addBuilding({ style: "farmhouse", storeys: [{ rings }, { rings }] });
   * lot.rooms(2)[0].area; // => 60
   * ```
   */
  addBuilding(spec: T.BuildingSpec & T.Snap): T.Id {
    return this.add("building", spec);
  }

  /**
   * Turns a building into ordinary walls, openings and a roof, and returns their ids.
   * @group Buildings and shapes
   * @example
   * ```js
   * const building = lot.addBuilding({ storeys: [{ rings: [[[4, 4], [14, 4], [14, 10], [4, 10]]] }] });
   * lot.makeEditable(building);
   * lot.list("building"); // => []
   * lot.list("wall").length; // => 4
   * ```
   */
  makeEditable(id: T.Id): T.Id[] {
    return this.#connection.edit({ makeEditable: { id } });
  }

  /**
   * Lists the names of this lot's styles: the built-in ones, and those from {@link defineStyle}.
   * @group Buildings and shapes
   * @example
   * ```js
   * const names = lot.styles();
   * names.includes("cottage"); // => true
   * ```
   */
  styles(): string[] {
    return this.styleDefinitions().map((style) => style.name);
  }

  /**
   * Lists this lot's styles, with the parts that each is made of.
   * @group Buildings and shapes
   * @example
   * ```js
   * const cottage = lot.styleDefinitions().find(({ name }) => name === "cottage");
   * cottage.parts.roof.shape; // => "hip"
   * ```
   */
  styleDefinitions(): T.Style[] {
    return this.#connection.core.styles();
  }

  /**
   * Adds a style, or replaces one that was added before. It is saved with the lot.
   * @group Buildings and shapes
   * @example
   * ```js
   * const [{ parts }] = lot.styleDefinitions();
   * lot.defineStyle({ name: "steep", parts: { ...parts, roof: { ...parts.roof, pitch: 55 } } });
   * lot.styles().includes("steep"); // => true
   * ```
   */
  defineStyle(style: T.Input<T.Style>): void {
    this.#connection.edit({ defineStyle: object(style, "style") });
  }

  /**
   * Gives a style to the house that is nearest to a point. The house may have been built wall by wall.
   * @group Buildings and shapes
   * @example
   * ```js
   * const building = lot.addBuilding({ storeys: [{ rings: [[[4, 4], [14, 4], [14, 10], [4, 10]]] }] });
   * lot.applyStyle({ style: "farmhouse", at: [5, 5] });
   * lot.get(building).style; // => "farmhouse"
   * ```
   */
  applyStyle(styling: { style: string; at: T.Point }): void {
    this.#connection.edit({ applyStyle: object(styling, "styling") });
  }

  /**
   * Adds a block-out shape, such as a box or an arch, and returns its id.
   * @group Buildings and shapes
   * @example
   * ```js
   * const tower = lot.addShape({ kind: "cylinder", level: 1, at: [16, 16], size: [4, 9, 4], sides: 8 });
   * lot.polygons(tower).vertices.length; // => 16
   * ```
   */
  addShape(spec: T.ShapeSpec & T.Snap): T.Id {
    return this.add("shape", spec);
  }

  /**
   * Adds a prism over any outline, and returns its id.
   * @group Buildings and shapes
   * @example
   * ```js
   * const prism = lot.addPolyShape({ level: 1, outline: [[4, 4], [10, 4], [4, 8]], height: 2 });
   * lot.polygons(prism).faces.length; // => 5
   * ```
   */
  addPolyShape(spec: T.PolyShapeSpec & T.Snap): T.Id {
    return this.add("poly-shape", spec);
  }

  /**
   * Adds a named place with a direction and no body, such as a player's start, and returns its id.
   * @group Buildings and shapes
   * @example
   * ```js
   * const start = lot.addMarker({ level: 1, at: [16, 16], yaw: 90, name: "Player start" });
   * lot.get(start).yaw; // => 90
   * ```
   */
  addMarker(spec: T.MarkerSpec & T.Snap): T.Id {
    return this.add("marker", spec);
  }

  /**
   * Lays a picture on a level to draw over, and returns its id. It shows only in the editor.
   * @group Buildings and shapes
   * @example
   * ```js
   * const image = `data:image/png;base64,${btoa(String.fromCharCode(...lot.objectImage("sofa", 16)))}`;
   * lot.get(lot.addTracing({ image, at: [16, 16], width: 12 })).opacity; // => 0.7
   * ```
   */
  addTracing(spec: T.TracingSpec & T.Snap): T.Id {
    return this.add("tracing", spec);
  }

  /**
   * Returns a shape's faces before they are split into triangles. The faces share their vertices.
   * @group Buildings and shapes
   * @example
   * ```js
   * const box = lot.addShape({ kind: "box", level: 1, at: [16, 16] });
   * const { vertices, faces } = lot.polygons(box);
   * [vertices.length, faces.length]; // => [8, 6]
   * ```
   */
  polygons(id: T.Id): T.Polygons {
    return this.#connection.read((core) => core.polygons(plain(id, "id")));
  }

  // The ground

  /**
   * Lists the kinds of furniture and plants: the built-in ones, and then the lot's own.
   * @group Furniture and plants
   * @example
   * ```js
   * const sofa = lot.objectKinds().find(({ name }) => name === "sofa");
   * sofa.size; // => [2.1, 0.86, 0.92]
   * ```
   */
  objectKinds(): T.ObjectKind[] {
    return this.#connection.core.objectKinds();
  }

  /**
   * Adds a piece of furniture or a plant, centred on `at`, and returns its id. It rests on the level's floor there, or
   * else on the ground, or on the object `on`. A kind that hangs goes on the wall at its back, or under the ceiling.
   * The call puts it just where you say, even through a wall.
   * @group Furniture and plants
   * @example
   * ```js
   * const table = lot.addObject({ kind: "dining-table", level: 1, at: [16, 16], size: [2.4, 0.75, 0.9] });
   * const lamp = lot.addObject({ kind: "table-lamp", level: 1, at: [16.5, 16], on: table });
   * lot.moveBy(table, [2, 0]);
   * lot.get(lamp).at; // => [18.5, 16]
   * ```
   */
  addObject(spec: T.ObjectSpec): T.Id {
    return this.add("object", spec);
  }

  /**
   * Furnishes the room at a point, and returns the ids of the objects. Doors and windows stay clear. Called again, it
   * replaces those objects with another layout, but leaves any that have been changed since.
   * @group Furniture and plants
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [9, 4], [9, 8], [4, 8]] });
   * const ids = lot.furnishRoom({ level: 1, at: [6, 6], kind: "bedroom" });
   * lot.get(ids[0]).kind; // => "double-bed"
   * ```
   */
  furnishRoom(spec: T.FurnishSpec): T.Id[] {
    return this.#connection.edit({ furnishRoom: object(spec, "spec") });
  }

  /**
   * Adds a GLB file as a kind of object that is saved with the lot, and returns the kind's name. That has a number
   * after it if another kind has the name already. The file may have 20 MB and 100,000 triangles. In the category
   * "doors" or "windows", it is a `model` for {@link addOpening} and has a tool of its own.
   * @group Furniture and plants
   * @example
   * ```js
   * const other = new Lot();
   * other.addShape({ kind: "cone", level: 1, at: [4, 4] });
   * const kind = lot.importModel(other.exportGlb(), { name: "obelisk" }); // or the bytes of your own file
   * lot.get(lot.addObject({ kind, level: 1, at: [16, 16] })).size; // => [1, 2, 1]
   * ```
   */
  importModel(glb: Uint8Array | ArrayBuffer, options: T.ModelOptions): string {
    const file = bytes(glb);
    const given = plainFields(options, "options");
    return this.#connection.call((core) => core.importModel(file, given));
  }

  /**
   * Adds a kind of object from data, or replaces one of the same name. It is saved with the lot.
   * @group Furniture and plants
   * @example
   * ```js
   * lot.defineObjectKind({
   *   name: "pouffe",
   *   category: "living",
   *   size: [0.5, 0.4, 0.5],
   *   materials: { cover: "fabric #c06a50" },
   *   parts: [{ shape: "turned", material: "cover", x: [-0.25, 0.25], y: [0, 0.4], z: [-0.25, 0.25], round: 0.1 }],
   * });
   * lot.objectKinds().at(-1).name; // => "pouffe"
   * ```
   */
  defineObjectKind(kind: T.Input<T.ObjectKindDefinition>): void {
    this.#connection.edit({ defineObjectKind: object(kind, "kind") });
  }

  /**
   * Returns all the data of a kind, as {@link defineObjectKind} takes it, to start one of your own from.
   * @group Furniture and plants
   * @example
   * ```js
   * const sofa = lot.objectKindDefinition("sofa");
   * lot.defineObjectKind({ ...sofa, name: "office-sofa", category: "study" });
   * lot.objectKinds().at(-1).category; // => "study"
   * ```
   */
  objectKindDefinition(kind: string): T.ObjectKindDefinition {
    return this.#connection.read((core) => core.objectKindDefinition(String(kind)));
  }

  /**
   * Returns a picture of a kind as a square PNG file, from 16 to 512 pixels across, on a clear ground.
   * @group Furniture and plants
   * @example
   * ```js
   * const png = lot.objectImage("oak", 64);
   * new TextDecoder().decode(png.slice(1, 4)); // => "PNG"
   * ```
   */
  objectImage(kind: string, size = 128): T.Bytes {
    const side = plain(size, "size");
    return this.#connection.read((core) => core.objectPng(String(kind), side));
  }

  /**
   * Scatters plants along a line of points, and returns their ids. They keep off floors, paths, beds and water.
   * @group The garden
   * @example
   * ```js
   * const ids = lot.scatter({ plants: ["poppies", "meadow-grass"], points: [[8, 8], [20, 12]], radius: 2 });
   * ids.length > 30; // => true
   * ```
   */
  scatter(stroke: T.ScatterSpec): T.Id[] {
    return this.#connection.edit({ scatter: object(stroke, "stroke") });
  }

  /**
   * Lays a path or a drive through some points, and returns its id.
   * @group The garden
   * @example
   * ```js
   * lot.addPath({ points: [[4, 16], [12, 18], [20, 14]], width: 3, material: "gravel" });
   * lot.raycast([12, 5, 18], [0, -1, 0]).material; // => "gravel"
   * ```
   */
  addPath(spec: T.PathSpec): T.Id {
    return this.add("path", spec);
  }

  /**
   * Plants a hedge along some points, and returns its id. It leaves a gap where a path goes through.
   * @group The garden
   * @example
   * ```js
   * const hedge = lot.addHedge({ points: [[4, 4], [4, 20], [20, 20]], height: 1.6 });
   * lot.raycast([4, 5, 12], [0, -1, 0]).id === hedge; // => true
   * ```
   */
  addHedge(spec: T.HedgeSpec): T.Id {
    return this.add("hedge", spec);
  }

  /**
   * Makes a flower bed within an outline, and returns its id.
   * @group The garden
   * @example
   * ```js
   * const bed = lot.addFlowerBed({ outline: [[4, 4], [9, 4], [9, 6], [4, 6]], plants: ["tulips", "daisies"] });
   * lot.get(bed).plants.length; // => 2
   * ```
   */
  addFlowerBed(spec: T.FlowerBedSpec): T.Id {
    return this.add("flower-bed", spec);
  }

  /**
   * Grows ivy round some points on the outside of walls, and returns its id.
   * @group The garden
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [9, 4], [9, 8], [4, 8]] });
   * const ivy = lot.addIvy({ dabs: [{ at: [5, 8.1], height: 0.5 }, { at: [5.3, 8.1], height: 1.2 }] });
   * lot.mesh(ivy).indices.length > 0; // => true
   * ```
   */
  addIvy(spec: T.IvySpec): T.Id {
    return this.add("ivy", spec);
  }

  /**
   * Paints the ground with a soft brush along some points, and returns the stroke's id. Grass takes paint off.
   * @group The garden
   * @example
   * ```js
   * const stroke = lot.paintGround({ cover: "sand", points: [[8, 8], [14, 10]], radius: 2 });
   * lot.get(stroke).type; // => "ground-paint"
   * ```
   */
  paintGround(spec: T.GroundPaintSpec): T.Id {
    return this.add("ground-paint", spec);
  }

  /**
   * Adds a pool with coping, steps and water, and returns its id. `depth` is from its rim to its floor.
   * @group The garden
   * @example
   * ```js
   * lot.addPool({ outline: [[8, 8], [16, 8], [16, 12], [8, 12]], depth: 1.5 });
   * lot.raycast([14, 5, 10], [0, -1, 0]).surface; // => "water"
   * ```
   */
  addPool(spec: T.PoolSpec): T.Id {
    return this.add("pool", spec);
  }

  /**
   * Fills the hollow at a point with water, and returns the pond's id. Where there is no hollow, it is kept but not
   * built.
   * @group The garden
   * @example
   * ```js
   * const pond = lot.addPond({ at: [16, 16] });
   * lot.get(pond).problem; // => "there is no hollow here to hold its water"
   * ```
   */
  addPond(spec: T.PondSpec): T.Id {
    return this.add("pond", spec);
  }

  /**
   * Digs a hollow whose shore curves through some points, fills it with water, and returns the pond's id.
   * @group The garden
   * @example
   * ```js
   * lot.digPond({ outline: [[10, 12], [16, 10], [20, 15], [13, 18]] });
   * lot.raycast([15, 5, 14], [0, -1, 0]).surface; // => "water"
   * ```
   */
  digPond(spec: T.DigPondSpec): T.Id {
    return this.#connection.edit({ digPond: object(spec, "spec") })[0] as T.Id;
  }

  /**
   * Begins a stroke of a ground brush, and takes its first step at once. {@link tick} or {@link moveStroke} takes the
   * other steps. The whole stroke is one undo step.
   * @group The ground
   * @example
   * ```js
   * lot.beginStroke({ operation: "raise", radius: 3, strength: 0.5 }, [16, 16]);
   * lot.endStroke();
   * lot.groundHeight([16, 16]); // => 0.5
   * ```
   */
  beginStroke(brush: T.Brush, at: T.Point): void {
    this.#connection.call((core) => core.beginStroke(plainFields(brush, "brush"), plain(at, "at")));
  }

  /**
   * Moves the brush. One with `spacing` or `byDistance` takes its steps as it travels. Give null while the pointer is
   * off the ground.
   * @group The ground
   * @example
   * ```js
   * lot.beginStroke({ operation: "raise", radius: 2, strength: 0.5, byDistance: true }, [4, 16]);
   * lot.moveStroke([28, 16]);
   * lot.endStroke();
   * lot.groundHeight([16, 16]) > 0; // => true
   * ```
   */
  moveStroke(at: T.Point | null): void {
    this.#connection.call((core) => core.moveStroke(plain(at, "at")));
  }

  /**
   * Lets time pass. A stroke takes steps at its brush's `rate`, and steps that have waited for the ground are applied.
   * The element calls this only for strokes that are made with its own tools.
   * @group The ground
   * @example
   * ```js
   * lot.beginStroke({ operation: "raise", radius: 3, strength: 0.5, rate: 10 }, [16, 16]);
   * lot.tick(0.2);
   * lot.endStroke();
   * lot.groundHeight([16, 16]); // => 1.5
   * ```
   */
  tick(seconds: number): void {
    this.#connection.call((core) => core.tick(plain(seconds, "seconds")));
  }

  /**
   * Ends the stroke, which completes its undo step.
   * @group The ground
   * @example
   * ```js
   * lot.beginStroke({ operation: "lower", radius: 3, strength: 0.5 }, [16, 16]);
   * lot.tick(0.2);
   * lot.endStroke();
   * lot.undo();
   * lot.groundHeight([16, 16]); // => 0
   * ```
   */
  endStroke(): void {
    this.#connection.call((core) => core.endStroke());
  }

  /**
   * Ends the stroke and takes back all that it has done. It leaves no step to undo or redo.
   * @group The ground
   * @example
   * ```js
   * lot.beginStroke({ operation: "raise", radius: 3, strength: 0.5 }, [16, 16]);
   * lot.cancelStroke();
   * lot.groundHeight([16, 16]); // => 0
   * ```
   */
  cancelStroke(): void {
    this.#connection.call((core) => core.cancelStroke());
  }

  /**
   * Returns the height of the ground at a point in plan.
   * @group The ground
   * @example
   * ```js
   * lot.beginStroke({ operation: "lower", radius: 3, strength: 1 }, [16, 16]);
   * lot.endStroke();
   * lot.groundHeight([16, 16]); // => -1
   * lot.groundHeight([4, 4]); // => 0
   * ```
   */
  groundHeight(at: T.Point): number {
    return this.#connection.read((core) => core.groundHeight(plain(at, "at")));
  }

  /**
   * Returns the point where a ray meets the ground, whatever is built in the way. It is null if the ray misses.
   * @group The ground
   * @example
   * ```js
   * lot.raycastGround([8, 10, 8], [0, -1, 0]); // => [8, 0, 8]
   * lot.raycastGround([8, 10, 8], [0, -1, 0], 5); // => null
   * ```
   */
  raycastGround(origin: T.Vec3, direction: T.Vec3, maxDistance?: number): T.Vec3 | null {
    const ray = plain({ origin, direction, maxDistance }, "");
    return this.#connection.read((core) => core.raycastGround(ray.origin, ray.direction, ray.maxDistance)) ?? null;
  }

  /**
   * Replaces the ground with a grey PNG of 8 or 16 bits, stretched over the lot with its top row to the north. `range`
   * gives the heights that black and white stand for.
   * @group The ground
   * @example
   * ```js
   * const png = materialImage("stone"); // or the bytes of your own file
   * lot.importHeightMap(png, { low: 2, high: 5 });
   * const height = lot.groundHeight([16, 16]);
   * height >= 2 && height <= 5; // => true
   * ```
   */
  importHeightMap(file: Uint8Array | ArrayBuffer, range: T.HeightRange = {}): void {
    const image = bytes(file);
    const heights = plainFields(range, "range");
    this.#connection.call((core) => core.importHeightMap(image, heights));
  }

  /**
   * Takes the ground's heights from your function, chunk by chunk. From then on, the lot stores only how far the ground
   * has been sculpted from them. Steps on ground that has not arrived wait for it. Null removes the source.
   * @group The ground
   * @example
   * ```js
   * lot.setGroundSource(async ({ size }) => new Float32Array(size * size).fill(12));
   * await new Promise((resolve) => lot.on("change", resolve));
   * lot.groundHeight([16, 16]); // => 12
   * ```
   */
  setGroundSource(source: T.GroundSource | null, limits: T.QueueLimits = {}): void {
    this.#ground.use(source, limits);
  }

  /**
   * Returns how many steps, ends of strokes, undos and redos are waiting for ground. Once it has arrived, {@link tick}
   * applies them.
   * @group The ground
   * @example
   * ```js
   * lot.setGroundSource(() => new Promise(() => {})); // a source that never answers
   * lot.beginStroke({ operation: "raise", radius: 3, strength: 0.5 }, [16, 16]);
   * lot.waitingSteps(); // => 1
   * ```
   */
  waitingSteps(): number {
    return this.#connection.core.waiting();
  }

  // Authority and replicas

  /**
   * Makes a replica give its edits, undos and redos to `send` as requests, instead of applying them. Null ends that.
   * Give each replica its own `participant` number, from 1 up, which keeps their ids and histories apart.
   * @group Authority and replicas
   * @example
   * ```js
   * const replica = Lot.load(lot.snapshot());
   * const requests = [];
   * replica.route((request) => requests.push(request), { participant: 1 });
   * replica.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * [requests.length, replica.list().length]; // => [1, 0]
   * ```
   */
  route(send: ((request: T.Bytes) => void) | null, options?: { participant: number }): void {
    const { participant = 1 } = only(options, ["participant"]);
    this.#connection.route(send === null ? null : callable(send, "send"), participant);
  }

  /**
   * On the authority, applies a replica's request and returns its record. Forward the records of the `record` event
   * instead of this one, because only they include the authority's own edits.
   * @group Authority and replicas
   * @example
   * ```js
   * const replica = Lot.load(lot.snapshot());
   * replica.route((request) => lot.applyRequest(request), { participant: 1 });
   * const roof = replica.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.get(roof).kind; // => "gable"
   * ```
   */
  applyRequest(request: Uint8Array): T.Bytes {
    return this.#connection.call((core) => core.applyRequest(bytes(request, "request")));
  }

  /**
   * On a replica, applies the authority's next record. Any other record is refused with the code `out-of-order`.
   * @group Authority and replicas
   * @example
   * ```js
   * const replica = Lot.load(lot.snapshot());
   * lot.on("record", (record) => replica.applyRecord(record));
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * replica.hash() === lot.hash(); // => true
   * ```
   */
  applyRecord(record: Uint8Array): void {
    this.#connection.call((core) => core.applyRecord(bytes(record, "record")));
  }

  /**
   * Returns the lot's file together with the number of its latest record. {@link load} makes a replica from it.
   * @group Authority and replicas
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const replica = Lot.load(lot.snapshot());
   * replica.hash() === lot.hash(); // => true
   * ```
   */
  snapshot(): T.Bytes {
    return this.#connection.call((core) => core.snapshot());
  }

  /**
   * Serves this lot, as the authority, to the replica at the other end of a channel. Call it once for each replica.
   * Returns a function that stops hosting.
   * @group Authority and replicas
   * @example
   * ```js
   * const { port1, port2 } = new MessageChannel();
   * lot.host(port1);
   * const replica = await Lot.join(port2);
   * replica.hash() === lot.hash(); // => true
   * port1.close();
   * ```
   */
  host(channel: T.Channel): () => void {
    return channels.host(this.#connection, channel);
  }

  /**
   * Makes a replica of the lot that is hosted at the other end of a channel. An edit on the replica goes to the
   * authority, and shows only when its record comes back.
   * @group Authority and replicas
   * @example
   * ```js
   * const { port1, port2 } = new MessageChannel();
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.host(port1);
   * const replica = await Lot.join(port2);
   * replica.list("roof").length; // => 1
   * port1.close();
   * ```
   */
  static join(channel: T.Channel): Promise<Lot> {
    return channels.join(channel, Lot.load);
  }

  // Geometry and exports

  /**
   * Returns an entity's triangles as it is drawn, joined and trimmed.
   * @group Geometry and exports
   * @example
   * ```js
   * const box = lot.addShape({ kind: "box", level: 1, at: [16, 16] });
   * const { indices, groups } = lot.mesh(box);
   * indices.length / 3; // => 12
   * groups.some(({ name }) => name === "top"); // => true
   * ```
   */
  mesh(id: T.Id): T.Mesh {
    const [positions, normals, uvs, indices, groups] = this.#connection.read((core) => core.mesh(plain(id, "id")));
    return { positions, normals, uvs, indices, groups };
  }

  /**
   * Returns the first surface that a ray hits, whatever the view hides. It is null if the ray hits nothing.
   * @group Geometry and exports
   * @example
   * ```js
   * lot.addShape({ kind: "box", level: 1, at: [16, 16], size: [2, 2, 2] });
   * const { surface, group, distance } = lot.raycast([16, 10, 16], [0, -1, 0]);
   * [surface, group, distance]; // => ["shape", "top", 8]
   * ```
   */
  raycast(origin: T.Vec3, direction: T.Vec3): T.Hit | null {
    return (
      this.#connection.read((core) => core.raycast(plain(origin, "origin"), plain(direction, "direction"))) ?? null
    );
  }

  /**
   * Returns the lot as a binary glTF model, with its textures. It has a node for each level, and under that a named
   * node for each entity. For a game engine or Blender, give `pivots`.
   * @group Geometry and exports
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const glb = lot.exportGlb({ ground: true });
   * new TextDecoder().decode(glb.slice(0, 4)); // => "glTF"
   * ```
   */
  exportGlb(options: T.GlbOptions = {}): T.Bytes {
    return this.#connection.read((core) => core.glb(plainFields(options, "options")));
  }

  /**
   * Returns the lot as an OBJ model, with one object for each entity. It only names its materials; for those too, see
   * {@link exportObjFiles}.
   * @group Geometry and exports
   * @example
   * ```js
   * lot.addShape({ kind: "box", level: 1, at: [16, 16] });
   * const lines = lot.exportObj().split("\n");
   * lines.filter((line) => line.startsWith("f ")).length; // => 6
   * ```
   */
  exportObj(options?: T.ObjOptions): string {
    return this.#connection.read((core) => core.obj(plainFields(options ?? {}, "options")));
  }

  /**
   * Returns an OBJ model with its material file and its textures, by their paths. Save them together under those.
   * @param options `name` is that of the model and its material file, "lot" by default.
   * @group Geometry and exports
   * @example
   * ```js
   * lot.addShape({ kind: "box", level: 1, at: [16, 16], material: "brick" });
   * const files = lot.exportObjFiles({ name: "box" });
   * Object.keys(files); // => ["box.obj", "box.mtl", "textures/brick-normal.png", "textures/brick.png"]
   * ```
   */
  exportObjFiles(options: T.ObjOptions & { name?: string } = {}): Record<string, T.Bytes> {
    const { name = "lot", ...rest } = plainFields(options, "options");
    if (typeof name !== "string" || name === "") throw invalid("name", "must be a text that is not empty");
    return Object.fromEntries(this.#connection.read((core) => core.objFiles(rest, name)));
  }

  /**
   * Resolves with the house as one watertight solid, in a binary STL file for a 3D printer. It is in millimetres with Z
   * up. The first call fetches the code that writes it.
   * @group Geometry and exports
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], knee: 2.4 });
   * const stl = await lot.exportStl({ scale: 50 });
   * stl.length === 84 + 50 * new DataView(stl.buffer).getUint32(80, true); // => true
   * ```
   */
  async exportStl(options: T.StlOptions = {}): Promise<T.Bytes> {
    return stlOf(this.#connection.read((core) => core.printJob(plainFields(options, "options"))));
  }

  /**
   * Returns the plan of one level, as SVG. Its dimensions go to the faces of walls and to openings.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.setRoom({ level: 1, at: [5, 5], name: "Kitchen" });
   * lot.exportPlan(1).includes("Kitchen"); // => true
   * ```
   */
  exportPlan(level: number, options?: T.DrawingOptions): string {
    return this.#connection.read((core) => core.plan(plain(level, "level"), ...lettered(options)));
  }

  /**
   * Returns the {@link roofReport} as CSV. With `id`, it covers only those roofs or buildings.
   * @group Geometry and exports
   * @example
   * ```js
   * const roof = lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const csv = lot.exportRoofReport({ id: roof, units: "imperial" });
   * csv.includes("ft"); // => true
   * ```
   */
  exportRoofReport(options?: T.WordingOptions & { id?: T.Ids }): string {
    const { id, ...sheet } = object(options ?? {}, "options");
    return this.#connection.read((core) => core.roofCsv(id === undefined ? id : idList(id), letteringOf(sheet)));
  }

  /**
   * Returns the plan of the roofs, as SVG, with each edge's kind and length and each slope's letter, pitch and area.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.placeRoof({ kind: "hip", level: 1, at: [16, 16] });
   * lot.exportRoofPlan().startsWith("<svg"); // => true
   * ```
   */
  exportRoofPlan(options?: T.DrawingOptions): string {
    return this.#connection.read((core) => core.roofPlan(...lettered(options)));
  }

  /**
   * Returns the side of the house that faces most nearly this way, as SVG with hidden lines removed. It is square to the
   * house's own walls, and has its heights and pitches.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.exportElevation("north", { scale: 50 }).includes("45°"); // => true
   * ```
   */
  exportElevation(side: T.CompassSide, options?: T.DrawingOptions): string {
    return this.#connection.read((core) => core.elevation(plain(side, "side"), ...lettered(options)));
  }

  /**
   * Returns a section, as SVG. It goes along a section line with this id, or along a line from one point to another, or
   * without either across the largest roof.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * lot.setRoom({ level: 1, at: [5, 5], name: "Kitchen" });
   * lot.exportSection({ from: [0, 6], to: [12, 6] }).includes("Kitchen"); // => true
   * ```
   */
  exportSection(line?: T.SectionCut | null, options?: T.DrawingOptions): string {
    return this.#connection.read((core) => core.section(plain(line ?? undefined, "line"), ...lettered(options)));
  }

  /**
   * Adds a line that {@link exportSheets} draws a section along, and returns its id. The plans show it.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * const line = lot.addSectionLine({ at: [7, 6], yaw: 90 });
   * lot.exportSection(line).includes("Section A"); // => true
   * ```
   */
  addSectionLine(spec: T.SectionLineSpec & T.Snap): T.Id {
    return this.add("section-line", spec);
  }

  /**
   * Resolves with the whole set of sheets on one size of paper: a site plan if there is a garden, a plan of each level,
   * the roof plan, four elevations, the sections, and the schedules. {@link printSheets} prints them.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.addRoom({ level: 1, outline: [[4, 4], [10, 4], [10, 8], [4, 8]] });
   * const [plan] = await lot.exportSheets({ paper: "A3", scale: 50, project: "Studio" });
   * [plan.title, plan.scale, plan.width]; // => ["Level 1", 50, 420]
   * ```
   */
  async exportSheets(options?: T.SheetOptions): Promise<T.Sheet[]> {
    return sheetsOf(this.#connection, options);
  }

  /**
   * Measures what the lot is made of: roofing, edging, gutters, the finishes of walls and floors, doors, windows and
   * objects.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const [shingle] = lot.takeoff({ waste: 0.1 }).roofing;
   * [shingle.withWaste.toFixed(2), shingle.squares.toFixed(2), shingle.packs]; // => ["76.23", "8.20", 25]
   * ```
   */
  takeoff(options?: T.TakeoffOptions): T.Takeoff {
    return this.#connection.read((core) => core.takeoff(plainFields(options ?? {}, "options")));
  }

  /**
   * Returns the {@link takeoff} as lines to order from, in words and units of your choice, with their prices and a total.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const [line] = lot.orderList({ units: "imperial" }).groups[0].lines;
   * [line.item, line.quantity, line.unit]; // => ["roofing:shingle", 8.2, "square"]
   * ```
   */
  orderList(options?: T.OrderListOptions): T.OrderList {
    return this.#connection.read((core) => core.orderList(...lettered(options)));
  }

  /**
   * Changes the waste, the sizes of packs or the prices that are saved with the lot.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.setEstimate({ prices: { "roofing:shingle": 100 }, units: "imperial" });
   * lot.orderList({ units: "imperial" }).total; // => 820
   * ```
   */
  setEstimate(change: T.EstimateSettings): void {
    this.#connection.edit({ setEstimate: object(change, "change") });
  }

  /**
   * Returns the {@link orderList} as CSV. Its second line says whether it covers the lot or a selection.
   * @group Quantities and drawings
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.exportOrderList().includes("covers,the whole lot"); // => true
   * ```
   */
  exportOrderList(options?: T.OrderListOptions): string {
    return this.#connection.read((core) => core.orderCsv(...lettered(options)));
  }

  /**
   * Resolves with the share of a clear year's direct sun that reaches each slope. It works in slices, and needs the
   * lot's `place`. It is no yield, since it knows no weather.
   * @group Sun and solar panels
   * @example
   * ```js
   * lot.configure({ place: { latitude: 51.5, longitude: -0.12 } });
   * lot.placeRoof({ kind: "flat", level: 1, at: [16, 16] });
   * const [slope] = await lot.solarReport();
   * slope.access; // => 1
   * ```
   */
  async solarReport(options?: T.ProgressOptions): Promise<T.SolarReportEntry[]> {
    const map = await sunMapOf(this.#connection, only(options, ["signal", "onProgress"]));
    const slopes = map.slopes();
    map.free();
    return slopes;
  }

  /**
   * Fills the slope over `at` with solar panels, and returns the id of their array. It finds its roof as
   * {@link addDormer} does. To fill the slope again, update the array with `panels: []`.
   * @group Sun and solar panels
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const array = lot.addSolarPanels({ at: [17.5, 16], watts: 400 });
   * lot.solarPanels(array).count; // => 10
   * ```
   */
  addSolarPanels(spec: T.SolarArraySpec & T.Snap): T.Id {
    return this.add("solar-array", spec);
  }

  /**
   * Takes one panel out of an array, by the `index` that {@link solarPanels} gives it. Those after it move up by one.
   * The last panel takes its array with it.
   * @group Sun and solar panels
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * const array = lot.addSolarPanels({ at: [17.5, 16] });
   * lot.removeSolarPanel(array, 0);
   * lot.solarPanels().count; // => 9
   * ```
   */
  removeSolarPanel(id: T.Id, index: number): void {
    this.#connection.edit({ removePanel: { id, index } });
  }

  /**
   * Lists the solar panels that are built, with their number and their rated power. With ids, it lists only those of these
   * arrays.
   * @group Sun and solar panels
   * @example
   * ```js
   * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
   * lot.addSolarPanels({ at: [17.5, 16], watts: 400 });
   * lot.solarPanels().kilowattsPeak; // => 4
   * ```
   */
  solarPanels(id?: T.Ids): T.SolarPanelSummary {
    return this.#connection.read((core) => core.solarPanels(id === undefined ? id : idList(id)));
  }
}
