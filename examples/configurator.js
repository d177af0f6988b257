import "../dist/element.js";

// Made-up prices, in euros a square metre or a metre.
const COVERING = { shingle: 38, metal: 64, shake: 85 };
const PRICES = { floor: 210, ridge: 22, eave: 14 };

const element = document.querySelector("ridgepole-lot");
const form = document.querySelector("form");
await element.ready;
const { lot } = element;
const shed = lot.placeRoof({
  kind: "gable",
  level: 1,
  at: [16, 16],
  knee: 2.2,
  overhang: 0.25,
  thickness: 0.08,
  wallThickness: 0.1,
});
lot.addOpening({ kind: "door", design: "glazed", level: 1, at: [16, 19], material: "paint" });
lot.addOpening({ kind: "window", level: 1, at: [19, 16], width: 1.1, height: 0.8, sill: 1 });

function update() {
  const { width, length, pitch, kind, material, colour } = Object.fromEntries(new FormData(form));
  const size = { left: width / 2, right: width / 2, front: length / 2, back: length / 2, pitch: Number(pitch) };
  lot.transaction(() => lot.update(shed, { ...size, kind, material, wallMaterial: `batten ${colour}` }), {
    merge: "form",
  });
  element.frame([shed]);

  const { area, lengths } = lot.roofReport(shed);
  const floor = lot.rooms(1)[0].area;
  const price =
    area * COVERING[material] +
    (lengths.ridge + lengths.hip) * PRICES.ridge +
    lengths.eave * PRICES.eave +
    floor * PRICES.floor;
  document.querySelector("#price").value = price.toLocaleString("en", {
    style: "currency",
    currency: "EUR",
    maximumFractionDigits: 0,
  });
  document.querySelector("#basis").value = `${floor.toFixed(2)} m² of floor under ${area.toFixed(2)} m² of roof`;
  for (const slider of form.querySelectorAll("[type=range]"))
    slider.nextElementSibling.value = slider.value + (slider.name === "pitch" ? "°" : " m");
}

element.camera = { tilt: 18 };
form.addEventListener("input", update);
update();
