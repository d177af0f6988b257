// The element and the page in other languages.
import { readFileSync } from "node:fs";
import { readDeclarations } from "../../scripts/declared.js";
import { expect, test } from "./user.js";

/** Has every language put what it says in brackets, and note the keys that it is asked for. */
function bracketAllWords() {
  const { prototype } = ridgepole.Language;
  const { say } = prototype;
  window.asked = new Set();
  prototype.say = function (...given) {
    window.asked.add(given[0]);
    return `⟦${say.apply(this, given)}⟧`;
  };
}

/** The texts and labels in the element and the page's dialog that have words outside brackets. */
function plainWords() {
  const all = [...el.shadowRoot.querySelectorAll("*"), ...document.querySelectorAll("dialog *")];
  const textsOf = (element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...["aria-label", "title", "placeholder", "label"].map((name) => element.getAttribute(name) ?? ""),
  ];
  return all.flatMap(textsOf).filter((text) => /\p{L}{3}/u.test(text.replace(/⟦.*⟧/s, "")));
}

test("every word of the panels comes from the language, and no name of the user's does", async ({ user, page }) => {
  await user.visit();
  await user.read((file) => el.lot.replace(file), readFileSync("tests/fixtures/version-1.json", "utf8"));
  await user.read(bracketAllWords);
  await user.read(() => (el.lotName = "42"));
  await user.read(() => el.setTool("select"));
  const found = new Set();
  const look = async () => (await user.read(plainWords)).forEach((text) => found.add(text));
  await user.press("⟦Roof report⟧");
  await expect(page.locator(".hint")).toContainText("⟦");
  await user.read(() => el.lot.list().forEach(({ id }) => el.lot.update(id, { name: null })));
  for (const { name } of (await readDeclarations()).tools) {
    await user.read((tool) => el.setTool(tool), name);
    await look();
  }
  await user.read(() => el.setTool("select"));
  const ids = await user.read(() => el.lot.list().map(({ id }) => id));
  for (const selection of [...ids.map((id) => [id]), ids]) {
    await user.read((chosen) => (el.selection = chosen), selection);
    await look();
  }
  for (const name of ["Menu", "Keys", "Time of day", "Photo mode"]) {
    await user.press(`⟦${name}⟧`);
    await look();
  }
  await user.press("My lots");
  await expect(page.getByText("⟦Examples⟧")).toBeVisible();
  await look();
  expect([...found]).toEqual([await user.read(() => el.lot.settings().attribution)]);

  // A host may name a material by all of its text, and the lot's own kinds and styles.
  const german = JSON.parse(readFileSync("www/languages/de.json", "utf8"));
  const asked = await user.read(() =>
    [...window.asked].filter((key) => !el.lot.materials().some(({ name }) => name === key.split(" ")[0])),
  );
  expect(asked.length).toBeGreaterThan(500);
  expect(asked.filter((key) => !Object.hasOwn(german, key))).toEqual(["Saltbox", "Mine", "Saltbox roof"]);

  await user.press("⟦Close⟧");
  await user.read((id) => {
    el.photo = null;
    el.lot.update(id, { name: "Undo" });
    el.selection = [id];
  }, ids[0]);
  await expect(page.locator(".panel .heading b").first()).toHaveText("Undo");
});

test("each element follows its nearest lang, and a host's own words", async ({ user, page }) => {
  await user.visitMarkup('<div lang="de-AT"><ridgepole-lot></ridgepole-lot><p></p></div>');
  expect(await user.read(() => [el.language.tag, el.shadowRoot.firstChild.lang])).toEqual(["de-AT", "de-AT"]);
  await user.read(() => (el.selection = [el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], height: 1.255 })]));
  await expect(page.getByRole("tab", { name: "Dächer" })).toBeVisible();
  await expect
    .poll(() => page.locator(".panel input").evaluateAll((all) => all.map(({ value }) => value)))
    .toContain("1,255 m");

  const tags = await user.read(async () => {
    // An element that is made in a template is not defined until it is put in the document.
    const template = Object.assign(document.createElement("template"), {
      innerHTML: "<ridgepole-lot hidden></ridgepole-lot>",
    });
    const other = Object.assign(template.content.firstChild, { words: { Undo: "Zurück damit" } });
    document.querySelector("p").attachShadow({ mode: "open" }).append(other);
    el.lang = "it";
    el.words = { Roofs: "Tetti", "Armchair (object)": "Poltrona più grande" };
    await Promise.all([el.ready, other.ready]);
    return [el.language.tag, other.language.tag, other.language.say("Undo")];
  });
  expect(tags).toEqual(["it", "de-AT", "Zurück damit"]);
  await expect(page.getByRole("tab", { name: "Tetti" })).toBeVisible();
  await user.read(() => el.setTool("object"));
  await page.getByLabel("Search the catalogue").fill("PIU");
  await expect(page.locator(".pieces button")).toHaveText(["Poltrona più grande"]);
});

test("an element whose words cannot be fetched says so, and works in English", async ({ user, page }) => {
  await page.route("**/languages/fr.js", (route) => route.abort());
  await user.visitMarkup("<ridgepole-lot></ridgepole-lot>");
  const outcome = await user.read(async () => {
    const faults = [];
    el.addEventListener("lot-error", ({ detail }) => faults.push(detail.field));
    el.lang = "fr";
    await el.ready;
    return [faults, el.language.tag];
  });
  expect(outcome).toEqual([["lang"], "en"]);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is German, until the visitor chooses otherwise", async ({ user, page }) => {
    await user.visit();
    await expect(page.getByRole("button", { name: "Meine Grundstücke" })).toBeVisible();
    expect(await user.read(() => [document.documentElement.lang, el.lotName])).toEqual([
      "de-AT",
      "Mein erstes Grundstück",
    ]);
    const roofNames = () => user.read(() => el.lot.list("roof").map(({ name }) => name));
    expect(await roofNames()).toContain("Hauptdach");
    await user.read(() => el.lot.update(el.lot.list("roof")[0].id, { name: "Meins" }));
    await expect(page.locator(".save-state")).toContainText("Gespeichert");
    await user.visit();
    expect(await roofNames()).toContain("Meins");
    await user.press("Menü");
    await page.getByLabel("Sprache").selectOption("English");
    await expect(page.getByRole("tab", { name: "Roofs" })).toBeVisible();
    await user.read(() => (el.hour = 9));
    await user.visit();
    await expect(page.getByRole("button", { name: "My lots" })).toBeVisible();
    expect(await user.read(() => [document.documentElement.lang, el.language.tag, el.hour])).toEqual(["en", "en", 9]);
  });
});

test("refusals, plans and the report are German, while the API's error stays English", async ({ user, page }) => {
  await user.visitMarkup(`<ridgepole-lot lang="de"></ridgepole-lot>`);
  await user.read(() => {
    el.addEventListener("lot-error", ({ detail }) => (window.fault = [detail.code, detail.field, detail.message]));
    el.lot.addRoom({
      level: 1,
      outline: [
        [4, 4],
        [10, 4],
        [10, 8],
        [4, 8],
      ],
    });
    el.selection = [el.lot.placeRoof({ kind: "gable", level: 2, at: [7, 6] })];
  });
  await user.type("Höhe", "600,5");
  await expect(page.locator(".notices")).toContainText(/^\s*Höhe: .*0,001 m.*500 m.*600,5 m/);
  expect(await user.read(() => window.fault)).toEqual([
    "invalid-argument",
    "height",
    "height: must be from 0.001 to 500, not 600.5",
  ]);
  const [plan, report] = await user.read(() => [
    el.lot.exportPlan(1, { language: el.language }),
    el.lot.exportRoofReport({ language: el.language }),
  ]);
  expect(plan).toContain("24,00 m²");
  expect(plan + report).not.toMatch(/Level|pitch|slope|ridge|Gable/);
  expect(report).toContain(";Satteldach;");
});

test("no German word runs out of its button, its field or the element", async ({ user, page }) => {
  await user.visitMarkup(`<ridgepole-lot lang="de" src="examples/lots/cottage.json" quality="low"></ridgepole-lot>`);
  const overflowing = () => {
    const parts = [...el.shadowRoot.querySelectorAll(".chrome :is(button, summary, .field, .panel, .popup)")];
    return parts
      .filter((part) => part.scrollWidth > part.clientWidth + 1 && !part.querySelector("img"))
      .map((part) => part.textContent.trim());
  };
  const found = new Set();
  for (const width of [1000, 360]) {
    await page.setViewportSize({ width, height: 500 });
    for (const { name } of (await readDeclarations()).tools) {
      await user.read((tool) => el.setTool(tool), name);
      await user.read(() => el.shadowRoot.querySelector(".heading button[title=Ausklappen]")?.click());
      (await user.read(overflowing)).forEach((text) => found.add(text));
    }
    await expect(page.locator(".modes button").first()).toHaveText("Auswählen");
  }
  expect([...found]).toEqual([]);
});
