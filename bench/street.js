// The example street: two-storey houses, each with windows and two joined roofs.
import { rect } from "../scripts/example-lots.js";

/** @param {typeof import("../www/index.js").Lot} Lot @param {number} houses */
export function street(Lot, houses) {
  const lot = new Lot({ width: 220, depth: 220 });
  for (let index = 0; index < houses; index++) {
    // In growing squares, so that the first house has the same neighbours in a street of any size.
    const side = Math.floor(Math.sqrt(index));
    const along = index - side * side;
    const [x, z] = (along <= side ? [side, along] : [along - side - 1, side]).map((place) => 4 + 21 * place);
    for (const level of [1, 2]) {
      for (const outline of [rect(x, z, x + 12, z + 6), rect(x + 6, z + 6, x + 12, z + 11)])
        lot.addRoom({ level, outline, material: "brick" });
      for (const [across = 0, down = 0] of [
        [3, 0],
        [9, 0],
        [0, 3],
        [12, 3],
        [12, 8.5],
        [9, 11],
        [3, 6],
      ]) {
        lot.addOpening({ kind: level === 1 && down === 6 ? "door" : "window", level, at: [x + across, z + down] });
      }
    }
    lot.placeRoof({ kind: "gable", level: 3, at: [x + 6, z + 3], yaw: 90, front: 6, back: 6 });
    lot.placeRoof({ kind: "gable", level: 3, at: [x + 9, z + 6], front: 3, back: 5 });
  }
  return lot;
}
