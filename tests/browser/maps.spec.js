import { unzipSync } from "fflate";
import { expect, test } from "./user.js";

const degrees = ([east, north]) => [10 + east / 111_319.491, north / 110_574.276];

function house(east, properties) {
  const ring = [
    [0, 0],
    [12, 0],
    [12, 8],
    [0, 8],
    [0, 0],
  ].map(([x, y]) => degrees([east + x, y]));
  return {
    type: "Feature",
    properties: { building: "yes", ...properties },
    geometry: { type: "Polygon", coordinates: [ring] },
  };
}

test("a part of a wide map is picked, imported with its road, changed and exported", async ({ user, page }) => {
  const road = {
    type: "LineString",
    coordinates: [
      [0, -6],
      [1100, -6],
    ].map(degrees),
  };
  const features = [
    ...[0, 20, 40].map((east) => house(east, { name: "West" })),
    ...[1000, 1020].map((east) => house(east, { name: "East", "roof:shape": "gabled", height: "tall" })),
    { type: "Feature", properties: { highway: "residential" }, geometry: road },
  ];
  await user.newLot();
  await user.drop("town.geojsonl", features.map((feature) => JSON.stringify(feature)).join("\n"));
  const picker = page.getByRole("dialog", { name: "Pick the part of the map to import" });
  await expect(picker).toContainText("Footprints in the circle: 3.");
  const { width, height } = await picker.locator("canvas").boundingBox();
  await picker.locator("canvas").click({ position: { x: width / 2, y: height / 2 } });
  await expect(picker.getByRole("button", { name: "Import" })).toBeDisabled();
  await picker.locator("canvas").click({ position: { x: 0.9 * width, y: height / 2 } });
  await user.press("Import");
  await user.until(
    () =>
      el.lot
        .list()
        .map(({ name, type }) => name ?? type)
        .join() === "East,East,path",
  );
  await page.getByText("Left out or changed: 3").click();
  await expect(page.getByText("More like it: 1")).toBeVisible();
  await user.press("Dismiss");

  await user.click([16, 3.5, 14]);
  await page.getByLabel("Roof", { exact: true }).selectOption("mansard");
  expect(await user.read(() => el.lot.roofReport(el.selection[0]).faces.length)).toBe(8);

  await page.getByLabel("Roof", { exact: true }).selectOption("shed");
  const facing = () => user.read(() => el.lot.roofReport(el.selection[0]).faces[0].azimuth);
  const before = await facing();
  await page.getByLabel("A direction of my own").check();
  expect(await facing()).toBe(before);

  await user.press("Menu");
  await page.getByText("Export", { exact: true }).click();
  await page.getByLabel("Only the selection").check();
  const glb = await user.download("3D model (GLB)");
  const { nodes } = JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)));
  expect(nodes.filter(({ name }) => /^East(-\d)?$/.test(name)).map(({ translation }) => translation)).toEqual([
    [16, 0, 14],
  ]);
  const download = async (label) => {
    await user.press("Menu");
    await page.getByText("Export", { exact: true }).click();
    return user.download(label);
  };
  expect(Object.keys(unzipSync(await download("3D model (OBJ)"))).slice(0, 2)).toEqual(["town.obj", "town.mtl"]);
  const stl = await download("3D print (STL)");
  expect(stl.length).toBe(84 + 50 * stl.readUInt32LE(80));
});
