// Asks the compiled core what it declares, for the page and for the reference.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./setup.js";

const folder = join(root, "www/wasm");

/** @returns {Promise<typeof import("../www/wasm/ridgepole.js")>} */
export async function loadCore() {
  const core = await import(pathToFileURL(join(folder, "ridgepole.js")).href);
  core.initSync({ module: readFileSync(join(folder, "ridgepole_bg.wasm")) });
  return core;
}

export async function readDeclarations() {
  return (await loadCore()).declarations();
}

/** Writes what the page must know before the wasm has loaded, and what TypeScript should check. */
export async function writeDeclared() {
  const { constants, tools } = await readDeclarations();
  const lines = [
    "// Written by scripts/declared.js.",
    'import type { Constants } from "./ridgepole.js";',
    `export const CONSTANTS: Constants = ${JSON.stringify(constants)};`,
    "/** The tools of a new lot. */",
    `export type BuiltInToolName = ${tools.map(({ name }) => JSON.stringify(name)).join(" | ")};`,
  ];
  writeFileSync(join(folder, "declared.ts"), `${lines.join("\n")}\n`);
}
