// The bars, the hints and the choosers on a touch screen.
import { readDeclarations } from "../../scripts/declared.js";
import { expect, test } from "./user.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test.beforeEach(async ({ user }) => {
  const viewport = '<meta name="viewport" content="width=device-width">';
  await user.visitMarkup(`${viewport}<ridgepole-lot quality="low" scenery="studio"></ridgepole-lot>`);
  await user.read(() => Object.assign(el.style, { position: "fixed", inset: 0, height: "auto" }));
});

test("every mode and each of its tools is in sight without scrolling, upright and on its side", async ({
  user,
  page,
}) => {
  const allInSight = async (locator) => {
    const buttons = await locator.getByRole("button").all();
    for (const button of buttons) await expect(button).toBeInViewport({ ratio: 1 });
    return buttons.length;
  };
  expect(await allInSight(page.locator(".chrome"))).toBeGreaterThan(18);
  const tools = new Set(["Select"]);
  for (const mode of ["Build", "Roofs", "Furnish", "Garden", "More"]) {
    await user.press(mode);
    await allInSight(page.locator(".sheet"));
    for (const label of await page.locator(".sheet button").allInnerTexts())
      tools.add(label === "Demolish" ? label : `${mode} ${label}`);
  }
  expect(tools.size).toBe((await readDeclarations()).tools.length);

  await user.press("Garden");
  await user.press("Pond");
  await expect(page.locator(".sheet")).toBeHidden();
  await expect(page.getByRole("button", { name: "Garden: Pond" })).toBeVisible();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.getByRole("button", { name: "Grid" })).toBeVisible();
  expect(await allInSight(page.getByRole("toolbar", { name: "View" }))).toBeGreaterThan(9);
});

test("a catalogue opens with its tool, and folds away once a piece is picked", async ({ user, page }) => {
  await user.press("Furnish");
  await user.press("Catalogue");
  await expect(page.locator(".categories")).toHaveAttribute("data-more-after");
  await user.press("Armchair");
  await expect(page.locator(".pieces")).toBeHidden();
  await page.touchscreen.tap(200, 420);
  expect(await user.read(() => el.lot.list("object").map(({ kind }) => kind))).toEqual(["armchair"]);
});

test("hints name no keys, Turn shows what is held, and any file can be chosen", async ({ user, page }) => {
  await user.read(() => el.setTool("stairs"));
  await expect(page.locator(".hint")).toHaveText("Tap to place the stairs");
  await expect(page.getByRole("button", { name: "Keys" })).toBeHidden();

  await user.read(() => el.setTool("gable"));
  const [turn, outline] = [page.getByRole("button", { name: "Turn" }), page.locator(".overlay polyline").first()];
  await expect(outline).toHaveCount(0);
  await turn.tap();
  const before = await outline.getAttribute("points");
  await turn.tap();
  await expect(outline).not.toHaveAttribute("points", before);
  expect(await user.read(() => el.lot.list())).toEqual([]);

  await user.press("Menu");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.press("Open a lot or GeoJSON")]);
  expect(await chooser.element().getAttribute("accept")).toBeNull();
});
