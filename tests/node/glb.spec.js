import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { validateBytes } from "gltf-validator";
import { Box3, Texture } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Lot, init } from "../../dist/index.js";

const examples = readdirSync("examples/lots").filter((name) => name.endsWith(".json"));

test.beforeAll(() => init());

test("Khronos' validator has no error or warning for any example", async () => {
  const paths = [...examples.map((name) => `examples/lots/${name}`), "tests/fixtures/version-1.json"];
  for (const lot of [new Lot(), ...paths.map((path) => Lot.load(readFileSync(path)))]) {
    for (const options of [{}, { ground: true, collision: true }]) {
      const { issues } = await validateBytes(lot.exportGlb(options));
      expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
    }
  }
});

test("three.js finds every entity under its storey, by name and with its bounds", async () => {
  const lot = Lot.load(readFileSync("examples/lots/cottage.json"));
  // Node decodes no images.
  const loader = new GLTFLoader().register(() => ({ name: "blank", loadTexture: async () => new Texture() }));
  const { scene } = await loader.parseAsync(lot.exportGlb({ collision: true }).buffer, "");
  for (const { id, type, name = `${type}-${id}`, level } of lot.list()) {
    const node = scene.getObjectByName(`level-${level}`).children.find(({ userData }) => userData.name === name);
    const [found, expected] = [new Box3().setFromObject(node), new Box3().setFromArray(lot.mesh(id).positions)];
    expect(found.min.distanceTo(expected.min) + found.max.distanceTo(expected.max), name).toBeLessThan(0.003);
  }
  expect(scene.getObjectByName("Wing-colonly")).toBeDefined();
  expect(Buffer.compare(lot.exportGlb(), Lot.load(lot.save()).exportGlb())).toBe(0);
});
