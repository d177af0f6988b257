// The bars, the hints and the choosers on a touch screen.
import { expect, test } from "./user.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test.beforeEach(async ({ user }) => {
  const viewport = '<meta name="viewport" content="width=device-width">';
  await user.visitMarkup(`${viewport}<ridgepole-lot quality="low" scenery="studio"></ridgepole-lot>`);
  await user.read(() => Object.assign(el.style, { position: "fixed", inset: 0, height: "auto" }));
});

test("the bars show where there is more and what is chosen, and the view bar fits on its side", async ({
  user,
  page,
}) => {
  const tabs = page.getByRole("tablist");
  await expect(tabs).toHaveAttribute("data-more-after");
  await expect(tabs).not.toHaveAttribute("data-more-before");
  await user.read(() => el.setTool("pond"));
  await expect(tabs).toHaveAttribute("data-more-before");
  await expect(page.getByRole("tab", { name: "Garden" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Pond", exact: true })).toBeInViewport({ ratio: 0.95 });
  await page.setViewportSize({ width: 844, height: 390 });
  const buttons = await page.getByRole("toolbar", { name: "View" }).getByRole("button").all();
  expect(buttons.length).toBeGreaterThan(9);
  for (const button of buttons) await expect(button).toBeInViewport({ ratio: 1 });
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
