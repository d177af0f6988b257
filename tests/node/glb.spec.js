import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { validateBytes } from "gltf-validator";
import { Box3, Raycaster, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Lot, init } from "../../dist/index.js";

const examples = readdirSync("examples/lots").filter((name) => name.endsWith(".json"));

async function sceneOf(lot, options = { collision: true }) {
  // Node decodes no images.
  const loader = new GLTFLoader().register(() => ({ name: "blank", loadTexture: async () => new Texture() }));
  const { scene } = await loader.parseAsync(lot.exportGlb(options).buffer, "");
  scene.updateMatrixWorld();
  return scene;
}

function jsonOf(glb) {
  return JSON.parse(Buffer.from(glb.subarray(20, 20 + new DataView(glb.buffer).getUint32(12, true))));
}

const placeOf = (node) =>
  node
    .getWorldPosition(new Vector3())
    .toArray()
    .map((value) => Math.round(value * 100) / 100 + 0);
const frontOf = (node) =>
  node
    .getWorldDirection(new Vector3())
    .toArray()
    .map((value) => 0 - Math.round(value));

/** A room with a door, two like windows on different sides, a lamp and a roof. */
function hut() {
  const lot = new Lot();
  const walls = lot.addRoom({
    level: 1,
    outline: [
      [4, 4],
      [12, 4],
      [12, 10],
      [4, 10],
    ],
    material: "brick",
  });
  const door = lot.addOpening({ kind: "door", level: 1, at: [8, 10], width: 1, name: "Door" });
  for (const at of [
    [8, 4],
    [12, 7],
  ])
    lot.addOpening({ kind: "window", level: 1, at, name: "Window" });
  const lamp = lot.addObject({ kind: "floor-lamp", level: 1, at: [6, 6], name: "Lamp" });
  const roof = lot.autoRoof({ level: 2, over: { buildingAt: [6, 6] }, gutters: true, name: "Roof" });
  return { lot, walls, door, lamp, roof };
}

/** With a shop's own picture and door. */
function shopsShed() {
  const lot = new Lot();
  const wallMaterial = lot.defineMaterial(readFileSync("examples/shop/laerche.jpg"), { name: "larch", width: 1.2 });
  const model = lot.importModel(readFileSync("examples/shop/brettertuer.glb"), { name: "barn", category: "doors" });
  lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], knee: 2.4, wallMaterial });
  lot.addOpening({ kind: "door", model, level: 1, at: [16, 19] });
  return lot;
}

test.beforeAll(() => init());

test("Khronos' validator has no error or warning for any example", async () => {
  const paths = [...examples.map((name) => `examples/lots/${name}`), "tests/fixtures/version-1.json"];
  for (const lot of [new Lot(), shopsShed(), ...paths.map((path) => Lot.load(readFileSync(path)))]) {
    for (const options of [{}, { ground: true, collision: true, pivots: true }]) {
      const glb = lot.exportGlb(options);
      const { issues } = await validateBytes(glb, { maxIssues: 0 });
      // It remarks that plain colours keep their texture coordinates, and that a shop's picture has its own size.
      const isRemark = ({ code, pointer }) =>
        (code === "UNUSED_OBJECT" && pointer.endsWith("/TEXCOORD_0")) || code === "IMAGE_NPOT_DIMENSIONS";
      expect(issues.messages.filter((message) => !isRemark(message))).toEqual([]);
      const names = (jsonOf(glb).nodes ?? []).map(({ name }) => name);
      expect(new Set(names).size).toBe(names.length);
    }
  }
});

test("three.js finds every entity under its storey, by name and with its bounds", async () => {
  const lot = Lot.load(readFileSync("examples/lots/garden.json"));
  const scene = await sceneOf(lot);
  // Ground paint goes with the ground, and the rest of the garden with the ground floor.
  const entities = lot.list().filter(({ type }) => type !== "ground-paint");
  for (const { id, type, name = `${type}-${id}`, level = 1 } of entities) {
    const node = scene.getObjectByName(`level-${level}`).children.find(({ userData }) => userData.name === name);
    const [found, expected] = [new Box3().setFromObject(node, true), new Box3().setFromArray(lot.mesh(id).positions)];
    expect(found.min.distanceTo(expected.min) + found.max.distanceTo(expected.max), name).toBeLessThan(0.003);
  }
  expect(scene.getObjectByName("Wing-body-colonly")).toBeDefined();
  expect(Buffer.compare(lot.exportGlb(), Lot.load(lot.save()).exportGlb())).toBe(0);
});

test("a player can walk through a doorway but not through a window, in a building as in a wall", async () => {
  const lot = new Lot();
  const ring = [
    [2, 2],
    [10, 2],
    [10, 8],
    [2, 8],
  ];
  lot.addBuilding({ name: "House", style: "chalet", storeys: [{ rings: [ring] }] });
  lot.addWall({ level: 1, from: [14, 5], to: [22, 5], name: "Wall" });
  lot.addOpening({ kind: "door", level: 1, at: [16, 5] });
  lot.addOpening({ kind: "window", level: 1, at: [19, 5] });
  const nodes = (await sceneOf(lot)).getObjectByName("level-1").children;
  const solid = nodes.filter(({ name }) => name.endsWith("-colonly"));
  const seen = { leaf: [], glass: [] };
  for (const [z, heading] of [
    [1, 1],
    [9, -1],
  ]) {
    for (let x = 2.05; x < 22; x += 0.1) {
      const ray = new Raycaster(new Vector3(x, 1.4, z), new Vector3(0, 0, heading));
      const hit = lot.raycast(ray.ray.origin.toArray(), ray.ray.direction.toArray());
      ray.far = (hit?.distance ?? 0) + 0.3;
      seen[hit?.group]?.push(
        `${x < 12 ? "building" : "wall"} ${ray.intersectObjects(solid).length > 0 ? "stops" : "passes"}`,
      );
    }
  }
  expect(new Set(seen.leaf)).toEqual(new Set(["building passes", "wall passes"]));
  expect(seen.glass).toEqual(expect.arrayContaining(["building stops", "wall stops"]));
});

test("pivots move no vertex of any example", async () => {
  for (const name of examples) {
    const lot = Lot.load(readFileSync(`examples/lots/${name}`));
    const [plain, pivoted] = [await sceneOf(lot, {}), await sceneOf(lot, { pivots: true })];
    for (const node of plain.children.flatMap(({ children }) => children)) {
      const [before, after] = [node, pivoted.getObjectByName(node.name)].map((each) =>
        new Box3().setFromObject(each, true),
      );
      const distance = before.isEmpty() ? 0 : before.min.distanceTo(after.min) + before.max.distanceTo(after.max);
      expect(distance, `${name}: ${node.name}`).toBeLessThan(0.003);
    }
  }
});

test("with pivots a node stands where its entity does, and like ones share a mesh", async () => {
  const { lot } = hut();
  lot.add("marker", { level: 1, at: [20, 21], yaw: 90, elevation: 0.5, name: "level-1" });
  const scene = await sceneOf(lot, { pivots: true });
  const stance = (name) => [placeOf(scene.getObjectByName(name)), frontOf(scene.getObjectByName(name))];
  const { sill } = lot.list("opening")[1];
  expect(stance("Window")).toEqual([
    [8, sill, 4],
    [0, 0, -1],
  ]);
  expect(stance("Window-2")).toEqual([
    [12, sill, 7],
    [1, 0, 0],
  ]);
  expect(stance("level-1-2")).toEqual([
    [20, 0.5, 21],
    [1, 0, 0],
  ]);
  expect(placeOf(scene.getObjectByName("Roof"))).toEqual([8, 3, 7]);
  const meshOf = (wanted) => jsonOf(lot.exportGlb({ pivots: true })).nodes.find(({ name }) => name === wanted).mesh;
  expect([meshOf("Window-2"), meshOf("level-1-2")]).toEqual([meshOf("Window"), undefined]);
  lot.update(lot.list("opening")[2].id, { width: 0.7 });
  expect(meshOf("Window-2")).not.toBe(meshOf("Window"));
});

test("a door's leaves turn on their hinges, the way that it swings", async () => {
  const { lot, door } = hut();
  for (const [fields, count] of [
    [{ swing: "in" }, 1],
    [{ swing: "out", hinge: "end" }, 1],
    [{ design: "double", width: 1.6 }, 2],
  ]) {
    lot.update(door, fields);
    const { width, swing = "in" } = lot.get(door);
    const leaves = (await sceneOf(lot, { pivots: true }))
      .getObjectByName("Door")
      .children.filter(({ userData }) => userData.type === "leaf");
    expect(leaves).toHaveLength(count);
    for (const leaf of leaves) {
      const [x, y] = placeOf(leaf);
      expect([Math.abs(Math.abs(x - 8) - width / 2) < 0.06, y]).toEqual([true, 0]);
      leaf.rotateY((leaf.userData.opensBy * Math.PI) / 180);
      const open = new Box3().setFromObject(leaf, true);
      expect(open.max.x - open.min.x).toBeLessThan(0.25);
      expect((open.getCenter(new Vector3()).z - 10) * (swing === "in" ? -1 : 1)).toBeGreaterThan(0.3);
    }
  }
});

test("a group is a parent, and its copy shares its meshes", async () => {
  const { lot } = hut();
  const members = lot.list().map(({ id }) => id);
  lot.group(members, "Hut");
  const meshCount = () =>
    jsonOf(lot.exportGlb({ pivots: true, ornament: false })).meshes.filter(({ name }) => !name.startsWith("floors"))
      .length;
  const alone = meshCount();
  lot.rotate(lot.duplicate(members, [14, 12], { together: true }), 90, { together: true });
  const groups = (await sceneOf(lot, { pivots: true }))
    .getObjectByName("level-1")
    .children.filter(({ userData }) => userData.type === "group");
  expect(groups.map(({ children }) => children.length)).toEqual([members.length, members.length]);
  expect(placeOf(groups[0])).toEqual([8, 0, 7]);
  expect(meshCount()).toBe(alone);
});

test("a lit lamp is a light, and materials have their relief, their roughness and their true colour", async () => {
  const { lot, lamp } = hut();
  lot.addShape({ kind: "box", level: 1, at: [20, 20], material: "steel #808080" });
  const light = (await sceneOf(lot, { pivots: true })).getObjectByName("Lamp-light");
  const [x, y, z] = placeOf(light);
  expect([light.isPointLight, x, z, y > 1, light.intensity > 10]).toEqual([true, 6, 6, true, true]);
  lot.update(lamp, { switchedOn: false });
  const { materials, extensions } = jsonOf(lot.exportGlb());
  expect(extensions).toBeUndefined();
  const [brick, steel] = ["brick", "steel #808080"].map((wanted) => materials.find(({ name }) => name === wanted));
  expect([brick.normalTexture !== undefined, steel.normalTexture]).toEqual([true, undefined]);
  expect(steel.pbrMetallicRoughness.baseColorFactor[0]).toBeCloseTo(0.21586, 4);
  expect([brick, steel].map(({ pbrMetallicRoughness }) => pbrMetallicRoughness.roughnessFactor)).toEqual([0.9, 0.2]);
});

test("an export takes the selection with its openings and floors, and can leave out ornament", async () => {
  const { lot, walls, roof } = hut();
  lot.addRoom({
    level: 1,
    outline: [
      [20, 20],
      [24, 20],
      [24, 24],
      [20, 24],
    ],
  });
  const namesIn = async (options) =>
    (await sceneOf(lot, options)).children.flatMap(({ children }) => children.map(({ name }) => name));
  expect(await namesIn({ ids: [roof] })).toEqual(["Roof"]);
  expect(await namesIn({ ids: [walls[0]] })).toEqual([`wall-${walls[0]}`, "Window"]);
  expect(await namesIn({ ids: walls })).toEqual(expect.arrayContaining(["floors-1", "floors-2", "Door"]));
  expect(new Box3().setFromObject(await sceneOf(lot, { ids: walls })).max.x).toBeLessThan(12.5);
  const width = async (ornament) =>
    new Box3().setFromObject(await sceneOf(lot, { ids: [roof], ornament })).getSize(new Vector3()).x;
  expect([await width(false), (await width(true)) > 9.1]).toEqual([9, true]);
  expect(() => lot.exportGlb({ ids: [999] })).toThrow(expect.objectContaining({ code: "not-found", field: "ids" }));
});
