// Runs random sequences of calls on this build and on another, and lists where they differ.
// Usage: node tests/side-by-side/compare.js OTHER_DIST [SEQUENCES]
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect, isDeepStrictEqual } from "node:util";
import { randomCall } from "./calls.js";
import { Dice } from "./dice.js";

const CALLS_IN_A_SEQUENCE = 40;
const HOUSE = [
  [10, 10],
  [18, 10],
  [18, 16],
  [10, 16],
];

const [otherFolder, sequences = "300"] = process.argv.slice(2);
const entries = [new URL("../../dist/index.js", import.meta.url), pathToFileURL(resolve(otherFolder, "index.js"))];
const builds = await Promise.all(entries.map((entry) => import(entry.href)));
await Promise.all(builds.map(({ init }) => init()));

function begin({ Lot }) {
  const [lot, events] = [new Lot(), []];
  lot.addRoom({ level: 1, outline: HOUSE });
  lot.placeRoof({ kind: "gable", level: 2, at: [14, 13], left: 4, right: 4 });
  lot.on("change", (change) => events.push(change));
  lot.on("error", ({ code, field }) => events.push({ code, field }));
  return { lot, events };
}

function outcomeOf(lot, method, given) {
  try {
    return { result: lot[method](...given) };
  } catch (error) {
    if (error.name !== "RidgepoleError") throw error;
    return { code: error.code, field: error.field };
  }
}

/** Whether two values are the same but for rounding and the order of keys. A ring may start at any of its corners. */
function areAlike(ours, theirs, key) {
  if (typeof ours === "number" && typeof theirs === "number") return Math.abs(ours - theirs) < 1e-3;
  if (!ours || !theirs || typeof ours !== "object" || typeof theirs !== "object") return ours === theirs;
  if (!isDeepStrictEqual(new Set(Object.keys(ours)), new Set(Object.keys(theirs)))) return false;
  if (key === "rings") {
    const startsAt = (ring, start) => [...ring.slice(start), ...ring.slice(0, start)];
    return ours.every((ring, index) => ring.some((_, start) => areAlike(startsAt(ring, start), theirs[index])));
  }
  return Object.keys(ours).every((name) => areAlike(ours[name], theirs[name], name));
}

/** What a program could see of one call. */
function observe({ lot, events }, [method, given]) {
  const { result, code, field } = outcomeOf(lot, method, given);
  const state = {
    entities: lot.list(),
    rooms: lot.rooms(),
    report: lot.roofReport(),
    problems: lot.problems().toSorted((a, b) => a.id - b.id),
  };
  return { code, field, result, hash: lot.hash(), events: events.splice(0), ...state };
}

const counts = { calls: 0, refused: 0, nowAnswered: 0, differing: 0 };
for (let seed = 1; seed <= Number(sequences); seed++) {
  const [dice, sides] = [new Dice(seed), builds.map(begin)];
  for (let step = 0; step < CALLS_IN_A_SEQUENCE; step++) {
    const call = randomCall(dice, sides[1].lot);
    const [ours, theirs] = sides.map((side) => observe(side, call));
    const differing = Object.keys(ours).find((key) => !areAlike(ours[key], theirs[key]));
    counts.calls++;
    if (theirs.code) counts.refused++;
    if (!differing) continue;
    // A question that was refused and now gets an answer breaks no program. It is listed all the same.
    const isNowAnswered = theirs.code && !ours.code && ours.hash === theirs.hash;
    counts[isNowAnswered ? "nowAnswered" : "differing"]++;
    const brief = (value) => inspect(value, { depth: 6, breakLength: Infinity, compact: true }).slice(0, 300);
    console.log(`${differing} of ${call[0]} ${brief(call[1])}, seed ${seed} step ${step}`);
    console.log(`  here: ${brief(ours[differing])}\n  there: ${brief(theirs[differing])}`);
    if (ours.hash !== theirs.hash) break;
  }
  sides.forEach(({ lot }) => lot.free());
}
console.log(counts);
process.exitCode = counts.differing > 0 ? 1 : 0;
