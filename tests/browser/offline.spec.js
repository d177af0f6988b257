// The page as an installed app: offline, and through a new release. It is served from a sub-folder.
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../scripts/serve.js";
import { buildServiceWorker } from "../../scripts/service-worker.js";
import { root } from "../../scripts/setup.js";
import { Tab, expect, installFaults } from "./tabs.js";
import { test as base } from "./user.js";

/** A file that the page may fetch long after it has loaded, as it does a language. */
const LATE_FILE = "dist/languages/late.js";

/** A web host with a copy of the site. */
class Host {
  top = mkdtempSync(join(tmpdir(), "ridgepole-host-"));
  folder = join(this.top, "apps/house");

  async start() {
    cpSync(join(root, "site"), this.folder, { recursive: true });
    mkdirSync(join(this.folder, "dist/languages"), { recursive: true });
    await this.release("first");
    this.server = await serve(this.top, 0);
    this.url = `${this.server.url}apps/house/`;
  }

  async release(name) {
    for (const script of ["page.js", "dist/element.js"])
      appendFileSync(join(this.folder, script), `\n(globalThis.releases ??= {})["${script}"] = "${name}";`);
    writeFileSync(join(this.folder, LATE_FILE), name);
    await buildServiceWorker(this.folder);
  }
}

class App extends Tab {
  async ready() {
    await this.page.waitForFunction(() => (window.el = document.querySelector("ridgepole-lot"))?.lot);
  }

  /** Waits until the worker has the site, and serves this tab from it. */
  isKept() {
    return this.until(async () => {
      const { controller } = navigator.serviceWorker;
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
      return controller !== null && requests.some(({ url }) => url.includes("open-tabs"));
    });
  }

  /** The releases that the tab's scripts are of, and a file that it fetches now. */
  releases() {
    return this.read(async (late) => {
      const response = await fetch(late);
      return [...new Set([...Object.values(releases), await response.text()])];
    }, LATE_FILE);
  }

  /** Coming back to the tab makes it look for a new version. */
  comeBack() {
    return this.read(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  get prompt() {
    return this.page.locator("#update");
  }

  async reloadBy(action) {
    await Promise.all([this.page.waitForEvent("load"), action()]);
    await this.ready();
  }
}

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.server.close();
    rmSync(host.top, { recursive: true });
  },
  openApp: async ({ context, host }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    await context.addInitScript(installFaults);
    await use(async (path = "") => {
      const app = new App(await context.newPage(), host.url);
      await app.visit(path);
      return app;
    });
    expect(faults).toEqual([]);
  },
  /** A tab on its first visit. */
  app: async ({ openApp }, use) => {
    const app = await openApp();
    await app.isKept();
    await use(app);
  },
});

test.use({ serviceWorkers: "allow" });

async function offerSecondRelease(host, app) {
  await host.release("second");
  await app.comeBack();
  await expect(app.prompt).toContainText("A new version is ready.");
}

test("the browser accepts the manifest, and each icon is a PNG of its size", async ({ app, host, context }) => {
  const browser = await context.newCDPSession(app.page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Ridgepole", startUrl: host.url, scope: host.url, display: "kStandalone" });

  const forApple = await app.read(() => document.querySelector("[rel=apple-touch-icon]").href);
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { url, sizes } of [...manifest.icons, { url: forApple, sizes: "180x180" }]) {
    const png = await (await context.request.get(url)).body();
    expect(`${png.toString("ascii", 1, 4)} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(`PNG ${sizes}`);
  }
});

test("after one visit it works with no server", async ({ app, host, openApp }) => {
  await expect(app.prompt).toBeEmpty();
  host.server.close();
  expect(await app.releases()).toEqual(["first"]);
  await app.page.goto("about:blank");
  // Without the stored lot, the cottage has to come from its file.
  const browser = await app.page.context().newCDPSession(app.page);
  await browser.send("Storage.clearDataForOrigin", { origin: new URL(host.url).origin, storageTypes: "indexeddb" });

  const offline = await openApp("index.html?from=home");
  expect(await offline.read(() => el.lot.rooms(1).length)).toBe(4);
  expect(await offline.releases()).toEqual(["first"]);
  await offline.showLots();
  await offline.switchBy(() => offline.page.locator(".tile:has(img[src$='street.jpg'])").click());
  await offline.build("#offline");
  await offline.reloadBy(() => offline.page.reload());
  await offline.shows("#offline");
});

test("a new release waits to be asked for, and each tab keeps to its own", async ({ app, host, openApp }) => {
  const other = await openApp();
  await app.build("#before");
  await offerSecondRelease(host, app);
  await expect(other.prompt).toContainText("A new version is ready.");
  expect([await app.releases(), await other.releases()]).toEqual([["first"], ["first"]]);

  await app.reloadBy(() => app.press("Reload"));
  expect([await app.releases(), await other.releases()]).toEqual([["second"], ["first"]]);
  await app.shows("#before");
  await expect(app.prompt).toBeEmpty();

  await other.press("Later");
  await expect(other.prompt).toBeEmpty();
  await other.build("#after");
  await app.shows("#before", "#after");
  expect(await other.releases()).toEqual(["first"]);

  await other.page.close();
  await app.reloadBy(() => app.page.reload());
  await app.until(async () => (await caches.keys()).length === 1);
});

test("Reload waits for an edit that is being saved", async ({ app, host }) => {
  await offerSecondRelease(host, app);
  await app.reloadBy(() =>
    app.read(() => {
      el.lot.addShape({ kind: "box", level: 1, at: [5, 5], name: "#last" });
      document.querySelector("#update button").click();
      sessionStorage.said = document.querySelector("#update p").textContent;
      addEventListener("beforeunload", () => (sessionStorage.left = el.saveStatus.state));
    }),
  );
  expect(await app.read(() => sessionStorage.said)).toBe("Saving your lot first…");
  expect(await app.read(() => sessionStorage.left)).toBe("saved");
  expect(await app.releases()).toEqual(["second"]);
  await app.shows("#last");
});

test("Reload says why not while the lot cannot be saved, and has to be asked for again", async ({ app, host }) => {
  await offerSecondRelease(host, app);
  await app.refuseWrites("QuotaExceededError");
  await app.mark("#unsaved");
  await app.press("Reload");
  await expect(app.prompt).toContainText("Not reloaded: your lot is not saved, because this browser's storage is full");

  await app.refuseWrites();
  await app.build("#saved");
  await expect(app.prompt).not.toContainText("Not reloaded");
  expect(await app.releases()).toEqual(["first"]);
  await app.reloadBy(() => app.press("Reload"));
  await app.shows("#unsaved", "#saved");
});

test("Reload says why not while the lot is in conflict", async ({ app, host, openApp }) => {
  await app.build("#both");
  await app.deafen();
  await (await openApp()).build("#theirs");
  await app.mark("#mine");
  await app.reaches("conflict");
  await offerSecondRelease(host, app);
  await app.press("Reload");
  await expect(app.prompt).toContainText("Not reloaded: another tab has changed this lot.");
  expect(await app.releases()).toEqual(["first"]);
});

test("a release that is only half uploaded is not taken", async ({ app, host }) => {
  await host.release("second");
  writeFileSync(join(host.folder, LATE_FILE), "first");
  const outcome = await app.read(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  await app.reloadBy(() => app.page.reload());
  expect(await app.releases()).toEqual(["first"]);

  writeFileSync(join(host.folder, LATE_FILE), "second");
  await app.comeBack();
  await expect(app.prompt).toContainText("A new version is ready.");
});

test("the examples and the reference come from the server", async ({ app, host }) => {
  appendFileSync(join(host.folder, "dist/element.js"), `\nglobalThis.isFresh = true;`);
  await app.visit("examples/embed.html");
  expect(await app.read(() => [navigator.serviceWorker.controller !== null, window.isFresh])).toEqual([true, true]);

  appendFileSync(join(host.folder, "reference/index.html"), "<p>Just added</p>");
  await app.page.goto(`${host.url}reference/`);
  await expect(app.page.getByText("Just added")).toBeAttached();
});

test("the element alone registers no worker", async ({ openApp }) => {
  const example = await openApp("examples/embed.html");
  expect(await example.read(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("the worker gives the address up once the site has gone from it", async ({ app, host }) => {
  rmSync(join(host.folder, "service-worker.js"));
  writeFileSync(join(host.folder, "index.html"), "<title>Something else</title>");
  await app.comeBack();
  await app.until(async () => (await navigator.serviceWorker.getRegistration()) === undefined);
  await app.page.reload();
  await expect(app.page).toHaveTitle("Something else");
});
