// Writes the package into dist/ and the static site into site/. Usage: node scripts/build.js [--no-site]
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { writeDeclared } from "./declared.js";
import { makeInstallable } from "./installable.js";
import { buildElementManifest, buildReference } from "./reference.js";
import { WASM, prepareBuild, root, run, runTogether } from "./setup.js";
import { translateExamples } from "./translated-examples.js";

/** @param {string[]} names */
const at = (...names) => join(root, ...names);

/** @typedef {"release" | "quick"} Profile As Cargo.toml defines them. */

const BINDGEN = ["--profile", "tool", "--package", "ridgepole-bindgen"];

/** @param {Profile} profile */
async function buildWasm(profile) {
  // Panic messages hold the paths of libraries, which would ship the builder's user name.
  const flags = `target.${WASM}.rustflags=${JSON.stringify([`--remap-path-prefix=${homedir()}=~`])}`;
  const forWasm = ["--profile", profile, "--target", WASM, "--config", flags];
  // The core's build often leaves a processor free.
  await runTogether([
    // Cargo optimises across crates only when it is not also making an rlib.
    ["cargo", "rustc", "--lib", "--crate-type", "cdylib", ...forWasm],
    ["cargo", "build", ...BINDGEN],
  ]);
  run(["cargo", "build", "--package", "ridgepole-solids", ...forWasm]);

  const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM, profile);
  bind(join(folder, "ridgepole.wasm"), at("www/wasm"));
  bind(join(folder, "ridgepole_solids.wasm"), at("www/wasm/solids"));
  const solids = readFileSync(at("www/wasm/solids/ridgepole_solids_bg.wasm"), "base64");
  writeFileSync(at("www/wasm/solids/bytes.ts"), `export const WASM_BASE64: string = "${solids}";\n`);
  await writeDeclared();
}

/** Writes the JavaScript side of a module, unless it is there already. @param {string} compiled @param {string} folder */
function bind(compiled, folder) {
  const stamp = join(folder, "built-from");
  const digest = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  // wasm-opt is left out: after brotli it saves about one part in a hundred.
  run(["cargo", "run", ...BINDGEN, "--", compiled, folder]);
  writeFileSync(stamp, digest);
}

export async function buildPackage() {
  const { build } = await import("rolldown");
  rmSync(at("dist"), { recursive: true, force: true });
  // A chunk made of JSON would also export each of its keys by name, and be twice the size.
  /** @type {import("rolldown").Plugin} */
  const wholeJson = {
    name: "whole-json",
    transform: { filter: { id: /\.json$/ }, handler: (json) => ({ code: `export default ${json}`, moduleType: "js" }) },
  };
  await build({
    input: at("www/element.ts"),
    moduleTypes: { ".css": "text" },
    plugins: [wholeJson],
    // lit-html's Node build also runs in a browser, and does not throw when imported on a server.
    platform: "neutral",
    resolve: { conditionNames: ["node", "import", "default"], mainFields: ["module", "main"] },
    // The only chunks are the languages and the writer of STL, which are fetched on demand.
    output: {
      dir: at("dist"),
      chunkFileNames: ({ name }) => (name === "solids-module" ? "solids.js" : "languages/[name].js"),
      minify: true,
    },
  });
  // Both entry points must share one wasm instance and one `Lot` class.
  const names = Object.keys(await import(new URL("../dist/element.js", import.meta.url).href));
  writeFileSync(
    at("dist/index.js"),
    `export { ${names.filter((name) => name !== "RidgepoleElement").join(", ")} } from "./element.js";\n`,
  );
  const { englishWords } = await import("./words.js");
  writeFileSync(at("dist/words.json"), JSON.stringify(await englishWords(), null, 2));
  cpSync(at("www/wasm/ridgepole_bg.wasm"), at("dist/ridgepole.wasm"));
  run(["npx", "tsc", "-p", "www/tsconfig.package.json"]);
  // The generated types are public. The wasm classes are not, and need newer libraries than a caller may have.
  const declarations = readFileSync(at("www/wasm/ridgepole.d.ts"), "utf8");
  mkdirSync(at("dist/types/wasm"), { recursive: true });
  writeFileSync(at("dist/types/wasm/ridgepole.d.ts"), declarations.slice(0, declarations.search(/^export class /m)));
  removeUnreached(at("dist/types"), ["index.d.ts", "element.d.ts", "react.d.ts"]);
  buildElementManifest(at("dist/custom-elements.json"));
}

/** Removes the declarations that no entry point leads to. @param {string} folder @param {string[]} entries */
function removeUnreached(folder, entries) {
  const reached = new Set(entries.map((entry) => join(folder, entry)));
  for (const file of reached)
    for (const [, path] of readFileSync(file, "utf8").matchAll(/"(\.[^"]+)\.js"/g))
      reached.add(join(file, "..", `${path}.d.ts`));
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  all.filter((file) => file.endsWith(".d.ts") && !reached.has(file)).forEach((file) => rmSync(file));
}

export async function buildSite() {
  const { build } = await import("rolldown");
  rmSync(at("site"), { recursive: true, force: true });
  await build({
    input: at("www/page/main.ts"),
    moduleTypes: { ".css": "text" },
    external: [/\/element\.js$/],
    output: { file: at("site/page.js"), minify: true, paths: () => "./dist/element.js" },
  });
  for (const name of ["index.html", "page.css", "icon.svg"]) cpSync(at("www/page", name), at("site", name));
  cpSync(at("dist"), at("site/dist"), { recursive: true, filter: (source) => !source.endsWith("types") });
  cpSync(at("examples"), at("site/examples"), { recursive: true });
  translateExamples(at("site/examples/lots"));
  await makeInstallable(at("site"));
  await buildReference(at("site/reference"));
}

/** All that an install from git needs. @param {Profile} profile */
async function buildWithoutSite(profile) {
  prepareBuild();
  await buildWasm(profile);
  await buildPackage();
}

/** @param {Profile} [profile] */
export async function buildAll(profile = "release") {
  await buildWithoutSite(profile);
  await buildSite();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv.includes("--no-site")) await buildWithoutSite("release");
  else await buildAll();
}
