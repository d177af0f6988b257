// Builds the site's service worker, with the list of the files that it keeps and a version that follows from them.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { root } from "./setup.js";

const WORKER = "service-worker.js";
/** What the page may ask for: the files beside it, the package's scripts and wasm, and the example lots. */
const KEPT = [/^[^/]+\.\w+$/, /^dist\/.+\.(js|wasm)$/, /^dist\/languages\/.+\.\w+$/, /^examples\/lots\/.+\.\w+$/];

/** Each kept file's URL, with its hash as `integrity` takes it. @param {string} site */
function hashFiles(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  const kept = paths.filter((path) => path !== WORKER && KEPT.some((pattern) => pattern.test(path))).toSorted();
  return kept.map((path) => ({
    // Many hosts redirect from `index.html`, and a browser refuses a redirected answer for a page.
    url: path === "index.html" ? "./" : path,
    integrity: `sha256-${sha256(readFileSync(join(site, path))).toString("base64")}`,
  }));
}

/** @param {string | Buffer} content */
function sha256(content) {
  return createHash("sha256").update(content).digest();
}

/** The page tells the worker which version it is of. @param {string} site @param {string} version */
function stampPage(site, version) {
  const page = join(site, "index.html");
  const stamped = readFileSync(page, "utf8").replace(/<html( data-version="\w+")?/, `<html data-version="${version}"`);
  writeFileSync(page, stamped);
}

/** @param {string} site */
export async function buildServiceWorker(site) {
  const { build } = await import("rolldown");
  const version = sha256(JSON.stringify(hashFiles(site))).toString("hex", 0, 8);
  stampPage(site, version);
  await build({
    input: join(root, "www/page/service-worker.ts"),
    transform: { define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(hashFiles(site)) } },
    output: { file: join(site, WORKER), format: "iife", minify: true },
  });
}
