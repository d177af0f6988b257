// One visit to the page, with real pointer and key input. Each test goes on from the one before.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import validator from "gltf-validator";
import { serve } from "../../scripts/serve.js";
import { buildServiceWorker } from "../../scripts/service-worker.js";
import { root } from "../../scripts/setup.js";
import { Browser, KEYS } from "./webdriver.js";

let browser, site, server;

test.describe.configure({ mode: "serial" });

async function copySiteWithRecorder() {
  site = mkdtempSync(join(tmpdir(), "ridgepole-site-"));
  cpSync(join(root, "site"), site, { recursive: true });
  cpSync(join(root, "tests/other-browsers/recorder.js"), join(site, "recorder.js"));
  const page = join(site, "index.html");
  const markup = readFileSync(page, "utf8")
    .replace("<title>", `<script src="recorder.js"></script><title>`)
    // WebKit calls every GPU "Apple GPU", so the element cannot tell that it draws in software.
    .replace("<ridgepole-lot", `<ridgepole-lot quality="low"`);
  writeFileSync(page, markup);
  await buildServiceWorker(site);
}

function ready() {
  return browser.until(() => (window.el = document.querySelector("ridgepole-lot"))?.lot !== undefined);
}

/** It serves as a reload too, since Firefox's "refresh" command goes past the service worker. */
async function visit() {
  await browser.send("url", { url: server.url });
  await ready();
}

/** Clicks the button, tab or field that has this name. */
async function press(name) {
  const find = (wanted) => {
    const controls = [
      ...document.querySelectorAll("button"),
      ...el.shadowRoot.querySelectorAll("button, label, summary"),
    ];
    const named = controls.find((each) => (each.ariaLabel ?? each.textContent).trim() === wanted);
    const target = named?.control ?? named;
    target?.scrollIntoView({ block: "nearest" });
    const box = target?.getBoundingClientRect();
    return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
  };
  await expect.poll(() => browser.read(find, name), { message: name, intervals: [100] }).not.toBeNull();
  await browser.click(await browser.read(find, name));
}

async function keepPicture(name) {
  writeFileSync(test.info().outputPath(name), await browser.screenshot(), "base64");
}

const pixelOf = (point) => browser.read((at) => el.project(at), point);
const hash = () => browser.read(() => el.lot.hash());
const roofCount = () => browser.read(() => el.lot.list("roof").length);

/** The colours on screen at points of the lot. */
async function coloursAt(...points) {
  await browser.read(() => el.settled());
  const picture = await browser.screenshot();
  const sample = async (base64, places) => {
    const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    return places.map((at) => el.project(at)).map(({ x, y }) => Array.from(context.getImageData(x, y, 1, 1).data));
  };
  return (await browser.read(sample, picture, points)).map(nameColour);
}

function nameColour([red, green, blue]) {
  if (red > green + 25) return "red";
  if (green > red + 15 && green > blue + 15) return "green";
  return "other";
}

test.beforeAll(async () => {
  const { name } = test.info().project;
  await copySiteWithRecorder();
  server = await serve(site, 0);
  browser = new Browser();
  await browser.start(name);
  console.log(`  ${name} ${browser.version}`);
  await browser.send("window/rect", { width: 1000, height: 760 });
  await visit();
});

test.afterEach(async () => {
  await keepPicture("page.png");
  expect(await browser.read(() => sessionStorage.faults ?? "")).toBe("");
  expect(await browser.read(() => el.shadowRoot.querySelector("canvas").getContext("webgl2").getError())).toBe(0);
});

test.afterAll(async () => {
  server?.close();
  await browser?.stop();
  rmSync(site, { recursive: true });
});

test("it draws the cottage's roof and lawn", async () => {
  expect(await coloursAt([18, 6.5, 14], [8, 0, 18])).toEqual(["red", "green"]);
});

test("a drag builds a roof, and keys undo and redo it", async () => {
  await press("New lot");
  await browser.until(() => el.lot.list().length === 0);
  await browser.read(() => void (el.camera = { target: [16, 0, 17], bearing: 345, tilt: 50, distance: 42 }));
  await press("Roofs");
  await press("Gable");
  const corners = [await pixelOf([10, 0, 12]), await pixelOf([15, 0, 15]), await pixelOf([20, 0, 18])];
  await browser.drag(...corners);
  await expect.poll(roofCount).toBe(1);
  const { kind, left, right, front, back } = await browser.read(() => el.lot.list("roof")[0]);
  expect([kind, (left + right) * (front + back)]).toEqual(["gable", 60]);

  await browser.chord(KEYS.control, "z");
  await expect.poll(roofCount).toBe(0);
  await browser.chord(KEYS.control, "y");
  await expect.poll(roofCount).toBe(1);
});

test("typing in a field changes the roof", async () => {
  await browser.read(() => {
    el.tool = "select";
    el.selection = [el.lot.list("roof")[0].id];
  });
  await press("Pitch");
  await browser.chord(KEYS.control, "a");
  await browser.type(`50${KEYS.enter}`);
  await expect.poll(() => browser.read(() => el.lot.roofReport().faces[0].pitch)).toBeCloseTo(50);
  expect(await coloursAt([15, 1, 17], [7, 0, 15])).toEqual([expect.not.stringMatching("green"), "green"]);
});

test("the menu exports a valid GLB", async () => {
  await press("Menu");
  await press("Export");
  await press("3D model (GLB)");
  await browser.until(() => window.lastDownload?.name.endsWith(".glb"));
  const bytes = await browser.read(async () => {
    const response = await fetch(lastDownload.url);
    return [...new Uint8Array(await response.arrayBuffer())];
  });
  const { issues, info } = await validator.validateBytes(Uint8Array.from(bytes));
  expect(issues.numErrors).toBe(0);
  expect(info.totalTriangleCount).toBeGreaterThan(0);
});

test("the sheets reach the printer at their paper's size", async () => {
  const printed = await browser.read(async () => {
    // WebDriver cannot close the dialog, so the frame's `print` is replaced as the frame is added.
    let prints = 0;
    document.body.append = (frame) => {
      delete document.body.append;
      document.body.append(frame);
      frame.contentWindow.print = () => prints++;
    };
    const { printSheets } = await import(new URL("dist/element.js", location.href));
    const sheets = await el.lot.exportSheets({ paper: "A3" });
    printSheets(sheets);
    await new Promise((resolve) => setTimeout(resolve, 300));
    const pages = [...document.querySelector("iframe").contentDocument.querySelectorAll("div")];
    const millimetres = pages.map((page) => Math.round((page.offsetHeight * 25.4) / 96));
    return { prints, millimetres, count: sheets.length };
  });
  expect(printed.count).toBeGreaterThan(4);
  expect(printed).toMatchObject({ prints: 1, millimetres: Array(printed.count).fill(296) });
});

test("a new release is offered, and the lot is back after the reload", async () => {
  await browser.until(() => navigator.serviceWorker.controller !== null);
  const before = await hash();
  appendFileSync(join(site, "page.js"), "\nwindow.isNewRelease = true;");
  await buildServiceWorker(site);
  await browser.read(() => document.dispatchEvent(new Event("visibilitychange")));
  await browser.until(() => document.querySelector("#update button") !== null);
  expect(await browser.read(async () => (await fetch("page.js")).text())).not.toContain("isNewRelease");
  await keepPicture("prompt.png");

  await press("Reload");
  // A script fails if the page goes while it runs.
  await expect(async () => expect(await browser.read(() => window.isNewRelease)).toBe(true)).toPass();
  await ready();
  expect([await roofCount(), await hash()]).toEqual([1, before]);
});

test("it opens with the server gone", async () => {
  const before = await hash();
  server.close();
  await visit();
  expect([await roofCount(), await hash()]).toEqual([1, before]);
});
