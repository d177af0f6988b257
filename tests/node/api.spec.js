import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  Lot,
  RidgepoleError,
  fromShareLink,
  heightFromPitch,
  init,
  nameInShareLink,
  toShareLink,
  pitchFromHeight,
} from "../../dist/index.js";
import { fileThatOutgrowsTheLimit } from "./outgrowing.js";

const GABLE = { kind: "gable", at: [10, 10], level: 2 };
const SQUARE = [
  [1.2, 1.2],
  [5.1, 1.2],
  [5.1, 4.9],
  [1.2, 4.9],
];
const EXTREMES = [0, 0.001, 0.1, 5, 89, 100, 999_999];
const settle = () => new Promise((resolve) => setTimeout(resolve, 50));

function failure(call) {
  try {
    call();
  } catch (error) {
    return error instanceof RidgepoleError ? [error.code, error.field] : error;
  }
  return "no error";
}

test.beforeAll(() => Promise.all([init(), init()]));

test("a lot runs in Node, and what it returns can be written back", () => {
  const lot = Lot.load(readFileSync("tests/fixtures/version-1.json"));
  expect(lot.hash()).toBe(readFileSync("tests/fixtures/version-1.hash", "utf8").trim());
  for (const entity of lot.list()) lot.update(entity.id, entity);
  expect(lot.undo()).toBe(false);
  const { positions, indices, groups } = lot.mesh(lot.list("roof")[0].id);
  expect([positions.constructor, groups.reduce((sum, { count }) => sum + count, 0)]).toEqual([
    Float32Array,
    indices.length,
  ]);
  expect([heightFromPitch(45, 6), pitchFromHeight(3, 6)]).toEqual([expect.closeTo(3), expect.closeTo(45)]);
});

test("bad input throws an error that names the field, and changes nothing", () => {
  const lot = new Lot();
  const id = lot.placeRoof(GABLE);
  const hash = lot.hash();
  const cases = {
    "overhang.left": () => lot.update(id, { overhang: { left: NaN } }),
    hieght: () => lot.resizeRoof(id, { hieght: 2 }),
    height: () => lot.resizeRoof(id, { height: "2" }),
    at: () => lot.moveRoof(id, [Infinity, 2]),
    snapp: () => lot.moveRoof(id, [9, 9], { snapp: true }),
    degrees: () => lot.rotateRoof(id, 30),
    kind: () => lot.placeRoof({ at: [5, 5], level: 1 }),
    direction: () => lot.raycast([0, 0, 0], [0, 0, 0]),
    "storeys[0].rings": () => lot.addBuilding({ storeys: [{ rings: [[[0, NaN]]] }] }),
    radius: () => lot.beginStroke({ operation: "raise", radius: -1, strength: 1 }, [1, 1]),
    widht: () => new Lot({ widht: 3 }),
    pitch: () => heightFromPitch(90, 6),
    "profiles.left": () => lot.defineRoofKind({ name: "lean", profiles: { left: 3 } }),
    type: () => lot.add("gazebo", {}),
  };
  for (const [field, call] of Object.entries(cases)) expect(failure(call)).toEqual(["invalid-argument", field]);
  expect([failure(() => lot.get(99)), lot.hash()]).toEqual([["not-found", "id"], hash]);
});

test("no argument of any call panics", async () => {
  const lot = Lot.load(readFileSync("tests/fixtures/version-1.json"));
  const loop = {};
  loop.self = loop;
  const odd = [
    undefined,
    null,
    -1,
    1,
    11,
    1e300,
    "",
    "\ud800",
    [],
    [1e6, -1e6],
    [0, -1, 0],
    {},
    loop,
    () => {},
    new Uint8Array(20),
    5n,
  ];
  const calls = Object.getOwnPropertyNames(Lot.prototype).filter(
    (name) => !/^(constructor|free|route|prepare|exportStl|exportSheets|solarReport)$/.test(name),
  );
  for (const [name, first, second] of calls.flatMap((call) => odd.flatMap((a) => odd.map((b) => [call, a, b])))) {
    const outcome = failure(() => lot[name](first, second, first));
    if (outcome instanceof Error) throw new Error(`${name} let ${outcome.stack} through`);
  }
  const settled = await Promise.allSettled(odd.flatMap((value) => [lot.exportSheets(value), lot.solarReport(value)]));
  expect(settled.filter(({ reason }) => reason && !(reason instanceof RidgepoleError))).toEqual([]);
  expect(Lot.load(lot.save()).hash()).toBe(lot.hash());
});

test("no extreme value of any field panics or hangs", () => {
  const lot = Lot.load(readFileSync("tests/fixtures/version-1.json"));
  const hash = lot.hash();
  for (const entity of lot.list().filter(({ id }) => id === 1 || id > 8)) {
    for (const [field, value] of Object.keys(entity)
      .filter((key) => typeof entity[key] === "number")
      .flatMap((key) => EXTREMES.map((number) => [key, number]))) {
      const outcome = failure(() => lot.update(entity.id, { [field]: value }));
      expect(
        outcome instanceof Error
          ? `${entity.type} ${field} ${value}: ${outcome}`
          : lot.mesh(entity.id).positions.every(Number.isFinite),
      ).toBe(true);
      lot.undo();
    }
  }
  expect(lot.hash()).toBe(hash);
});

test("no export panics or writes NaN when every field is as low, or as high, as it will go", () => {
  for (const numbers of [EXTREMES, EXTREMES.toReversed()]) {
    const lot = Lot.load(readFileSync("tests/fixtures/version-1.json"));
    const taken = lot.list().flatMap((entity) => {
      const fields = Object.keys(entity).filter((key) => key !== "id" && typeof entity[key] === "number");
      const isTaken = (field, value) => failure(() => lot.update(entity.id, { [field]: value })) === "no error";
      return fields.filter((field) => numbers.some((value) => isTaken(field, value)));
    });
    expect(taken.length).toBeGreaterThan(80);
    const plans = Array.from({ length: 31 }, (_, level) => lot.exportPlan(level));
    const sheets = [lot.exportObj({ ground: true }), lot.exportRoofPlan(), lot.exportRoofReport(), ...plans];
    sheets.push(lot.exportElevation("east"), lot.exportSection(), lot.exportOrderList());
    expect(sheets.filter((sheet) => /NaN|\binf\b/.test(sheet))).toEqual([]);
    const glb = Buffer.from(lot.exportGlb({ ground: true, collision: true }));
    expect(glb.readUInt32LE(8)).toBe(glb.length);
  }
});

test("a transaction is one step, or none if it throws or returns a promise, and listeners may call back", () => {
  const [lot, seen] = [new Lot(), []];
  lot.on("change", ({ added }) => seen.push(added.map((id) => lot.get(id).kind)));
  expect(() => lot.transaction(() => [lot.placeRoof(GABLE), lot.get(99)])).toThrow("99");
  expect(failure(() => lot.transaction(async () => lot.placeRoof(GABLE)))).toEqual(["invalid-argument", "edits"]);
  lot.transaction(() => ["hip", "shed"].map((kind) => lot.placeRoof({ ...GABLE, kind })));
  expect([seen, lot.undo(), lot.list(), lot.undo()]).toEqual([[["hip", "shed"], []], true, [], false]);
  lot.free();
  expect(() => lot.hash()).toThrow("freed");
});

test("a joiner gets the lot and then the records, and a refusal reaches it as an error", async () => {
  const [authority, { port1, port2 }, errors] = [
    Lot.load(readFileSync("examples/lots/hillside.json")),
    new MessageChannel(),
    [],
  ];
  const joining = Lot.join(port2);
  const stop = authority.host(port1);
  const replica = await joining;
  replica.on("error", ({ code }) => errors.push(code));
  const id = replica.placeRoof(GABLE);
  expect(failure(() => replica.get(id))[0]).toBe("not-found");
  await expect.poll(() => replica.list("roof").length).toBe(1);
  authority.update(id, { height: 5 });
  replica.undo();
  await expect.poll(() => errors).toEqual(["conflict"]);
  expect(replica.hash()).toBe(authority.hash());
  stop();
  await settle();
  port1.close();
});

/** One end of a data channel that is slow to send, and refuses more once its buffer is full. */
class SlowChannel extends EventTarget {
  readyState = "open";
  bufferedAmount = 0;
  bufferedAmountLowThreshold = 0;

  send(frame) {
    if (this.bufferedAmount > 2e6) throw new DOMException("send queue is full", "OperationError");
    this.bufferedAmount += frame.length;
    setTimeout(() => {
      this.other.dispatchEvent(new MessageEvent("message", { data: frame }));
      this.bufferedAmount -= frame.length;
      if (this.bufferedAmount === 0) this.dispatchEvent(new Event("bufferedamountlow"));
    });
  }
}

function paddedLot(megabytes) {
  const lot = new Lot();
  for (let size = 0; size < megabytes * 1e6; size += 99_000)
    lot.addShape({ kind: "box", level: 1, at: [5, 5], meta: { padding: "x".repeat(99_000) } });
  return lot;
}

test("a snapshot waits for the channel, and so do the records and the goodbye behind it", async () => {
  const [authority, near, far, errors] = [paddedLot(5), new SlowChannel(), new SlowChannel(), []];
  [near.other, far.other] = [far, near];
  authority.host(near);
  const joining = Lot.join(far);
  await new Promise((resolve) => near.addEventListener("message", resolve));
  authority.placeRoof(GABLE);
  const hash = authority.hash();
  authority.free();
  const replica = await joining;
  replica.on("error", ({ field }) => errors.push(field));
  await expect.poll(() => errors).toEqual(["channel"]);
  expect(replica.hash()).toBe(hash);
  replica.placeRoof(GABLE);
  expect(errors).toEqual(["channel", "channel"]);
});

test("a lot that is filled to its limit can still be joined", async () => {
  const [lot, { port1, port2 }] = [paddedLot(32), new MessageChannel()];
  const padding = { kind: "box", level: 1, at: [5, 5], meta: { padding: "x".repeat(20_000) } };
  expect(failure(() => Array.from({ length: 100 }, () => lot.addShape(padding)))[0]).toBe("limit");
  lot.host(port1);
  expect((await Lot.join(port2)).hash()).toBe(lot.hash());
  port1.close();
});

test("an old lot that has grown too large to join is refused, and nobody waits for ever", async () => {
  const { port1, port2 } = new MessageChannel();
  Lot.load(fileThatOutgrowsTheLimit()).host(port1);
  await expect(Lot.join(port2)).rejects.toMatchObject({ code: "limit" });
  port1.close();
});

test("replace takes a file as one step with one event, and a bad file changes nothing", () => {
  const [lot, changes] = [new Lot(), []];
  const id = lot.placeRoof(GABLE);
  const before = lot.hash();
  lot.on("change", (change) => changes.push(change));
  expect(failure(() => lot.replace("{"))[0]).toBe("bad-file");
  lot.replace(readFileSync("tests/fixtures/version-1.json"));
  expect(lot.hash()).toBe(readFileSync("tests/fixtures/version-1.hash", "utf8").trim());
  expect(changes).toMatchObject([{ changed: [id], removed: [] }]);
  expect([lot.undo(), lot.hash()]).toEqual([true, before]);
});

for (const version of [1, 2]) {
  test(`a snapshot, requests and records of version ${version} still apply`, () => {
    const { snapshot, requests, records, hash } = JSON.parse(
      readFileSync(`tests/fixtures/version-${version}-replica.json`, "utf8"),
    );
    const decoded = (text) => new Uint8Array(Buffer.from(text, "base64"));
    const [authority, replica] = [Lot.load(decoded(snapshot)), Lot.load(decoded(snapshot))];
    for (const request of requests) authority.applyRequest(decoded(request));
    for (const record of records) replica.applyRecord(decoded(record));
    expect([authority.hash(), replica.hash()]).toEqual([hash, hash]);
  });
}

test("a share link and a copy of version 2 still open whole", async () => {
  const { link, clip, clipHash } = JSON.parse(readFileSync("tests/fixtures/version-2-passed-on.json", "utf8"));
  const hash = readFileSync("tests/fixtures/version-2.hash", "utf8").trim();
  expect([(await fromShareLink(link)).hash(), nameInShareLink(link)]).toEqual([hash, "Every kind"]);
  const lot = new Lot();
  lot.paste(clip);
  expect(lot.hash()).toBe(clipHash);
});

test("every built-in kind of object can be defined again from its own data", () => {
  const lot = new Lot();
  const names = lot.objectKinds().map(({ name }) => name);
  for (const name of names) lot.defineObjectKind({ ...lot.objectKindDefinition(name), name: `my ${name}` });
  expect(lot.objectKinds()).toHaveLength(2 * names.length);
});

test("a name travels in a link, however the link is pasted", async () => {
  const lot = new Lot();
  lot.placeRoof(GABLE);
  for (const name of ["Barn", "St. Mary's (old) 100% + #lot=&name=.", "<b>家</b> 🏠"]) {
    const link = await toShareLink(lot, "https://example.com/?a=1", { name });
    const wrapped = link.replace(/.{37}/g, "$&\r\n");
    for (const pasted of [link, `${link}.`, `${link}),`, wrapped, wrapped.replaceAll("\r\n", "%0D%0A")])
      expect([nameInShareLink(pasted), (await fromShareLink(pasted)).hash()]).toEqual([name, lot.hash()]);
  }
  const nameless = await toShareLink(lot, "https://example.com/");
  expect([nameInShareLink(nameless), nameInShareLink("https://example.com/?a&name=x")]).toEqual([null, null]);
  await expect(toShareLink(lot, "https://example.com/", { name: 1 })).rejects.toMatchObject({ field: "name" });
});

test("a long import shows progress and can be cancelled", async () => {
  const house = JSON.parse(readFileSync("examples/house.geojson", "utf8"));
  const moved = (_, index) => ({
    type: "Polygon",
    coordinates: [
      house.geometry.coordinates[0].map(([x, y]) => [x + (index % 12) * 4e-4, y + Math.floor(index / 12) * 3e-4]),
    ],
  });
  const file = JSON.stringify({ type: "GeometryCollection", geometries: Array.from({ length: 144 }, moved) });
  const [cancel, shares] = [new AbortController(), []];
  const { buildings } = await Lot.fromGeoJsonAsync(file, { onProgress: (done, total) => shares.push(done / total) });
  expect([buildings.length, shares.at(-1)]).toEqual([144, 1]);
  await expect(Lot.fromGeoJsonAsync(file, { signal: cancel.signal, onProgress: () => cancel.abort() })).rejects.toThrow(
    "aborted",
  );
});

test("a field that is left out is named, and leaving out a floor's material removes nothing", () => {
  const lot = new Lot();
  const id = lot.placeRoof(GABLE);
  const cases = {
    at: () => lot.placeRoof({ kind: "gable", level: 1 }),
    material: () => lot.paintFloor({ level: 1, at: [1, 1] }),
    "edges[0].at": () => lot.autoRoof({ level: 1, over: { rings: [SQUARE] }, edges: [{ gable: true }] }),
    id: () => lot.get(id, "wall"),
    units: () => lot.exportRoofReport({ units: "cubits" }),
  };
  for (const [field, call] of Object.entries(cases)) expect(failure(call)).toEqual(["invalid-argument", field]);
  expect(failure(() => lot.roofEdges(id))).toEqual(["invalid-argument", "id"]);
});

test("a script does what the page's tools do", () => {
  const lot = new Lot();
  expect(lot.canUndo()).toBe(false);
  const [north] = lot.addRoom({ level: 1, outline: SQUARE, snap: true });
  const [added, ...others] = lot.drawWall({ level: 1, from: [1.1, 1], to: [8.2, 1], snap: true });
  expect([lot.get(added, "wall"), others]).toMatchObject([{ from: [5, 1], to: [8, 1] }, []]);
  lot.undo();
  expect([lot.canUndo(), lot.canRedo()]).toEqual([true, true]);
  lot.pushWall(north, [0, -1]);
  expect(lot.roomAt({ level: 1, at: [3, 3] }).area).toBe(20);
  expect(lot.copyStorey({ level: 1 })).toHaveLength(4);
  lot.applyStyle({ style: "farmhouse", at: [3, 3] });
  expect(lot.get(north).corners).toBe("boards");
  const roof = lot.autoRoof({ level: 3, over: { rings: [SQUARE] }, overhang: 0, pitch: 60, name: "=1", snap: true });
  lot.moveBy(roof, [10, 0]);
  expect(lot.get(roof).over.rings[0][0]).toEqual([11, 1]);
  expect(lot.exportRoofReport({ id: roof })).toContain(`slope,'=1,${roof},0,8,60,`);
  lot.update(roof, { name: null });
  expect(lot.get(roof)).not.toHaveProperty("name");
});

test("a lot is prepared in slices, which can be cancelled", async () => {
  const lot = new Lot();
  for (const x of [4, 14, 24]) lot.placeRoof({ ...GABLE, at: [x, 10] });
  const reports = [];
  await lot.prepare({ onProgress: (...report) => reports.push(report) });
  expect(reports.at(-1)).toEqual([1000, 1000]);
  await expect(lot.prepare({ onProgress: 1 })).rejects.toThrow("onProgress: must be a function");
  await expect(lot.prepare({ signal: AbortSignal.abort() })).rejects.toThrow("abort");
});

test("a lot that there is no memory for is refused, and it and the others can still be saved and freed", () => {
  const script = `
    const { Lot, init } = await import(${JSON.stringify(new URL("../../dist/index.js", import.meta.url).href)});
    await init();
    const [small, large] = [new Lot(), new Lot()];
    small.addShape({ kind: "box", level: 1, at: [5, 5], size: [2, 2, 2] });
    for (let i = 0; i < 40; i++) large.addShape({ kind: "sphere", sides: 256, steps: 256, level: 1, at: [5, 5] });
    const failures = [() => large.raycast([5, 9, 5], [0, -1, 0]), () => large.exportGlb(), () => large.prepare()];
    const codes = await Promise.all(failures.map((call) => Promise.resolve().then(call).catch((error) => error.code)));
    const isSaved = Lot.load(large.save()).hash() === large.hash();
    large.free();
    console.log(JSON.stringify([codes, isSaved, small.raycast([5, 9, 5], [0, -1, 0]).distance]));`;
  const options = ["--wasm-max-mem-pages=4096", "--input-type=module", "--eval", script];
  const printed = execFileSync(process.execPath, options, { encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual([["limit", "limit", "limit"], true, 7]);
});
