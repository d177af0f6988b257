import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Lot, init, printSheets } from "../../dist/index.js";

const GABLE = { kind: "gable", level: 1, at: [16, 16] };
const LONDON = { latitude: 51.5, longitude: -0.12 };

test.beforeAll(() => init());

function cottage() {
  const lot = Lot.load(readFileSync("examples/lots/cottage.json"));
  lot.configure({ place: LONDON });
  return lot;
}

for (const name of ["solarReport", "exportSheets"]) {
  test(`${name} tells its progress, can be cancelled, and is of the lot as it was when it began`, async () => {
    const [lot, steps] = [cottage(), []];
    const whole = await lot[name]({ onProgress: (done, total) => steps.push(done / total) });
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect(steps.at(-1)).toBe(1);

    const cancelling = new AbortController();
    const cancelled = lot[name]({ signal: cancelling.signal, onProgress: () => cancelling.abort(new Error("enough")) });
    await expect(cancelled).rejects.toThrow("enough");

    const running = lot[name]();
    lot.remove(lot.list("roof")[0].id);
    lot.free();
    expect(await running).toEqual(whole);
  });
}

test("the sun's report names the slopes of the roof report", async () => {
  const lot = cottage();
  const named = (slopes) => [...new Set(slopes.map(({ roof, face }) => `${roof} ${face}`))];
  expect(named(await lot.solarReport())).toEqual(named(lot.roofReport().faces));
});

test("a mistake in a call is blamed on its field, and changes nothing", async () => {
  const lot = new Lot();
  const roof = lot.placeRoof(GABLE);
  const array = lot.addSolarPanels({ at: [17.5, 16] });
  const before = lot.hash();
  const mistakes = [
    ["waste", () => lot.takeoff({ waste: 10 })],
    ["waste", () => lot.takeoff({ waste: NaN })],
    ["wast", () => lot.takeoff({ wast: 0.1 })],
    ["ids", () => lot.orderList({ ids: [99] })],
    ["units", () => lot.exportOrderList({ units: "cubits" })],
    ["prices.roofing:slate", () => lot.setEstimate({ prices: { "roofing:slate": "12" } })],
    ["side", () => lot.exportElevation("up")],
    ["scale", () => lot.exportElevation("north", { scale: -1 })],
    ["line", () => lot.exportSection({ from: [1, 1] })],
    ["to", () => lot.exportSection({ from: [1, 1], to: [1, 1] })],
    ["paper", () => lot.exportSheets({ paper: "A0" })],
    ["place", () => lot.solarReport()],
    ["index", () => lot.removeSolarPanel(array, 10)],
    ["id", () => lot.solarPanels(roof)],
    ["watts", () => lot.update(array, { watts: 0 })],
    ["at", () => lot.addSolarPanels({ at: [17.5, 16] })],
    ["at", () => lot.addSolarPanels({ at: [2, 2] })],
    ["sheets", () => printSheets([])],
  ];
  for (const [field, call] of mistakes) await expect((async () => call())(), field).rejects.toMatchObject({ field });
  expect(lot.hash()).toBe(before);
});
