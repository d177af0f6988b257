import { expect, test } from "@playwright/test";
import { distinctName, fileNameOf, nameInFileName, tidyName } from "../../www/storage/names.ts";
import { upgraded } from "../../www/storage/records.ts";
import { DAY, isWorthKeeping, thinned } from "../../www/storage/versions.ts";

const MINUTE = 60_000;

test("a name comes back from its file's name, also from a second download", () => {
  for (const name of [
    "Barn",
    `41'6" x 28'4" A/B: <new>?`,
    "v1.2",
    ".hidden",
    "100% 50%3A",
    "家 🏠",
    "a.ridgepole.json",
  ]) {
    const file = fileNameOf(name);
    expect(file).not.toMatch(/[\\/:*?"<>|]|^\./);
    for (const saved of [file, file.replace(/\.json$/, " (1).json"), file.replace(/\.json$/, "-2.json")])
      expect(nameInFileName(saved)).toBe(name);
  }
  expect(["house.geojson", "100%.json", ".json"].map(nameInFileName)).toEqual(["house", "100%", undefined]);
});

test("names are one line that fits a file's name, and a taken one gets a number", () => {
  expect([tidyName("  Old\n barn\0"), tidyName(" \t")]).toEqual(["Old barn", undefined]);
  const longest = tidyName("家".repeat(500));
  expect(Buffer.byteLength(fileNameOf(longest))).toBeLessThan(250);
  expect(distinctName("Barn", new Set(["Barn", "Barn (2)"]))).toBe("Barn (3)");
  const numbered = distinctName(longest, new Set([longest]));
  expect([tidyName(numbered), numbered.endsWith(" (2)")]).toEqual([numbered, true]);
});

test("a month of work leaves at most 30 versions: the last minutes, hours and days", () => {
  let versions = [];
  let most = 0;
  for (let day = 0; day < 30; day++) {
    for (let minute = 0; minute < 480; minute++) {
      const version = { savedAt: day * DAY + minute * MINUTE, size: 1000, wasReplaced: minute === 100 };
      versions = thinned([version, ...versions]);
      most = Math.max(most, versions.length);
    }
  }
  expect(most).toBeLessThanOrEqual(30);
  const times = versions.map(({ savedAt }) => (savedAt - 29 * DAY) / MINUTE);
  expect(times.slice(0, 15)).toEqual([479, 478, 477, 476, 475, 474, 473, 472, 471, 470, 419, 359, 299, 239, 100]);
  expect(new Set(versions.map(({ savedAt }) => Math.floor(savedAt / DAY))).size).toBe(10);
  expect(versions.filter(({ wasReplaced }) => wasReplaced)).toHaveLength(5);
});

test("a lot's versions take at most 32 MB", () => {
  const versions = Array.from({ length: 8 }, (_, index) => ({ savedAt: -index, size: 10e6, wasReplaced: false }));
  expect(thinned(versions)).toEqual(versions.slice(0, 3));
});

test("a version is kept each minute, at each visit, and before much is removed", () => {
  const stored = { file: "x".repeat(100), stamp: "a.1", savedAt: DAY, versions: [{ savedAt: DAY - 5000 }] };
  const next = { file: "x".repeat(90), stamp: "a.2" };
  expect([
    isWorthKeeping(stored, next),
    isWorthKeeping({ ...stored, savedAt: DAY + MINUTE }, next),
    isWorthKeeping(stored, { ...next, stamp: "b.1" }),
    isWorthKeeping(stored, { ...next, file: "x".repeat(70) }),
  ]).toEqual([false, true, true, true]);
});

test("a version is kept when removing starts, and not for each further thing that goes", () => {
  const stored = (entities, kept) => ({
    file: "x",
    stamp: "a.1",
    savedAt: 1,
    entities,
    versions: [{ savedAt: 0, entities: kept }],
  });
  const next = (entities) => ({ file: "x", stamp: "a.2", entities });
  expect([
    isWorthKeeping(stored(12, 0), next(11)),
    isWorthKeeping(stored(11, 12), next(10)),
    isWorthKeeping(stored(12, 0), next(13)),
  ]).toEqual([true, false, false]);
});

test("of what the first release stored, the page's lots are told from an element's and from a bare name", () => {
  const isListed = (key, more) => upgraded(key, { file: "{}", ...more }).isListed;
  expect([isListed("first"), isListed("1211723485-784509586"), isListed("shed", { name: "Shed" })]).toEqual([
    true,
    true,
    true,
  ]);
  expect([isListed("shed"), isListed("2026-12"), isListed("shed", { name: "Shed", isListed: false })]).toEqual([
    false,
    false,
    false,
  ]);
  expect(upgraded("first", { name: "No file" })).toBeUndefined();
});
