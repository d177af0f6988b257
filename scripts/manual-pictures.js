// Takes the manual's pictures, of the lots that `scripts/examples.js` has written. Run it after `npm run build`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { exampleMap } from "./example-map.js";
import { serve } from "./serve.js";
import { chromiumFlags, findChromium, root } from "./setup.js";

const WITHOUT_TOOLS = ".chrome, .hint { display: none }";

/** @type {typeof import("../www/index.js")} */
const { Lot, init } = await import(new URL("../dist/index.js", import.meta.url).href);
await init();
const server = await serve(`${root}site`, 0);
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });
const page = await browser.newPage();
await page.goto(server.url);
await page.getByRole("button", { name: "Skip" }).click();
const element = page.locator("ridgepole-lot");
await page.locator("canvas").waitFor();

/** @param {string} name */
const example = (name) => readFileSync(`${root}examples/lots/${name}.json`, "utf8");

/** @param {string} file */
async function open(file, selectsWing = false) {
  const settings = { text: file, isSelected: selectsWing, module: "/dist/element.js" };
  await element.evaluate(
    async (/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot, { text, isSelected, module }) => {
      lot.lot = (await import(module)).Lot.load(text);
      lot.camera = { bearing: 28, tilt: isSelected ? 17 : 22 };
      lot.hour = 16;
      lot.frame();
      lot.selection = lot.lot
        .list("roof")
        .filter(({ name }) => isSelected && name === "Wing")
        .map(({ id }) => id);
      await lot.settled();
    },
    settings,
  );
}

/** @param {string} file @param {[number, number]} size @param {string} path @param {boolean} [showsTools] */
async function photograph(file, [width, height], path, showsTools = false) {
  await page.setViewportSize({ width, height });
  await open(file, showsTools);
  await page.screenshot({ path: root + path, quality: 88, style: showsTools ? "" : WITHOUT_TOOLS });
}

/** The ground floor of the open lot, with its walls cut away. @param {string} path */
async function photographRooms(path) {
  await page.setViewportSize({ width: 1440, height: 800 });
  await element.evaluate((/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot) => {
    Object.assign(lot, { level: 1, showAllLevels: false, wallMode: "cutaway", hour: 13 });
    lot.camera = { target: [16.5, 0, 15.5], bearing: 20, tilt: 42, distance: 29 };
    return lot.settled();
  });
  await page.screenshot({ path: root + path, quality: 88, style: WITHOUT_TOOLS });
  await element.evaluate((/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot) => {
    Object.assign(lot, { showAllLevels: true, wallMode: "up" });
  });
}

/** The plan view of the open lot. @param {string} path */
async function photographPlan(path) {
  await page.setViewportSize({ width: 1200, height: 800 });
  await element.evaluate((/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot) => {
    Object.assign(lot, { level: 1, planView: true, measureTo: "outer", selection: [] });
    lot.camera = { target: [16, 0, 16], distance: 30 };
    return lot.settled();
  });
  await page.screenshot({ path: root + path, quality: 88, style: WITHOUT_TOOLS });
  await element.evaluate((/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot) => (lot.planView = false));
}

/** Two screenshots of the open lot, side by side. @param {string} path */
async function photographLight(path) {
  const jpeg = await element.evaluate(async (/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot) => {
    const size = { width: 900, height: 620 };
    const sheet = Object.assign(document.createElement("canvas"), { ...size, width: 2 * size.width });
    lot.hour = 19;
    lot.camera = { target: [17, 2.6, 18], bearing: 22, tilt: 3, distance: 24 };
    sheet.getContext("2d")?.drawImage(await createImageBitmap(await lot.screenshot(size)), 0, 0);
    lot.hour = 13;
    lot.walk({ level: 1, at: [22.6, 18], bearing: 242 });
    sheet.getContext("2d")?.drawImage(await createImageBitmap(await lot.screenshot(size)), size.width, 0);
    lot.walk(null);
    return sheet.toDataURL("image/jpeg", 0.88);
  });
  writeFileSync(root + path, Buffer.from(await (await fetch(jpeg)).arrayBuffer()));
}

/** The heat map and the panels on the open lot. @param {string} path */
async function photographSun(path) {
  await page.setViewportSize({ width: 1280, height: 720 });
  await element.evaluate((/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot) => {
    lot.lot.configure({ place: { latitude: 51.5, longitude: -0.12 } });
    lot.lot.addSolarPanels({ at: [16, 15] });
    Object.assign(lot, { showAllLevels: true, hour: 11 });
    lot.camera = { target: [20, 3, 16], bearing: 330, tilt: 38, distance: 34 };
  });
  for (const name of ["Roof report", "Solar", "Heat map"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("button", { name: "Of the best" }).click();
  await element.evaluate((/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot) => lot.settled());
  await page.screenshot({ path: root + path, quality: 88, style: "#toast, .hint { display: none }" });
  for (const name of ["Hide the heat map", "Roof report"])
    await page.getByRole("button", { name, exact: true }).click();
}

/** Four sheets of a set, two by two. @param {string} file @param {string} path */
async function photographSheets(file, path) {
  const sheets = await Lot.load(file).exportSheets({ project: "Furnished cottage" });
  const shown = sheets.filter(({ title }) => ["Level 1", "Roof", "South elevation", "Section A"].includes(title));
  const table = await browser.newPage({ viewport: { width: 2270, height: 1610 }, deviceScaleFactor: 0.8 });
  const style = "margin: 8px; display: grid; grid-template-columns: 1fr 1fr; gap: 8px; background: #ccc";
  await table.setContent(`<body style="${style}">${shown.map(({ svg }) => svg).join("")}</body>`);
  await table.screenshot({ path: root + path, quality: 80 });
}

/** In a browser of its own, with three of the examples opened and one of them deleted. */
async function photographMyLots() {
  const visitor = await browser.newPage({ viewport: { width: 1000, height: 860 } });
  /** @param {string} name */
  const press = (name) => visitor.getByRole("button", { name, exact: true }).click();
  await visitor.goto(server.url);
  for (const name of ["Level block-out", "Hillside house", "Courtyard house"]) {
    await press("My lots");
    await press(name);
    await visitor.locator(".save-state", { hasText: name }).waitFor();
  }
  for (const name of ["My lots", "Delete Level block-out", "Move to the bin"]) await press(name);
  await visitor.getByText("Bin (1)").click();
  await visitor.getByRole("dialog").screenshot({ path: `${root}docs/images/my-lots.jpg`, quality: 88 });
}

/** Each built-in kind of roof on walls of its own, in the order of the tool bar. */
function roofKinds() {
  const PER_ROW = 4;
  const lot = new Lot({ width: 42, depth: 36, scenery: "studio" });
  for (const [index, { name }] of lot.roofKinds().entries()) {
    const [column, row] = [index % PER_ROW, Math.floor(index / PER_ROW)];
    const material = name === "flat" ? "membrane" : "clay-tile";
    const walls = /** @type {const} */ (["front", "back", "left", "right"]);
    lot.placeRoof({ kind: name, level: 1, at: [6 + 10 * column, 6 + 12 * row], knee: 2, material, walls: [...walls] });
  }
  return lot.save();
}

async function photographShop() {
  const customer = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await customer.goto(new URL("examples/configurator.html", server.url).href);
  await customer.locator("#shed:not([inert])").waitFor();
  await customer
    .locator("ridgepole-lot")
    .evaluate((/** @type {HTMLElementTagNameMap["ridgepole-lot"]} */ lot) => lot.settled());
  await customer.screenshot({ path: `${root}docs/images/shop.jpg`, quality: 88 });
}

mkdirSync(`${root}docs/images`, { recursive: true });
await photograph(example("cottage"), [1440, 860], "docs/images/page.jpg", true);
await open(example("garden"));
await photographRooms("docs/images/furnished.jpg");
await photographLight("docs/images/light.jpg");
await photographPlan("docs/images/plan-view.jpg");
await photographSun("docs/images/solar.jpg");
await photograph(roofKinds(), [1200, 640], "docs/images/roof-kinds.jpg");
await photograph(example("street"), [1440, 720], "docs/images/styles.jpg");
await photograph(Lot.fromGeoJson(exampleMap(), { surroundings: true }).lot.save(), [1440, 640], "docs/images/map.jpg");
// Drawing in software would hold up the other pages' screenshots.
await page.close();
await photographSheets(example("garden"), "docs/images/sheets.jpg");
await photographMyLots();
await photographShop();
await browser.close();
server.close();
