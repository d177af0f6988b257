// Finding one's way: the modes, the search, the guided build, and panels that keep off the work.
import { readdirSync } from "node:fs";
import { readDeclarations } from "../../scripts/declared.js";
import { expect, test } from "./user.js";

test.use({ viewport: { width: 1280, height: 720 } });

async function fillWindow(user, attributes = "") {
  await user.visitMarkup(`<ridgepole-lot quality="low" scenery="studio" ${attributes}></ridgepole-lot>`);
  await user.read(() => Object.assign(el.style, { position: "fixed", inset: 0, height: "auto" }));
  await user.read(() => el.focus());
}

async function search(user, text) {
  await user.keys("/");
  await user.page.getByRole("combobox", { name: "Search tools and commands" }).fill(text);
  return user.page.locator("[role=option]").first();
}

for (const lang of ["en", "de", "fr", "es"]) {
  test(`every mode fits at 1280 by 720 in ${lang}`, async ({ user, page }) => {
    await fillWindow(user, `lang="${lang}"`);
    const modes = await page.locator(".modes [role=tab]").all();
    expect(modes).toHaveLength(5);
    for (const mode of modes) {
      await mode.click();
      const bars = await page.locator(".modes, .shelf .tools, .top, .view").all();
      for (const bar of bars) expect(await bar.evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
    }
  });
}

test("the search finds every tool by its name, and commands, pieces and materials by other words", async ({
  user,
  page,
}) => {
  await fillWindow(user);
  const unfound = await user.read(
    async (names) => {
      const taken = [];
      for (const name of names) {
        el.dispatchEvent(new KeyboardEvent("keydown", { key: "k", ctrlKey: true }));
        await Promise.resolve();
        const field = el.shadowRoot.querySelector(".search input");
        field.value = name;
        field.dispatchEvent(new Event("input"));
        await Promise.resolve();
        el.shadowRoot.querySelector("[role=option]").click();
        taken.push(el.tool);
      }
      return names.filter((name, index) => taken[index] !== name);
    },
    (await readDeclarations()).tools.map(({ name }) => name),
  );
  expect(unfound).toEqual([]);

  await expect(await search(user, "feet")).toContainText("Imperial units");
  await user.keys("Enter");
  expect(await user.read(() => el.units)).toBe("imperial");
  await (await search(user, "armchairs")).click();
  await expect(page.getByRole("button", { name: "Armchair", exact: true })).toHaveAttribute("aria-pressed", "true");
  await (await search(user, "parquet")).click();
  expect(await user.read(() => el.tool)).toBe("floor");
  await (await search(user, "lot size")).click();
  await expect(page.getByRole("dialog", { name: "Menu" }).getByLabel("Width")).toBeVisible();
  await user.keys("Escape");

  const phrases = { "gabled roof": "Gable", "take a photo": "Photo mode", "picket fence": "Fence", cottage: "Cottage" };
  for (const [phrase, first] of Object.entries(phrases)) {
    await expect(await search(user, phrase)).toContainText(first);
    await user.keys("Escape");
  }
  await expect(await search(user, "mirror")).toContainText("Select something first");
  await user.keys("Escape");
  await user.read(() => (el.selection = [el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] })]));
  await search(user, "rotate");
  await user.keys("ArrowDown", "Enter");
  expect((await user.selected()).yaw).toBe(45);
});

test("the search offers nothing that the host has left out", async ({ user, page }) => {
  await fillWindow(user, 'tools="roofs walls" hide="export units walk"');
  for (const text of ["GLB", "imperial", "first person", "sofa", "brick", "paste"]) {
    await search(user, text);
    await expect(page.getByRole("dialog", { name: "Search" }), text).toContainText("Nothing is called that");
    await user.keys("Escape");
  }
  await user.read(() => (el.hide = "search"));
  await user.keys("/");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the view makes way for the inspector and the reports, but never for a script", async ({ user, page }) => {
  await fillWindow(user);
  const view = { target: [10, 0, 16], bearing: 0, tilt: 50, distance: 30 };
  const isClear = async (point) =>
    (await user.pixel(point)).x < (await page.locator(".chrome > .side").boundingBox()).x;
  await user.read((camera) => (el.camera = camera), view);
  await user.take("Roofs", "Hip");
  await user.drag([13, 0, 13], [22, 0, 18]);
  await expect.poll(() => isClear([22.5, 0, 18.5])).toBe(true);

  await user.read((camera) => Object.assign(el, { selection: [], camera }), view);
  await user.read(() => (el.selection = el.lot.list().map(({ id }) => id)));
  await expect(page.locator(".panel")).toBeVisible();
  expect(await user.read(() => el.camera)).toEqual(view);
  await user.press("Roof report");
  await expect.poll(() => isClear([22.5, 0, 18.5])).toBe(true);
});

test("a first visit offers the guided build, which ends inside a roofed and furnished house", async ({
  user,
  page,
}) => {
  const guide = page.getByRole("region", { name: "Guided build" });
  await user.visit();
  await user.read(() => (el.quality = "low"));
  await user.press("Show me");
  await expect(guide).toContainText("Draw a room");
  await user.drag([12, 0, 13], [18, 0, 18]);
  await expect(guide).toContainText("Add a door");
  await user.click([15, 1, 18.1]);
  await expect(guide).toContainText("Let the light in");
  await user.keys("Control+z");
  await expect(guide).toContainText("Add a door");
  await user.press("Do it for me");
  await expect(guide).toContainText("Let the light in");
  for (const x of [13, 17]) await user.click([x, 1.4, 18.1]);
  await expect(guide).toContainText("Furnish it");
  await user.click([15, 0, 15]);
  await expect(guide).toContainText("Put a roof on");
  await user.click([15, 2, 18.1]);
  await user.press("Chalet");
  await user.press("Step inside");
  await expect(guide).toContainText("Welcome home");
  const home = await user.read(() => {
    const [x, , z] = el.walker.at;
    const counts = ["auto-roof", "object"].map((type) => el.lot.list(type).length);
    return { area: el.lot.roomAt({ level: 1, at: [x, z] }).area, roofs: counts[0], isFurnished: counts[1] > 5 };
  });
  expect(home).toEqual({ area: 30, roofs: 1, isFurnished: true });
  await user.press("Back to building");
  await expect(guide).toBeHidden();
  expect(await user.read(() => el.hide)).toBeNull();
});

test("the guide is offered once, and the menu leads to it, to the examples and to the reference", async ({
  user,
  page,
}) => {
  await user.visit();
  await user.press("Skip");
  await user.visit();
  await user.press("Menu");
  await expect(page.getByRole("region", { name: "Guided build" })).toBeHidden();
  const linked = async (name) => page.request.get(await page.getByRole("link", { name }).evaluate(({ href }) => href));
  expect(await (await linked("API reference")).text()).toContain("RidgepoleElement");
  const examples = await linked("Embedding examples");
  const pages = [...(await examples.text()).matchAll(/href="([\w-]+\.html)"/g)].map(([, file]) => file);
  expect(pages.toSorted()).toEqual(readdirSync("examples").filter((file) => /(?<!index)\.html$/.test(file)));
  await user.press("Guided build");
  await expect(page.getByRole("region", { name: "Guided build" })).toContainText("Draw a room");
});
