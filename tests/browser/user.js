// A user at the page: real pointer and key input, aimed at points of the lot.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/setup.js";

export { expect };

/** Where the tool bar has each group of tools. */
const PLACES = {
  Walls: { mode: "Build", tab: "Walls" },
  Openings: { mode: "Build", tab: "Doors & windows" },
  Stairs: { mode: "Build", tab: "Stairs & porch" },
  Buildings: { mode: "Build", tab: "Buildings" },
  Roofs: { mode: "Roofs" },
  Furniture: { mode: "Furnish" },
  Paint: { mode: "Furnish" },
  Garden: { mode: "Garden" },
  Ground: { mode: "Garden" },
  Shapes: { mode: "More", tab: "Shapes" },
  Measure: { mode: "More", tab: "Measure" },
  Arrange: { mode: "More", tab: "Arrange" },
};

export class User {
  constructor(page, site) {
    Object.assign(this, { page, site });
  }

  async ready() {
    await this.page.evaluate(async () => {
      await customElements.whenDefined("ridgepole-lot");
      window.ridgepole = await import("/dist/element.js");
      window.el = document.querySelector("ridgepole-lot");
      await window.el?.ready;
    });
  }

  async visit(path = "") {
    await this.page.goto(this.site + path);
    await this.ready();
  }

  /** A page of one's own beside the package, under a strict policy. */
  async visitMarkup(body) {
    const headers = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'" };
    const html = `<!doctype html><html lang="en"><title>Test</title><link rel="icon" href="data:,"><script type="module" src="/dist/element.js"></script>${body}`;
    await this.page.route("**/own.html", (route) => route.fulfill({ contentType: "text/html", headers, body: html }));
    await this.visit("own.html");
  }

  async newLot() {
    await this.visit();
    const isPhone = this.page.viewportSize().width < 600;
    if (isPhone) await this.press("Menu");
    await this.press("New lot");
    await this.until(() => el.lot.list().length === 0);
    if (!isPhone) await this.page.getByRole("tab", { name: "Roofs" }).click();
    await this.read(() => el.focus());
    await this.read(() => (el.camera = { target: [16, 0, 17], bearing: 345, tilt: 50, distance: 42 }));
  }

  read(script, argument) {
    return this.page.evaluate(script, argument);
  }

  until(script, argument) {
    return expect.poll(() => this.read(script, argument)).toBe(true);
  }

  hash() {
    return this.read(() => el.lot.hash());
  }

  selected() {
    return this.read(() => el.lot.get(el.selection[0]));
  }

  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).first().click();
  }

  async take(group, tool) {
    const { mode, tab } = PLACES[group];
    for (const name of tab ? [mode, tab] : [mode]) await this.page.getByRole("tab", { name, exact: true }).click();
    await this.press(tool);
  }

  async type(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.page.keyboard.press("Enter");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A place is a point of the lot, or a handle's name. */
  pixel(place) {
    return this.read(
      (at) => (typeof at === "string" ? el.handles().find(({ name }) => name === at) : el.project(at)),
      place,
    );
  }

  async point(place, steps = 1) {
    const { x, y } = await this.pixel(place);
    await this.page.mouse.move(x, y, { steps });
  }

  async hold(from, to) {
    await this.point(from);
    await this.page.mouse.down();
    if (to) await this.point(to, 2);
  }

  async drag(from, to, key) {
    if (key) await this.page.keyboard.down(key);
    await this.hold(from, to);
    await this.page.mouse.up();
    if (key) await this.page.keyboard.up(key);
  }

  click(place, key) {
    return this.drag(place, undefined, key);
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return Buffer.concat(await (await file.createReadStream()).toArray());
  }

  /** `content` is text or a Buffer. */
  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, part]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([part], fileName));
        return transfer;
      },
      [name, typeof content === "string" ? content : new Uint8Array(content)],
    );
    await this.page.locator(".surface").dispatchEvent("drop", { dataTransfer });
  }

  /** The colour on screen at a point of the lot. */
  async colourAt(point) {
    const { x, y } = await this.pixel(point);
    const picture = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return this.read(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
        const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
        return red > green + 25
          ? "red"
          : green > red + 15 && green > blue + 15
            ? "green"
            : blue > red + 25
              ? "blue"
              : "grey";
      },
      [...picture],
    );
  }
}

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve(`${root}site`, 0);
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  user: async ({ page, context, site }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on(
      "console",
      (message) => /Content Security Policy|panicked|GL_INVALID/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) => request.url().startsWith("http") && !request.url().startsWith(site) && faults.push(request.url()),
    );
    await use(new User(page, site));
    expect(faults).toEqual([]);
  },
});
