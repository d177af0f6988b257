import { readFileSync } from "node:fs";
import { expect, test } from "./user.js";

const MILLIMETRES_PER_PIXEL = 25.4 / 96;
const POINTS_PER_MILLIMETRE = 72 / 25.4;

async function visitGable(user) {
  await user.visitMarkup(`<ridgepole-lot quality="low" scenery="none"></ridgepole-lot>`);
  await user.read(() => {
    el.style.height = "700px";
    el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], yaw: 90, knee: 2.5, gutters: true });
    el.camera = { target: [19, 3, 16], bearing: 0, tilt: 45, distance: 26 };
  });
  await user.press("Roof report");
}

/** In the page: the pairs of words whose letters, as the browser sets them, lie on one another. */
function overlapsIn(markup) {
  const svg = document.body.appendChild(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);
  const labels = [...svg.querySelectorAll("text")].map((text) => {
    const [{ x, width }, matrix] = [text.getBBox(), text.getCTM()];
    // From the top of a capital to the foot of a "g".
    const corners = [
      [x, -6.2],
      [x + width, -6.2],
      [x + width, 8.8],
      [x, 8.8],
    ];
    return {
      text: text.textContent,
      corners: corners.map((corner) => new DOMPoint(...corner).matrixTransform(matrix)),
    };
  });
  svg.remove();
  const parts = ({ corners }, other) =>
    corners.some((a, index) => {
      const b = corners[(index + 1) % 4];
      return other.corners.every(({ x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x) <= 0);
    });
  return labels.flatMap((one, index) =>
    labels
      .slice(0, index)
      .filter((other) => !parts(one, other) && !parts(other, one))
      .map((other) => `${one.text} on ${other.text}`),
  );
}

test("a roofer sets the waste and prices, sees rows lit, and downloads the order", async ({ user, page }) => {
  await visitGable(user);
  await user.press("Quantities");
  await expect(page.getByRole("row", { name: /69.30 m² and 10% waste/ })).toContainText("76.23 m²");
  await page.getByRole("row", { name: /Drip edge/ }).hover();
  await expect(page.locator("polyline.highlighted")).toHaveCount(6);
  await page.getByRole("button", { name: "Solar", exact: true }).press("Enter");
  await expect(page.locator("polyline.highlighted")).toHaveCount(0);
  await user.press("Quantities");

  await page.getByLabel("Units").selectOption("imperial");
  await user.type("Shingle: unit price", "$1,000");
  await expect(page.getByLabel("Total")).toHaveText("8,200.00");
  await user.type("Waste on roofing", "15");
  await user.type("Shingle in bundles: what one covers", "25");
  await expect(page.getByRole("row", { name: /Shingle in bundles/ })).toContainText("35");
  await user.type("Shingle: unit price", "dear");
  await expect(page.locator(".notices")).toContainText("takes a number");
  await expect(page.getByLabel("Total")).toHaveText("8,580.00");

  // With a roof selected, the inspector folds away.
  await user.read(() => (el.selection = [1]));
  const panel = page.getByRole("group", { name: "Quantities: selection" });
  expect((await panel.boundingBox()).height).toBeGreaterThan(400);
  await user.type("Ridge cap: unit price", "0");
  await user.keys("Tab", "Backspace");
  await expect(page.getByLabel("Starter strip: unit price")).toBeFocused();
  expect(await user.read(() => el.lot.list().length)).toBe(1);
  const csv = String(await user.download("Download CSV"));
  expect(csv).toContain("covers,a selection");
  expect(csv).toContain("8.58,squares,1000,8580");
});

test("a section is chosen with the pointer, and the sheets print one to a page at their scale", async ({
  user,
  page,
}) => {
  await visitGable(user);
  await user.press("Drawings");
  await user.press("Choose where a section cuts");
  await user.drag([11, 0, 16], [21, 0, 16]);
  expect(await user.selected()).toMatchObject({ type: "section-line", yaw: 0 });
  await page.getByLabel("Paper").selectOption("A3");
  await page.getByLabel("Scale", { exact: true }).selectOption("50");
  await user.press("Make the drawings");
  await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(8);
  expect(String(await user.download("Section A as SVG"))).toContain("Looking toward 0°");

  await user.press("Print or save as PDF");
  const printed = await user.read(() => {
    const { body, adoptedStyleSheets } = document.querySelector("iframe").contentDocument;
    return `<style>${[...adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText).join("")}</style>${body.innerHTML}`;
  });
  const paper = await page.context().newPage();
  await paper.setContent(printed);
  const across = await paper.evaluate(() => document.querySelector(".dimension").getBoundingClientRect().width);
  const figure = Number.parseFloat(await paper.locator("text", { hasText: / m$/ }).first().textContent());
  expect(across * MILLIMETRES_PER_PIXEL).toBeCloseTo((figure * 1000) / 50, 0);
  const pdf = (await paper.pdf({ preferCSSPageSize: true })).toString("latin1");
  const widths = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map(([, points]) =>
    Math.round(points / POINTS_PER_MILLIMETRE),
  );
  expect(widths).toEqual(Array(8).fill(420));
});

test("no label lies on another, on any sheet of a furnished house, in metres or in feet and German", async ({
  user,
}) => {
  await user.visitMarkup("");
  const sheets = await user.read(
    async (file) => {
      await ridgepole.init();
      const [lot, language] = [ridgepole.Lot.load(file), await ridgepole.loadLanguage("de")];
      lot.setRoom({ level: 1, at: [10, 12], name: "Ein WOHNZIMMER mit einem sehr, sehr langen Namen ".repeat(4) });
      const heading = { project: "W".repeat(200), date: "4. Januar 2027" };
      return [...(await lot.exportSheets(heading)), ...(await lot.exportSheets({ units: "imperial", language }))];
    },
    readFileSync("examples/lots/garden.json", "utf8"),
  );
  expect(sheets).toHaveLength(20);
  for (const { title, svg } of sheets) expect(await user.read(overlapsIn, svg), title).toEqual([]);
  const doubled = sheets[1].svg.replace(/<text.*<\/text>/, "$&$&");
  expect(await user.read(overlapsIn, doubled)).toHaveLength(1);
});

test("the heat map follows the shade, and panels are laid and taken out with the pointer", async ({ user, page }) => {
  await visitGable(user);
  await user.press("Solar");
  await expect(page.getByRole("button", { name: "Heat map", exact: true })).toBeDisabled();
  await user.type("Coordinates", "51.5, -0.12");
  await user.press("Heat map");
  const [south, legend] = [page.getByRole("row", { name: /South/ }), page.getByRole("group", { name: "Heat map" })];
  await expect(south).toContainText(/100%\s*100%/);
  await expect(legend).toContainText("Of the best");
  await user.read(() => el.lot.addChimney({ at: [16, 18.5], height: 3 }));
  await expect(south).toContainText(/[89]\d%\s*[89]\d%/);
  await user.press("Undo");
  await user.press("Heat map");
  await expect(legend).toHaveCount(0);

  await user.press("Add panels");
  await user.type("Watts per panel", "400");
  await user.click([15, 4.1, 17.5]);
  const options = page.getByRole("group", { name: "Solar panels", exact: true });
  await expect(options).toContainText("10 · 4 kWp");
  const { corners } = await user.read(() => el.lot.solarPanels().panels[0]);
  await user.click(corners[0].map((value, axis) => (value + corners[2][axis]) / 2));
  await expect(options).toContainText("9 · 3.6 kWp");
});
