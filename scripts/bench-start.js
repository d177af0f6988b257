// Times a first visit to the page, up to its first picture. Usage, after `npm run build`: node scripts/bench-start.js
import { createServer } from "node:http";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "./serve.js";
import { chromiumFlags, findChromium, root } from "./setup.js";

const VISITS = 5;
/** In bits a second, and milliseconds for a round trip. */
const NETWORKS = { "no network limit": { speed: 0, latency: 0 }, "25 Mbit/s and 40 ms": { speed: 25e6, latency: 40 } };

const site = await serve(`${root}site`, 0);
/** @type {Map<string, { type: string, body: Buffer }>} */
const packed = new Map();

/** The site as a host would serve it, compressed ahead of time. The first visit does that, and is not counted. */
const host = createServer(async ({ url = "/" }, response) => {
  let file = packed.get(url);
  if (!file) {
    const plain = await fetch(new URL(url, site.url));
    file = { type: plain.headers.get("content-type") ?? "", body: brotliCompressSync(await plain.arrayBuffer()) };
    packed.set(url, file);
  }
  response.writeHead(200, { "content-type": file.type, "content-encoding": "br" }).end(file.body);
});
await new Promise((resolve) => host.listen(0, "127.0.0.1", () => resolve(undefined)));
const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());

/** Runs in the page. A frame is read back once its task has ended, so that the GPU has drawn it. */
function watchStart() {
  addEventListener("lot-load", () => performance.mark("lot"), { once: true });
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  prototype.drawElements = function (...call) {
    prototype.drawElements = drawElements;
    drawElements.apply(this, call);
    setTimeout(() => {
      this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
      performance.mark("picture");
    });
  };
}

/** In a new browser, so that nothing is cached or compiled. @param {{ speed: number, latency: number }} network */
async function visit({ speed, latency }) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  const limits = { offline: false, latency, downloadThroughput: speed / 8 || -1, uploadThroughput: -1 };
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", limits);
  await page.addInitScript(watchStart);
  await page.goto(`http://127.0.0.1:${port}/`, { timeout: 0 });
  await page.waitForFunction(() => performance.getEntriesByName("picture").length > 0, null, { timeout: 0 });
  const times = await page.evaluate(() =>
    ["lot", "picture"].map((name) => performance.getEntriesByName(name)[0]?.startTime),
  );
  await browser.close();
  return { lot: times[0] ?? NaN, picture: times[1] ?? NaN };
}

/** @param {number[]} values */
const median = (values) => Math.round(values.toSorted((one, other) => one - other)[values.length >> 1] ?? NaN);

await visit(NETWORKS["no network limit"]);
console.log("| A first visit | Until the lot is open, ms | Until its picture, ms |\n|---|---|---|");
for (const [name, network] of Object.entries(NETWORKS)) {
  const visits = [];
  // oxlint-disable-next-line no-await-in-loop -- each is timed alone
  for (let count = 0; count < VISITS; count++) visits.push(await visit(network));
  console.log(
    `| ${name} | ${median(visits.map(({ lot }) => lot))} | ${median(visits.map(({ picture }) => picture))} |`,
  );
}
const bytes = [...packed.values()].reduce((sum, { body }) => sum + body.length, 0);
console.log(`| All that the page fetches, with brotli, kB | ${Math.round(bytes / 1000)} | |`);
host.close();
site.close();
