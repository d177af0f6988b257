// Writes the API reference and the custom elements manifest. Usage: node scripts/reference.js [FOLDER]
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { root, run } from "./setup.js";

/** @param {string} folder */
const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** TypeDoc needs an older TypeScript than the project's, so it has a package folder of its own. */
function installTypeDoc() {
  const home = join(root, "reference");
  const isInstalled = Object.entries(readManifest(home).dependencies).every(([name, version]) => {
    const folder = join(home, "node_modules", name);
    return existsSync(folder) && readManifest(folder).version === version;
  });
  if (!isInstalled) run(["npm", "install", "--no-audit", "--no-fund", "--prefix", "reference", "--ignore-scripts"]);
}

/** Reads the built package's types and the compiled core. @param {string} folder */
export async function buildReference(folder) {
  installTypeDoc();
  const { render } = await import("../reference/render.js");
  await render(folder);
}

/** Writes the custom elements manifest, from the built package. @param {string} file */
export function buildElementManifest(file) {
  installTypeDoc();
  // TypeDoc's plugin loads only once in a process, and the reference needs it too.
  run(["node", "reference/element-manifest.js", file]);
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await buildReference(resolve(process.argv[2] ?? join(root, "site/reference")));
