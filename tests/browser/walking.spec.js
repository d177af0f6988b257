import { expect, test } from "./user.js";

const SMALL = { width: 480, height: 360 };

/** A fenced house of two storeys. Its gate, its door and its stairs are in one line. */
function house() {
  const outline = [
    [10, 6],
    [20, 6],
    [20, 16],
    [10, 16],
  ];
  for (const level of [1, 2]) el.lot.addRoom({ level, outline });
  el.lot.addWall({ kind: "fence", level: 1, from: [8, 21], to: [22, 21] });
  el.lot.addOpening({ kind: "door", design: "gate", level: 1, at: [15, 21] });
  el.lot.addOpening({ kind: "door", level: 1, at: [15, 16], material: "paint #d02010" });
  el.lot.addStairs({ level: 1, at: [15, 13] });
  el.camera = { target: [15, 0, 20], bearing: 0, tilt: 45, distance: 22 };
}

async function visitHouse(user, attributes = "") {
  await user.page.setViewportSize(SMALL);
  await user.visitMarkup(`<ridgepole-lot ${attributes}></ridgepole-lot>`);
  await user.read(() => (el.style.height = "340px"));
  await user.read(house);
}

const walker = (user) => user.read(() => el.walker);

test("a visitor walks from the gate through the door and up the stairs, and is stopped by a wall", async ({
  user,
  page,
}) => {
  await visitHouse(user, "readonly");
  const [hash, camera] = [await user.hash(), await user.read(() => el.camera)];
  await user.read(() => el.addEventListener("lot-walk", ({ detail }) => (window.path ??= []).push(detail)));
  await user.press("Walk");
  await user.click([15, 0, 23]);
  await user.until(() => el.walker !== null);
  await user.read(() => el.settled());
  expect(await user.colourAt([15, 1.6, 16.05])).toBe("red");

  await page.keyboard.down("w");
  await user.until(() => el.walker.at[1] > 2.99);
  await user.until(() => el.walker.at[2] < 6.4);
  await page.waitForTimeout(1000);
  await page.keyboard.up("w");
  const { at } = await walker(user);
  expect([at[0], at[1], at[2]].map((value) => Number(value.toFixed(1)))).toEqual([15, 3, 6.3]);
  expect(await user.read(() => path.some((step) => step.at[1] > 0.3 && step.at[1] < 2.7))).toBe(true);

  await user.keys("Escape");
  expect(await user.read(() => [el.walker, path.at(-1), el.camera])).toEqual([null, null, camera]);
  expect(await user.hash()).toBe(hash);
});

test("a door swings open for a walker, a drag looks round, and a click walks to its spot", async ({ user, page }) => {
  await visitHouse(user);
  await user.read(() => el.walk({ level: 1, at: [15, 20], bearing: 0 }));
  await user.keys("PageDown", "PageDown");
  await user.click([15, 0, 17.2]);
  await user.keys("PageUp", "PageUp");
  await user.until(() => Math.abs(el.walker.at[2] - 17.2) < 0.15);
  await user.read(() => el.settled());
  expect(await user.colourAt([15, 1.6, 16.05])).not.toBe("red");
  await page.mouse.move(200, 150);
  await page.mouse.down();
  await page.mouse.move(400, 150, { steps: 2 });
  await page.mouse.up();
  expect((await walker(user)).bearing).toBeCloseTo(40, 0);
  await user.press("Back to building");
  await expect(page.getByRole("toolbar", { name: "Modes" })).toBeVisible();
});

test("the keys still walk after a slider has been used", async ({ user, page }) => {
  await visitHouse(user);
  await user.read(() => el.walk({ level: 1, at: [3, 30], bearing: 0 }));
  await user.press("Menu");
  await user.press("Time of day");
  await page.getByLabel("Hour").click();
  await page.keyboard.down("w");
  await user.until(() => el.walker.at[2] < 29.5);
});

test("a key that is down when the focus leaves does not walk on", async ({ user, page }) => {
  await visitHouse(user);
  await user.read(() => el.walk({ level: 1, at: [3, 30], bearing: 0 }));
  await page.keyboard.down("ArrowUp");
  await user.until(() => el.walker.at[2] < 29.5);
  await user.read(() => el.blur());
  await user.read(() => el.settled());
  expect((await walker(user)).at[2]).toBeGreaterThan(15);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("one thumb walks while the other looks", async ({ user, page }) => {
    await visitHouse(user);
    await user.read(() => el.walk({ level: 1, at: [3, 30], bearing: 0 }));
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await touch("touchStart", [100, 220], [320, 160]);
    await touch("touchMove", [100, 170], [370, 160]);
    await user.until(() => el.walker.at[2] < 29 && Math.abs(el.walker.bearing - 10) < 0.1);
    await expect(page.locator(".stick")).toBeVisible();
    await touch("touchEnd");
    await expect(page.locator(".stick")).toBeHidden();
    await user.read(() => el.settled());
  });
});

test("the camera glides after a key, unless the user has asked for less motion", async ({ user, page }) => {
  await visitHouse(user);
  const isGliding = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await user.read(() => el.settled());
    // In one task, so that no time passes between the key and the two pictures.
    return user.read(async () => {
      el.dispatchEvent(new KeyboardEvent("keydown", { key: "." }));
      const first = el.thumbnail();
      // A camera that a script sets arrives at once.
      el.camera = {};
      const [during, after] = await Promise.all([first, el.thumbnail()].map(async (blob) => (await blob).bytes()));
      return String(during) !== String(after);
    });
  };
  expect([await isGliding("no-preference"), await isGliding("reduce")]).toEqual([true, false]);
});

test("bad starts, dates, lenses and sizes are refused by name, and change nothing", async ({ user }) => {
  await visitHouse(user);
  const fields = await user.read(async () => {
    const attempts = [
      () => el.walk({ level: 31, at: [1, 1], bearing: 0 }),
      () => el.walk({ level: 1, at: [99, 1], bearing: 0 }),
      () => el.walk({ level: 1, at: [1, 1], bearing: NaN }),
      () => el.walk(),
      () => (el.date = "2026-02-30"),
      () => (el.photo = { lens: 5 }),
      () => (el.scenery = "moon"),
      () => (el.quality = "ultra"),
      () => el.showView("Nowhere"),
      () => el.saveView(" "),
      () => el.screenshot({ width: 5000, height: 10 }),
      () => el.screenshot({ width: 10, height: 0.5 }),
      () => el.screenshot({ width: 10 }),
    ];
    const faults = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    return [faults.map(({ reason }) => reason?.field), el.walker, el.date, el.photo];
  });
  const named = "level at bearing start date lens scenery quality name views[0].name width height height";
  expect(fields).toEqual([named.split(" "), null, null, null]);
});
