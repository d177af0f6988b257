// Runs the examples in the doc comments and the manual. A line `expression; // => literal` is a claim, and is checked.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as ridgepole from "../../dist/index.js";
import { readDeclarations } from "../../scripts/declared.js";

const { Lot, init, materials } = ridgepole;
const AsyncFunction = (async () => {}).constructor;

const MANUAL = ["api", "maps", "exports", "reusing", "quantities", "drawings", "solar"];
const PAGES = [...MANUAL.map((name) => `docs/${name}.md`), "reference/front-page.md"];
const CODE_BLOCK = /^```js\n(?<code>.*?)^```$/gms;
const COMMENT_AND_NAME = /\/\*\*(?<comment>.*?)\*\/\s*(?:(?:export|static|async|function|class|get) )*(?<name>\w*)/gs;
const CLAIM = /^(?<expression>.+); \/\/ => (?<literal>.+)$/gm;
const IMPORT = /^import (?<names>\{.*\}) from "ridgepole";$/gm;

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const codeBlocksIn = (markdown) => Array.from(markdown.matchAll(CODE_BLOCK), ({ groups }) => groups.code);

function examplesInComments(file) {
  return [...read(file).matchAll(COMMENT_AND_NAME)].flatMap(({ groups: { comment, name } }) => {
    const markdown = comment.replace(/^ *\* ?/gm, "");
    return codeBlocksIn(markdown).map((code) => ({ file, name, code }));
  });
}

function examplesInPage(file) {
  return codeBlocksIn(read(file)).map((code) => ({ file, code }));
}

/** Runs an example with only these names in scope, and checks that it reaches every claim that it makes. */
async function runExample(code, scope) {
  let checked = 0;
  const check = (actual, claimed, line) => {
    expect(actual, line).toStrictEqual(claimed);
    checked++;
  };
  const asCheck = (line, expression, literal) => `check(${expression}, ${literal}, ${JSON.stringify(line)});`;
  const body = code.replace(IMPORT, "const $<names> = ridgepole;").replace(CLAIM, asCheck);
  const given = { ...scope, ridgepole, check };
  // The braces let an example declare a `lot` of its own.
  await new AsyncFunction(...Object.keys(given), `"use strict"; {\n${body}}`)(...Object.values(given));
  expect(checked, "an example must claim something").toBeGreaterThan(0);
  expect(checked, "every claim must be reached once").toBe(count(code, /\/\/\s*=>/g));
}

const sources = readdirSync("www", { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => `www/${name}`);
const inComments = sources.flatMap(examplesInComments);
const inPages = PAGES.flatMap(examplesInPage);

test.beforeAll(() => init());

for (const [index, { name, code }] of inComments.entries()) {
  test(`example ${index + 1}, of ${name}, does what it claims`, async () => {
    const lot = new Lot();
    await runExample(code, { ...ridgepole, lot });
    lot.free();
  });
}

for (const [index, { file, code }] of inPages.entries()) {
  test(`block ${index + 1}, in ${file}, does what it claims`, () => runExample(code, {}));
}

test("no example is passed over", () => {
  for (const file of sources) expect(examplesInComments(file), file).toHaveLength(count(read(file), /@example/g));
  for (const file of PAGES) {
    const blocks = count(read(file), /(```|~~~)(?!html|sh)\w+/g);
    expect(examplesInPage(file), file).toHaveLength(blocks);
  }
});

test("every method of Lot and every function has an example that calls it", () => {
  const staticMethods = Object.getOwnPropertyNames(Lot).filter((name) => typeof Lot[name] === "function");
  const methods = Object.getOwnPropertyNames(Lot.prototype);
  const functions = Object.keys(ridgepole).filter((name) => /^[a-z]/.test(name));
  const hasExample = (name) => {
    const call = name === "constructor" ? "new Lot(" : `${name}(`;
    return inComments.some((example) => example.name === name && example.code.includes(call));
  };
  expect([...staticMethods, ...methods, ...functions].filter((name) => !hasExample(name))).toEqual([]);
});

test("the site's reference lists every field, error code, tool and material", async () => {
  const { structs, codes, tools } = await readDeclarations();
  const page = (name) => read(`site/reference/documents/${name}.html`);
  const expectRows = (html, names, where) => {
    const missing = names.filter((name) => !html.includes(`<td><code>${name}</code></td>`));
    expect(missing, `missing from ${where}`).toEqual([]);
  };
  const namesOf = (list) => list.map(({ name }) => name);

  const sections = page("Fields").split("<h3 ");
  for (const { name, support, fields } of structs) {
    const section = sections.find((html) => html.startsWith(`id="${name.toLowerCase()}"`));
    expect(section, `the table of ${name}`).toBeDefined();
    const isEntity = support !== null;
    if (isEntity) expectRows(section, namesOf(fields), name);
  }
  const codeNames = codes.map(([code]) => code);
  expectRows(page("Error_codes"), codeNames, "the error codes");
  expectRows(page("Tools"), namesOf(tools), "the tools");
  expectRows(page("Materials"), namesOf(materials()), "the materials");
});
