import axe from "axe-core";
import { expect, test } from "./user.js";

test("the keyboard alone places a roof and a room and nudges a handle, and changes are announced", async ({
  user,
  page,
}) => {
  await user.newLot();
  await user.keys("r", "ArrowRight", "ArrowUp", "Enter");
  expect(await user.selected()).toMatchObject({ kind: "gable", at: [17, 16] });
  await expect(page.locator(".spoken")).toContainText("Gable roof");
  await expect(page.getByRole("button", { name: "Front handle", exact: true })).toBeAttached();
  await user.keys("Tab", "ArrowUp", "Shift+Tab", "Shift+ArrowLeft");
  expect(await user.selected()).toMatchObject({ front: 4, at: [16, 16] });
  await user.keys("Delete", "b", "Space", "ArrowRight", "ArrowRight", "Space");
  expect(await user.read(() => el.lot.list())).toMatchObject([{ from: [17, 16], to: [19, 16] }]);
  await user.keys("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Move the grid cursor");
});

test("length fields take metres, centimetres, feet and inches", async ({ user, page }) => {
  await user.newLot();
  await user.read(() => (el.selection = [el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] })]));
  for (const [text, metres] of [
    ["2,5", 2.5],
    ["240 cm", 2.4],
    [`8' 6"`, 2.591],
    ["6 1/2 in", 0.165],
    ["7ft 3", 2.21],
    ["tall", 2.21],
    ["-4", 2.21],
  ]) {
    await user.type("Height", text);
    expect((await user.selected()).height, text).toBe(metres);
  }
  await expect(page.getByText("height: must be from")).toBeVisible();
  await user.read(() => el.setAttribute("units", "imperial"));
  await expect(page.getByLabel("Height", { exact: true })).toHaveValue(`7' 3"`);
});

test("axe-core finds nothing, in light or dark", async ({ user, page }) => {
  const violations = async () =>
    (await user.read(() => window.axe.run())).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  await user.visit();
  await user.read(axe.source);
  await user.read(() => (el.selection = [el.lot.list("roof")[0].id]));
  await user.press("Roof report");
  await user.press("Menu");
  expect(await violations()).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await user.take("Paint", "Floor");
  await user.keys("?");
  expect(await violations()).toEqual([]);
  await user.press("My lots");
  await expect(page.getByRole("heading", { name: "Examples" })).toBeVisible();
  expect(await violations()).toEqual([]);
  await user.press("Close");
  await user.read(() => el.lot.placeRoof({ kind: "gable", level: 1, at: [4, 4] }));
  await page.locator(".save-state").click();
  await expect(page.getByRole("heading", { name: "Earlier versions" })).toBeVisible();
  expect(await violations()).toEqual([]);
  await user.press("My lots");
  await user.press("Delete My first lot");
  expect(await violations()).toEqual([]);
  await user.press("Move to the bin");
  await page.getByText("Bin (1)").click();
  expect(await violations()).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  /** Each frame is a list of fingers. */
  async function touch(page, frames) {
    const session = await page.context().newCDPSession(page);
    for (const [index, fingers] of frames.entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : "touchMove",
        touchPoints: fingers.map(({ x, y }, id) => ({ x, y, id })),
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("fingers draw, take a handle from beside it, pinch, pan and orbit", async ({ user, page }) => {
    await user.newLot();
    const swipe = async (...places) =>
      touch(page, await Promise.all(places.map(async (place) => [await user.pixel(place)])));
    await user.read(() => (el.camera = { distance: 28 }));
    for (const name of ["Roofs", "Gable"]) await page.getByRole("button", { name, exact: true }).tap();
    await swipe([12, 0, 14], [15, 0, 16], [18, 0, 20]);
    const { x, y } = await user.pixel("right");
    await touch(page, [[{ x: x + 18, y }], [{ x: x + 30, y }], [{ x: x + 66, y }]]);
    expect(await user.selected()).toMatchObject({ at: [15, 17], left: 3, right: 5 });
    const [hash, before] = [await user.hash(), await user.read(() => el.camera)];
    await touch(
      page,
      [0, 20, 40].map((step) => [
        { x: 170 - step, y: 400 + step },
        { x: 230 + step, y: 400 + 2 * step },
      ]),
    );
    const after = await user.read(() => el.camera);
    expect([
      after.distance < before.distance,
      after.bearing !== before.bearing,
      after.target[2] !== before.target[2],
    ]).toEqual([true, true, true]);
    expect([await user.hash(), await user.read(() => document.documentElement.scrollWidth)]).toEqual([hash, 390]);
  });

  test("a finger works every sort of tool", async ({ user, page }) => {
    await user.newLot();
    await user.read(() => (el.camera = { target: [15.5, 0, 15], bearing: 0, tilt: 60, distance: 26 }));
    const gestures = [
      [
        "room",
        [
          [13, 0, 12],
          [19, 0, 17],
        ],
      ],
      [
        "wall",
        [
          [13, 0, 20],
          [16, 0, 20],
        ],
      ],
      [
        "erase",
        [
          [15, 0, 20],
          [16, 0, 20],
        ],
      ],
      ["door", [[16, 1, 17.1]]],
      ["stairs", [[17.5, 0, 23]]],
      ["column", [[19, 0, 19]]],
      ["paint", [[14, 1.5, 17.1]]],
      ["floor", [[15.5, 0, 22.5]]],
      ["auto-roof", [[16, 3, 17]]],
      ["chimney", [[16, 3.9, 16]]],
      [
        "box",
        [
          [12, 0, 22],
          [14, 0, 24],
        ],
        [[14, 1, 24]],
      ],
      ["demolish", [[13, 1, 23]]],
      [
        "building",
        [
          [14, 0, 22],
          [19, 0, 25],
        ],
      ],
      ["raise", [[20, 0, 20]]],
    ];
    for (const [tool, ...touches] of gestures) {
      const before = await user.read((name) => ((el.tool = name), el.lot.hash()), tool);
      // A brush opens its palette, which folds away once a material is picked.
      const material = { paint: "Stone", floor: "Tile" }[tool];
      if (material) await user.press(material);
      for (const places of touches)
        await touch(page, await Promise.all(places.map(async (place) => [await user.pixel(place)])));
      await expect.poll(() => user.hash(), { message: tool }).not.toBe(before);
    }
  });

  test("a swipe scrolls the page until the element is tapped", async ({ user, page }) => {
    await user.visit("examples/embed.html");
    await touch(
      page,
      [450, 400, 350, 300].map((y) => [{ x: 300, y }]),
    );
    await user.until(() => scrollY > 50);
  });
});
