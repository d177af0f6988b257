// Times orbiting at the lowest quality beside the first release. `npm run bench` runs it, or it runs alone after a build.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "./serve.js";
import { cache, chromiumFlags, findChromium, root, run } from "./setup.js";

const RELEASE = "e6cb45c";
const ROUNDS = 9;
/** The usual view from above, and one that takes in the horizon. */
const TILTS = [32, 8];

/** It is built once, in a clone of its own. Cargo would refuse one inside this workspace. */
function released() {
  const folder = join(cache, `release-${RELEASE}`);
  if (existsSync(join(folder, "dist/element.js"))) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run(["git", "clone", "--quiet", "--no-checkout", root, folder]);
  run(["git", "-C", folder, "checkout", "--quiet", RELEASE]);
  run(["node", join(folder, "scripts/build.js"), "--no-site"], { CARGO_TARGET_DIR: join(folder, "target") });
  return folder;
}

const release = released();
const site = mkdtempSync(join(tmpdir(), "ridgepole-orbit-"));
cpSync(join(root, "dist"), join(site, "ours"), { recursive: true });
cpSync(join(release, "dist"), join(site, "released"), { recursive: true });
cpSync(join(root, "bench/orbit.js"), join(site, "orbit.js"));
writeFileSync(join(site, "index.html"), "<!doctype html><body>");
const server = await serve(site, 0);
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });

/** @param {string} build */
async function open(build) {
  const page = await browser.newPage();
  await page.goto(server.url);
  /** @param {string} name @param {object} [argument] @returns {Promise<number>} */
  return (name, argument) =>
    page.evaluate(async (call) => (await import(call.script))[call.name](call.argument), {
      script: "/orbit.js",
      name,
      argument: { module: `/${build}/element.js`, ...argument },
    });
}

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;
/** @param {string} name */
const example = (name) => readFileSync(join(release, `examples/lots/${name}.json`), "utf8");
const ours = await open("ours");
const theirs = await open("released");
const lots = { "An empty lot": "", "The cottage": example("cottage"), "The street": example("street") };

/* oxlint-disable no-await-in-loop -- each is timed alone */
for (const [name, file] of Object.entries(lots)) {
  for (const tilt of TILTS) {
    for (const call of [ours, theirs]) await call("show", { file, camera: { bearing: 330, tilt } });
    /** @type {number[]} */
    const now = [];
    /** @type {number[]} */
    const before = [];
    for (let round = 0; round < ROUNDS; round++) {
      now.push(await ours("orbit"));
      before.push(await theirs("orbit"));
    }
    const figures = [median(now), median(before), median(now) / median(before)].map((figure) => figure.toPrecision(3));
    console.log(`| ${name} at a tilt of ${tilt}: an orbiting frame, ms (beside ${RELEASE}) | ${figures.join(" | ")} |`);
  }
}
/* oxlint-enable no-await-in-loop */
await browser.close();
server.close();
rmSync(site, { recursive: true });
