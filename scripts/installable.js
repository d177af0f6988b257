// Adds what lets a browser install the page and open it offline.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildServiceWorker } from "./service-worker.js";
import { root } from "./setup.js";

/** The first is for iOS, and the others are named in the manifest. */
const ICON_SIZES = [180, 192, 512];

async function loadRenderer() {
  const resvg = await import("@resvg/resvg-wasm");
  await resvg.initWasm(readFileSync(fileURLToPath(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  return resvg;
}

/** @param {string} site */
async function drawIcons(site) {
  const { Resvg } = await loadRenderer();
  const { background_color: background } = JSON.parse(readFileSync(join(site, "app.webmanifest"), "utf8"));
  const drawing = readFileSync(join(site, "icon.svg"), "utf8");
  // A phone may cut the icon down to a circle of four fifths of its width.
  const padded = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <svg x="19" y="19" width="62" height="62">${drawing}</svg>
  </svg>`;
  for (const size of ICON_SIZES) {
    const picture = new Resvg(padded, { background, fitTo: { mode: "width", value: size } }).render();
    writeFileSync(join(site, `icon-${size}.png`), picture.asPng());
  }
}

/** @param {string} site a folder that has the page's other files already */
export async function makeInstallable(site) {
  cpSync(join(root, "www/page/app.webmanifest"), join(site, "app.webmanifest"));
  await drawIcons(site);
  await buildServiceWorker(site);
}
