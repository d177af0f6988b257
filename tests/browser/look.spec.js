import { expect, test } from "./user.js";

const SIZE = { width: 360, height: 240 };
/** No more than one pixel in a hundred may differ visibly. */
const TOLERANCE = { threshold: 0.02, maxDiffPixelRatio: 0.01 };
const VIEWS = {
  "street-noon": { hour: 12, camera: { target: [16, 2, 16], bearing: 20, tilt: 8, distance: 40 } },
  "pond-dusk": { hour: 19, camera: { target: [20, 1.5, 22], bearing: 335, tilt: 7, distance: 17 } },
  "doorstep-night": { hour: 22, start: { level: 1, at: [16, 23], bearing: 15 } },
  "sitting-room-noon": { hour: 13, start: { level: 1, at: [23.3, 17.6], bearing: 235 } },
  "bedroom-night": { hour: 22, start: { level: 1, at: [12.4, 16.3], bearing: 310 } },
  "snow-afternoon": { hour: 17, scenery: "snow", camera: { target: [16, 3, 16], bearing: 30, tilt: 6, distance: 44 } },
};

async function shot(user, size = SIZE) {
  return Buffer.from(await user.read(async (wanted) => [...(await (await el.screenshot(wanted)).bytes())], size));
}

/** Red, green, blue and opacity in a screenshot, at shares of its width and height. */
function coloursIn(user, spots) {
  return user.read(async (places) => {
    const context = new OffscreenCanvas(90, 60).getContext("2d");
    context.drawImage(await createImageBitmap(await el.screenshot({ width: 90, height: 60 })), 0, 0);
    return places.map(([x, y]) => [...context.getImageData(x * 90, y * 60, 1, 1).data]);
  }, spots);
}

/** Two white rooms under a roof, each with a window to the north. */
function twoRooms() {
  for (const left of [10, 15]) {
    const outline = [
      [left, 10],
      [left + 5, 10],
      [left + 5, 16],
      [left, 16],
    ];
    el.lot.addRoom({ level: 1, outline, material: "paint #ffffff" });
    el.lot.addOpening({ kind: "window", level: 1, at: [left + 2.5, 10] });
  }
  el.lot.autoRoof({ level: 2, over: { buildingAt: [12, 12] } });
  el.camera = { target: [15, 1.2, 13], bearing: 0, tilt: 2, distance: 22 };
}

for (const [name, view] of Object.entries(VIEWS)) {
  test(`the furnished cottage looks as it should: ${name}`, async ({ user }) => {
    await user.visitMarkup('<ridgepole-lot hidden src="examples/lots/garden.json"></ridgepole-lot>');
    await user.read(({ start, ...properties }) => Object.assign(el, properties).walk(start ?? null), view);
    expect(await shot(user)).toMatchSnapshot(`${name}.png`, TOLERANCE);
  });
}

test("white walls are white at noon, with or without high-range targets", async ({ user }) => {
  await user.visitMarkup("<ridgepole-lot hidden></ridgepole-lot>");
  await user.read(twoRooms);
  await user.read(() => (el.hour = 12));
  const [withThem] = await coloursIn(user, [[0.4, 0.5]]);
  await user.read(() => (WebGL2RenderingContext.prototype.getExtension = () => null));
  const [without] = await coloursIn(user, [[0.4, 0.5]]);
  for (const [red, green, blue] of [withThem, without]) {
    expect(Math.min(red, green, blue)).toBeGreaterThan(225);
    expect(Math.abs(red - blue)).toBeLessThan(18);
  }
});

test("at night a lamp lights its own room, and the next one stays dark", async ({ user }) => {
  await user.visitMarkup("<ridgepole-lot hidden></ridgepole-lot>");
  await user.read(twoRooms);
  await user.read(() => el.lot.addObject({ kind: "floor-lamp", level: 1, at: [14.5, 13] }));
  const brightest = async (x, bearing) => {
    await user.read((start) => Object.assign(el, { hour: 23 }).walk(start), { level: 1, at: [x, 14], bearing });
    const wallFloorAndCeiling = [0.5, 0.95, 0.05].map((y) => [0.5, y]);
    return Math.max(...(await coloursIn(user, wallFloorAndCeiling)).map(([red]) => red));
  };
  expect(await brightest(11, 90)).toBeGreaterThan(150);
  expect(await brightest(19, 270)).toBeLessThan(45);
});

test("a screenshot has no grid or selection, whatever the quality, and may be transparent", async ({ user }) => {
  await user.visitMarkup("<ridgepole-lot hidden></ridgepole-lot>");
  await user.read(twoRooms);
  await user.read(() => Object.assign(el, { grid: false, quality: "high" }));
  const plain = await shot(user, { width: 120, height: 80 });
  await user.read(() =>
    Object.assign(el, { grid: true, quality: "low", selection: el.lot.list().map(({ id }) => id) }),
  );
  expect((await shot(user, { width: 120, height: 80 })).equals(plain)).toBe(true);

  await user.read(() => (el.scenery = "transparent"));
  const colours = await coloursIn(user, [
    [0.02, 0.02],
    [0.02, 0.98],
    [0.4, 0.5],
  ]);
  expect(colours.map((colour) => colour[3])).toEqual([0, 0, 255]);
  const wide = await user.read(
    async () => (await createImageBitmap(await el.screenshot({ width: 4096, height: 8 }))).width,
  );
  expect(wide).toBe(4096);
});

for (const quality of ["low", "medium", "high"]) {
  test(`at ${quality} quality a picture is refined for a few frames, and then nothing is drawn`, async ({
    user,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 500 });
    await user.visitMarkup(`<ridgepole-lot quality="${quality}"></ridgepole-lot>`);
    await user.read(() => {
      const { drawArrays } = WebGL2RenderingContext.prototype;
      window.drawnAt = new Set();
      WebGL2RenderingContext.prototype.drawArrays = function (...given) {
        window.drawnAt.add(document.timeline.currentTime);
        drawArrays.apply(this, given);
      };
      el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], material: "paint #d02010" });
    });
    await user.read(() => el.settled());
    const count = await user.read(() => window.drawnAt.size);
    expect([count > 4, count < 20, await user.colourAt([17.5, 1.65, 16])]).toEqual([true, true, "red"]);
    await page.waitForTimeout(800);
    expect(await user.read(() => window.drawnAt.size)).toBe(count);
    await user.read(() => (el.animated = true));
    await user.until((before) => window.drawnAt.size > before + 2, count);
  });
}

test("the page sets the real sun, takes a photo, and keeps its view and its scenery", async ({ user, page }) => {
  await user.newLot();
  await user.press("Time of day");
  await user.type("Coordinates", `33°52'12"S 151°12'36"E`);
  await page.getByLabel("Date").fill("2026-06-21");
  await page.getByLabel("Hour").fill("21");
  await page.getByLabel("Scenery").selectOption("studio");
  await user.press("Photo mode");
  await page.getByLabel("Blur").fill("0.5");
  await user.click([16, 0, 20]);
  await user.type("Name of the view", "<b>Evening</b>");
  const photo = await user.read(() => el.photo);
  expect(photo.focus).toBeGreaterThan(30);
  await page.getByLabel("Blur").fill("0");
  await page.getByLabel("Hour").fill("9");
  const picture = await user.download("Take the picture");
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1000, 700]);

  await user.until(() => el.saveStatus.state === "saved");
  await user.visit();
  await user.press("Photo mode");
  await user.press("<b>Evening</b>");
  expect(await user.read(() => [el.photo, el.hour, el.date])).toEqual([photo, 21, "2026-06-21"]);
  expect(await user.read(() => el.lot.settings())).toMatchObject({
    scenery: "studio",
    place: { latitude: -33.87, longitude: 151.21 },
  });
});
