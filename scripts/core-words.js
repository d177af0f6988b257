// Lists the keys that come from the Rust core: the words in its source, and the names in its catalogues.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { loadCore } from "./declared.js";
import { root } from "./setup.js";

/** @typedef {import("./words.js").Word} Word */

/** A comment, a raw string, a character, a string, a name that opens a bracket, or a bracket. */
const TOKEN = /\/\/.*|r#"[^]*?"#|b?'(?:\\.|[^\\'])'|b?"((?:\\[^]|[^\\"])*)"|([\w#]+!?)?([([])|([)\]])|\b(\w+) = (?=")/g;
/** What is inside these is for programs or for programmers. */
const UNSPOKEN =
  /^(format!|concat!|write!|\w*assert\w*!|panic!|unreachable!|expect|starts_with|strip_prefix|r?split_once)$/;
const UNSPOKEN_FILES =
  /^src\/(render|geometry|construct\/kept|editor\/(declarations|quality)|exchange\/(glb|obj|nodes))/;
/** It starts with a capital and goes on small, or has several words. */
const PROSE = /^\p{Lu}\p{Ll}|\p{L}[,;:.]? \S*\p{L}/u;
/** Names and credits from other formats, which are the same in every language. */
const FOREIGN =
  /^(Multi)?(Point|Polygon|LineString)$|^(Feature|Geometry)(Collection)?$|^(RidgepoleError|Topology|GeoParquet)$|^(WebKit|OSM|©) /;

/** @param {string} source @returns {string[]} */
function spokenIn(source) {
  /** @type {string[]} */
  const spoken = [];
  /** The name before each bracket that is open. @type {string[]} */
  const open = [];
  let before = { end: -1, name: "" };
  for (const token of source.matchAll(TOKEN)) {
    const [whole, text, opener = "", bracket, closer, setting] = token;
    const end = token.index + whole.length;
    if (bracket) open.push(opener);
    if (closer) open.pop();
    // A string before `=>` or `| "` is a pattern of a match.
    const isPattern = /^\s*=>|^ \| "/.test(source.slice(end, end + 6));
    if (text !== undefined && !isPattern) {
      const follows = source.slice(before.end, token.index).trim() === "" ? before.name : "";
      const isMarked = follows === "phrase!" || follows === "label";
      const isUnspoken = open.some((name) => name === "#" || UNSPOKEN.test(name));
      const isProse = PROSE.test(text) && !FOREIGN.test(text);
      if (isMarked || (isProse && !isUnspoken)) spoken.push(text.replaceAll('\\"', '"'));
    }
    before = { end, name: setting ?? opener };
  }
  return spoken;
}

/** @returns {Word[]} */
function wordsInSource() {
  const names = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
  const files = names.map((name) => `src/${name.replaceAll("\\", "/")}`).filter((file) => file.endsWith(".rs"));
  const read = (/** @type {string} */ file) =>
    spokenIn(readFileSync(join(root, file), "utf8")).map((key) => ({ key, file }));
  return files.filter((file) => !UNSPOKEN_FILES.test(file)).flatMap(read);
}

/**
 * A lot with one of each thing whose rows are not simply its declared fields.
 * @param {typeof import("../www/wasm/ridgepole.js")} wasm
 */
function sampler({ Core, declarations }) {
  const core = new Core({});
  const add = (/** @type {string} */ type, /** @type {object} */ fields) =>
    core.edit(/** @type {any} */ ({ add: { type, fields: type === "building" ? fields : { level: 1, ...fields } } }));
  const at = [16, 16];
  const outline = [
    [4, 4],
    [9, 4],
    [9, 9],
  ];
  const shapeKinds = declarations()
    .structs.find(({ name }) => name === "shape")
    ?.fields.find(({ name }) => name === "kind");
  for (const { name } of core.roofKinds()) add("roof", { kind: name, at });
  for (const kind of shapeKinds?.choices ?? []) add("shape", { kind, at });
  for (const kind of ["wall", "railing", "fence"]) add("wall", { kind, from: [2, 2], to: [8, 2], bulge: 1 });
  add("opening", { kind: "door", at: [4, 1] });
  add("opening", { kind: "window", at: [6.5, 1] });
  add("poly-shape", { outline, height: 1 });
  add("building", { storeys: [{ rings: [outline] }], parts: core.styles()[0]?.parts });
  return core;
}

/** @param {import("../www/wasm/ridgepole.js").Core} core @param {number} id */
function groupsOf(core, id) {
  const [, , , , groups] = core.mesh(id);
  return groups.map(({ name }) => name);
}

/** @param {(name: string) => string} titled @returns {Promise<Word[]>} */
async function namesInCatalogues(titled) {
  const wasm = await loadCore();
  const core = sampler(wasm);
  const { structs, tools } = wasm.declarations();
  /** @type {Word[]} */
  const words = [];
  const note = (/** @type {string} */ file, /** @type {string | undefined} */ context, /** @type {string[]} */ keys) =>
    words.push(...keys.filter(Boolean).map((key) => ({ key, context, file })));
  const noteRows = (/** @type {string} */ of, /** @type {{ label: string, choices: readonly string[] }[]} */ rows) => {
    note(
      of,
      undefined,
      rows.map(({ label }) => label),
    );
    note(
      of,
      "choice",
      rows.flatMap(({ choices }) => choices.map(titled)),
    );
  };

  for (const { name, fields, support } of structs) {
    noteRows(
      `the fields of ${name}`,
      fields.filter(({ control, range }) => control !== "none" || range || support),
    );
    if (support) note("the types of entity", "entity", [titled(name)]);
  }
  for (const { id, type } of core.list()) {
    const groups = type.endsWith("shape") ? groupsOf(core, id) : [undefined];
    noteRows(
      `the rows of ${type}`,
      groups.flatMap((group) => core.inspect(id, group).rows),
    );
    note("the titles of entities", "entity", [core.title(id).text]);
  }
  note("the titles of entities", "entity", ["Gate", "Bay window", "Traced picture"]);
  const viewer = new wasm.Viewer(core);
  for (const { name, label } of tools) {
    viewer.takeTool(name, {});
    note("the tools", "tool", [label]);
    noteRows(`the options of ${name}`, viewer.toolPanel().rows);
  }
  for (const { name, category, keywords, materials } of core.objectKinds()) {
    note("the kinds of object", "object", [titled(name)]);
    note("the kinds of object", "category", [titled(category)]);
    note(`the search words of ${name}`, undefined, [keywords]);
    note(`the parts of ${name}`, "part", Object.keys(materials).map(titled));
  }
  note(
    "the materials",
    "material",
    wasm.materials().map(({ name }) => titled(name)),
  );
  note(
    "the styles",
    "style",
    core.styles().map(({ name }) => titled(name)),
  );
  note(
    "the kinds of roof",
    "handle",
    core.roofKinds().flatMap(({ handles = [] }) => handles.map(({ parameter }) => titled(parameter))),
  );
  note("the roof report's CSV", "edge", Object.keys(core.roofReport(undefined).lengths));
  return words;
}

/** @param {(name: string) => string} titled @returns {Promise<Word[]>} */
export async function listCoreWords(titled) {
  return [...wordsInSource(), ...(await namesInCatalogues(titled))];
}
