// Random calls of `Lot`'s methods, some of them with one mistake.
import { changes, material, outline, point, spec, style } from "./specs.js";

const ADDING = {
  placeRoof: "roof",
  autoRoof: "auto-roof",
  addWall: "wall",
  drawWall: "wall",
  addOpening: "opening",
  addStairs: "stairs",
  addColumn: "column",
  addDormer: "dormer",
  addSkylight: "skylight",
  addChimney: "chimney",
  addBuilding: "building",
  addShape: "shape",
  addPolyShape: "poly-shape",
};
const ODD = [undefined, null, NaN, -1, 0, 1.5, 400, 1e9, "", "brik", true, [], [1], [99, 99], {}, () => {}];

/** The arguments of each method, given the entities that the lot has. */
function argumentMakers(dice, lot) {
  const entities = lot.list();
  const some = (...types) => dice.pick(...entities.filter(({ type }) => types.length === 0 || types.includes(type)));
  const id = (...types) => some(...types)?.id ?? 999;
  const ids = () => dice.pick(id(), [id(), id()]);
  const shift = () => [dice.whole(-3, 3), dice.whole(-3, 3)];
  const place = () => ({ level: dice.whole(1, 2), at: point(dice) });
  const update = () => {
    const entity = some();
    return entity ? [entity.id, changes(dice, entity.type)] : [999, {}];
  };
  const brush = () => ({
    operation: dice.pick("raise", "lower", "smooth", "flatten", "stamp"),
    radius: dice.number(1, 5),
    strength: dice.number(0.01, 0.5),
    ...dice.some({ mask: "dunes", turn: "random", seed: 3, falloff: 0.5, target: 1, spacing: 0.5, shape: "square" }),
  });
  const adding = Object.entries(ADDING).map(([method, type]) => [method, () => [spec(dice, type)]]);
  return {
    ...Object.fromEntries(adding),
    addRoom: () => [
      { level: dice.whole(0, 2), outline: outline(dice), ...dice.some({ snap: true, material: "brick" }) },
    ],
    update,
    remove: () => [ids()],
    moveBy: () => [ids(), shift()],
    rotate: () => [ids(), 45 * dice.whole(-3, 3)],
    duplicate: () => [ids(), shift()],
    paint: () => [id(), material(dice), dice.pick(undefined, "slope-0", "top")],
    resizeRoof: () => [id("roof"), dice.some({ front: 2.2, left: 5, height: 2, pitch: 40, snap: true })],
    moveRoof: () => [id("roof"), point(dice), dice.some({ snap: true })],
    rotateRoof: () => [id("roof", "auto-roof"), 90],
    deleteRoof: () => [id("roof", "auto-roof", "wall")],
    eraseWalls: () => [{ level: 1, from: [dice.whole(9, 14), 16], to: [dice.whole(12, 19), 16] }],
    pushWall: () => [id("wall"), shift()],
    moveCorner: () => [{ level: 1, from: some("wall")?.from ?? [0, 0], to: point(dice) }],
    copyStorey: () => [{ level: dice.whole(1, 2), ...dice.some({ at: point(dice) }) }],
    setRoom: () => [{ ...place(), ...dice.some({ name: "Hall", openAir: true, attic: false, floor: "tile" }) }],
    paintWall: () => [{ ...place(), material: material(dice), fill: dice.chance(0.5) }],
    paintFloor: () => [{ ...place(), material: dice.pick(material(dice), null), fill: dice.chance(0.5) }],
    makeEditable: () => [id("building")],
    applyStyle: () => [{ style: style(dice), at: point(dice) }],
    defineStyle: () => [{ name: "mine", parts: dice.pick(...lot.styleDefinitions()).parts }],
    defineRoofKind: () => [
      {
        name: "lean",
        profiles: {
          left: [
            [0, 0],
            [1, 1],
          ],
        },
        ...dice.some({ overhang: 0.2 }),
      },
    ],
    configure: () => [dice.some({ width: dice.whole(20, 40), storeyHeight: 2.8, tile: 1, attribution: "Us" })],
    beginStroke: () => [brush(), point(dice)],
    moveStroke: () => [dice.pick(point(dice), null)],
    tick: () => [dice.number(0, 0.2)],
    endStroke: () => [],
    undo: () => [],
    redo: () => [],
    get: () => [id(), dice.pick(undefined, "wall")],
    list: () => [dice.pick(undefined, "roof")],
    rooms: () => [dice.pick(undefined, 1)],
    roomAt: () => [place()],
    roofRise: () => [id("roof")],
    roofEdges: () => [id("auto-roof", "building")],
    roofReport: () => [dice.pick(undefined, id("roof", "building"))],
    polygons: () => [id("shape", "poly-shape")],
    mesh: () => [id()],
    tilesIn: () => [dice.pick("square", "circle", "diamond"), point(dice), dice.number(0, 3)],
    groundHeight: () => [point(dice)],
    raycast: () => [
      [dice.number(9, 19), 30, dice.number(9, 19)],
      [0.1, -1, 0],
    ],
    raycastGround: () => [[dice.number(9, 19), 30, dice.number(9, 19)], [0.1, -1, 0], dice.pick(undefined, 20)],
    exportObj: () => [dice.some({ ground: true })],
    exportPlan: () => [1, dice.some({ units: "imperial" })],
    exportRoofPlan: () => [dice.some({ units: "imperial" })],
    exportRoofReport: () => [dice.some({ units: "imperial", id: id("roof") })],
  };
}

/** Puts an odd value or a misspelt key somewhere inside. */
function spoil(dice, outer) {
  const key = dice.pick(...Object.keys(outer));
  if (key === undefined) return;
  const inner = outer[key];
  if (typeof inner === "object" && inner !== null && dice.chance(0.8)) spoil(dice, inner);
  else if (!Array.isArray(outer) && dice.chance(0.1)) outer.misspelt = 1;
  else outer[key] = dice.pick(...ODD);
}

function isTaken(lot, method, given) {
  const copy = lot.constructor.load(lot.save());
  try {
    copy[method](...given);
    return true;
  } catch {
    return false;
  } finally {
    copy.free();
  }
}

/** A method's name and its arguments. */
export function randomCall(dice, lot) {
  const makers = argumentMakers(dice, lot);
  const method = dice.pick(...Object.keys(makers), ...Array(6).fill("update"), "addRoom", "placeRoof", "endStroke");
  const given = structuredClone(makers[method]());
  // Which of two faults is reported is not promised.
  if (dice.chance(0.3) && isTaken(lot, method, given)) spoil(dice, given);
  return [method, given];
}
