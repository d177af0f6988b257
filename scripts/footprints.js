// Roofs every outline in the files given, and checks each against what its file says.
// Usage: node scripts/footprints.js FILE... (after `npm run build`). docs/testing.md describes the files.
import { readFileSync } from "node:fs";

/** @typedef {import("../www/index.js").Point} Point @typedef {import("../www/index.js").Lot} Lot */
/** @typedef {{ id: string, rings: Point[][], peak45?: number, volume45?: number, gables?: number[] }} Outline */

/** @type {typeof import("../www/index.js")} */
const { Lot, init } = await import(new URL("../dist/index.js", import.meta.url).href);
const FLOOR = 3;
const THICKNESS = 0.15;
const MARGIN = 2;

/** @param {readonly (readonly number[])[]} ring @param {number} z the index of the second axis in plan */
const area = (ring, z = 1) =>
  ring.reduce((sum, a, i) => {
    const b = ring[(i + 1) % ring.length] ?? a;
    return sum + ((a[0] ?? 0) * (b[z] ?? 0) - (b[0] ?? 0) * (a[z] ?? 0)) / 2;
  }, 0);
/** @param {import("../www/index.js").Rings} rings */
const enclosed = (rings) => rings.reduce((sum, ring, index) => sum + Math.abs(area(ring)) * (index === 0 ? 1 : -1), 0);

/**
 * The volume between the floor and the underside. It comes from the triangles, since a curved face is not flat.
 * @param {import("../www/index.js").Mesh} mesh
 */
function volumeOf({ positions, indices, groups }) {
  let volume = 0;
  for (const { start, count } of groups.filter(({ name }) => name.startsWith("slope-"))) {
    for (let first = start; first < start + count; first += 3) {
      const vertices = [...indices.subarray(first, first + 3)];
      const corners = vertices.map((vertex) => Array.from(positions.subarray(3 * vertex, 3 * vertex + 3)));
      const meanHeight = corners.reduce((sum, corner) => sum + (corner[1] ?? 0), 0) / 3;
      volume -= area(corners, 2) * (meanHeight - FLOOR - THICKNESS);
    }
  }
  return volume;
}

/** What is wrong with an outline's roof, and what had to be changed to build it. @param {Outline} outline */
function check({ rings: given, peak45, volume45, gables = [] }) {
  const [left, top] = [0, 1].map(
    (axis) => Math.floor(Math.min(...given.flat().map((point) => point[axis] ?? 0))) - MARGIN,
  );
  const rings = given.map((ring) => ring.map(([x, z]) => /** @type {Point} */ ([x - (left ?? 0), z - (top ?? 0)])));
  const [width, depth] = [0, 1].map(
    (axis) => Math.ceil(Math.max(...rings.flat().map((point) => point[axis] ?? 0))) + MARGIN,
  );
  const sides = rings.flatMap((ring) =>
    ring.map((a, index) => /** @type {[Point, Point]} */ ([a, ring[(index + 1) % ring.length]])),
  );
  const edges = sides
    .filter((_, index) => gables.includes(index))
    .map(([a, b]) => ({ at: /** @type {Point} */ ([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]), gable: true }));
  const lot = new Lot({ width, depth });
  const id = lot.autoRoof({ level: 2, over: { rings }, pitch: 45, overhang: 0, edges });
  const report = lot.roofReport();
  const peak =
    Math.max(...report.faces.flatMap((face) => face.rings.flat().map((corner) => corner[1]))) - FLOOR - THICKNESS;
  const volume = volumeOf(lot.mesh(id));
  const faults = [
    peak45 !== undefined && Math.abs(peak - peak45) > 0.002 && `peak ${peak}, not ${peak45}`,
    volume45 !== undefined && Math.abs(volume / volume45 - 1) > 0.001 && `volume ${volume}, not ${volume45}`,
    Math.abs(report.area / Math.SQRT2 / enclosed(rings) - 1) > 0.0005 && "the slopes do not tile the outline",
  ];
  lot.update(id, { overhang: 0.5 });
  // Either side of every edge and round every corner, rain lands on the roof, and no ray gets out of the attic.
  for (const [[ax, az], [bx, bz]] of sides) {
    const length = Math.hypot(bx - ax, bz - az);
    for (const [share, across] of [0, 0.31, 0.77].flatMap((along) =>
      [-0.3, -0.03, 0.03, 0.3].map((offset) => /** @type {Point} */ ([along, offset])),
    )) {
      const x = ax + (bx - ax) * share + ((bz - az) / length) * across;
      const z = az + (bz - az) * share - ((bx - ax) / length) * across;
      if ((share > 0 || gables.length === 0) && lot.raycast([x, 500, z], [0, -1, 0])?.id !== id)
        faults.push(`rain gets in at ${x}, ${z}`);
      if (
        share === 0 ||
        lot.raycast([x, FLOOR + 0.01, z], [0, -1, 0])?.surface !== "floor" ||
        lot.raycast([x, FLOOR + 0.01, z], [0, 1, 0])?.normal[1] === undefined
      )
        continue;
      const escapes = [0.3, 1.4, 2.5, 3.6, 4.7, 5.8].some(
        (turn) => !lot.raycast([x, FLOOR + 0.01, z], [Math.cos(turn), 0.45, Math.sin(turn)]),
      );
      if (escapes && Math.abs(across) > 0.1) faults.push(`the attic is open from ${x}, ${z}`);
    }
  }
  const isChanged = lot.problems().length > 0;
  lot.free();
  return { fault: faults.find(Boolean), isChanged };
}

/**
 * The area of the rooms on a building's lowest floor. A canopy has only its outline.
 * @param {Lot} lot @param {number} id
 */
function groundCovered(lot, id) {
  const building = lot.get(id);
  if (building?.type !== "building") return 0;
  if (building.open) return enclosed(building.storeys[0]?.rings ?? []);
  return lot.rooms(building.elevation ? 2 : 1).reduce((sum, room) => sum + room.area, 0);
}

/** Each feature alone, against the area of the outline with its id. @param {string} text @param {Outline[]} outlines */
function checkFeatures(text, outlines) {
  return JSON.parse(text).features.map((/** @type {{ id: string }} */ feature) => {
    const { lot, buildings, skipped } = Lot.fromGeoJson(JSON.stringify(feature));
    const found = buildings.reduce((sum, { id }) => sum + groundCovered(lot, id), 0);
    const expected = enclosed(outlines.find(({ id }) => id === buildings[0]?.sourceId)?.rings ?? []);
    const isRoofed = lot.roofReport().area >= found * 0.999;
    lot.free();
    return {
      id: feature.id,
      fault: !isRoofed
        ? "it has no roof"
        : !(Math.abs(found / expected - 1) <= 0.005) && `area ${found}, not ${expected} ${skipped}`,
    };
  });
}

/** The whole file as one lot. @param {string} text @param {string} expected "buildings,lines" */
function checkMap(text, expected) {
  const { lot, buildings, skipped } = Lot.fromGeoJson(text);
  const found = `${buildings.filter(({ id }) => lot.roofReport(id).area > 0).length},${skipped.length}`;
  return [
    {
      id: "the map",
      fault: found !== expected && `roofed buildings and lines: ${found}, not ${expected}\n${skipped.join("\n")}`,
    },
  ];
}

await init();
/** @type {Outline[]} */
const seen = [];
const paths = process.argv.slice(2);
if (paths.length === 0) throw new Error("Usage: node scripts/footprints.js FILE...");
for (const [path = "", counts] of paths.map((argument) => argument.split("="))) {
  const text = readFileSync(path, "utf8");
  /** @type {Outline[] | undefined} */
  const outlines = text.trimStart().startsWith("[") ? JSON.parse(text) : undefined;
  seen.push(...(outlines ?? []));
  /** @type {{ id: string, fault?: string | false, isChanged?: boolean }[]} */
  const results =
    outlines?.map((outline) => {
      try {
        return Object.assign(check(outline), { id: outline.id });
      } catch (error) {
        return { id: outline.id, fault: String(error) };
      }
    }) ?? (counts ? checkMap(text, counts) : checkFeatures(text, seen));
  const failed = results.filter(({ fault }) => fault);
  for (const { id, fault } of failed) console.log(`  ${id}: ${fault}`);
  console.log(
    `${path}: ${results.length - failed.length} of ${results.length} right, ${results.filter(({ isChanged }) => isChanged).length} built plainer than asked`,
  );
  if (failed.length > 0 || results.length === 0) process.exitCode = 1;
}
