// Edits real lots, and checks after each edit that what is kept exports just as a fresh start does.
// Usage: node scripts/same-as-fresh.js LOT.json...
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** @type {typeof import("../www/index.js")} */
const { Lot, RidgepoleError, init } = await import(new URL("../dist/index.js", import.meta.url).href);
await init();

/** One in this many entities is edited. */
const STRIDE = 4;

/** @param {InstanceType<typeof Lot>} lot @param {import("../www/index.js").Entity} entity @param {number} turn */
function edit(lot, entity, turn) {
  if (turn % 5 === 4) lot.remove(entity.id);
  else if (turn % 5 === 3) lot.paint(entity.id, "brick");
  else if (entity.type === "wall") lot.pushWall(entity.id, [0.3, 0.2]);
  else lot.moveBy(entity.id, [0.2, -0.1]);
}

for (const path of process.argv.slice(2)) {
  const lot = Lot.load(readFileSync(path));
  const chosen = lot.list().filter((_, index) => index % STRIDE === 0);
  let made = 0;
  for (const [turn, entity] of chosen.entries()) {
    try {
      edit(lot, entity, turn);
      made++;
    } catch (error) {
      // An edit may not fit, or its entity may have gone with an earlier one.
      if (!(error instanceof RidgepoleError)) throw error;
    }
    const fresh = Lot.load(lot.save());
    const [kept, built] = [lot, fresh].map((each) => each.exportObj({ ground: true }));
    assert(kept === built, `${path} differs from a fresh start after an edit to ${entity.type} ${entity.id}`);
    assert.deepEqual([lot.rooms(), lot.problems()], [fresh.rooms(), fresh.problems()]);
    fresh.free();
  }
  assert(made > chosen.length / 2, `${path} took only ${made} of ${chosen.length} edits`);
  console.log(`${path}: the same as fresh after each of ${made} edits`);
}
