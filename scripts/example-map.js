// A made-up street as GeoJSON, for the manual's picture.

/** @typedef {[number, number]} Metres East and north, at the equator. */

/** @param {Metres} point */
const degrees = ([east, north]) => [east / 111_319.491, north / 110_574.276];

/** @param {object} properties @param {string} type @param {unknown} coordinates */
const feature = (properties, type, coordinates) => ({ type: "Feature", properties, geometry: { type, coordinates } });

/** @param {object} tags @param {Metres[]} corners */
const polygon = (tags, corners) => feature(tags, "Polygon", [[...corners, ...corners.slice(0, 1)].map(degrees)]);

/** @param {object} tags @param {Metres} corner */
function box(tags, [west, south]) {
  const [east, north] = [west + 11, south + 8];
  return polygon(tags, [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ]);
}

/** @param {object} tags @param {Metres} centre @param {number} radius */
function circle(tags, [east, north], radius) {
  const angles = Array.from({ length: 32 }, (_, index) => (index * Math.PI) / 16);
  return polygon(
    tags,
    angles.map((angle) => [east + radius * Math.cos(angle), north + radius * Math.sin(angle)]),
  );
}

export function exampleMap() {
  const house = (/** @type {string} */ shape, /** @type {number} */ index) => ({
    building: "house",
    "building:levels": 2,
    "building:material": ["brick", "plaster", "wood", "stone"][index % 4],
    "roof:material": ["slate", "roof_tiles", "copper"][index % 3],
    "roof:shape": shape,
    "roof:height": shape === "onion" ? 6 : 3.5,
  });
  const features = [
    ...["gabled", "half-hipped", "gambrel", "mansard", "round"].map((shape, index) =>
      box(house(shape, index), [15 * index, 16]),
    ),
    ...["dome", "onion"].map((shape, index) => circle(house(shape, index + 2), [4 + 12 * index, -8], 3.5)),
    box({ building: "roof" }, [56, -10]),
    circle({ natural: "water" }, [38, -9], 8),
    feature({ highway: "residential" }, "LineString", [degrees([-50, 8]), degrees([150, 8])]),
    feature({ natural: "tree_row" }, "LineString", [degrees([0, 31]), degrees([70, 31])]),
  ];
  return JSON.stringify({ type: "FeatureCollection", features });
}
