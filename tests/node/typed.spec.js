import { expect, test } from "@playwright/test";
import { Language } from "../../www/languages/language.ts";
import { formatPlace, parsePlace } from "../../www/ui/place.ts";
import { readAmount, readAngle, readLength, readNumber } from "../../www/ui/typed.ts";
import { INCH, formatAngle, formatArea, formatLength, formatPitch } from "../../www/ui/units.ts";

const english = new Language("en");
const imperial = { units: "imperial", language: english };

/** The number, or what the user is told under the label "It". */
const told = (reading) =>
  typeof reading === "number" ? reading : english.say(reading.key, { ...reading.values, label: "It" });
/** In a page and a browser of the same language. */
const lengthOf = (text, units, tag) => told(readLength(text, { units, language: new Language(tag) }, tag));
const angleOf = (text) => told(readAngle(text));

test("feet and inches are read as builders write them", () => {
  const spellings = [`41'6"`, `41' 6"`, "41'6", `41'-6"`, "41′ 6″", "41 ft 6 in", "41.5", `498"`, "41 feet 6 inches"];
  for (const text of spellings) expect(lengthOf(text, "imperial", "en"), text).toBeCloseTo(498 * INCH, 9);
  for (const text of [`6 1/2"`, `6-1/2"`, `6½"`, "6.5 in", "13/2 in"])
    expect(lengthOf(text, "metric", "en"), text).toBeCloseTo(6.5 * INCH, 9);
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
    expect(lengthOf(text, "metric", language), `${text} in ${language}`).toBeCloseTo(metres, 9);
  expect(lengthOf("1,200 mm", "metric", "de")).toBe("It could be 1200 mm or 1.2 mm: leave out the comma.");
  expect(lengthOf("1.200 mm", "metric", "en")).toBe("It could be 1200 mm or 1.2 mm: leave out the point.");
});

test("what is no length gets a reason", () => {
  for (const text of ["", "long", "1/0", "1.2.3", "3 4", "2 m m", "1e3", `41'6" 28'4"`])
    expect(lengthOf(text, "metric", "en"), text).toMatch(/^It takes a length/);
});

test("a pitch is read as degrees, as a rise in a run or as a share, and is shown as it was typed", () => {
  for (const text of ["8:12", "8/12", "8 in 12", "2:3", "66.667%", "33.69°"])
    expect(readAngle(text), text).toBeCloseTo(33.69, 2);
  expect(["7 1/2:12", "7½ in 12"].map(readAngle)).toEqual(Array(2).fill(readAngle("7.5/12")));
  expect(readAngle("67%")).toBeCloseTo(33.82, 2);
  expect(["8:0", "steep"].map(angleOf)).toEqual(Array(2).fill(expect.stringMatching(/^It takes a number of degrees/)));
  expect(formatPitch(33.69, imperial)).toBe("8:12");
});

test("every eighth of an inch is shown as it was typed, though it is stored in millimetres", () => {
  for (let eighths = 0; eighths < 4000; eighths++) {
    const stored = Math.round((eighths / 8) * INCH * 1000) / 1000;
    expect(lengthOf(formatLength(stored, imperial), "imperial", "en") / INCH).toBeCloseTo(eighths / 8, 6);
  }
  expect([6.5, 11.999, 498].map((inches) => formatLength(inches * INCH, imperial))).toEqual([
    `0' 6 1/2"`,
    `1' 0"`,
    `41' 6"`,
  ]);
});

test("what a field shows reads back as the same, whatever the page's and the browser's language", () => {
  for (const tag of ["en", "de", "de-CH", "fr", "es", "es-MX", "sv", "ar-EG"]) {
    const language = new Language(tag);
    const [metric, feet] = ["metric", "imperial"].map((units) => ({ units, language }));
    for (const browser of ["en", "de"]) {
      const where = `${tag} in a browser in ${browser}`;
      for (const metres of [0, 0.005, 1.25, 1.255, -2.125, 125.125, 1250, 1250.125])
        expect(readLength(formatLength(metres, metric, 3), metric, browser), where).toBeCloseTo(metres, 9);
      expect(readLength(formatLength(6.125 * INCH, feet, 3, 3), feet, browser), where).toBeCloseTo(6.125 * INCH, 9);
    }
    expect(readAngle(formatAngle(-33.69, metric)), tag).toBe(-33.69);
    expect(readAngle(formatPitch(readAngle("7.5:12"), feet)), tag).toBe(readAngle("7.5:12"));
    expect(readNumber(language.number(-1234.56, 2)), tag).toBe(-1234.56);
    for (const place of [
      { latitude: 51.507351, longitude: -0.127758 },
      { latitude: 51, longitude: 7 },
    ])
      expect(parsePlace(formatPlace(place, language)), tag).toEqual(place);
  }
});

test("measures are written in the page's language, and read in the browser's too", () => {
  const german = { units: "metric", language: new Language("de") };
  const metric = { units: "metric", language: english };
  expect([formatLength(2.5, german), formatArea(1234.5, german)]).toEqual(["2,5 m", "1234,50 m²"]);
  expect([formatLength(-0.001, metric), formatArea(1234.5, metric)]).toEqual(["0 m", "1234.50 m²"]);
  expect([readLength("1,250 m", german, "en"), readLength("1,250 m", metric, "de")]).toEqual([1.25, 1.25]);
});

test("a price is read with its currency's sign and its thousands, in the user's way of writing", () => {
  const amountOf = (text, tag) => told(readAmount(text, { units: "metric", language: new Language(tag) }, tag));
  expect(["$1,200", "1200", " 1,200.00 ", "£ 1 200"].map((text) => amountOf(text, "en"))).toEqual(Array(4).fill(1200));
  expect(["1.200 €", "1.200,00", "1200,0"].map((text) => amountOf(text, "de"))).toEqual(Array(3).fill(1200));
  expect(["dear", "-5", "1e3"].map((text) => amountOf(text, "en"))).toEqual(
    Array(3).fill("It takes a number that is 0 or more, without a unit."),
  );
});
