import { expect, test } from "./user.js";

test("each kind is placed, and every handle changes it in one undo step", async ({ user, page }) => {
  test.slow();
  await user.newLot();
  const straight = ["Gable", "Hip", "Shed", "Flat", "Gambrel", "Mansard", "Half hip", "Dutch gable"];
  for (const kind of [...straight, "Conical", "Dome", "Barrel"]) {
    await user.press(kind);
    await user.click([15, 0, 15]);
    expect(await user.selected()).toMatchObject({
      kind: kind.toLowerCase().replace(" ", "-"),
      at: [15, 15],
      level: 1,
      left: 3,
    });
    const [placed, names] = [await user.hash(), await user.read(() => el.handles().map(({ name }) => name))];
    expect(names.slice(0, 5)).toEqual(["front", "back", "left", "right", "height"]);
    expect(names.filter((name) => name.startsWith("overhang"))).toHaveLength(
      ["Gable", "Barrel"].includes(kind) ? 4 : 1,
    );
    for (const name of ["Gable", "Shed"].includes(kind) ? names : names.slice(4)) {
      const { x, y } = await user.pixel(name);
      await user.hold(name);
      await page.mouse.move(x + 45, name === "flare" ? y + 45 : y - 45);
      await page.mouse.up();
      expect(await user.hash(), `${kind}: ${name}`).not.toBe(placed);
      await user.keys("Control+z");
      expect(await user.hash()).toBe(placed);
    }
    await user.keys("Delete");
  }
  expect(await user.read(() => el.lot.list())).toEqual([]);
});

test("a roof is drawn, turned, moved, typed, deleted and undone, and is there after a reload", async ({
  user,
  page,
}) => {
  await user.newLot();
  await user.press("Hip");
  await user.drag([10, 0, 12], [18, 0, 16]);
  await user.keys(".", ".");
  await user.drag([15, 1.65, 16], [17, 1.65, 17]);
  await user.type("Pitch", "30");
  const { left, right } = await user.selected();
  await user.type("Width", String(left + right + 1));
  expect(await user.selected()).toMatchObject({ left, right: right + 1 });
  await user.press("Undo");
  await page.getByText("Slab and slopes").click();
  await page.getByRole("combobox", { name: "East slope" }).selectOption("brick");
  expect(await user.selected()).toMatchObject({
    at: [16, 15],
    yaw: 90,
    left: 4,
    front: 2,
    pitch: 30,
    paint: { "slope-0": "brick" },
  });
  const built = await user.hash();
  await user.press("Delete");
  await user.keys("Control+z");
  await page.reload();
  await user.ready();
  expect(await user.hash()).toBe(built);
  expect(await user.colourAt([17, 0.7, 15])).toBe("red");
});

test("the preview is green, or red with the reason, and Escape cancels a drag", async ({ user, page }) => {
  await user.newLot();
  await user.press("Gable");
  await user.point([16, 0, 16]);
  await expect(page.locator("polyline.valid")).toHaveCount(2);
  await user.read(() => (el.camera = { target: [8, 0, 16] }));
  await user.point([1, 0, 16]);
  await expect(page.getByText("It would leave the lot")).toBeVisible();
  expect(await user.colourAt([2.5, 1.6, 16])).toBe("red");
  await user.hold([6, 0, 12], [11, 0, 16]);
  await expect(page.getByText("5 m", { exact: true })).toBeVisible();
  await user.keys("Escape");
  await page.mouse.up();
  expect(await user.read(() => el.lot.list())).toEqual([]);
});

test("several are selected, duplicated and deleted together", async ({ user }) => {
  await user.newLot();
  await user.read(() => [11, 19].map((x) => el.lot.placeRoof({ kind: "hip", level: 1, at: [x, 12] })));
  await user.click([11, 2, 13]);
  await user.click([19, 2, 13], "Shift");
  await user.keys("Control+d");
  expect(await user.read(() => [el.selection, el.lot.list().map(({ at }) => at[1])])).toEqual([
    [3, 4],
    [12, 12, 20, 20],
  ]);
  await user.keys("Delete");
  expect(await user.read(() => el.lot.list().length)).toBe(2);
});

test("one click roofs an L, an edge becomes a gable, and a dormer goes on", async ({ user, page }) => {
  await user.newLot();
  await user.read(() =>
    el.lot.addRoom({
      level: 1,
      name: "=cmd",
      outline: [
        [10, 10],
        [22, 10],
        [22, 16],
        [16, 16],
        [16, 22],
        [10, 22],
      ],
    }),
  );
  await user.press("Auto roof");
  await user.click([13, 3, 13]);
  await user.click([13, 3, 22]);
  await user.type("Pitch", "45");
  expect(await user.selected()).toMatchObject({ level: 2, pitch: 45, edges: [{ at: [13, 22], gable: true }] });
  await user.press("Dormer");
  await user.click([18.5, 3.65, 15.5]);
  expect(await user.selected()).toMatchObject({ type: "dormer", at: [18.5, 15.5] });

  await user.read(() => el.lot.update(7, { name: "=SUM(1,2)" }));
  await user.keys("Escape");
  await user.press("Roof report");
  await page.getByRole("row", { name: "Valley" }).hover();
  await expect(page.locator("polyline.highlighted")).toHaveCount(6);
  expect(String(await user.download("Download CSV"))).toContain(`slope,"'=SUM(1,2)",7,`);
});

test("a kind that a script defines appears in the tool bar", async ({ user }) => {
  await user.newLot();
  await user.read(() =>
    el.lot.defineRoofKind({
      name: "<b>vee",
      profiles: {
        left: [
          [0, 1],
          [1, 0],
        ],
        right: [
          [0, 1],
          [1, 0],
        ],
      },
    }),
  );
  await user.press("<b>vee");
  await user.click([15, 0, 15]);
  expect((await user.selected()).kind).toBe("<b>vee");
});

test("the camera orbits, pans and zooms to the pointer", async ({ user, page }) => {
  await user.newLot();
  const before = await user.pixel([12, 0, 12]);
  await user.point([12, 0, 12]);
  await page.mouse.wheel(0, -200);
  await user.until(() => el.camera.distance < 40);
  expect((await user.pixel([12, 0, 12])).x).toBeCloseTo(before.x, 0);
  await user.drag([12, 0, 12], [14, 0, 12]);
  const { bearing, target } = await user.read(() => el.camera);
  expect(bearing).not.toBe(345);
  await user.keys("d", "t");
  expect(await user.read(() => el.camera)).toMatchObject({ tilt: 90, target: expect.not.arrayContaining([target[0]]) });
});
