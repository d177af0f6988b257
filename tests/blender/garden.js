// Imports the furnished example into Blender, and checks what arrives. Usage: node tests/blender/garden.js
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { Lot, init } from "../../dist/index.js";
import { prepareBlender } from "../../scripts/setup.js";

/** Writes every object as JSON, turned back from Blender's Z up. Blender 3.4's importer needs the old `numpy.bool`. */
const DESCRIBE = `
import bpy, json, numpy, sys
numpy.bool = bool
source, target = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)
(bpy.ops.import_scene.gltf if source.endswith("glb") else bpy.ops.wm.obj_import)(filepath=source)
bpy.context.view_layer.update()
def upright(point):
    return [point.x, point.z, -point.y]
def describe(item):
    points = [upright(item.matrix_world @ vertex.co) for vertex in item.data.vertices] if item.type == "MESH" else []
    bounds = [numpy.min(points, 0).tolist(), numpy.max(points, 0).tolist()] if points else None
    return dict(name=item.name, type=item.type, id=item.get("id"), parent=item.parent and item.parent.name,
                data=item.data and item.data.name, origin=upright(item.matrix_world.translation), bounds=bounds)
pictures = [list(image.size) for image in bpy.data.images]
json.dump(dict(objects=[describe(item) for item in bpy.data.objects], pictures=pictures), open(target, "w"))
`;

const blender = prepareBlender();
const folder = mkdtempSync(join(tmpdir(), "ridgepole-blender-"));

function imported(files, main) {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const [source, target] = [join(folder, main), join(folder, "objects.json")];
  // Blender takes the first Python on the path for its own.
  const env = { ...process.env, PATH: dirname(blender) + delimiter + process.env.PATH };
  const flags = ["--background", "--factory-startup", "--python-exit-code", "1", "--python-expr", DESCRIBE];
  execFileSync(blender, [...flags, "--", source, target], { env, stdio: "pipe" });
  return JSON.parse(readFileSync(target, "utf8"));
}

function assertNear(found, expected, what) {
  assert(
    found.every((value, axis) => Math.abs(value - expected[axis]) < 0.004),
    `${what}: ${found}, not ${expected}`,
  );
}

/** The least and the greatest corner of some points, which are three numbers each. */
function boundsOf(numbers) {
  const along = (axis) => numbers.filter((_, index) => index % 3 === axis);
  return [Math.min, Math.max].map((pick) => [0, 1, 2].map((axis) => along(axis).reduce((a, b) => pick(a, b))));
}

await init();
const lot = Lot.load(readFileSync("examples/lots/garden.json"));
const start = lot.add("marker", { level: 1, at: [3, 4], name: "Start" });
const { objects, pictures } = imported({ "garden.glb": lot.exportGlb({ pivots: true }) }, "garden.glb");
const objectOf = (id) => objects.find((object) => object.id === id);
const familyOf = (object) => [object, ...objects.filter(({ parent }) => parent === object.name).flatMap(familyOf)];

assert.deepEqual(
  objects.filter(({ name }) => /\.\d{3}$/.test(name)),
  [],
  "Blender had to rename these",
);
const entities = lot.list().filter(({ type }) => type !== "ground-paint");
for (const { id, type, name = `${type}-${id}`, at, from } of entities) {
  const object = objectOf(id);
  assert.equal(object.name.replace(/-\d+$/, ""), name.replace(/-\d+$/, ""));
  const anchor = type === "wall" ? from : at;
  if (anchor) assertNear([object.origin[0], object.origin[2]], anchor, `the origin of ${name}`);
  if (id === start) continue;
  const bounds = boundsOf(familyOf(object).flatMap((member) => member.bounds?.flat() ?? []));
  assertNear(bounds.flat(), boundsOf(lot.mesh(id).positions).flat(), `the size of ${name}`);
}
assert.equal(objectOf(start).type, "EMPTY");

const meshesOf = (some) => new Set(some.map(({ id }) => objectOf(id).data));
const chairs = entities.filter(({ kind }) => kind === "dining-chair");
const windows = entities.filter(({ kind }) => kind === "window");
assert(chairs.length > 3 && meshesOf(chairs).size === 1, "the chairs do not share one mesh");
assert(meshesOf(windows).size < windows.length / 2, "like windows do not share a mesh");
assert(
  objects.some(({ type, name }) => type === "LIGHT" && name.endsWith("-light")),
  "there is no light",
);
assert(
  objects.some(({ name }) => name.endsWith("-leaf")),
  "no door has a leaf",
);

const roofs = lot.list("roof").map(({ id }) => id);
const fromObj = imported(lot.exportObjFiles({ ids: roofs }), "lot.obj");
for (const sizes of [pictures, fromObj.pictures])
  assert(sizes.length > 1 && sizes.every(([width]) => width > 0), "a texture did not load");

rmSync(folder, { recursive: true });
const meshes = objects.filter(({ type }) => type === "MESH");
console.log(
  `Blender has ${entities.length} entities right, as ${meshes.length} objects with ${new Set(meshes.map(({ data }) => data)).size} meshes`,
);
