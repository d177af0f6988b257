// Lots that grow: one large house, houses that share walls, and houses whose boxes overlap. The first house or room is
// the same at any size, and has the same neighbours.
import { rect } from "../scripts/gallery/helpers.js";
import { EXAMPLES } from "../scripts/gallery/index.js";

/** Places in growing squares, as columns and rows. */
export function placeOf(index) {
  const side = Math.floor(Math.sqrt(index));
  const along = index - side * side;
  return along <= side ? [side, along] : [along - side - 1, side];
}

/** Two storeys with windows. `place` puts a point of its plan on the lot. */
function addHouse(lot, place) {
  const windows = [3, 0, 9, 0, 0, 3, 12, 3, 12, 8.5, 9, 11, 3, 6];
  for (const level of [1, 2]) {
    for (const outline of [rect(0, 0, 12, 6), rect(6, 6, 12, 11)])
      lot.addRoom({ level, outline: outline.map(place), material: "brick" });
    for (let index = 0; index < windows.length; index += 2) {
      const at = windows.slice(index, index + 2);
      lot.addOpening({ kind: level === 1 && at[1] === 6 ? "door" : "window", level, at: place(at) });
    }
  }
}

function addGables(lot, place) {
  lot.placeRoof({ kind: "gable", level: 3, at: place([6, 3]), yaw: 90, front: 6, back: 6 });
  lot.placeRoof({ kind: "gable", level: 3, at: place([9, 6]), front: 3, back: 5 });
}

/** A roof of a kind turns only in steps of 45°. */
function addAutoRoof(lot, place) {
  lot.autoRoof({ level: 3, over: { buildingAt: place([6, 3]) } });
}

function addStreet(lot, houses, { spacing, origin, yaw = 0, addRoof = addGables }) {
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) => ratio((yaw * Math.PI) / 180));
  for (let index = 0; index < houses; index++) {
    const [left, top] = placeOf(index).map((place) => spacing * place);
    const turned = (x, z) => [origin[0] + x * cosine - z * sine, origin[1] + x * sine + z * cosine];
    const place = ([x, z]) => turned(left + x, top + z);
    addHouse(lot, place);
    addRoof(lot, place);
  }
  return lot;
}

export function street(Lot, houses) {
  return addStreet(new Lot({ width: 220, depth: 220 }), houses, { spacing: 21, origin: [4, 4] });
}

export function turnedStreet(Lot, houses) {
  return addStreet(new Lot({ width: 220, depth: 220 }), houses, {
    spacing: 15,
    origin: [80, 4],
    yaw: 30,
    addRoof: addAutoRoof,
  });
}

/** The wall is a storey high, so the garden is a courtyard with a hole for each house. */
export function walledGarden(Lot, houses) {
  const lot = street(Lot, houses);
  const side = 21 * Math.ceil(Math.sqrt(houses)) + 2;
  lot.addRoom({ level: 1, outline: rect(1, 1, side, side), material: "stone" });
  lot.setRoom({ level: 1, at: [2, 2], openAir: true });
  return lot;
}

/** Each house has two rooms a storey and its own roof, and the ridges run along the row. */
export function terrace(Lot, houses) {
  const lot = new Lot({ width: 320, depth: 32 });
  for (let left = 4; left < 4 + 6 * houses; left += 6) {
    for (const level of [1, 2]) {
      lot.addRoom({ level, outline: rect(left, 4, left + 6, 14), material: "brick" });
      lot.addWall({ level, from: [left, 9], to: [left + 6, 9] });
      for (const z of [4, 14]) {
        lot.addOpening({ kind: "window", level, at: [left + 1.5, z] });
        lot.addOpening({ kind: level === 1 ? "door" : "window", level, at: [left + 4.5, z] });
      }
    }
    lot.placeRoof({ kind: "gable", level: 3, at: [left + 3, 9], yaw: 90, front: 3, back: 3, left: 5, right: 5 });
  }
  return lot;
}

/** Two storeys of square rooms, each with a door or a window in two of its walls, under one auto roof. */
export function mansion(Lot, rooms) {
  const lot = new Lot({ width: 64, depth: 64 });
  for (const level of [1, 2]) {
    for (let index = 0; index < rooms; index++) {
      const [left, top] = placeOf(index).map((place) => 4 + 5 * place);
      lot.addRoom({ level, outline: rect(left, top, left + 5, top + 5), material: "plaster" });
      lot.addOpening({ kind: top === 4 ? "window" : "door", level, at: [left + 2.5, top] });
      lot.addOpening({ kind: left === 4 ? "window" : "door", level, at: [left, top + 2.5] });
    }
  }
  lot.autoRoof({ level: 3, over: { buildingAt: [6, 6] }, pitch: 30 });
  return lot;
}

/** 29 storeys, 200 m square. */
export function tower(Lot) {
  const lot = new Lot({ width: 220, depth: 220 });
  lot.addBuilding({ storeys: Array.from({ length: 29 }, () => ({ rings: [rect(10, 10, 210, 210)] })) });
  return lot;
}

/** The furnished example, with objects of some kinds in rows on the land beside it. */
function besideFurnishedHouse(Lot, count, isWanted) {
  const lot = EXAMPLES.garden(Lot);
  lot.configure({ width: 256, depth: 256 });
  const kinds = lot.objectKinds().filter(isWanted);
  lot.transaction(() => {
    for (let index = 0; index < count; index++) {
      const [column, row] = placeOf(index);
      lot.addObject({ kind: kinds[index % kinds.length].name, level: 1, at: [36 + 3 * column, 4 + 3 * row] });
    }
  });
  return lot;
}

/** Furniture and plants of every kind that stands. */
export function crowdedHouse(Lot, objects) {
  return besideFurnishedHouse(Lot, objects, ({ mount }) => mount === "floor");
}

/** Plants of every kind. */
export function plantedHouse(Lot, plants) {
  return besideFurnishedHouse(Lot, plants, ({ category }) => category === "plants");
}
