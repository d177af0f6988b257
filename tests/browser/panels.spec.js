// The panels, which are drawn from what the core declares.
import { readFileSync } from "node:fs";
import { readDeclarations } from "../../scripts/declared.js";
import { expect, test } from "./user.js";

const ELEMENT = '<ridgepole-lot autosave="panels"></ridgepole-lot>';

/** The labels of the panel's fields that show no value. */
function emptyFields() {
  const fields = [...el.shadowRoot.querySelectorAll(".panel .field")];
  const isEmpty = (input) => (input.localName === "select" ? input.value === "" : /NaN|undefined/.test(input.value));
  return fields
    .filter((field) => [...field.querySelectorAll("input, select")].some(isEmpty))
    .map((field) => field.innerText);
}

test("a refused value is explained under its label and in the user's units", async ({ user, page }) => {
  await user.visitMarkup('<ridgepole-lot units="imperial"></ridgepole-lot>');
  await user.read(() => {
    el.style.height = "680px";
    el.selection = [el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] })];
    el.addEventListener("lot-error", ({ detail }) => (window.fault = [detail.code, detail.field]));
  });
  const [hash, notice] = [await user.hash(), page.locator(".notice")];
  await user.type("Overhang", "40");
  await expect(notice).toHaveText(`Overhang: must be from 0' 0" to 32' 9 11/16", not 40' 0"`);
  expect(await user.read(() => window.fault)).toEqual(["invalid-argument", "overhang"]);
  await user.type("Width", "-3");
  await expect(notice).toHaveText(/^\s*Width: must be from .*, not -3' 0"\s*$/);
  expect([await user.read(() => window.fault), await user.hash()]).toEqual([["invalid-argument", "left"], hash]);
  await user.type("Height", "0");
  await expect(notice).toHaveText(/Height: must be from 0' 0.04" to .*, not 0' 0"/);
  await user.read(() => el.setTool("raise"));
  await page.getByText("Height map").click();
  await user.type("Height of white", "7000");
  await expect(notice).toHaveText(/not 7000' 0"/);
});

test("a tool refuses a misspelt material, and forgets one that an earlier release remembered", async ({
  user,
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem("ridgepole-tools", '[["paint",{"material":"brik"}]]'));
  await user.visitMarkup(ELEMENT);
  const refused = await user.read(() => {
    try {
      return el.setTool("floor", { material: "brik" });
    } catch ({ code, field }) {
      return [code, field, el.tool];
    }
  });
  expect(refused).toEqual(["invalid-argument", "material", "select"]);
  await user.read(() => el.setTool("paint"));
  await expect(page.getByRole("button", { name: "Brick", exact: true })).toHaveAttribute("aria-pressed", "true");
});

test("every tool and every entity has a value in each of its fields", async ({ user }) => {
  await user.visitMarkup(ELEMENT);
  await user.read((file) => el.lot.replace(file), readFileSync("tests/fixtures/version-1.json", "utf8"));
  const countFields = () => user.read(() => el.shadowRoot.querySelectorAll(".panel .field").length);
  let fields = 0;
  for (const { name } of (await readDeclarations()).tools) {
    await user.read((tool) => el.setTool(tool), name);
    expect(await user.read(emptyFields), name).toEqual([]);
    fields += await countFields();
  }
  expect(fields).toBeGreaterThan(200);
  await user.read(() => el.setTool("select"));
  for (const { id, type } of await user.read(() => el.lot.list())) {
    await user.read((chosen) => (el.selection = [chosen]), id);
    expect(await user.read(emptyFields), type).toEqual([]);
    expect(await countFields(), type).toBeGreaterThan(3);
  }
});
