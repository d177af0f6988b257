// What the shop sells, and for how much. The prices are made up.

export const SIZES = { width: { min: 2, max: 5, step: 0.5 }, depth: { min: 2, max: 6, step: 0.5 } };
export const ROOFS = { gable: "Satteldach", hip: "Walmdach", shed: "Pultdach" };
export const LARCH = "own:laerche";
export const COLOURS = {
  "batten #8f3a2f": "Schwedenrot",
  "batten #6f8aa0": "Taubenblau",
  "batten #5f7a5c": "Moosgrün",
  "batten #45494e": "Anthrazit",
  [LARCH]: "Lärche natur",
};
export const OPENINGS = {
  brettertuer: { name: "Brettertür", price: 290 },
  panel: { name: "Kassettentür", price: 340 },
  glazed: { name: "Glastür", price: 460 },
  double: { name: "Doppeltür", price: 720 },
  casement: { name: "Drehfenster", price: 190 },
  shuttered: { name: "Fenster mit Läden", price: 260 },
  round: { name: "Rundfenster", price: 230 },
};
export const MOST_OPENINGS = 8;
/** In euros a square metre. */
const RATES = { floor: 58, painted: 46, larch: 64, roof: 39 };

export const metres = new Intl.NumberFormat("de", { style: "unit", unit: "meter", minimumFractionDigits: 1 }).format;
export const euros = new Intl.NumberFormat("de", { style: "currency", currency: "EUR" }).format;
const area = (size) => `${size.toLocaleString("de", { maximumFractionDigits: 1 })} m²`;

/** The shed is one roof that stands on its own knee walls. */
export function shedOn(lot) {
  const [roof] = lot.list("roof");
  return { ...roof, width: roof.left + roof.right, depth: roof.front + roof.back };
}

/** The lines of the bill, in whole euros. */
export function billFor(lot) {
  const { id, kind, width, depth, knee, wallMaterial } = shedOn(lot);
  const [walls, roof] = [2 * (width + depth) * knee, Math.round(lot.roofReport(id).area * 10) / 10];
  const openings = lot.list("opening").map(({ model, design }) => OPENINGS[model ?? design]);
  const lines = [
    { name: `Boden, ${metres(width)} × ${metres(depth)}`, price: width * depth * RATES.floor },
    { name: `Wände, ${COLOURS[wallMaterial]}`, price: walls * (wallMaterial === LARCH ? RATES.larch : RATES.painted) },
    { name: `${ROOFS[kind]}, ${area(roof)}`, price: roof * RATES.roof },
    ...openings,
  ];
  return lines.map(({ name, price }) => ({ name, price: Math.round(price) }));
}

export const totalOf = (bill) => bill.reduce((sum, { price }) => sum + price, 0);
