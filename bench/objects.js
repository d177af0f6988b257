// What furniture and plants cost: moving one among many, and drawing them all.
import { Lot, init } from "../dist/element.js";
import { EXAMPLES } from "../scripts/gallery/index.js";
import { crowdedHouse, plantedHouse } from "./sites.js";
import { countDraws, frame, show, takeOverFrames, uploadOf } from "./stage.js";
import { inTurn, sway, timeByTurns } from "./timing.js";

const SIZE = { width: 1280, height: 800 };
const AT_THE_HOUSE = { target: [16, 1, 15], distance: 30, bearing: 60, tilt: 30 };

/** Moves the first object of a kind, and runs the frame. */
function mover(lot, kind) {
  const { id, at } = lot.list("object").find((object) => object.kind === kind);
  return (turn) => {
    lot.update(id, { at: [at[0] + 0.002 + sway(turn, 0.2), at[1]] });
    return frame();
  };
}

/** Each row is a move among 5,000 objects beside the same among 500. */
export async function movingObjects() {
  await init();
  takeOverFrames();
  const lots = [5000, 500].map((objects) => crowdedHouse(Lot, objects));
  for (const element of await inTurn(lots, (lot) => show(lot, SIZE))) element.camera = AT_THE_HOUSE;
  await frame();
  const rowsOf = async (kind) => {
    const moves = lots.map((lot) => mover(lot, kind));
    const times = await timeByTurns(
      moves.map((move) => [move, 40]),
      45,
    );
    const uploads = await inTurn(moves, (move) => uploadOf(() => move(0.5)));
    return [
      [`move a ${kind}, ms`, ...times],
      [`upload for a moved ${kind}, kB`, ...uploads],
    ];
  };
  return (await inTurn(["sofa", "birch"], rowsOf)).flat();
}

/** The draw calls of a furnished house with 2,000 more plants, with its walls down so that all its furniture shows. */
export async function drawingObjects() {
  await init();
  takeOverFrames();
  const drawsOf = countDraws();
  const element = await show(plantedHouse(Lot, 2000), SIZE);
  Object.assign(element, { level: 1, showAllLevels: false, wallMode: "down" });
  const turn = () => {
    element.camera = { bearing: element.camera.bearing + 1 };
    return frame();
  };
  const rowsFor = async ([view, look]) => {
    look();
    await frame();
    return [
      [`draw calls ${view}, as the camera turns`, await drawsOf(turn)],
      [`draw calls ${view}, as a sofa moves`, await drawsOf(mover(element.lot, "sofa"))],
    ];
  };
  const views = Object.entries({
    "for the whole lot": () => element.frame(),
    "at the house": () => (element.camera = AT_THE_HOUSE),
  });
  return (await inTurn(views, rowsFor)).flat();
}

/** What a picture of the furnished house costs, from the street and from indoors. */
export async function pictures() {
  await init();
  const element = Object.assign(document.createElement("ridgepole-lot"), { lot: EXAMPLES.garden(Lot), hidden: true });
  await document.body.appendChild(element).ready;
  const seconds = async (width, height) => {
    const start = performance.now();
    await element.screenshot({ width, height });
    return (performance.now() - start) / 1000;
  };
  const rows = [
    ["a screenshot of 800 × 600 from outside, s", await seconds(800, 600)],
    ["the same at 3,840 × 2,160, s", await seconds(3840, 2160)],
  ];
  element.walk({ level: 1, at: [22.6, 18], bearing: 242 });
  return [...rows, ["a screenshot of 800 × 600 indoors, s", await seconds(800, 600)]];
}
