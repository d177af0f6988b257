// Runs in the browser, where every contender was made to run.
import { RoofNode, RoofSegmentNode } from "@pascal-app/core";
import { updateMergedRoofGeometry } from "pascal-roofs";
import { SkeletonBuilder } from "straight-skeleton";
import * as three from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Lot, init } from "../dist/element.js";
import { street } from "./sites.js";
import { finish } from "./orbit.js";
import { countDraws } from "./stage.js";
import { inTurn, median, timeByTurns } from "./timing.js";

export * from "./documents.js";
export * from "./edits.js";
export * from "./objects.js";

const SIZE = { width: 800, height: 600 };

export async function joinedGables() {
  await init();
  const lot = new Lot();
  const shape = { kind: "gable", level: 1, front: 4, back: 4, height: 2.5, knee: 0.5, overhang: 0.3 };
  const ids = [lot.placeRoof({ ...shape, at: [16, 16], yaw: 90 }), lot.placeRoof({ ...shape, at: [16, 20] })];
  const triangles = () => ids.reduce((sum, id) => sum + lot.mesh(id).indices.length / 3, 0);
  const resizeOurs = (turn) => (lot.resizeRoof(ids[1], { back: 4 + (turn % 1000) / 1000 }), triangles());

  console.warn = () => {};
  const segments = [{}, { position: [0, 0, 4], rotation: Math.PI / 2 }].map((place) =>
    RoofSegmentNode.parse({ roofType: "gable", ...place }),
  );
  const roof = RoofNode.parse({ children: segments.map(({ id }) => id) });
  const merged = Object.assign(new three.Mesh(), { name: "merged-roof" });
  const group = new three.Group().add(merged);
  const nodes = Object.fromEntries(segments.map((segment) => [segment.id, segment]));
  const resizeTheirs = (turn) => {
    segments[1].width = 8 + (turn % 1000) / 1000;
    return updateMergedRoofGeometry(roof, group, nodes);
  };
  const [ours, theirs] = await timeByTurns(
    [
      [resizeOurs, 100],
      [resizeTheirs, 1],
    ],
    24,
  );
  const { index, attributes } = merged.geometry;
  return [
    ["Resize a joined gable, ms (beside Pascal)", ours, theirs],
    ["Its triangles", triangles(), (index ?? attributes.position).count / 3],
  ];
}

export async function autoRoofs(outlines) {
  await Promise.all([init(), SkeletonBuilder.init()]);
  const area = (ring) =>
    ring.reduce((sum, [x, y], index) => sum + x * ring.at(index - 1)[1] - ring.at(index - 1)[0] * y, 0);
  const measure = async ({ rings }) => {
    const lot = new Lot({ width: 512, depth: 512 });
    const over = { rings: rings.map((ring) => ring.map(([x, z]) => [x + 256, z + 256])) };
    const wound = rings.map((ring, index) => (area(ring) < 0 === (index === 0) ? ring : ring.toReversed()));
    // Each roof has a pitch of its own and is dropped again, so that nothing is recalled or kept from the last.
    const ours = (turn) => {
      lot.mesh(lot.autoRoof({ level: 2, over, pitch: 45 + turn / 1000 }));
      lot.undo();
      lot.problems();
    };
    const theirs = () => SkeletonBuilder.buildFromPolygon(wound.map((ring) => ring.concat([ring[0]])));
    const times = await timeByTurns(
      [
        [ours, 5],
        [theirs, 1],
      ],
      4,
    );
    lot.free();
    return times;
  };
  await inTurn(outlines, measure);
  const pairs = await inTurn(outlines, measure);
  return [
    [
      "Auto roof with its mesh, ms (beside CGAL's skeleton)",
      ...[0, 1].map((side) => median(pairs.map((pair) => pair[side]))),
    ],
  ];
}

/** The time from one frame to the next while orbiting. */
export async function frames() {
  const drawsOf = countDraws();
  const nextFrame = () => new Promise(requestAnimationFrame);
  await init();
  const element = Object.assign(document.createElement("ridgepole-lot"), { lot: street(Lot, 100) });
  Object.assign(element.style, { width: `${SIZE.width}px`, height: `${SIZE.height}px` });
  await document.body.appendChild(element).ready;
  while (!element.shadowRoot.querySelector("canvas")) await nextFrame();
  const drawOurs = async (turn) => {
    element.camera = { bearing: 300 + turn };
    await nextFrame();
    finish(element.shadowRoot.querySelector("canvas").getContext("webgl2"));
  };

  const { scene } = await new GLTFLoader().parseAsync(element.lot.exportGlb({ ground: true }).buffer, "");
  const { target, distance, tilt } = element.camera;
  scene.traverse((node) => Object.assign(node, { castShadow: true, receiveShadow: true }));
  const sun = Object.assign(new three.DirectionalLight(), { castShadow: true });
  Object.assign(sun.shadow.camera, { left: -170, right: 170, top: 170, bottom: -170, far: 700 });
  sun.shadow.mapSize.set(2048, 2048);
  sun.position.set(0, 250, 250);
  sun.target.position.set(...target);
  const world = new three.Scene().add(scene, sun, sun.target, new three.HemisphereLight());
  const renderer = new three.WebGLRenderer({ antialias: true });
  renderer.setSize(SIZE.width, SIZE.height);
  // Its shadows are drawn once, as ours are.
  Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: false, needsUpdate: true });
  const camera = new three.PerspectiveCamera(33.4, SIZE.width / SIZE.height, 5, 3000);
  const drawTheirs = async (turn) => {
    await nextFrame();
    camera.position
      .setFromSphericalCoords(distance, ((90 - tilt) * Math.PI) / 180, ((60 - turn) * Math.PI) / 180)
      .add(sun.target.position);
    camera.lookAt(...target);
    renderer.render(world, camera);
    finish(renderer.getContext());
  };
  // With no timers, our picture is not refined while theirs is timed.
  const { setTimeout: wait } = globalThis;
  globalThis.setTimeout = () => undefined;
  const times = await timeByTurns([drawOurs, drawTheirs].map((draw) => [draw, 1]));
  const draws = await inTurn([drawOurs, drawTheirs], drawsOf);
  globalThis.setTimeout = wait;
  await element.settled();
  return [
    ["A frame on the street, ms (beside three.js)", ...times],
    ["Its draw calls", ...draws],
    ["Draw calls in an idle second", await drawsOf(() => new Promise((resolve) => wait(resolve, 1000)))],
  ];
}
