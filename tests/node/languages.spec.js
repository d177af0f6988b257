import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { loadLanguage } from "../../dist/index.js";
import { listWords, nameOf, sourceNodes, textsOf } from "../../scripts/words.js";

const read = (path) => readFileSync(path, "utf8");
const english = JSON.parse(read("www/languages/en.json"));

/** The functions whose first argument is shown as it is. */
const SHOWING = /^(button|bare|item|section|during|misread|show(Toast|Dialog|Progress)|(text|flag|choice)Field)$/;
const SHOWN_MEMBERS = /^(title|text|label|shownLabel)$/;
const SHOWN_ATTRIBUTES = /\b(?:aria-label|title|placeholder|label|alt)="([^"]*)"/g;

/** The words that a node puts before the user without asking a language. */
function untranslated(node) {
  if (node.type === "CallExpression" && SHOWING.test(nameOf(node.callee))) return textsOf(node.arguments[0]);
  if (node.type === "Property" && SHOWN_MEMBERS.test(nameOf(node.key))) return textsOf(node.value);
  if (node.type !== "TaggedTemplateExpression" || !["html", "svg"].includes(nameOf(node.tag))) return [];
  const markup = node.quasi.quasis.map(({ value }) => value.cooked).join("…");
  const attributes = Array.from(markup.matchAll(SHOWN_ATTRIBUTES), ([, value]) => value);
  return [...markup.split(/<[^>]*>/), ...attributes];
}

test("no template or control has words of its own", () => {
  const found = [...sourceNodes()].flatMap(({ file, node }) => untranslated(node).map((text) => ({ file, text })));
  expect(found.length).toBeGreaterThan(100);
  expect(found.filter(({ text }) => /\p{L}/u.test(text))).toEqual([]);
});

test("keys are listed from calls, tables, errors and names", async () => {
  const listed = (await listWords()).map(({ key, context }) => (context ? `${key} (${context})` : key));
  const some = [
    "Undo",
    "North slope",
    "{src} could not be fetched",
    '"{name}" is not saved',
    "Roofs (tab)",
    "Imperial (choice)",
    "Basement (narrow)",
    "must be from {low} to {high}, not {value}",
    "Drag to change the overhang",
    "Knee wall",
    "stretches",
    "Gable roof (entity)",
    "Dining table (object)",
    "Clay tile (material)",
  ];
  expect(listed).toEqual(expect.arrayContaining(some));
});

test("every English entry is for a key in use, and no hint for touch names a key or a click", async () => {
  const words = await listWords();
  const keys = new Set(words.map(({ key }) => key));
  const hints = words.filter(({ file }) => file.startsWith("src/editor")).map(({ key }) => key);
  const stale = Object.keys(english).filter((entry) => !keys.has(entry.replace(/ \(\w+\)$/, "")));
  expect(stale).toEqual([]);

  const language = await loadLanguage("en");
  const forTouch = hints.map((hint) => language.say(hint, {}, "touch"));
  const needsMouseOrKeys = /\b([Cc]lick|Alt|Shift|Ctrl|Escape|Enter|Tab|Backspace|Delete|Comma|button)/;
  expect(forTouch.filter((hint) => needsMouseOrKeys.test(hint))).toEqual([]);
});

const gapsOf = (text) => [...new Set(text.match(/\{\w+/g))].toSorted();

for (const tag of ["de", "fr", "es"]) {
  test(`${tag} has every key, with its placeholders and its plural forms, and no other`, async () => {
    const [own, words] = [JSON.parse(read(`www/languages/${tag}.json`)), await listWords()];
    const has = ({ key, context }) => Object.hasOwn(own, key) || Object.hasOwn(own, `${key} (${context})`);
    const needed = [...words, ...Object.keys(english).map((key) => ({ key }))];
    expect(needed.length).toBeGreaterThan(2000);
    expect(needed.filter((word) => !has(word))).toEqual([]);

    const known = new Set(needed.flatMap(({ key, context }) => [key, `${key} (${context})`]));
    expect(Object.keys(own).filter((key) => !known.has(key))).toEqual([]);

    const faults = Object.entries(own).filter(([key, entry]) => {
      const model = english[key] ?? key;
      if (typeof model === "object" && !(entry.one && entry.other)) return true;
      return String(gapsOf(entry.other ?? entry)) !== String(gapsOf(model.other ?? model));
    });
    expect(faults).toEqual([]);
  });
}

test("a sentence is filled in once, with the language's numbers and plural forms", async () => {
  const things = { one: "{count} rzecz", few: "{count} rzeczy", other: "{count} innych" };
  const polish = await loadLanguage("pl", { "{count} things": things });
  const counted = [1, 3, 5, 1.5].map((count) => polish.say("{count} things", { count }));
  expect(counted).toEqual(["1 rzecz", "3 rzeczy", "5 innych", "1,5 innych"]);
  expect(polish.say("{count} days left", { count: 1 })).toBe("1 day left");
  expect(polish.say("{name} {other} {toString}", { name: "{other} $&", other: "x" })).toBe("{other} $& x {toString}");
  const language = await loadLanguage("en");
  expect(language.say("{count} or {count:grouped}", { count: 12000 })).toBe("12000 or 12,000");
  expect(["constructor", "__proto__"].map((key) => language.say(key))).toEqual(["constructor", "__proto__"]);
});

test("a context comes first, and the language's plain word before an English variant", async () => {
  const words = { Picture: "Foto", "Picture (object)": "Quadro", "Click to place it": "Posiziona" };
  const italian = await loadLanguage("it", words);
  expect(["object", "tool"].map((context) => italian.say("Picture", {}, context))).toEqual(["Quadro", "Foto"]);
  expect(italian.say("Click to place it", {}, "touch")).toBe("Posiziona");
});

test("a region keeps its language's words, a tag without words is English, and bad words are refused", async () => {
  const swiss = await loadLanguage("DE-ch");
  expect([swiss.tag, swiss.say("Menu"), swiss.number(2.5)]).toEqual(["de-CH", "Menü", "2.5"]);
  for (const tag of ["", "de_DE!", "ja", "constructor"]) expect((await loadLanguage(tag)).tag, tag).toBe("en");
  for (const words of [[], "Undo", { Undo: 1 }, { Undo: null }, { Undo: ["x"] }, { Undo: { several: "x" } }])
    await expect(loadLanguage("en", words)).rejects.toMatchObject({ code: "invalid-argument" });
});

test("the element's script stands alone, and the languages and the writer of STL are chunks that import nothing", () => {
  const scripts = readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".js"));
  const chunks = [...["de", "es", "fr"].map((tag) => `languages/${tag}.js`), "solids.js"];
  expect(scripts.map((name) => name.replaceAll("\\", "/")).toSorted()).toEqual(["element.js", "index.js", ...chunks]);
  const imports = read("dist/element.js")
    .match(/\bimport\([^)]*\)/g)
    .map((call) => call.replaceAll("`", '"'));
  expect(imports.toSorted()).toEqual(chunks.map((chunk) => `import("./${chunk}")`));
  for (const chunk of chunks) expect(read(`dist/${chunk}`)).not.toMatch(/(^|;)import\b/);
});
