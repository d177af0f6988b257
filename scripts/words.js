// Lists the keys that a language must have. Usage: node scripts/words.js
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { parseAst } from "rolldown/parseAst";
import { listCoreWords } from "./core-words.js";
import { readDeclarations } from "./declared.js";
import { root } from "./setup.js";

/**
 * With a context, "key (context)" is looked up before the key itself.
 * @typedef {{ key: string, context?: string | undefined, file: string }} Word
 * @typedef {{ type: string, [member: string]: any }} Node
 */

/** The functions that take a key, and where among their arguments. @type {Map<string, number>} */
const KEY_PLACES = new Map(Object.entries({ t: 0, word: 0, phrased: 1, aboutLot: 1 }));

/** @param {unknown} tree @returns {Generator<Node>} */
function* nodesIn(tree) {
  if (typeof tree !== "object" || tree === null) return;
  if ("type" in tree) yield /** @type {Node} */ (tree);
  for (const member of Object.values(tree)) yield* nodesIn(member);
}

/** Every node of every source in `www/`. @returns {Generator<{ file: string, node: Node }>} */
export function* sourceNodes() {
  const names = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" });
  const files = names.map((name) => `www/${name.replaceAll("\\", "/")}`);
  for (const file of files.filter((name) => name.endsWith(".ts") && !name.startsWith("www/wasm/"))) {
    const program = parseAst(readFileSync(join(root, file), "utf8"), { lang: "ts" });
    for (const node of nodesIn(program)) yield { file, node };
  }
}

/**
 * The texts that an expression spells out: one for a literal, more for a choice or a list.
 * @param {Node} [node] @returns {string[]}
 */
export function textsOf(node) {
  if (node?.type === "Literal" && typeof node.value === "string") return [node.value];
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return [node.quasis[0].value.cooked];
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(textsOf);
  if (node?.type === "ArrayExpression") return node.elements.flatMap(textsOf);
  return [];
}

/** "t" for `t` and for `session.t`. @param {Node} [callee] @returns {string} */
export function nameOf(callee) {
  return callee?.name ?? callee?.property?.name ?? "";
}

/**
 * The page's own function, so that the keys are those that it asks for.
 * @returns {Promise<(name: string) => string>}
 */
export async function loadTitled() {
  const { output } = await build({ input: join(root, "www/api/words.ts"), write: false });
  return (await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`)).titled;
}

/** @param {Node} call @param {(name: string) => string} titled @returns {Omit<Word, "file">[]} */
function wordsOf({ callee, arguments: given }, titled) {
  const name = nameOf(callee);
  const keyPlace = KEY_PLACES.get(name);
  if (keyPlace !== undefined) return textsOf(given[keyPlace]).map((key) => ({ key }));
  const [context] = textsOf(given[0]);
  if (name === "in" && nameOf(callee.object) === "t") return textsOf(given[1]).map((key) => ({ key, context }));
  if (name === "names") return textsOf(given[1]).map((each) => ({ key: titled(each), context }));
  return [];
}

/**
 * Each once, sorted by key. The variants for touch and for unnamed lots are in `www/languages/en.json`.
 * @returns {Promise<Word[]>}
 */
export async function listWords() {
  const titled = await loadTitled();
  const { toolGroups, sceneries } = (await readDeclarations()).constants;
  /** @type {Word[]} */
  const words = [
    ...(await listCoreWords(titled)),
    ...toolGroups.map((group) => ({ key: titled(group), context: "tab", file: "www/ui/modes.ts" })),
    ...sceneries.map((scenery) => ({ key: titled(scenery), context: "choice", file: "www/ui/sun-panel.ts" })),
  ];
  for (const { file, node } of sourceNodes()) {
    if (node.type !== "CallExpression") continue;
    for (const { key, context } of wordsOf(node, titled)) words.push({ key, context, file });
  }
  const distinct = new Map(words.map((word) => [JSON.stringify([word.key, word.context]), word]));
  return [...distinct.values()].toSorted((one, other) => one.key.localeCompare(other.key, "en"));
}

/** Every key with its English text, for a host to translate. */
export async function englishWords() {
  const variants = JSON.parse(readFileSync(join(root, "www/languages/en.json"), "utf8"));
  return { ...Object.fromEntries((await listWords()).map(({ key }) => [key, key])), ...variants };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(await listWords(), null, 2));
