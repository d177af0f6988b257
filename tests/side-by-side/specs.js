// Random fields for each type of entity that the first release has.

const ROOFS = ["gable", "hip", "shed", "flat", "gambrel", "mansard", "half-hip", "dutch-gable", "lean"];
const SHAPES = "box plane cylinder cone sphere capsule torus stairs ramp arch door-frame pipe".split(" ");
const WINDOWS = ["casement", "sash", "picture", "shuttered", "arched", "round"];
const DOORS = ["panel", "glazed", "double", "garage", "archway"];

export const material = (dice) => dice.pick("brick", "tile #102030", "plaster", "wood #a03020", "shingle", "glass");
export const style = (dice) => dice.pick("cottage", "farmhouse", "mine");
export const point = (dice) => [0, 1].map(() => (dice.chance(0.8) ? dice.whole(9, 19) : dice.number(9, 19)));

export function outline(dice) {
  const [[x, z], width, depth] = [point(dice), dice.whole(3, 8), dice.whole(3, 8)];
  const notch = dice.chance(0.3)
    ? [
        [width, 2],
        [2, 2],
        [2, depth],
      ]
    : [[width, depth]];
  return [[0, 0], [width, 0], ...notch, [0, depth]].map(([right, down]) => [x + right, z + down]);
}

function storeys(dice) {
  const rings = [outline(dice)];
  return Array.from({ length: dice.whole(1, 2) }, () => ({ rings }));
}

const makeup = (dice) => ({
  elevation: dice.number(-0.5, 1),
  knee: dice.pick(0, 1),
  parapet: dice.pick(0, 0.4),
  thickness: dice.number(0.05, 0.3),
  material: material(dice),
  trimMaterial: material(dice),
  wallThickness: dice.number(0.1, 0.3),
  wallMaterial: material(dice),
  paint: { "slope-0": material(dice) },
});
const onStorey = (dice) => ({ at: point(dice), level: dice.whole(1, 2) });
const onRoof = (dice) => ({ at: point(dice) });

/** For each type: the fields that it needs, and those that it may have. */
export const FIELDS = {
  roof: (dice) => [
    { kind: dice.pick(...ROOFS), at: point(dice), level: dice.whole(1, 3) },
    {
      ...makeup(dice),
      ...Object.fromEntries(["front", "back", "left", "right"].map((side) => [side, dice.whole(1, 5)])),
      ...dice.pick({ height: dice.number(0.5, 5) }, { pitch: dice.whole(10, 60) }),
      yaw: 45 * dice.whole(-2, 9),
      overhang: dice.pick(0, 0.3, { left: 0.8 }),
      walls: dice.pick([], ["front"], ["left", "right"]),
      parameters: dice.pick({}, {}, {}, { breakRun: 0.4 }),
    },
  ],
  "auto-roof": (dice) => [
    { level: 2, over: dice.pick({ rings: [outline(dice)] }, { buildingAt: point(dice) }) },
    {
      ...makeup(dice),
      pitch: dice.whole(10, 60),
      overhang: dice.number(0, 1),
      edges: [{ at: point(dice), gable: true }],
    },
  ],
  wall: (dice) => [
    { from: point(dice), to: point(dice), level: dice.whole(0, 2) },
    {
      kind: dice.pick("wall", "railing", "fence"),
      half: dice.chance(0.3),
      height: dice.number(1, 4),
      thickness: dice.number(0.1, 0.4),
      material: material(dice),
      trim: material(dice),
      corners: dice.pick("none", "boards", "quoins"),
    },
  ],
  opening: (dice) => {
    const kind = dice.pick("door", "window");
    const design = dice.pick(...(kind === "door" ? DOORS : WINDOWS));
    const size = { width: dice.number(0.5, 2), height: dice.number(0.5, 2), sill: dice.number(0, 1) };
    return [
      { kind, at: [dice.whole(11, 17), dice.pick(10, 16)], level: 1 },
      { ...size, design, frameMaterial: material(dice) },
    ];
  },
  stairs: (dice) => [
    onStorey(dice),
    { kind: dice.pick("straight", "l", "u"), turn: dice.pick("left", "right"), yaw: 90, height: 1, railing: false },
  ],
  column: (dice) => [onStorey(dice), { kind: "round", width: dice.number(0.1, 0.5), material: material(dice) }],
  dormer: (dice) => [
    onRoof(dice),
    { kind: dice.pick("gable", "hip", "shed"), width: dice.number(1, 2), pitch: 30, window: dice.pick(...WINDOWS) },
  ],
  skylight: (dice) => [onRoof(dice), { width: dice.number(0.4, 1), length: dice.number(0.4, 1), level: 2 }],
  chimney: (dice) => [onRoof(dice), { depth: dice.number(0.4, 1), height: 1, material: material(dice) }],
  building: (dice) => [
    { storeys: storeys(dice) },
    { style: dice.pick(style(dice), null), segment: 3, storeyHeight: 2.7, overrides: { roofShape: "flat" } },
  ],
  shape: (dice) => [
    { ...onStorey(dice), kind: dice.pick(...SHAPES) },
    {
      size: [dice.number(0, 3), 1, 2],
      sides: dice.whole(0, 20),
      steps: dice.whole(0, 9),
      inner: dice.number(0, 1),
      yaw: 10,
    },
  ],
  "poly-shape": (dice) => [
    { outline: outline(dice), height: dice.number(-1, 3), level: 1 },
    { elevation: 1, paint: { top: material(dice) } },
  ],
};

const everyones = (dice) => ({ name: dice.pick("Shed", "=1+1"), meta: { sku: "a" }, snap: true });

export function spec(dice, type) {
  const [needed, optional] = FIELDS[type](dice);
  return { ...needed, ...dice.some({ ...optional, ...everyones(dice) }) };
}

export function changes(dice, type) {
  const [needed, optional] = FIELDS[type](dice);
  return dice.some({ ...needed, ...optional, ...everyones(dice) });
}
