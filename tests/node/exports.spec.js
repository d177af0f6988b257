import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Box3, Vector3 } from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { STLLoader } from "three/addons/loaders/STLLoader.js";
import { Lot, init } from "../../dist/index.js";

const text = (bytes) => new TextDecoder().decode(bytes);

/** As a slicer sees it, which knows a corner only by its place. */
function solidOf(stl) {
  const positions = new STLLoader().parse(stl.buffer).getAttribute("position");
  const [edges, parents] = [new Map(), new Map()];
  const rootOf = (corner) => {
    const path = [corner];
    while (parents.has(path.at(-1))) path.push(parents.get(path.at(-1)));
    const root = path.pop();
    for (const step of path) parents.set(step, root);
    return root;
  };
  let volume = 0;
  for (let first = 0; first < positions.count; first += 3) {
    const points = [0, 1, 2].map((corner) => new Vector3().fromBufferAttribute(positions, first + corner));
    const names = points.map((point) => point.toArray().join(" "));
    names.forEach((from, corner) => {
      const to = names[(corner + 1) % 3];
      edges.set(`${from}>${to}`, (edges.get(`${from}>${to}`) ?? 0) + 1);
      if (rootOf(from) !== rootOf(to)) parents.set(rootOf(from), rootOf(to));
    });
    volume += points[0].dot(points[1].cross(points[2])) / 6;
  }
  const isPaired = ([edge, count]) => count === 1 && edges.get(edge.split(">").toReversed().join(">")) === 1;
  const bounds = new Box3().setFromBufferAttribute(positions);
  return {
    faults: [...edges].filter((edge) => !isPaired(edge)).length,
    pieces: new Set([...parents.keys()].map(rootOf)).size,
    size: bounds.getSize(new Vector3()).toArray().map(Math.round),
    bed: bounds.min.z,
    volume,
  };
}

test.beforeAll(() => init());

test("every example prints as one watertight piece", async () => {
  for (const name of readdirSync("examples/lots").filter((each) => each.endsWith(".json"))) {
    const { faults, pieces, bed } = solidOf(await Lot.load(readFileSync(`examples/lots/${name}`)).exportStl());
    // The block-out has a ball that floats in the air.
    expect({ faults, pieces, bed }, name).toEqual({ faults: 0, pieces: name === "blockout.json" ? 2 : 1, bed: 0 });
  }
});

test("a print has the house's size at its scale, in millimetres with Z up, and is solid inside", async () => {
  const lot = new Lot();
  const walls = lot.addRoom({
    level: 1,
    outline: [
      [4, 4],
      [14, 4],
      [14, 10],
      [4, 10],
    ],
  });
  lot.addOpening({ kind: "door", level: 1, at: [9, 10] });
  lot.addObject({ kind: "oak", level: 1, at: [25, 25] });
  const { size, volume, faults } = solidOf(await lot.exportStl({ scale: 50 }));
  // The floor and the plate under it are 0.2 m each.
  expect({ size, faults }).toEqual({ size: [204, 124, 68], faults: 0 });
  expect(volume / (204 * 124 * 68)).toBeCloseTo(1, 1);
  lot.addShape({ kind: "box", level: 1, at: [25, 5] });
  expect(solidOf(await lot.exportStl({ ids: walls })).size).toEqual([102, 62, 34]);
  await expect(lot.exportStl({ scale: 0 })).rejects.toMatchObject({ code: "invalid-argument", field: "scale" });
  for (const odd of [null, 50, { scale: "1:50" }, { scale: Number.NaN }, { ids: 3 }, { size: 1 }])
    await expect(lot.exportStl(odd)).rejects.toMatchObject({ code: "invalid-argument" });
  await expect(new Lot().exportStl()).rejects.toMatchObject({ code: "not-found" });
});

test("a hollow or stepped shape prints as it is, and not as its hull", async () => {
  for (const kind of ["stairs", "arch", "door-frame", "pipe", "torus"]) {
    const lot = new Lot();
    const id = lot.addShape({ kind, level: 1, at: [16, 16], elevation: 1, yaw: 30, size: [4, 3, 2] });
    const { positions, indices } = lot.mesh(id);
    const corner = (index) => new Vector3().fromArray(positions, 3 * indices[index]);
    let expected = 0;
    for (let first = 0; first < indices.length; first += 3)
      expected += corner(first).dot(corner(first + 1).cross(corner(first + 2))) / 6;
    expect(solidOf(await lot.exportStl({ scale: 1000 })).volume / expected, kind).toBeCloseTo(1, 2);
  }
});

test("an OBJ model comes with every material and texture that it names, and with normals and UVs", () => {
  const lot = Lot.load(readFileSync("examples/lots/cottage.json"));
  const material = lot.defineMaterial(readFileSync("examples/shop/laerche.jpg"), { name: "larch", width: 2 });
  lot.addShape({ kind: "box", level: 1, at: [2, 2], size: [4, 4, 4], material, name: "My box" });
  lot.addShape({ kind: "cylinder", level: 1, at: [2, 8], name: "My_box" });
  const files = lot.exportObjFiles({ name: "my house" });
  const [model, library] = [text(files["my_house.obj"]), text(files["my_house.mtl"])];
  const named = (file, pattern) => new Set(Array.from(file.matchAll(pattern), ([, name]) => name));
  expect(named(model, /^mtllib (.+)/gm)).toEqual(new Set(["my_house.mtl"]));
  expect(named(model, /^usemtl (.+)/gm)).toEqual(named(library, /^newmtl (.+)/gm));
  expect(named(library, /^(?:map_\w+|norm) (.+)/gm)).toEqual(new Set(Object.keys(files).slice(2)));
  expect(model).not.toMatch(/^f(?!( \d+\/\d+\/\d+){3,}$)/m);
  const { children } = new OBJLoader().parse(model);
  const uvs = children
    .filter(({ name }) => name === "top")
    .at(-2)
    .geometry.getAttribute("uv");
  expect(new Box3().setFromArray([...uvs.array].flatMap((value) => [value, 0, 0])).getSize(new Vector3()).x).toBe(4);
  expect(named(model, /^o (My.+)/gm)).toEqual(new Set(["My_box", "My_box-2"]));
});

test("every export carries the map's attribution, as text", async () => {
  const credit = "© The Survey\nv 1 2 3";
  const map = { ...JSON.parse(readFileSync("examples/house.geojson", "utf8")), attribution: credit };
  const { lot } = Lot.fromGeoJson(JSON.stringify(map));
  const binary = [lot.exportGlb(), await lot.exportStl(), ...Object.values(lot.exportObjFiles()).slice(0, 2)];
  for (const file of [
    ...binary.map(text),
    lot.exportObj(),
    lot.exportPlan(1),
    lot.exportRoofPlan(),
    lot.exportRoofReport(),
    lot.exportElevation("south"),
    lot.exportSection(),
    lot.exportOrderList(),
    ...(await lot.exportSheets()).map(({ svg }) => svg),
  ])
    expect(file.slice(0, 500_000)).toContain("© The Survey");
  expect(lot.exportObj()).not.toMatch(/^v 1 2 3$/m);
});
