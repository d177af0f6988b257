import { expect, test } from "./user.js";

test("a finished house is reshaped, raised and moved with the pointer, and nothing needs doing twice", async ({
  user,
  page,
}) => {
  await user.newLot();
  await user.read(() => {
    const { lot } = el;
    const outline = [
      [11, 13],
      [21, 13],
      [21, 19],
      [11, 19],
    ];
    lot.addRoom({ level: 1, outline });
    lot.setRoom({ level: 1, at: [12, 14], name: "Hall" });
    lot.paintWall({ level: 1, at: [12, 12.7], material: "brick", fill: true });
    lot.paintFloor({ level: 1, tiles: [12, 13].map((x) => [x, 19]), material: "decking" });
    lot.autoRoof({ level: 2, over: { buildingAt: [12, 14] }, pitch: 45, edges: [{ at: [21, 16], gable: true }] });
    lot.addDormer({ at: [17, 18.5] });
  });
  const dormer = () => user.read(() => el.lot.list("dormer")[0]);
  const shown = (name) => page.getByRole("button", { name, exact: true });

  const eave = await user.pixel([14, 3.3, 18.9]);
  const before = await user.hash();
  await page.mouse.dblclick(eave.x, eave.y);
  expect([await user.hash(), (await user.selected()).type]).toEqual([before, "auto-roof"]);
  await expect(shown("Delete")).toBeVisible();
  await expect(shown("Turn left")).toHaveCount(0);

  await user.type("Pitch", "8");
  await expect(page.locator("polyline.invalid")).toHaveCount(1);
  await user.type("Pitch", "45");
  await user.drag([18, 1, 19.1], [18, 1, 21.1]);
  expect(await dormer()).toMatchObject({ at: [17, 20.5], width: 1.5 });

  await user.click([12.5, 0, 21.7]);
  await expect(page.getByRole("group", { name: "Deck" })).toContainText("2.00 m²");
  await user.drag([12.5, 0, 21.7], [14.5, 0, 21.7]);

  const wall = await user.pixel([18, 1, 21.1]);
  await page.mouse.dblclick(wall.x, wall.y);
  await user.type("Floor height", "0.6");
  await user.drag([18, 1.5, 21.1], [15, 1.5, 21.1]);
  const house = await user.read(() => ({
    room: el.lot.roomAt({ level: 1, at: [9, 20] }),
    deck: el.lot.deckAt({ level: 1, at: [11.5, 21.5] }),
    gables: el.lot.list("auto-roof")[0].edges.map(({ at }) => at),
    outside: el.lot.raycast([0, 2, 20], [1, 0, 0]).material,
    problems: el.lot.problems(),
  }));
  expect(house).toMatchObject({
    room: { name: "Hall", area: 80, base: 0.6 },
    deck: { area: 2, base: 0.6 },
    gables: [[18, 17]],
    outside: "brick",
    problems: [],
  });
  expect((await dormer()).at).toEqual([14, 20.5]);
});
