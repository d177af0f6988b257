import { plantedHouse } from "../../bench/sites.js";
import { Lot, init } from "../../dist/index.js";
import { expect, test } from "./user.js";

/** A room from [11, 13] to [21, 19] with a door in its north wall, seen from the south. */
async function enterRoom(user) {
  await user.newLot();
  await user.read(() => {
    const outline = [
      [11, 13],
      [21, 13],
      [21, 19],
      [11, 19],
    ];
    el.lot.addRoom({ level: 1, outline });
    el.lot.addOpening({ kind: "door", level: 1, at: [17, 13] });
    el.lot.autoRoof({ level: 2, over: { buildingAt: [12, 14] } });
    el.camera = { target: [17.5, 0, 16.5], bearing: 0, tilt: 55, distance: 24 };
  });
}

async function pick({ page }, search, name) {
  await page.getByRole("searchbox", { name: "Search the catalogue" }).fill(search);
  await page.getByRole("group", { name: "Pieces" }).getByRole("button", { name, exact: true }).click();
}

const objectsOf = (user) => user.read(() => el.lot.list("object"));
const newest = async (user) => (await objectsOf(user)).at(-1);

test("pieces from the catalogue find their walls and tables, and go with them", async ({ user, page }) => {
  await enterRoom(user);
  await user.take("Furniture", "Catalogue");
  await pick(user, "couch", "Sofa");
  await expect(page.getByRole("group", { name: "Pieces" }).locator("img").first()).toBeVisible();

  await user.point([17, 0, 13.6]);
  await expect(page.getByText(/Hold Alt to allow that/).first()).toBeVisible();
  await user.click([17, 0, 13.6]);
  expect(await objectsOf(user)).toEqual([]);
  await user.click([13.5, 0, 13.7]);
  const sofa = await newest(user);
  expect(sofa).toMatchObject({ kind: "sofa", at: [13.5, 13.56], yaw: 180 });

  await pick(user, "landscape", "Landscape picture");
  await user.click([13.5, 1.7, 13.1]);
  const picture = await newest(user);
  expect(picture).toMatchObject({ kind: "landscape-picture", yaw: 180 });

  await pick(user, "table", "Dining table");
  await user.point([16, 0, 16.5]);
  await user.keys(".", ".");
  await user.click([16, 0, 16.5]);
  const table = await newest(user);
  expect(table.yaw % 180).toBe(90);
  await pick(user, "chairs", "Dining chair");
  await user.click([15.2, 0, 16.8]);
  const chair = await newest(user);
  expect(chair.yaw).toBe(90);
  await pick(user, "vase", "Vase of flowers");
  await user.click([16, 0.75, 16.2]);
  const vase = await newest(user);
  expect(vase.on).toBe(table.id);

  await user.press("Select");
  const shiftOf = async ({ id, at }) => {
    const now = await user.read((own) => el.lot.get(own).at, id);
    return now.map((value, axis) => Math.round(10 * (value - at[axis])) / 10 + 0);
  };
  await user.drag([16.2, 0.75, 17], [18.2, 0.75, 17]);
  for (const piece of [table, chair, vase]) expect(await shiftOf(piece), piece.kind).toEqual([2, 0]);
  await user.drag([15.5, 2, 13.1], [15.5, 2, 12.1]);
  for (const piece of [sofa, picture]) expect(await shiftOf(piece), piece.kind).toEqual([0, -1]);

  await user.take("Paint", "Eyedropper");
  await user.click([13.5, 0.45, 12.7]);
  await user.click([13, 0, 16]);
  expect(await newest(user)).toMatchObject({ kind: "sofa", at: [13, 16] });
});

test("a click furnishes a room, another gives a new layout, and each is one undo step", async ({ user }) => {
  await enterRoom(user);
  await user.take("Furniture", "Kitchen");
  const places = async () => (await objectsOf(user)).map(({ kind, at }) => [kind, at]);
  await user.click([16, 0, 16]);
  const first = await places();
  expect(first.map(([kind]) => kind)).toEqual(expect.arrayContaining(["fridge", "counter"]));
  await user.click([16, 0, 16]);
  expect(await places()).not.toEqual(first);
  await user.keys("Control+z");
  expect(await places()).toEqual(first);
});

test("a dropped model is placed and saved, and a damaged one changes nothing", async ({ user, page }) => {
  await init();
  const source = new Lot();
  source.addShape({ kind: "cone", level: 1, at: [4, 4] });
  const glb = Buffer.from(source.exportGlb());
  await user.newLot();
  const empty = await user.hash();
  await user.drop("broken.glb", glb.subarray(0, glb.length / 2));
  await expect(page.getByText(/cut short|damaged/).first()).toBeVisible();
  expect(await user.hash()).toBe(empty);

  await user.drop("obelisk.glb", glb);
  await user.until(() => el.tool === "object");
  await user.click([16, 0, 16]);
  const placed = await user.hash();
  expect(await newest(user)).toMatchObject({ kind: "obelisk", size: [1, 2, 1] });
  await expect(page.locator(".save-state")).toContainText("Saved");
  await user.visit();
  expect(await user.hash()).toBe(placed);
});

test("a garden is laid out with the pointer, and follows the ground", async ({ user }) => {
  await user.newLot();
  await user.read(() => {
    el.lot.addWall({ level: 1, from: [6, 9], to: [10, 9] });
    el.camera = { target: [19, 0, 18], bearing: 0, tilt: 55, distance: 50 };
  });
  const drags = {
    Path: [8, 0, 14, 20, 0, 14],
    Hedge: [12, 0, 9, 20, 0, 9],
    "Flower bed": [6, 0, 17, 9, 0, 19],
    Pool: [11, 0, 17, 15, 0, 21],
    Ivy: [8, 0.3, 9.1, 8, 2.2, 9.1],
    "Ground paint": [12, 0, 11.5, 18, 0, 11.5],
    Scatter: [8, 0, 12.5, 18, 0, 12.5],
  };
  for (const [tool, ends] of Object.entries(drags)) {
    await user.take("Garden", tool);
    await user.drag(ends.slice(0, 3), ends.slice(3));
  }
  await user.press("Pond");
  await user.click([20, 0, 19.5]);
  await user.press("Plant");
  await user.click([22, 0, 12]);
  const types = await user.read(() => [...new Set(el.lot.list().map(({ type }) => type))]);
  expect(types).toEqual(["wall", "path", "hedge", "flower-bed", "pool", "ivy", "ground-paint", "object", "pond"]);
  expect(await user.read(() => el.lot.problems())).toEqual([]);

  const onPath = () => user.read(() => el.lot.raycast([10, 20, 14], [0, -1, 0]));
  const before = await onPath();
  await user.take("Ground", "Raise");
  await user.click([10, 0, 14]);
  const after = await onPath();
  expect(after.id).toBe(before.id);
  expect(after.point[1]).toBeGreaterThan(before.point[1]);
});

test("a furnished house with 2,000 plants takes at most 200 draw calls a frame", async ({ user }) => {
  await init();
  await user.visit();
  const draws = await user.read(async (file) => {
    const gl = WebGL2RenderingContext.prototype;
    let count = 0;
    // Only the calls are counted, since drawing so much in software takes seconds.
    for (const name of ["drawElements", "drawArrays", "drawElementsInstanced"]) gl[name] = () => count++;
    const drawsFrom = async (camera) => {
      el.camera = camera;
      await new Promise(requestAnimationFrame);
      count = 0;
      el.camera = { bearing: camera.bearing + 1 };
      await Promise.resolve();
      await new Promise(requestAnimationFrame);
      return count;
    };
    el.lot = ridgepole.Lot.load(file);
    Object.assign(el, { level: 1, showAllLevels: false, wallMode: "down" });
    return [
      await drawsFrom({ target: [16, 1, 15], bearing: 110, tilt: 20, distance: 30 }),
      await drawsFrom({ target: [80, 0, 60], bearing: 110, tilt: 45, distance: 220 }),
    ];
  }, plantedHouse(Lot, 2000).save());
  expect(Math.min(...draws)).toBeGreaterThan(32);
  expect(Math.max(...draws)).toBeLessThanOrEqual(200);
});
