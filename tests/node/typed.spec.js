import { expect, test } from "@playwright/test";
import { readAngle, readLength } from "../../www/ui/typed.ts";
import { INCH, formatLength, formatPitch } from "../../www/ui/units.ts";

test("feet and inches are read as builders write them", () => {
  const spellings = [`41'6"`, `41' 6"`, "41'6", `41'-6"`, "41′ 6″", "41 ft 6 in", "41.5", `498"`, "41 feet 6 inches"];
  for (const text of spellings) expect(readLength(text, "imperial", "en"), text).toBeCloseTo(498 * INCH, 9);
  for (const text of [`6 1/2"`, `6-1/2"`, `6½"`, "6.5 in", "13/2 in"])
    expect(readLength(text, "metric", "en"), text).toBeCloseTo(6.5 * INCH, 9);
});

test("marks between digits are read by the language, or refused, and never make 1.2 mm", () => {
  const cases = [
    ["1,200 mm", "en", 1.2],
    ["1.200 mm", "de", 1.2],
    ["1 200 mm", "fr", 1.2],
    ["1.200,5 mm", "de", 1.2005],
    ["1.200,5 mm", "en", 1.2005],
    ["1,200.5 mm", "de", 1.2005],
    ["2,5", "en", 2.5],
    ["1,200 m", "de", 1.2],
    ["1.200 m", "en", 1.2],
  ];
  for (const [text, language, metres] of cases)
    expect(readLength(text, "metric", language), `${text} in ${language}`).toBeCloseTo(metres, 9);
  expect(readLength("1,200 mm", "metric", "de")).toBe("could be 1200 mm or 1.2 mm: leave out the comma");
  expect(readLength("1.200 mm", "metric", "en")).toBe("could be 1200 mm or 1.2 mm: leave out the point");
});

test("what is no length gets a reason", () => {
  for (const text of ["", "long", "1/0", "1.2.3", "3 4", "2 m m", "1e3", `41'6" 28'4"`])
    expect(readLength(text, "metric", "en"), text).toMatch(/^takes a length/);
});

test("a pitch is read as degrees, as a rise in a run or as a share, and is shown as it was typed", () => {
  for (const text of ["8:12", "8/12", "8 in 12", "2:3", "66.667%", "33.69°"])
    expect(readAngle(text), text).toBeCloseTo(33.69, 2);
  expect(["7 1/2:12", "7½ in 12"].map(readAngle)).toEqual(Array(2).fill(readAngle("7.5/12")));
  expect(readAngle("67%")).toBeCloseTo(33.82, 2);
  expect([readAngle("8:0"), readAngle("steep")]).toEqual(
    Array(2).fill(expect.stringMatching(/^takes a number of degrees/)),
  );
  expect(formatPitch(33.69, "imperial")).toBe("8:12");
});

test("every eighth of an inch is shown as it was typed, though it is stored in millimetres", () => {
  for (let eighths = 0; eighths < 4000; eighths++) {
    const stored = Math.round((eighths / 8) * INCH * 1000) / 1000;
    expect(readLength(formatLength(stored, "imperial"), "imperial", "en") / INCH).toBeCloseTo(eighths / 8, 6);
  }
  expect([6.5, 11.999, 498].map((inches) => formatLength(inches * INCH, "imperial"))).toEqual([
    `0' 6 1/2"`,
    `1' 0"`,
    `41' 6"`,
  ]);
});
