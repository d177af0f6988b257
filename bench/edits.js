// What an edit costs, from the call to the upload of its meshes.
import { Lot, init } from "../dist/element.js";
import * as sites from "./sites.js";
import { frame, show, takeOverFrames, uploadOf } from "./stage.js";
import { inTurn, median, sway, timeByTurns } from "./timing.js";

const colour = (turn) => `paint #${(0x404040 + turn).toString(16)}`;

function pusher(lot, id) {
  const { from, to } = lot.get(id);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const normal = [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
  // Each push is taken back as a preview is, so that rounding does not add up.
  let hasPushed = false;
  return (turn) => {
    if (hasPushed) lot.undo();
    lot.pushWall(
      id,
      normal.map((share) => share * (0.05 + sway(turn, 0.2))),
    );
    hasPushed = true;
  };
}

function roofDragger(lot, id) {
  const roof = lot.get(id);
  if (roof.type === "roof") return (turn) => lot.resizeRoof(id, { left: roof.left + sway(turn, 0.3) });
  return (turn) => lot.update(id, { pitch: roof.pitch + sway(turn, 3) });
}

function windowMover(lot, id) {
  const [along, across] = lot.get(id).offset;
  return (turn) => lot.update(id, { offset: [along + sway(turn, 0.1), across] });
}

const withFrame = (edit) => (turn) => (edit(turn), frame());
const roofsOf = (lot) => [...lot.list("roof"), ...lot.list("auto-roof")].map(({ id }) => id);

/** The same edits on the first house of any site, each with how many make a round. */
function editsOf(lot) {
  const opening = lot.list("opening")[0].id;
  const wall = lot.list("wall")[1].id;
  const roof = roofsOf(lot)[0];
  return {
    "paint a window": [(turn) => lot.paint(opening, colour(turn)), 40],
    "move a window": [windowMover(lot, opening), 40],
    "push a wall": [pusher(lot, wall), 6],
    "drag a roof": [roofDragger(lot, roof), 6],
  };
}

/** One site at two sizes. Each row is the large one beside the small. */
export async function growing({ site, sizes }) {
  await init();
  takeOverFrames();
  const lots = sizes.map((size) => sites[site](Lot, size));
  await Promise.all(lots.map((lot) => show(lot)));
  const [small, large] = lots.map(editsOf);
  const framed = (name) => [large, small].map((edits) => [withFrame(edits[name][0]), edits[name][1]]);
  const rowOf = async (name) => [`${name}, ms`, ...(await timeByTurns(framed(name), 45))];
  const rows = await inTurn(Object.keys(small), rowOf);
  const uploads = await inTurn(framed("move a window"), ([move]) => uploadOf(() => move(0.5)));
  return [...rows, ["upload for a moved window, kB", ...uploads]];
}

/** The wasm's memory with one lot built. It gets a page of its own. */
export async function memory({ site, size }) {
  const { instantiateStreaming } = WebAssembly;
  let loaded;
  WebAssembly.instantiateStreaming = async (...given) => (loaded = await instantiateStreaming(...given));
  await init();
  await sites[site](Lot, size).prepare();
  return loaded.instance.exports.memory.buffer.byteLength / 1e6;
}

/** Each row is an edit beside opening the lot and uploading all of it. Of many roofs or walls, each is dragged. */
export async function oneHouse(file) {
  await init();
  takeOverFrames();
  const [lot, spare] = await Promise.all([0, 1].map(() => show(Lot.load(file)))).then(([one, other]) => [
    one.lot,
    other,
  ]);
  const whole = async () => {
    const old = spare.lot;
    spare.lot = Lot.load(file);
    await frame();
    old.free();
  };
  const beside = async (edit, batch, rounds) => {
    const times = await timeByTurns(
      [
        [withFrame(edit), batch],
        [whole, 1],
      ],
      rounds,
    );
    lot.replace(file);
    return times;
  };
  const ofEach = async (what, drags) => {
    const pairs = await inTurn(drags, (drag) => beside(drag(), 5, 9));
    const byShare = pairs.toSorted((a, b) => a[0] / a[1] - b[0] / b[1]);
    return [
      [`drag the median of ${pairs.length} ${what}, ms`, ...byShare[pairs.length >> 1]],
      [`drag the slowest of those ${what}, ms`, ...byShare.at(-1)],
    ];
  };
  const window = lot.list("opening").find(({ kind }) => kind === "window").id;
  const isLong = ({ kind, from, to }) => kind === "wall" && Math.hypot(to[0] - from[0], to[1] - from[1]) > 3;
  const walls = lot.list("wall").filter(isLong);
  const [roof] = roofsOf(lot);
  return [
    ["paint a window, ms", ...(await beside((turn) => lot.paint(window, colour(turn)), 40, 30))],
    ["paint a wall, ms", ...(await beside((turn) => lot.paint(walls[0].id, colour(turn)), 40))],
    ["paint a roof, ms", ...(await beside((turn) => lot.paint(roof, colour(turn)), 40))],
    ["move a window, ms", ...(await beside(windowMover(lot, window), 40))],
    ...(await ofEach(
      "roofs",
      roofsOf(lot).map((id) => () => roofDragger(lot, id)),
    )),
    ...(await ofEach(
      "walls",
      walls.map(
        ({ id }) =>
          () =>
            pusher(lot, id),
      ),
    )),
  ];
}

/** A street of 100 houses beside one of 10. */
export async function wholeStreet() {
  await init();
  const [large, small] = [100, 10].map((houses) => sites.street(Lot, houses));
  // A ray makes the lot build all that drawing would need, the ground under it included.
  const build = (lot) => lot.raycast([10, 50, 8], [0, -1, 0]);
  const both = (workOn, batch, rounds) =>
    timeByTurns(
      [
        [workOn(large), batch],
        [workOn(small), 10 * batch],
      ],
      rounds,
    );
  const loader = (lot) => {
    const file = lot.save();
    return () => {
      const copy = Lot.load(file);
      build(copy);
      copy.free();
    };
  };
  const rows = [
    ["load, ms", ...(await both(loader, 1, 9))],
    ["save, ms", ...(await both((lot) => () => lot.save(), 3))],
    ["GLB export, ms", ...(await both((lot) => () => lot.exportGlb(), 1, 3))],
  ];
  for (const lot of [large, small]) lot.beginStroke({ operation: "raise", radius: 4, strength: 0.01 }, [20, 20]);
  const stepper = (lot) => [() => (lot.tick(1 / 30), build(lot)), 10];
  return [...rows, ["a brush step, ms", ...(await timeByTurns([large, small].map(stepper)))]];
}

/** How long the page stands still while a tower is prepared. */
export async function slices() {
  await init();
  const lot = sites.tower(Lot);
  const gaps = [];
  let last = performance.now();
  const onProgress = () => {
    gaps.push(performance.now() - last);
    last = performance.now();
  };
  await lot.prepare({ onProgress });
  return [
    ["all of it, ms", gaps.reduce((sum, gap) => sum + gap)],
    ["the median slice, ms", median(gaps)],
    ["the longest slice, ms", Math.max(...gaps)],
  ];
}
