// What the order list, the drawings and the study of the sun cost.
import { Lot, init } from "../dist/element.js";
import { EXAMPLES } from "../scripts/gallery/index.js";
import { timeByTurns } from "./timing.js";

export async function documents() {
  await init();
  const lot = EXAMPLES.garden(Lot);
  lot.configure({ place: { latitude: 51.5, longitude: -0.12 } });
  await lot.prepare();
  const works = {
    "the order list": () => lot.orderList(),
    "the set of sheets": () => lot.exportSheets(),
    "a year's sun": () => lot.solarReport(),
  };
  const times = await timeByTurns(Object.values(works).map((work) => [work, 1]));
  return Object.keys(works).map((name, index) => [`${name}, ms`, times[index]]);
}
