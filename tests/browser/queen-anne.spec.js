import { expect, test } from "./user.js";

const [GROUND, UPPER, TOP] = [0.6, 3.6, 6.6];

function look(user, camera) {
  return user.read((view) => (el.camera = { target: [17, 2, 18], tilt: 40, distance: 46, ...view }), camera);
}

async function raiseWalls(user) {
  await user.take("Walls", "Room");
  await user.type("Raise off the ground", "0.6");
  await user.drag([10, 0, 10], [20, 0, 20]);
  await user.press("Round");
  await user.drag([20, GROUND, 20], [22, GROUND, 20]);
  await user.press("Erase");
  await user.click([19, UPPER, 20]);
  await user.click([20, UPPER, 19]);
  await user.take("Openings", "Window");
  await user.click([16.5, 2, 20.1]);
  await user.click([20, 2, 22.1]);
  await user.press("Copy this storey up");
  await user.press("Level up");
  await user.take("Walls", "Round");
  await user.drag([20, TOP, 20], [22, TOP, 20]);
  await user.take("Openings", "Window");
  await user.click([20, 8, 22.1]);
  await user.click([12.5, 5, 20.1]);
}

async function raiseRoofs(user) {
  await user.take("Roofs", "Hip");
  await user.drag([10, TOP, 20], [20, TOP, 10]);
  await user.type("Height", "4.5");
  await user.press("Gable");
  await user.drag([11, TOP, 20], [16, TOP, 14]);
  await user.press("Conical");
  await user.click([20, 8, 22.1]);
  await user.drag("height", [20, 14.6, 20]);
  const { x, y } = await user.pixel("flare");
  await user.hold("flare");
  await user.page.mouse.move(x, y + 8, { steps: 2 });
  await user.page.mouse.up();
  await look(user, { bearing: 280 });
  await user.press("Dormer");
  await user.page.getByLabel("Kind").selectOption("eyebrow");
  await user.click([18.5, 8.1, 14.5]);
  await user.press("Chimney");
  await user.click([16.5, 9, 12.5]);
}

async function furnishGroundFloor(user) {
  for (let level = 3; level > 1; level--) await user.press("Level down");
  await look(user, { bearing: 345 });
  await user.take("Openings", "Door");
  await user.click([13, 1.5, 20.1]);
  await look(user, { bearing: 70, target: [13, 2, 15] });
  await user.press("Bay window");
  await user.click([9.9, 2, 15]);
  await look(user, { bearing: 345 });
  await user.take("Stairs", "Spiral");
  await user.click([17, GROUND, 13]);
}

async function dress(user) {
  await user.take("Buildings", "Apply style");
  await user.press("Victorian");
  await user.click([11, 2, 20.1]);
  await user.press("Select");
  await user.click([16.5, 8.5, 18]);
  await user.page.getByText("Ornament", { exact: true }).click();
  await user.page.getByLabel("Eaves", { exact: true }).selectOption("open");
}

async function addPorchAndFence(user) {
  await user.take("Stairs", "Porch");
  await user.page.getByLabel("Posts").selectOption("turned");
  await look(user, { bearing: 315, tilt: 30 });
  await user.drag([10, 0, 20.8], [20.8, 0, 14]);
  await user.take("Walls", "Fence");
  await user.drag([9, 0, 26], [19, 0, 26]);
  await user.press("Select");
  await user.click([11, 0.7, 26]);
  await user.drag("bow", [14, 0, 27]);
  await user.take("Openings", "Gate");
  await user.click([14, 0.7, 27]);
}

test("a Queen Anne house is built with the pointer alone", async ({ user }) => {
  test.slow();
  await user.newLot();
  await look(user, { bearing: 345 });
  for (const step of [raiseWalls, raiseRoofs, furnishGroundFloor, dress, addPorchAndFence]) await step(user);

  const built = await user.read(() => {
    const kinds = (type) => el.lot.list(type).map(({ kind }) => kind);
    const rainAt = ([x, z]) => el.lot.get(el.lot.raycast([x, 30, z], [0, -1, 0]).id).type;
    return {
      towerRooms: el.lot.rooms().flatMap(({ level, area }) => (Math.abs(area - 4 * Math.PI) < 0.01 ? [level] : [])),
      roofs: el.lot.list("roof"),
      kinds: ["dormer", "bay", "stairs"].map(kinds),
      posts: [...new Set(kinds("column"))],
      fenceBow: Math.abs(el.lot.list("wall").find(({ kind }) => kind === "fence").bulge),
      gate: el.lot.list("opening").at(-1),
      porch: [rainAt([13, 21.5]), rainAt([22.4, 22.4]), rainAt([21.5, 15])],
      problems: el.lot.problems(),
    };
  });
  expect(built).toMatchObject({
    towerRooms: [1, 2, 3],
    roofs: [
      { kind: "hip", height: 4.5, eaves: "open", gutters: true },
      { kind: "gable", yaw: 0, bargeBoards: "scalloped" },
      { kind: "conical", level: 4, at: [20, 20], left: 2, height: 5, finials: true },
    ],
    kinds: [["eyebrow"], ["canted"], ["spiral", "straight"]],
    posts: ["turned"],
    fenceBow: 1,
    gate: { at: [14, 27] },
    porch: ["auto-roof", "auto-roof", "auto-roof"],
    problems: [],
  });
  expect(built.roofs[2].flare).toBeGreaterThan(0);
});
