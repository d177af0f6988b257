// The element and the page in other languages.
import { readFileSync } from "node:fs";
import { readDeclarations } from "../../scripts/declared.js";
import { expect, test } from "./user.js";

/** Has every language put what it says in brackets. */
function bracketAllWords() {
  const { prototype } = ridgepole.Language;
  const { say } = prototype;
  prototype.say = function (...given) {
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
    await user.press("Menü");
    await page.getByLabel("Sprache").selectOption("English");
    await expect(page.getByRole("tab", { name: "Roofs" })).toBeVisible();
    await user.read(() => (el.hour = 9));
    await user.visit();
    await expect(page.getByRole("button", { name: "My lots" })).toBeVisible();
    expect(await user.read(() => [document.documentElement.lang, el.language.tag, el.hour])).toEqual(["en", "en", 9]);
  });
});
