import { Lot } from "../dist/element.js";

const LABELLED = 3;
const element = document.querySelector("ridgepole-lot");
const choice = document.querySelector("#choice");
const radians = (degrees) => (degrees * Math.PI) / 180;
let slopes = [];

function sunShare({ pitch, azimuth }, latitude) {
  const [tilt, zenith] = [radians(pitch), radians(latitude)];
  return Math.max(
    0,
    Math.cos(tilt) * Math.cos(zenith) - Math.sin(tilt) * Math.sin(zenith) * Math.cos(radians(azimuth ?? 0)),
  );
}

function label() {
  const tags = slopes.slice(0, LABELLED).map(({ rings: [ring], share }) => {
    const { x, y, visible } = element.project(
      [0, 1, 2].map((axis) => ring.reduce((sum, corner) => sum + corner[axis], 0) / ring.length),
    );
    const tag = Object.assign(document.createElement("span"), {
      className: "tag",
      hidden: !visible,
      textContent: `☀ ${Math.round(share * 100)}%`,
    });
    Object.assign(tag.style, { left: `${x}px`, top: `${y}px` });
    return tag;
  });
  document.querySelector("#tags").replaceChildren(...tags);
}

function open(bytes) {
  try {
    const [old, { lot }] = [element.lot, Lot.fromGeoJson(bytes)];
    const { latitude } = lot.settings().place;
    slopes = lot.roofReport().faces.map((face) => Object.assign(face, { share: sunShare(face, latitude) }));
    slopes.sort((a, b) => b.share - a.share || b.area - a.area);
    element.lot = lot;
    old.free();
    element.camera = { bearing: latitude < 0 ? 160 : 340, tilt: 40 };
    choice.value = "Click a slope to choose it.";
    label();
  } catch (error) {
    choice.value = error.message;
  }
}

await element.ready;
element.addEventListener("click", (event) => {
  const hit = element.pick(event.clientX, event.clientY);
  const slope = slopes.find(({ roof, face }) => roof === hit?.id && face === hit.face);
  element.selection = [];
  element.highlight({ faces: slope ? [slope] : [] });
  if (slope)
    choice.value = `${slope.area.toFixed(1)} m² at ${Math.round(slope.pitch)}°, with ${Math.round(slope.share * 100)}% of the sun${slope.assumed ? " (an assumed roof)" : ""}`;
});
element.addEventListener("lot-view", label);
for (const name of ["scroll", "resize"]) addEventListener(name, label);
document
  .querySelector("input")
  .addEventListener("change", async ({ target }) => open(new Uint8Array(await target.files[0].arrayBuffer())));
open(await (await fetch("house.geojson")).text());
