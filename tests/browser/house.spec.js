import { expect, test } from "./user.js";

test("the first visit opens on a finished house", async ({ user }) => {
  await user.visit();
  expect(await user.read(() => [el.lot.rooms(1).length, el.lot.problems()])).toEqual([4, []]);
  expect(await user.colourAt([18, 6.5, 14])).toBe("red");
});

test("a two-storey house with a basement and an attic is built and painted with pointer and keys alone", async ({
  user,
  page,
}) => {
  await user.newLot();
  await user.take("Walls", "Room");
  await user.keys("PageDown");
  await user.drag([10, -3, 10], [16, -3, 18]);
  await user.take("Stairs", "Straight");
  await user.click([11.5, -3, 16]);
  await user.keys("PageUp");
  await user.take("Walls", "Room");
  await user.drag([10, 0, 10], [20, 0, 18]);
  await user.keys("b", "End", "End");
  await user.drag([16, 0, 10], [16, 0, 18]);
  await user.drag([16, 0, 15], [16, 0, 16], "Control");
  await user.keys("Control+z", "Home", "Home");

  await user.take("Openings", "Window");
  await user.click([18, 1.5, 18.1]);
  await user.press("Copy this storey up");
  await user.keys("PageDown");
  await user.press("Door");
  await user.click([13, 1, 18.1]);
  await user.take("Stairs", "U stairs");
  await user.click([13.5, 0, 14]);
  await user.keys("PageUp");
  await user.take("Roofs", "Gable");
  await user.drag([10, 6, 10], [20, 6, 18]);

  await user.take("Paint", "Paint");
  await user.click([15, 4.5, 18.1], "Shift");
  await user.keys("PageDown", "End");
  await user.press("Floor");
  await user.press("Tile");
  await user.click([18, 0, 14], "Shift");
  await user.keys("e");
  await user.click([18, 0, 14]);
  await user.click([14.5, 0, 16.5]);
  await user.keys("h");
  await user.click([18, 0, 14]);
  await expect(page.getByRole("group", { name: "Room", exact: true })).toContainText("32.00 m²");

  const built = await user.read(() => ({
    rooms: el.lot.rooms().map(({ level, area, roofRoom }) => [level, area, roofRoom]),
    floors: [
      [18, 14],
      [14.5, 16.5],
      [13.5, 16.5],
    ].map(([x, z]) => el.lot.raycast([x, 1, z], [0, -1, 0]).material),
    outside: [1, 4, 7].map((y) => el.lot.raycast([0, y, 14], [1, 0, 0]).material),
    stairs: [
      [11.5, 1, 15],
      [13.5, 4, 13.5],
    ].map((point) => el.lot.raycast(point, [0, -1, 0]).surface),
    openings: el.lot.list("opening").map(({ kind, level }) => [kind, level]),
    problems: el.lot.problems(),
  }));
  expect(built).toEqual({
    rooms: [
      [0, 48, false],
      [1, 48, false],
      [1, 32, false],
      [2, 48, false],
      [2, 32, false],
      [3, 80, true],
    ],
    floors: ["tile", "tile", "plank"],
    outside: ["brick", "brick", "brick"],
    stairs: ["stairs", "stairs"],
    openings: [
      ["window", 1],
      ["window", 2],
      ["door", 1],
    ],
    problems: [],
  });
});

test("a wall, a corner and a window are dragged, and a porch is added", async ({ user }) => {
  await user.newLot();
  await user.take("Walls", "Room");
  await user.type("Raise off the ground", "0.6");
  await user.drag([10, 0, 10], [18, 0, 15]);
  await user.take("Openings", "Window");
  await user.click([12, 2, 15.1]);
  await user.keys("h");
  await user.drag([12, 2, 15.1], [14, 2, 15.1]);
  await user.drag([17, 2, 15.1], [17, 2, 16.1]);
  expect(await user.read(() => [el.lot.rooms()[0], el.lot.list("opening")[0].at])).toMatchObject([
    { base: 0.6, area: 48 },
    [14, 16],
  ]);
  await user.drag("from", [20, 0.6, 16]);
  expect(await user.read(() => el.lot.rooms()[0].area)).toBe(54);

  await user.take("Paint", "Floor");
  await user.drag([12.5, 0, 16.5], [16.5, 0, 18.5]);
  await user.take("Roofs", "Gable");
  await user.drag([12, 0.6, 19], [17, 0.6, 16]);
  expect(await user.selected()).toMatchObject({ kind: "shed", walls: [], base: 0.6 });
  await user.take("Stairs", "Porch steps");
  await user.click([14, 0, 20]);
  expect(await user.selected()).toMatchObject({ type: "stairs", height: 0.6, at: [14, 20] });
});

test("a building is drawn, restyled, given a storey and made editable", async ({ user }) => {
  await user.newLot();
  await user.take("Buildings", "Building");
  await user.drag([10, 0, 14], [18, 0, 20]);
  await user.press("Modern");
  await user.drag("storeys", [14, 10.5, 17]);
  await user.drag("point-2", [20, 0, 20]);
  expect(await user.selected()).toMatchObject({ style: "modern", storeys: { length: 3 } });
  await user.press("Make editable");
  expect(await user.read(() => [el.lot.list("building").length, el.lot.rooms().map(({ area }) => area)])).toEqual([
    0,
    [54, 54, 54],
  ]);
});

test("a shape is dragged out and pulled up, scrubbed, and painted by group", async ({ user, page }) => {
  await user.newLot();
  await user.take("Shapes", "Block stairs");
  await user.drag([12, 0, 12], [14, 0, 18]);
  await user.click([14, 3, 18]);
  expect(await user.selected()).toMatchObject({ size: [2, 3, 6], at: [13, 15], steps: 12 });
  await expect(page.getByLabel("Sides")).toHaveCount(0);
  const { x, y } = await page.getByText("Steps", { exact: true }).boundingBox();
  await page.mouse.move(x + 60, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 23, y + 5, { steps: 3 });
  await page.mouse.up();
  expect((await user.selected()).steps).toBe(6);
  await user.take("Paint", "Paint");
  await user.click([13, 3, 17.5]);
  expect(await user.read(() => el.lot.get(1).paint)).toEqual({ top: "brick" });
  await user.keys("Control+z", "Control+z");
  expect(await user.read(() => el.lot.get(1).steps)).toBe(12);
});

test("the ground is sculpted, built on, and undone across both tools", async ({ user, page }) => {
  await user.newLot();
  const flat = await user.hash();
  await user.take("Ground", "Raise");
  await user.hold([14, 0, 14]);
  await user.until(() => el.lot.groundHeight([14, 14]) > 0.5);
  await page.mouse.up();
  const [sculpted, height] = [await user.hash(), await user.read(() => el.lot.groundHeight([13, 14]))];
  await user.take("Walls", "Room");
  await user.drag([13, height, 14], [20, 0, 20]);
  expect(await user.read(() => el.lot.rooms())).toMatchObject([{ base: height, area: 42 }]);
  await user.keys("Control+z");
  expect(await user.hash()).toBe(sculpted);
  await user.keys("Control+z");
  expect(await user.hash()).toBe(flat);
});
