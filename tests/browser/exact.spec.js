import { expect, test } from "./user.js";

const FOOT = 0.3048;
const SIXTEENTH = FOOT / 12 / 16;
const [WIDTH, DEPTH] = [41.5 * FOOT, (28 + 4 / 12) * FOOT];

/** The box round the meshes of some entities, as its least and its greatest corner. */
function boxOf(ids) {
  const positions = ids.flatMap((id) => [...el.lot.mesh(id).positions]);
  const along = (axis) => positions.filter((_, index) => index % 3 === axis);
  return [Math.min, Math.max].map((pick) => [0, 1, 2].map((axis) => pick(...along(axis))));
}

test("a house is built to feet and inches with the pointer and the keys, and measures so", async ({ user, page }) => {
  await user.newLot();
  await user.take("Walls", "Room");
  await page.getByLabel("Units", { exact: true }).selectOption("imperial");
  await page.getByLabel("Measure to", { exact: true }).selectOption("outer");
  await user.type("Storey 1 height", "9'");
  await user.hold([9, 0, 12], [14, 0, 16]);
  await user.keys(...`41'6"`, "Tab", ...`28'4"`, "Enter");
  await page.mouse.up();
  await user.press("Copy this storey up");
  await user.type("Storey 2 height", "8'");

  const [least, greatest] = await user.read(boxOf, await user.read(() => el.lot.list("wall").map(({ id }) => id)));
  await user.take("Roofs", "Gable");
  await user.drag([least[0] + 0.1, greatest[1], least[2] + 0.1], [greatest[0] - 0.1, greatest[1], greatest[2] - 0.1]);
  await user.type("Pitch", "8:12");

  const misses = [greatest[0] - least[0] - WIDTH, greatest[2] - least[2] - DEPTH];
  const { heights, roof, faces } = await user.read(() => ({
    heights: [1, 2].map((level) => el.lot.list("wall").find((wall) => wall.level === level).height),
    roof: el.lot.list("roof")[0],
    faces: el.lot.roofReport().faces,
  }));
  const thickness = 0.2;
  const sides = [roof.left + roof.right, roof.front + roof.back].toSorted((one, other) => other - one);
  misses.push(heights[0] - 9 * FOOT, heights[1] - 8 * FOOT, sides[0] + thickness - WIDTH, sides[1] + thickness - DEPTH);
  misses.push(...faces.map(({ pitch }) => ((Math.tan((pitch * Math.PI) / 180) - 8 / 12) * DEPTH) / 2));
  expect([roof.level, faces.length]).toEqual([3, 2]);
  expect(misses.filter((miss) => !(Math.abs(miss) < SIXTEENTH))).toEqual([]);

  await user.read(() => Object.assign(el, { level: 1, selection: [] }).focus());
  await user.keys("m");
  await user.click([14, 0, 16]);
  await page.getByRole("button", { name: `41' 6" outer` }).click();
  await user.type("Dimension", `40' 1 1/2"`);
  await expect(page.locator(".dimension")).toHaveText([/28' 4"/, /40' 1 1\/2"/]);
});

test("a room goes through the clipboard into another lot, is mirrored, and is kept in the library", async ({
  user,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const contents = () =>
    user.read(() => [el.lot.rooms().map(({ area, name }) => [area, name]), el.lot.list().map(({ kind }) => kind)]);
  await user.newLot();
  await user.read(() => {
    el.lot.addRoom({
      level: 1,
      outline: [
        [12, 12],
        [18, 12],
        [18, 17],
        [12, 17],
      ],
    });
    el.lot.addOpening({ kind: "door", level: 1, at: [13, 17] });
    el.lot.addObject({ kind: "sofa", level: 1, at: [16, 13] });
    el.lot.setRoom({ level: 1, at: [14, 14], name: "Den" });
  });
  const original = await contents();
  await user.keys("Control+a", "Control+c");
  await user.press("Save to my library");
  await page.getByLabel("Name in the library").fill("Den");
  await user.press("New lot");
  await user.until(() => el.lot.list().length === 0);
  await user.read(() => el.focus());
  await user.keys("Control+v");
  await user.click([16, 0, 16]);

  const pasted = await user.hash();
  await user.press("Mirror left and right");
  expect([await contents(), (await user.hash()) === pasted]).toEqual([original, false]);
  await user.press("Mirror left and right");
  expect(await user.hash()).toBe(pasted);

  await user.keys("Control+x");
  await user.until(() => el.lot.list().length === 0);
  await user.press("Place Den");
  await user.click([16, 0, 16]);
  expect(await contents()).toEqual(original);
});

test("a dropped picture is scaled by two points, and shows on the lot", async ({ user }) => {
  await user.newLot();
  const red = await user.read(async () => {
    const context = Object.assign(new OffscreenCanvas(64, 64).getContext("2d"), { fillStyle: "red" });
    context.fillRect(0, 0, 64, 64);
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  });
  await user.drop("Plan.png", Buffer.from(red));
  await user.press("Trace over it");
  await user.until(() => el.tool === "scale-picture");
  const before = await user.read(() => el.lot.list("tracing")[0].width);
  await user.drag([11, 0, 16], [21, 0, 16]);
  await user.keys("5", "Enter");
  expect((await user.selected()).width).toBeCloseTo(before / 2, 1);
  await expect
    .poll(async () => [await user.colourAt([14, 0, 14]), await user.colourAt([7, 0, 14])])
    .toEqual(["red", "green"]);
});
