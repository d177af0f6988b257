import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "./user.js";

const placeRoof = (x) => el.lot.placeRoof({ kind: "gable", level: 1, at: [x, 10] });

async function whitePng(user) {
  const bytes = await user.read(async () => {
    const context = Object.assign(new OffscreenCanvas(2, 2).getContext("2d"), { fillStyle: "white" });
    context.fillRect(0, 0, 2, 2);
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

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
  await user.read(() => {
    const shared = Object.getPrototypeOf(el.lot);
    const { importHeightMap } = shared;
    shared.importHeightMap = function (...given) {
      window.shown = el.shadowRoot.querySelector(".notice")?.textContent;
      importHeightMap.apply(this, given);
    };
  });
  await user.take("Ground", "Raise");
  await page.getByText("Height map", { exact: true }).click();
  await user.type("Height of white", "3");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.press("Import a grey PNG or JPEG")]);
  await chooser.setFiles({ name: "white.png", mimeType: "image/png", buffer: await whitePng(user) });
  await user.until(() => el.lot.groundHeight([5, 5]) === 3);
  expect(await user.read(() => window.shown)).toContain("Reading the height map");
});

test("a picture that is dropped replaces the ground only after a question, and undo brings it back", async ({
  user,
  page,
}) => {
  await user.newLot();
  await user.read(() => {
    el.lot.beginStroke({ operation: "raise", radius: 3, strength: 1 }, [9, 9]);
    el.lot.endStroke();
  });
  const [sculpted, picture] = [await user.hash(), await whitePng(user)];
  await user.drop("Screenshot.png", picture);
  await expect(page.getByRole("alertdialog")).toContainText(
    /"Screenshot.png", or shape the ground of "New lot".*been sculpted/s,
  );
  await user.keys("Escape");
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
  expect(await user.hash()).toBe(sculpted);

  await user.drop("Screenshot.png", picture);
  await user.press("Replace the ground");
  await user.until(() => el.lot.groundHeight([25, 25]) === 10);
  await user.keys("Control+z");
  expect(await user.hash()).toBe(sculpted);
});

test("an error card goes with its cause and with its lot", async ({ user, page }) => {
  const cards = page.locator(".notice");
  await user.newLot();
  await user.read(() => (el.selection = [el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] })]));
  const remedies = [
    () => user.type("Height", "2"),
    () => user.press("Undo"),
    () => user.read(() => void (el.selection = [el.lot.placeRoof({ kind: "hip", level: 1, at: [6, 6] })])),
    () => user.press("New lot"),
  ];
  for (const remedy of remedies) {
    await user.type("Height", "-4");
    await expect(cards).toHaveCount(1);
    await remedy();
    await expect(cards).toHaveCount(0);
  }
  await user.drop("house.geojson", readFileSync("examples/house.geojson", "utf8"));
  await expect(cards).toContainText("Buildings imported");
  await user.press("New lot");
  await expect(cards).toHaveCount(0);
});

test("a style or a roof kind of one lot does not block the tools in the next", async ({ user }) => {
  await user.visitMarkup(`<ridgepole-lot autosave="test"></ridgepole-lot>`);
  await user.read(() => {
    el.lot.defineStyle({ ...el.lot.styleDefinitions()[1], name: "mine" });
    el.lot.defineRoofKind({ ...el.lot.roofKinds()[0], name: "barn" });
    el.setTool("style", { style: "mine" });
    el.setTool("building", { spec: { style: "mine" } });
    window.first = ridgepole.Lot.load(el.lot.save());
    el.lot = new ridgepole.Lot();
    el.camera = { tilt: 60 };
  });
  const style = () => user.read(() => el.lot.list("building")[0]?.style);
  await user.drag([12, 0, 12], [18, 0, 18]);
  expect(await style()).toBe("cottage");
  await user.read(() => void (el.tool = "style"));
  await user.click([15, 3, 18]);
  expect(await style()).toBe("farmhouse");

  await user.read(() => void Object.assign(el, { lot: first, tool: "building", camera: { tilt: 60 } }));
  await user.drag([12, 0, 12], [18, 0, 18]);
  expect(await style()).toBe("mine");
  expect(await user.read(() => Object.assign(el, { tool: "barn", lot: new ridgepole.Lot() }).tool)).toBe("select");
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

test("the page says where the last lot went, and remembers the units and the hour", async ({ user, page }) => {
  await user.visit();
  await user.read(placeRoof, 3);
  await user.read(() => void Object.assign(el, { units: "imperial", hour: 8 }));
  await user.press("New lot");
  await expect(page.getByText('"My first lot" is kept in My lots.')).toBeVisible();
  await user.visit();
  expect(await user.read(() => [el.units, el.hour])).toEqual(["imperial", 8]);
});
