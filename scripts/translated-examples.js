// Writes the example lots again for each language, with the names in them translated.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./setup.js";

/** @param {string} folder @returns {string[]} */
const jsonFilesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith(".json"));

/** @param {string} lots the folder that has the English ones */
export function translateExamples(lots) {
  const languages = join(root, "www/languages");
  for (const catalogue of jsonFilesIn(languages).filter((name) => name !== "en.json")) {
    const words = JSON.parse(readFileSync(join(languages, catalogue), "utf8"));
    /** @param {string} key @param {unknown} value */
    const translated = (key, value) => (key === "name" ? (words[`${value} (example)`] ?? value) : value);
    const folder = join(lots, basename(catalogue, ".json"));
    mkdirSync(folder, { recursive: true });
    for (const name of jsonFilesIn(lots)) {
      const lot = JSON.parse(readFileSync(join(lots, name), "utf8"), translated);
      writeFileSync(join(folder, name), JSON.stringify(lot));
    }
  }
}
