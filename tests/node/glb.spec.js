import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { validateBytes } from "gltf-validator";
import { Box3, Raycaster, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Lot, init } from "../../dist/index.js";

const examples = readdirSync("examples/lots").filter((name) => name.endsWith(".json"));

async function sceneOf(lot) {
  // Node decodes no images.
  const loader = new GLTFLoader().register(() => ({ name: "blank", loadTexture: async () => new Texture() }));
  const { scene } = await loader.parseAsync(lot.exportGlb({ collision: true }).buffer, "");
  scene.updateMatrixWorld();
  return scene;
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
    for (const options of [{}, { ground: true, collision: true }]) {
      const { issues } = await validateBytes(lot.exportGlb(options));
      expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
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
