// Measures the release build beside its peers. Usage: npm run bench [-- OUTLINES.json [HOUSE.json]]
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildAll } from "./build.js";
import { serve } from "./serve.js";
import { chromiumFlags, findChromium, prepareBrowser, root, run } from "./setup.js";

await buildAll();
prepareBrowser();
if (!existsSync(`${root}bench/node_modules`))
  run(["npm", "install", "--no-audit", "--no-fund", "--prefix", "bench", "--ignore-scripts", "--legacy-peer-deps"]);
const [{ chromium }, { build }] = await Promise.all([import("@playwright/test"), import("rolldown")]);

const folder = mkdtempSync(join(tmpdir(), "ridgepole-bench-"));
const pascal = `${root}bench/node_modules/@pascal-app/viewer/dist/systems/roof/roof-system.js`;
await build({
  input: `${root}bench/measures.js`,
  resolve: { alias: { "pascal-roofs": pascal } },
  // Pascal does not export the function that is measured.
  plugins: [
    {
      name: "export",
      transform: (code, id) => (id === pascal ? `${code}\nexport { updateMergedRoofGeometry };` : null),
    },
  ],
  logLevel: "silent",
  output: { dir: folder },
});
cpSync(`${root}dist/ridgepole.wasm`, join(folder, "ridgepole.wasm"));
writeFileSync(join(folder, "index.html"), "<!doctype html><body>");
const server = await serve(folder, 0);
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });

/** Runs one of bench/measures.js in a new page. @param {string} name @param {unknown} [argument] */
async function measure(name, argument) {
  const page = await browser.newPage();
  await page.goto(server.url);
  const result = await page.evaluate(async (call) => (await import(call.module))[call.name](call.argument), {
    module: "/measures.js",
    name,
    argument,
  });
  await page.close();
  return result;
}

/** @param {[string, number, number?][]} rows @param {string} [subject] */
function print(rows, subject) {
  for (const [work, ours, beside] of rows) {
    const figures = [ours, beside, beside && ours / beside].map((figure) =>
      figure === undefined ? "" : Number(figure.toPrecision(3)),
    );
    console.log(`| ${subject ? `${subject}: ${work}` : work} | ${figures.join(" | ")} |`);
  }
}

console.log("| Work | Ridgepole | Beside | Ratio |\n|---|---|---|---|");
print(await measure("joinedGables"));
const outlines = process.argv[2] ?? `${root}../shared/footprints/buildings.json`;
if (existsSync(outlines)) print(await measure("autoRoofs", JSON.parse(readFileSync(outlines, "utf8"))));
else console.log(`| Auto roofs were not measured: there is no ${outlines} | | | |`);
const house = process.argv[3] ?? `${root}../shared/cases/lots/queen-anne.json`;
if (existsSync(house)) print(await measure("oneHouse", readFileSync(house, "utf8")), "One house, beside all of it");
else console.log(`| One house was not measured: there is no ${house} | | | |`);
for (const [site, small] of Object.entries({
  mansion: 10,
  terrace: 5,
  walledGarden: 10,
  turnedStreet: 10,
  street: 10,
})) {
  const [sizes, subject] = [[small, 10 * small], `${site} of ${10 * small}, beside ${small}`];
  /* oxlint-disable no-await-in-loop -- each is timed alone */
  print(await measure("growing", { site, sizes }), subject);
  const memory = (/** @type {number} */ size) => measure("memory", { site, size });
  print([["memory, MB", await memory(10 * small), await memory(small)]], subject);
  /* oxlint-enable no-await-in-loop */
}
print(await measure("wholeStreet"), "street of 100, beside 10");
print(await measure("movingObjects"), "5,000 objects, beside 500");
print(await measure("drawingObjects"), "A furnished house and 2,000 plants");
print(await measure("pictures"), "The furnished house");
print(await measure("documents"), "The furnished house");
print(await measure("slices"), "Preparing a tower");
print(await measure("frames"));
const downloads = ["element.js", "ridgepole.wasm"].map(
  (name) => brotliCompressSync(readFileSync(`${root}dist/${name}`)).length,
);
print([["Download with brotli, kB", downloads.reduce((sum, size) => sum + size) / 1000]]);
await browser.close();
server.close();
rmSync(folder, { recursive: true });
run(["node", "scripts/bench-start.js"]);
run(["node", "scripts/bench-orbit.js"]);
