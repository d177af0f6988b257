import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { User, expect, test } from "./user.js";

const AUTOSAVING = `<ridgepole-lot autosave="test"></ridgepole-lot>`;
const placeRoof = (x) => el.lot.placeRoof({ kind: "gable", level: 1, at: [x, 10] });

/** Reads the stored file, and writes one if it is given. */
const storedFile = (file) =>
  new Promise((resolve) => {
    indexedDB.open("ridgepole").addEventListener("success", ({ target: { result } }) => {
      const store = result.transaction("lots", "readwrite").objectStore("lots");
      if (file) store.put({ file, stamp: "other" }, "test");
      store.get("test").addEventListener("success", ({ target }) => resolve(target.result?.file ?? ""));
    });
  });

test("files are saved and dropped, and a bad one leaves the lot as it is", async ({ user, page }) => {
  await user.visit();
  await user.press("Menu");
  const [saved, hash] = [String(await user.download("Save to a file")), await user.hash()];
  await user.drop("house.geojson", readFileSync("examples/house.geojson", "utf8"));
  await expect(page.getByText("Buildings imported: 1")).toBeVisible();
  await user.until(() => el.lot.list("building").length === 1);
  await user.drop("cut.json", saved.slice(0, 500));
  await expect(page.getByText(/cut short.*line \d+/)).toBeVisible();
  expect(await user.read(() => el.lot.list().length)).toBe(1);
  await user.drop("mine.json", saved);
  await expect.poll(() => user.hash()).toBe(hash);
});

test("a map import that is cancelled in its last stage leaves the lot as it is", async ({ user, page }) => {
  await user.visit();
  const hash = await user.hash();
  await user.read(() => {
    const shared = Object.getPrototypeOf(el.lot);
    const { prepare } = shared;
    shared.prepare = function (options) {
      const held = new Promise((resolve) => (window.resume = resolve));
      return (window.prepared = held.then(() => prepare.call(this, options)));
    };
  });
  await user.drop("house.geojson", readFileSync("examples/house.geojson", "utf8"));
  await user.until(() => "resume" in window);
  await user.press("Cancel");
  expect(await user.read(() => (resume(), prepared.catch((error) => error.name)))).toBe("AbortError");
  await expect(page.getByText(/Importing|imported/)).toHaveCount(0);
  expect(await user.hash()).toBe(hash);
});

test("a height map is imported from the brush's panel, behind a notice", async ({ user, page }) => {
  await user.newLot();
  const white = await user.read(async () => {
    const shared = Object.getPrototypeOf(el.lot);
    const { importHeightMap } = shared;
    shared.importHeightMap = function (...given) {
      window.shown = el.shadowRoot.querySelector(".notice")?.textContent;
      importHeightMap.apply(this, given);
    };
    const context = Object.assign(new OffscreenCanvas(2, 2).getContext("2d"), { fillStyle: "white" });
    context.fillRect(0, 0, 2, 2);
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  });
  await user.take("Ground", "Raise");
  await page.getByText("Height map", { exact: true }).click();
  await user.type("Height of white", "3");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.press("Import a grey PNG")]);
  await chooser.setFiles({ name: "white.png", mimeType: "image/png", buffer: Buffer.from(white) });
  await user.until(() => el.lot.groundHeight([5, 5]) === 3);
  expect(await user.read(() => window.shown)).toContain("Reading the height map");
});

test("a share link opens beside the visitor's own lots, which have names and thumbnails", async ({ user, page }) => {
  await user.visit();
  await user.press("Share");
  const [link, shared] = [await page.getByLabel("Link").inputValue(), await user.hash()];
  await user.newLot();
  await user.read(placeRoof, 10);
  const own = await user.hash();
  await page.goto(link);
  await expect.poll(() => user.hash()).toBe(shared);
  await user.press("My lots");
  await expect(page.getByRole("button", { name: "Open New lot" }).locator("img")).toHaveAttribute("src", /^data:image/);
  await user.press("Open New lot");
  await expect.poll(() => user.hash()).toBe(own);

  await page.goto(link.slice(0, -40));
  await expect(page.getByText("cut short")).toBeVisible();
  await page.goto(`${user.site}#lot=${deflateSync(Buffer.alloc(40e6, " ")).toString("base64url")}`);
  await expect(page.getByText("limit of 32 MB")).toBeVisible();
  expect(await user.hash()).toBe(own);
});

test("two tabs on one lot do not overwrite each other silently", async ({ user, context, site }) => {
  const other = new User(await context.newPage(), site);
  await user.visitMarkup(AUTOSAVING);
  await other.visitMarkup(AUTOSAVING);
  await user.read(placeRoof, 10);
  await expect.poll(() => user.read(storedFile)).toContain("[10,10]");
  await other.read(placeRoof, 20);
  await expect(other.page.getByText("changed in another tab")).toBeVisible();
  await other.press("Load theirs");
  await expect.poll(() => other.hash()).toBe(await user.hash());
});

test("an autosave that does not open is never written over", async ({ user, page }) => {
  await user.visitMarkup(AUTOSAVING);
  await user.read(storedFile, "{damaged");
  await user.visit("own.html");
  await user.read(placeRoof, 10);
  await expect(page.getByText("could not be opened")).toBeVisible();
  await user.visit("own.html");
  expect(await user.read(storedFile)).toBe("{damaged");
});

for (const [state, name] of [
  ["full", "QuotaExceededError"],
  ["blocked", "SecurityError"],
]) {
  test(`storage that is ${state} is said on screen, with a download`, async ({ user, page }) => {
    await user.visitMarkup(AUTOSAVING);
    await user.read((cause) => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("refused", cause);
      };
    }, name);
    await user.read(placeRoof, 10);
    await expect(page.getByText(`storage is ${state}`)).toBeVisible();
    expect(JSON.parse(await user.download("Download")).entities).toHaveLength(1);
  });
}

test("an edit made as the page closes is there when it opens again", async ({ user, page }) => {
  await user.visitMarkup(AUTOSAVING);
  for (const x of [8, 20]) {
    const closing = page.waitForEvent("load");
    const hash = await user.read((at) => {
      // As when the page is gone before IndexedDB answers.
      IDBObjectStore.prototype.get = () => ({});
      el.lot.placeRoof({ kind: "gable", level: 1, at: [at, 10] });
      setTimeout(() => location.reload());
      return el.lot.hash();
    }, x);
    await closing;
    await user.ready();
    expect(await user.hash()).toBe(hash);
  }
  expect(await user.read(() => Object.keys(localStorage).filter((key) => key.includes("unsaved")))).toEqual([]);
});

test("the page says where the last lot went, and remembers the units and the hour", async ({ user, page }) => {
  await user.visit();
  await user.read(placeRoof, 3);
  await user.read(() => void Object.assign(el, { units: "imperial", hour: 8 }));
  await user.press("New lot");
  await expect(page.getByText('"My first lot" is kept in My lots.')).toBeVisible();
  await user.visit();
  expect(await user.read(() => [el.units, el.hour])).toEqual(["imperial", 8]);
});
