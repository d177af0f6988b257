import { Lot, fromShareLink, toShareLink } from "../dist/element.js";
import {
  COLOURS,
  LARCH,
  MOST_OPENINGS,
  OPENINGS,
  ROOFS,
  SIZES,
  billFor,
  euros,
  metres,
  shedOn,
  totalOf,
} from "./shop/range.js";

const IDLE_HINT = "Pick a tool, or click something to select it. Drag the ground to look around";

const element = document.querySelector("ridgepole-lot");
const form = document.querySelector("#shed");
const dialog = document.querySelector("dialog");

element.rules = {
  "*": false,
  roof: {
    add: false,
    remove: false,
    fields: { ...SIZES, kind: Object.keys(ROOFS), wallMaterial: Object.keys(COLOURS), paint: false, "*": false },
  },
  opening: {
    fields: {
      at: true,
      hinge: true,
      model: ["none", "brettertuer"],
      design: ["panel", "glazed", "double", "casement", "shuttered", "round"],
      "*": false,
    },
  },
};
element.words = {
  ...COLOURS,
  Brettertuer: OPENINGS.brettertuer.name,
  "Panel (choice)": OPENINGS.panel.name,
  "Glazed (choice)": OPENINGS.glazed.name,
  "Double (choice)": OPENINGS.double.name,
  "Casement (choice)": OPENINGS.casement.name,
  "Shuttered (choice)": OPENINGS.shuttered.name,
  "Round (choice)": OPENINGS.round.name,
  "Wall material": "Farbe",
  Kind: "Dach",
  "Supporting walls": "Wände",
  centre: "",
  "Start (choice)": "rechts",
  "End (choice)": "links",
  "Click a wall, or the side of a shape": "Auf eine Wand klicken",
  "Click a wall, or the side of a shape (touch)": "Auf eine Wand tippen",
  [IDLE_HINT]: "Haus, Tür oder Fenster anklicken. Zum Drehen daneben ziehen",
  [`${IDLE_HINT} (touch)`]: "Haus, Tür oder Fenster antippen. Zum Drehen daneben ziehen",
};

async function bytesOf(name) {
  return (await fetch(new URL(`shop/${name}`, import.meta.url))).arrayBuffer();
}

async function newShed() {
  const [picture, door] = await Promise.all([bytesOf("laerche.jpg"), bytesOf("brettertuer.glb")]);
  const lot = new Lot();
  lot.defineMaterial(picture, { name: LARCH, width: 1.2 });
  const model = lot.importModel(door, { name: "brettertuer", category: "doors" });
  lot.placeRoof({
    name: "Gartenhaus",
    kind: "gable",
    level: 1,
    at: [16, 16],
    left: 1.75,
    right: 1.75,
    front: 1.5,
    back: 1.5,
    knee: 2.3,
    height: 0.7,
    overhang: 0.25,
    thickness: 0.08,
    wallThickness: 0.08,
    material: "shingle #4b4f55",
    wallMaterial: Object.keys(COLOURS)[0],
  });
  lot.addOpening({ kind: "door", model, level: 1, at: [16, 17.5] });
  lot.addOpening({ kind: "window", level: 1, at: [17.75, 16] });
  lot.clearHistory();
  return lot;
}

/** What the rules cannot say: why the shop would not build the shed as it is now. */
function objection() {
  const openings = element.lot.list("opening");
  if (!openings.some(({ kind }) => kind === "door")) return "Ihr Gartenhaus braucht mindestens eine Tür";
  if (openings.length > MOST_OPENINGS) return `Mehr als ${MOST_OPENINGS} Türen und Fenster tragen die Wände nicht`;
  if (openings.some(({ problem }) => problem))
    return "Dafür ist kein Platz. Bitte erst eine Tür oder ein Fenster entfernen";
  return undefined;
}

function showBill(table, bill) {
  table.replaceChildren();
  for (const { name, price } of bill) {
    const row = table.insertRow();
    row.insertCell().textContent = name;
    row.insertCell().textContent = euros(price);
  }
}

function show() {
  const [shed, bill, { elements }] = [shedOn(element.lot), billFor(element.lot), form];
  for (const size of Object.keys(SIZES)) {
    elements[size].value = shed[size];
    elements[`${size}Text`].value = metres(shed[size]);
  }
  elements.kind.value = shed.kind;
  elements.wallMaterial.value = shed.wallMaterial;
  elements.colourText.value = COLOURS[shed.wallMaterial];
  elements.price.value = euros(totalOf(bill));
  showBill(document.querySelector("#items"), bill);
  say("");
}

function say(trouble) {
  document.querySelector("#trouble").textContent = trouble;
}

/** The form's edits are the script's, so no rule and no event checks them. */
function change({ target: { name, value } }) {
  const [{ lot }, half] = [element, value / 2];
  const sizes = { width: { left: half, right: half }, depth: { front: half, back: half } };
  const edit = () => {
    lot.update(shedOn(lot).id, sizes[name] ?? { [name]: value });
    if (objection()) throw new Error(objection());
  };
  try {
    lot.transaction(edit, { merge: name });
  } catch ({ message }) {
    show();
    say(message);
  }
}

/** The link holds the whole shed, with the shop's picture and its door. A real shop would store `lot.save()`. */
async function order(event) {
  event.preventDefault();
  const { lot, language } = element;
  const bill = billFor(lot);
  showBill(dialog.querySelector("table"), [...bill, { name: "Summe", price: totalOf(bill) }]);
  const plan = new Blob([lot.exportPlan(1, { language })], { type: "image/svg+xml" });
  document.querySelector("#plan").href = URL.createObjectURL(plan);
  document.querySelector("#reopen").href = await toShareLink(lot, location.href);
  dialog.querySelector("img").src = URL.createObjectURL(await element.screenshot({ width: 480, height: 300 }));
  dialog.showModal();
}

function colourChoice([material, name]) {
  const input = Object.assign(document.createElement("input"), {
    type: "radio",
    name: "wallMaterial",
    value: material,
  });
  const picture = new Blob([element.lot.materialImage(material)], { type: "image/png" });
  input.style.backgroundImage = `url(${URL.createObjectURL(picture)})`;
  return Object.assign(input, { title: name, ariaLabel: name });
}

await element.ready;
const ordered = await fromShareLink(location.href).catch(() => undefined);
element.lot = ordered ?? (await newShed());
// A narrow picture needs more distance for the largest shed to fit.
const distance = 13 * Math.max(1, (1.4 * element.clientHeight) / element.clientWidth);
element.camera = { target: [16, 1.1, 16], bearing: 325, tilt: 14, distance };
element.grid = false;

for (const [size, range] of Object.entries(SIZES)) Object.assign(form.elements[size], range);
form.querySelector(".colours").append(...Object.entries(COLOURS).map(colourChoice));
element.addEventListener("lot-edit", ({ detail }) => objection() && detail.refuse(objection()));
element.addEventListener("lot-change", show);
form.addEventListener("input", change);
form.addEventListener("submit", order);
// Another order's link differs only after the #, which loads no page.
addEventListener("hashchange", () => location.reload());
show();
if (ordered === undefined) say("Diese Bestellung konnte nicht geöffnet werden. Der Link ist unvollständig");
form.inert = false;
