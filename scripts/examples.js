// Writes the example lots, their thumbnails and the README's two pictures. Run it after `npm run build`.
// Given names, as in `node scripts/examples.js inn cabin`, it writes only those lots and their pictures.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { EXAMPLES } from "./gallery/index.js";
import { serve } from "./serve.js";
import { chromiumFlags, findChromium, root } from "./setup.js";

const THUMBNAIL = { width: 450, height: 300 };
const LARGE = { width: 1400, height: 800 };
const README_PICTURES = [
  { example: "observatory", view: "Across the water", path: "docs/images/outside.jpg" },
  { example: "queen-anne", view: "By the fire", path: "docs/images/inside.jpg" },
];

const names = process.argv.slice(2);
const unknown = names.find((name) => !Object.hasOwn(EXAMPLES, name));
if (unknown) throw new Error(`There is no example "${unknown}". There are: ${Object.keys(EXAMPLES).join(", ")}`);

/** @type {typeof import("../www/index.js")} */
const { Lot, init } = await import(new URL("../dist/index.js", import.meta.url).href);
await init();
const server = await serve(`${root}site`, 0);
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });
const page = await browser.newPage({ viewport: THUMBNAIL });
await page.goto(server.url);
await page.locator("canvas").waitFor();

/**
 * @param {string} file @param {string | undefined} view a saved one's name. The two cottages have none.
 * @param {{ width: number, height: number }} size @param {string} path
 */
async function photograph(file, view, size, path) {
  const jpeg = await page.locator("ridgepole-lot").evaluate(
    async (/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ element, shot) => {
      element.walk(null);
      element.photo = null;
      element.lot = (await import(shot.module)).Lot.load(shot.file);
      if (shot.view) {
        element.showView(shot.view);
      } else {
        element.hour = 16;
        element.camera = { target: [17, 2, 17], bearing: 20, tilt: 15, distance: 31 };
      }
      const picture = await createImageBitmap(await element.screenshot(shot.size));
      const canvas = Object.assign(document.createElement("canvas"), shot.size);
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.88);
    },
    { file, view, size, module: "/dist/element.js" },
  );
  writeFileSync(root + path, Buffer.from(await (await fetch(jpeg)).arrayBuffer()));
}

try {
  for (const [name, build] of Object.entries(EXAMPLES)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const lot = build(Lot);
    const [file, problems, views] = [lot.save(), lot.problems(), lot.settings().views];
    lot.free();
    if (problems.length > 0) throw new Error(`The example "${name}" has problems: ${JSON.stringify(problems)}`);
    writeFileSync(`${root}examples/lots/${name}.json`, file);
    await photograph(file, views?.[0]?.name, THUMBNAIL, `examples/lots/${name}.jpg`);
    for (const { example, view, path } of README_PICTURES)
      if (example === name) await photograph(file, view, LARGE, path);
  }
} finally {
  await browser.close();
  server.close();
}
