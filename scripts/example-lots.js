// The example lots, as scripts. `node scripts/examples.js` writes them into examples/lots/.

/** @typedef {import("../www/index.js").Lot} Lot @typedef {import("../www/index.js").Point} Point */
/** @typedef {typeof import("../www/index.js").Lot} LotClass */

/** @param {number} left @param {number} top @param {number} right @param {number} bottom @returns {Point[]} */
export const rect = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** @param {number} left @param {number} top @param {number} right @param {number} bottom @returns {Point[]} */
function tiles(left, top, right, bottom) {
  const width = right - left;
  return Array.from({ length: width * (bottom - top) }, (_, index) => [
    left + (index % width),
    top + Math.floor(index / width),
  ]);
}

/** @param {Lot} lot @param {number} level @param {Point[]} places @param {Partial<import("../www/index.js").OpeningSpec>} [fields] */
function openings(lot, level, places, fields = {}) {
  for (const at of places) lot.addOpening({ kind: "window", level, at, ...fields });
}

/** @param {Lot} lot @param {string} kind @param {Point[]} places */
function plant(lot, kind, places) {
  for (const at of places) lot.addObject({ kind, level: 1, at });
}

/** @param {LotClass} Lot */
function cottage(Lot) {
  const lot = new Lot();
  const wall = { level: 1, base: 0.4, trim: "paint", corners: /** @type {const} */ ("boards") };
  lot.addRoom({ ...wall, outline: rect(8, 9, 24, 17) });
  lot.addRoom({ ...wall, outline: rect(18, 17, 24, 21) });
  for (const x of [13, 18]) lot.addWall({ ...wall, from: [x, 9], to: [x, 17] });
  const roof = { level: 2, base: 0.4, material: "clay-tile", pitch: 45, overhang: 0.45 };
  lot.placeRoof({
    ...roof,
    kind: "gable",
    name: "Main roof",
    at: [16, 13],
    yaw: 90,
    front: 8,
    back: 8,
    left: 4,
    right: 4,
  });
  lot.placeRoof({ ...roof, kind: "gable", name: "Wing", at: [21, 17], front: 4, back: 4 });
  for (const x of [10.5, 15]) lot.addDormer({ at: [x, 16.1], width: 1.7, height: 1.2, pitch: 40 });
  for (const x of [11, 16]) lot.addSkylight({ at: [x, 11] });
  lot.addChimney({ at: [13, 13], width: 1 });
  openings(
    lot,
    1,
    [
      [10.5, 17],
      [8, 11],
      [8, 15],
      [10.5, 9],
      [21, 9],
      [24, 11],
      [24, 15],
      [24, 19],
    ],
    { design: "shuttered" },
  );
  openings(lot, 1, [[21, 21]], { width: 2.4, height: 1.4 });
  openings(
    lot,
    2,
    [
      [8, 13],
      [24, 13],
    ],
    { sill: 1 },
  );
  openings(lot, 2, [[21, 21]], { design: "round", sill: 0.8 });
  openings(lot, 1, [[15.5, 17]], { kind: "door", design: "glazed", material: "paint #557860" });
  openings(
    lot,
    1,
    [
      [13, 15.5],
      [18, 15.5],
    ],
    { kind: "door", material: "paint" },
  );
  openings(lot, 1, [[21, 17]], { kind: "door", design: "archway", width: 2.4 });
  lot.addStairs({ level: 1, base: 0.4, at: [17.4, 15] });
  lot.paintWall({ level: 1, at: [7.8, 13], material: "siding #f0e6cf", fill: true });
  lot.paintWall({ level: 1, at: [8.2, 13], material: "wallpaper", fill: true });
  lot.setRoom({ level: 1, at: [10, 13], name: "Bedroom", floor: "carpet" });
  lot.setRoom({ level: 1, at: [15, 13], name: "Hall", floor: "checker" });
  lot.setRoom({ level: 1, at: [21, 13], name: "Kitchen", floor: "tile #c88a62" });
  lot.setRoom({ level: 1, at: [21, 19], name: "Sitting room", floor: "parquet" });

  lot.paintFloor({ level: 1, base: 0.4, tiles: tiles(13, 17, 18, 20), material: "decking" });
  const porch = {
    front: 0,
    back: 3,
    left: 2,
    right: 3,
    pitch: 9,
    elevation: -0.62,
    overhang: { front: 0, back: 0.25, left: 0.25, right: 0 },
  };
  lot.placeRoof({
    ...porch,
    kind: "shed",
    name: "Porch",
    level: 2,
    base: 0.4,
    at: [15, 17],
    walls: [],
    thickness: 0.1,
    material: "metal #6a7076",
  });
  for (const x of [13.15, 14.7, 16.3]) lot.addColumn({ level: 1, base: 0.4, at: [x, 19.85], width: 0.14 });
  /** @type {[Point, Point][]} */
  const rails = [
    [
      [13.15, 17.1],
      [13.15, 19.85],
    ],
    [
      [13.15, 19.85],
      [14.7, 19.85],
    ],
    [
      [16.3, 19.85],
      [17.9, 19.85],
    ],
  ];
  for (const [from, to] of rails) lot.addWall({ kind: "railing", level: 1, base: 0.4, from, to, height: 0.9 });
  lot.addStairs({ level: 1, at: [15.5, 20.75], height: 0.4, width: 1.4, railing: false, material: "decking" });
  lot.addPath({
    points: [
      [15.5, 20.7],
      [15.5, 25],
    ],
  });
  /** @type {[Point, Point][]} */
  const fences = [
    [
      [6, 24],
      [15, 24],
    ],
    [
      [16, 24],
      [26, 24],
    ],
  ];
  for (const [from, to] of fences) lot.addWall({ kind: "fence", level: 1, from, to });
  plant(lot, "birch", [[4.8, 12]]);
  plant(lot, "apple-tree", [[27.5, 9]]);
  plant(lot, "hydrangea", [
    [8.8, 18],
    [11.8, 18],
  ]);
  plant(lot, "lavender", [[10.3, 18.1]]);
  plant(lot, "rose-bush", [
    [19, 22],
    [23.2, 22],
  ]);
  return lot;
}

/** The cottage, furnished and with a garden. @param {LotClass} Lot */
function garden(Lot) {
  const lot = cottage(Lot);
  lot.furnishRoom({ level: 1, at: [10, 13], kind: "bedroom" });
  lot.furnishRoom({ level: 1, at: [21, 13], kind: "kitchen" });
  lot.furnishRoom({ level: 1, at: [21, 19], kind: "living-room" });
  lot.addObject({ kind: "grandfather-clock", level: 1, at: [13.26, 12], yaw: 90 });
  lot.addObject({ kind: "pendant-lamp", level: 1, at: [15.2, 13.5] });
  lot.addObject({ kind: "runner", level: 1, at: [15.4, 14.5], yaw: 90 });
  lot.addObject({ kind: "rocking-chair", level: 1, at: [13.9, 18.2], yaw: 150 });
  lot.addObject({ kind: "porch-lantern", level: 1, at: [14.5, 17.23], yaw: 180 });
  lot.addObject({ kind: "window-box", level: 1, at: [21, 21.24], yaw: 180, size: [2.4, 0.52, 0.28], elevation: 0.5 });

  lot.addPath({
    points: [
      [15.5, 25],
      [15, 28],
      [16.5, 32],
    ],
    material: "gravel",
  });
  lot.addPath({
    points: [
      [15, 22.3],
      [10, 21.8],
      [6.3, 19],
      [6.3, 10],
      [9, 6.5],
      [14, 6.3],
    ],
    width: 0.9,
    material: "gravel",
  });
  lot.addFlowerBed({ outline: rect(16.6, 22.7, 25.6, 23.8) });
  lot.addFlowerBed({ outline: rect(6.4, 22.8, 14.4, 23.8), plants: ["alliums", "daisies", "poppies", "lavender"] });
  lot.addHedge({
    points: [
      [1.5, 24],
      [1.5, 1.2],
      [30.5, 1.2],
      [30.5, 24],
    ],
    height: 1.5,
  });
  lot.addIvy({
    dabs: [0.3, 0.8, 1.3, 1.8, 2.3, 2.8].map((height, step) => ({ at: [18.3 + 0.03 * step * step, 21.1], height })),
  });

  lot.paintFloor({ level: 1, tiles: tiles(14, 2, 27, 8), material: "paving #d9cdb4" });
  lot.addPool({ outline: rect(18, 3.2, 25.5, 6.5), depth: 1.4 });
  for (const z of [3.6, 4.8]) lot.addObject({ kind: "sun-lounger", level: 1, at: [16, z], yaw: 90 });
  lot.digPond({
    outline: [
      [20, 27],
      [23.5, 25.8],
      [27.5, 27],
      [26.5, 29.6],
      [22, 29.8],
    ],
  });
  lot.paintGround({
    cover: "meadow",
    points: [
      [3, 28],
      [11, 28.5],
    ],
    radius: 3.5,
  });
  lot.scatter({
    plants: ["poppies", "daisies", "meadow-grass"],
    points: [
      [4, 28],
      [11, 28.5],
    ],
    radius: 2.4,
    density: 0.25,
  });
  lot.addObject({ kind: "garden-bench", level: 1, at: [18, 27.5], yaw: 90 });
  plant(lot, "reeds", [
    [27.8, 26.4],
    [28.2, 27.2],
    [27.2, 25.9],
  ]);
  plant(lot, "cherry-tree", [[27.5, 18.5]]);
  plant(lot, "oak", [[5.5, 4.5]]);
  return lot;
}

/** @param {LotClass} Lot */
function courtyard(Lot) {
  const lot = new Lot();
  lot.addRoom({ level: 1, outline: rect(6, 6, 26, 24) });
  lot.addRoom({ level: 1, outline: rect(11, 11, 21, 19) });
  lot.setRoom({ level: 1, at: [16, 15], openAir: true });
  lot.addRoom({ level: 2, outline: rect(21, 6, 26, 11) });
  lot.addRoom({ level: 3, outline: rect(21, 6, 26, 11), height: 3 });
  lot.autoRoof({ level: 2, over: { buildingAt: [8, 8] }, pitch: 28, overhang: 0.6 });
  lot.autoRoof({ level: 4, over: { buildingAt: [23, 8] }, pitch: 28, overhang: 0.6 });
  openings(
    lot,
    1,
    [8.5, 12, 20, 23.5].flatMap((x) => [/** @type {Point} */ ([x, 24]), [x, 6]]),
  );
  openings(
    lot,
    1,
    [8.5, 13, 17, 21.5].flatMap((z) => [/** @type {Point} */ ([6, z]), [26, z]]),
  );
  openings(lot, 3, [
    [23.5, 6],
    [23.5, 11],
    [21, 8.5],
    [26, 8.5],
  ]);
  openings(lot, 1, [[16, 24]], { kind: "door", design: "double" });
  openings(
    lot,
    1,
    [
      [13.5, 11],
      [16, 11],
      [18.5, 11],
      [11, 15],
      [21, 15],
      [16, 19],
    ],
    { kind: "door", design: "archway", width: 1.7 },
  );
  lot.applyStyle({ style: "mediterranean", at: [6, 15] });
  lot.paintFloor({ level: 1, at: [16, 15], material: "paving #d2bfa0", fill: true });
  lot.addShape({ kind: "pipe", level: 1, at: [16, 15], size: [2.2, 0.5, 2.2], inner: 0.8, material: "stone" });
  lot.addChimney({ at: [8.5, 20], material: "plaster #ecd2a4" });
  lot.paintFloor({ level: 1, tiles: tiles(15, 24, 17, 28), material: "paving #d2bfa0" });
  plant(lot, "cypress", [
    [13.8, 26],
    [18.2, 26],
    [3.8, 9],
    [3.8, 12],
  ]);
  return lot;
}

/** @param {LotClass} Lot */
function hillside(Lot) {
  const lot = new Lot({ width: 48, depth: 48 });
  /** @type {[import("../www/index.js").Brush, Point][]} */
  const strokes = [
    [{ operation: "raise", radius: 23, strength: 7 }, [24, 20]],
    [{ operation: "raise", radius: 11, strength: 2.6, mask: "rocky" }, [15, 14]],
    [{ operation: "raise", radius: 12, strength: 2.6 }, [32, 13]],
    [{ operation: "flatten", radius: 10, strength: 9, falloff: 0.6, target: 3.2 }, [25, 28]],
    [{ operation: "smooth", radius: 20, strength: 9, falloff: 0.3 }, [24, 26]],
  ];
  for (const [brush, at] of strokes) {
    lot.beginStroke(brush, at);
    lot.endStroke();
  }
  const [base, timber] = [3.4, "wood #6d4a2e"];
  const storeys = [{ rings: [rect(20, 24, 30, 33)] }, { rings: [rect(20, 24, 30, 31)] }];
  lot.addBuilding({ name: "Chalet", storeys, base, style: "chalet" });
  lot.paintFloor({ level: 1, base, tiles: tiles(20, 33, 30, 36), material: "paving" });
  /** @type {[number, Point, Point][]} */
  const rails = [
    [2, [20, 31.1], [20, 33]],
    [2, [20, 33], [30, 33]],
    [2, [30, 33], [30, 31.1]],
  ];
  for (const [level, from, to] of rails) lot.addWall({ kind: "railing", level, base, from, to, material: timber });
  const foot = lot.groundHeight([26, 39.3]);
  const height = base - foot;
  lot.addStairs({
    level: 1,
    base: foot,
    at: [26, 36 + 0.25 * Math.ceil(height / 0.19)],
    height,
    width: 1.6,
    railing: false,
    material: "stone",
  });
  /** @type {Point[]} */
  const firs = [
    [15, 25],
    [13, 30],
    [17, 19],
    [34, 22],
    [36, 28],
    [28, 17],
  ];
  plant(lot, "spruce", firs);
  return lot;
}

/** @param {LotClass} Lot */
function street(Lot) {
  const lot = new Lot({ width: 64, depth: 48 });
  const styles = ["cottage", "townhouse", "farmhouse", "chalet", "mediterranean", "modern"];
  styles.forEach((style, index) => {
    const [x, z] = [5 + 19 * (index % 3), index < 3 ? 7 : 30];
    /** @type {Point[]} */
    const ell = [
      [x, z],
      [x + 14, z],
      [x + 14, z + 11],
      [x + 8, z + 11],
      [x + 8, z + 7],
      [x, z + 7],
    ];
    lot.addBuilding({ name: style, style, storeys: [{ rings: [ell] }, { rings: [ell] }] });
  });
  lot.paintFloor({ level: 1, tiles: tiles(0, 21, 64, 27), material: "paving" });
  lot.paintFloor({ level: 1, tiles: tiles(0, 22, 64, 26), material: "membrane #64676b" });
  for (const x of [3, 21.5, 40.5, 60]) {
    plant(lot, "cherry-tree", [[x, 19]]);
    plant(lot, "birch", [[x, 44]]);
  }
  return lot;
}

/** @param {LotClass} Lot */
function blockout(Lot) {
  const lot = new Lot();
  const [level, orange, blue] = [1, "grid #f0a04b", "grid #6f9fd8"];
  lot.addShape({ kind: "box", level, at: [16, 16], size: [24, 0.1, 24], material: "grid #8d939c", name: "Floor" });
  lot.addPolyShape({
    level,
    outline: [
      [5, 5],
      [27, 5],
      [27, 16],
      [21, 16],
      [21, 10],
      [5, 10],
    ],
    height: 3,
    paint: { top: "grid #e6e8ec" },
  });
  lot.addShape({ kind: "stairs", level, at: [8, 12.5], yaw: 180, size: [3, 3, 5], material: orange });
  lot.addShape({ kind: "ramp", level, at: [24, 20], yaw: 180, size: [3, 3, 8], material: orange });
  lot.addShape({ kind: "door-frame", level, at: [16, 7.5], elevation: 3, yaw: 90, size: [5, 3, 0.5], material: blue });
  lot.addShape({ kind: "cylinder", level, at: [24, 8], elevation: 3, size: [3.5, 4, 3.5] });
  lot.addShape({ kind: "cone", level, at: [24, 8], elevation: 7, size: [4.4, 2.4, 4.4], material: blue });
  for (const x of [9, 13, 17]) lot.addShape({ kind: "arch", level, at: [x, 25], size: [4, 3.6, 0.6], inner: 0.7 });
  lot.addShape({ kind: "pipe", level, at: [15, 17], size: [3.5, 1, 3.5], sides: 24 });
  lot.addShape({ kind: "sphere", level, at: [15, 17], elevation: 0.3, size: [1.8, 1.8, 1.8], material: blue });
  lot.addShape({ kind: "torus", level, at: [7, 19], elevation: 0.1, material: blue });
  lot.addShape({
    kind: "capsule",
    level,
    at: [19.5, 21],
    elevation: 0.1,
    size: [0.7, 1.8, 0.7],
    material: "paint #d8483c",
    name: "Player",
  });
  return lot;
}

export const EXAMPLES = { cottage, garden, courtyard, hillside, street, blockout };
