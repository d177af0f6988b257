// Finds the element's slots, CSS parts and CSS properties in its sources. The types know nothing of them.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/setup.js";

/** @type {Record<string, string>} */
const DESCRIPTIONS = {
  bar: "Your own controls, which appear in the top bar.",
  menu: "Your own items, at the foot of the menu.",
  view: "Your own controls, at the foot of the view bar.",
  tools: "Your own buttons, after the tools.",
  "top-bar": "The bar with the menu, Undo and Redo.",
  "view-bar": "The bar with the levels and the controls of the view.",
  "tool-bar": "The bar with the tools, or with the controls of a walk or of photo mode.",
  panel: "The column that holds the panels. As a slot, it puts your own panel at the top of that.",
  hint: "The line that says what the tool in hand does.",
  notice: "A message over the picture.",
  "save-state": "The button that shows whether the lot is saved.",
  "--ridgepole-accent": "The colour of what is chosen or has the focus, of the handles, and of the selection.",
  "--ridgepole-on-accent": "The colour of text on the accent.",
  "--ridgepole-background": "The colour of the bars and panels.",
  "--ridgepole-text": "The colour of their text.",
  "--ridgepole-font": "The font family.",
  "--ridgepole-radius": "The radius of the corners of the bars and panels.",
};

export function stylingHooks() {
  const sources = readSources(join(root, "www/ui"));
  return {
    slots: findAll(sources, /<slot name="([\w-]+)"/g),
    cssParts: findAll(sources, /\bpart(?:=|\.add\()"([\w-]+)"/g),
    cssProperties: findAll(sources, /var\((--ridgepole-[\w-]+)/g),
  };
}

/** @param {string} folder */
function readSources(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.(ts|css)$/.test(name));
  return names.map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
}

/** @param {string} sources @param {RegExp} pattern with the name as its first group */
function findAll(sources, pattern) {
  const names = new Set(Array.from(sources.matchAll(pattern), ([, name = ""]) => name));
  return [...names].toSorted().map((name) => {
    const description = DESCRIPTIONS[name];
    if (!description) throw new Error(`Describe "${name}" in reference/styling-hooks.js`);
    return { name, description };
  });
}
