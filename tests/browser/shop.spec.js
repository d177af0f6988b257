// What a shop puts in front of its customers: the example, and the element's rules, events and parts.
import { readFileSync } from "node:fs";
import { expect, test } from "./user.js";

const RULES = {
  roof: {
    add: false,
    remove: false,
    fields: {
      width: { min: 2, max: 5, step: 0.5 },
      kind: ["gable", "hip"],
      material: ["slate", "metal #336699"],
      overhang: false,
    },
  },
};

async function enterShop(user, address = "examples/configurator.html") {
  await user.visit(address);
  await user.page.locator("#shed:not([inert])").waitFor();
  await user.read(() => (el.quality = "low"));
}

async function shedUnder(user, rules, attributes = "", children = "") {
  await user.visitMarkup(`<ridgepole-lot quality="low" scenery="studio" ${attributes}>${children}</ridgepole-lot>`);
  await user.read((given) => {
    el.rules = given;
    el.selection = [el.lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], left: 2, right: 2, knee: 2.4 })];
    el.camera = { target: [16, 1, 16], bearing: 340, tilt: 20, distance: 22 };
  }, rules);
}

const widthOf = (user) => user.read(() => el.lot.get(1).left + el.lot.get(1).right);

test("a customer shapes a shed, sees its price, and reopens the order", async ({ user, page }) => {
  await enterShop(user);
  const price = page.locator("#price");
  await expect(price).toHaveText(/^3\.053,00\s€$/);
  await page.getByRole("radio", { name: "Walmdach" }).check();
  await page.getByRole("radio", { name: "Lärche natur" }).check();
  await user.click([14.8, 2, 17.54]);
  await user.drag("right", [21, 0, 16]);
  await expect(page.getByRole("slider", { name: "Breite" })).toHaveValue("5");
  const door = await user.read(() => el.lot.get(2).at);
  await user.drag([door[0], 1.2, 17.55], [15.2, 1.2, 17.55]);
  expect((await user.selected()).at[0]).toBeLessThan(15.6);
  await user.keys("Delete");
  await expect(page.locator(".refusal")).toHaveText("Ihr Gartenhaus braucht mindestens eine Tür");

  const before = await price.textContent();
  await user.press("Fenster");
  await user.click([18, 1.5, 17.54]);
  const euros = (text) => Number(text.replaceAll(/\D/g, "")) / 100;
  expect(euros(await price.textContent()) - euros(before)).toBe(190);

  const [hash, total] = [await user.hash(), await price.textContent()];
  await user.press("Bestellen");
  await expect(page.getByRole("row", { name: "Summe" })).toContainText(total);
  const link = await page.getByRole("link", { name: "Diese Bestellung wieder öffnen" }).getAttribute("href");
  await page.goto("about:blank");
  await enterShop(user, link.slice(user.site.length));
  expect([await user.hash(), await price.textContent()]).toEqual([hash, total]);
});

/** What is wrong with the lot, by the shop's range and without asking its rules. */
function faultsInShop() {
  const [shed, ...others] = el.lot.list();
  const { left, right, front, back, kind, wallMaterial, walls: _walls, overhang: _overhang, ...fixed } = shed;
  const sizes = {
    brettertuer: "0.96,2,0",
    panel: "0.9,2,0",
    glazed: "0.9,2,0",
    double: "1.6,2.1,0",
    casement: "1.2,1.2,0.9",
    shuttered: "0.9,1.2,0.9",
    round: "0.7,0.7,1.2",
  };
  const isSold = (size, most) => size >= 2 && size <= most && Math.round(size * 1000) % 500 === 0;
  const rest = JSON.stringify([fixed, shed.overhang, { ...JSON.parse(el.lot.save()), entities: [], lastIds: [] }]);
  window.first ??= rest;
  const checks = {
    width: isSold(left + right, 5),
    depth: isSold(front + back, 6),
    kind: ["gable", "hip", "shed"].includes(kind),
    colour: document.querySelector(`[name=wallMaterial][value="${wallMaterial}"]`)?.checked,
    rest: rest === window.first,
    openings: others.every(
      ({ model, design, width, height, sill, problem }) =>
        sizes[model ?? design] === String([width, height, sill]) && !problem,
    ),
    count: others.length <= 8 && others.some((other) => other.kind === "door"),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

test("600 random clicks, drags and keys never give a shed that the shop does not sell", async ({ user, page }) => {
  await page.setViewportSize({ width: 1140, height: 440 });
  await enterShop(user);
  // What is drawn plays no part here, and in software it would take nearly all the time.
  await user.read(() => (WebGL2RenderingContext.prototype.drawElements = () => {}));
  await user.read(() => {
    window.hashes = new Set();
    el.addEventListener("lot-change", () => window.hashes.add(el.lot.hash()));
  });
  let seed = 20;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const onShed = () => user.pixel([14 + 4 * random(), 3 * random(), 14.5 + 3 * random()]);
  const anywhere = () => ({ x: 780 * random(), y: 60 + 380 * random() });
  const onHandle = async () => oneOf(await user.read(() => el.handles())) ?? onShed();
  const drag = async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  };
  const click = ({ x, y }) => page.mouse.click(x, y);
  const keys =
    "Delete Backspace Control+z Control+z Control+y Control+d Control+a Control+x Control+v Control+g , . ] [ Shift+ArrowLeft Shift+ArrowUp Escape Enter b r k e PageUp Home".split(
      " ",
    );
  const useControl = async (share) => {
    const controls = await page
      .locator("ridgepole-lot")
      .locator(".panel :is(input, select, button), .tools button")
      .filter({ visible: true })
      .all();
    const control = controls[Math.floor(share * controls.length)];
    const tag = await control?.evaluate(({ tagName }) => tagName);
    if (tag === "BUTTON") await control.dispatchEvent("click");
    if (tag === "SELECT") await control.press(oneOf(["ArrowUp", "ArrowDown"]));
    if (tag === "INPUT") await control.fill(oneOf(["14", "0,3", "3,2", "4", "2,5"])).then(() => control.press("Enter"));
  };
  const selectAndPull = async () => {
    await user.keys("Escape");
    await click(await onShed());
    await drag(await onHandle(), anywhere());
  };
  const deeds = [
    async () => click(await onShed()),
    async () => click(await onShed()),
    () => click(anywhere()),
    () => user.keys("Escape"),
    () => user.keys("h", "]"),
    async () => drag(await onShed(), await onShed()),
    async () => drag(await onHandle(), anywhere()),
    async () => drag(await onHandle(), await onShed()),
    selectAndPull,
    selectAndPull,
    () => user.keys(oneOf(keys)),
    () => user.keys(oneOf(keys)),
    () => user.keys(oneOf(["1", "3", "9"]), "Enter", "Escape"),
    () => useControl(random()),
    () => useControl(random()),
  ];
  for (let step = 0; step < 600; step++) {
    await oneOf(deeds)();
    expect(await user.read(faultsInShop), `step ${step}`).toEqual([]);
    // A customer who has lost sight of the shed looks for it again.
    if (step % 5 === 4)
      await user.read(() =>
        Object.assign(el, { wallMode: "up", camera: { target: [16, 1.1, 16], tilt: 20, distance: 10 } }),
      );
  }
  expect(await user.read(() => window.hashes.size)).toBeGreaterThan(25);
});

test("the inspector offers only the choices, keeps to the range, and shows nothing that is locked", async ({
  user,
  page,
}) => {
  await shedUnder(user, RULES);
  const optionsOf = (label) => page.getByLabel(label, { exact: true }).locator("option:not([hidden])");
  await expect(optionsOf("Kind")).toHaveText(["Gable", "Hip"]);
  await expect(optionsOf("Material")).toHaveText(["Slate", "Metal #336699"]);
  await expect(page.getByLabel(/^(Overhang|Delete|Duplicate|Material colour)/)).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Gable", exact: true })).toHaveCount(0);

  for (const tooWide of ["14", "99"]) {
    await user.type("Width", tooWide);
    await expect(page.locator(".notices")).toContainText("Width: must be from 2 m to 5 m");
  }
  await user.keys("ArrowUp", "ArrowUp", "ArrowUp");
  expect(await widthOf(user)).toBe(5);
  await user.press("Undo");
  await user.press("Undo");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();

  const other = await user.read(() => el.lot.save().replace('"right":2', '"right":12'));
  await user.drop("wide.json", other);
  await expect(page.locator(".notices")).toContainText("“wide” cannot be opened here. Width: must be from 2 m to 5 m");
  await user.read(() => el.lot.update(1, { right: 12 }));
  expect(await widthOf(user)).toBe(14);
});

test("rules with a slip are refused, and before the element is ready they allow nothing", async ({ user }) => {
  await shedUnder(user, RULES);
  const outcome = await user.read(async () => {
    const slip = { roof: { fields: { widht: false } } };
    const thrown = await Promise.try(() => (el.rules = slip)).catch(({ field }) => field);
    const early = Object.assign(document.createElement("ridgepole-lot"), { rules: slip });
    const error = new Promise((resolve) => early.addEventListener("lot-error", ({ detail }) => resolve(detail.field)));
    document.body.append(early);
    return [thrown, Object.keys(el.rules), await error, early.rules];
  });
  expect(outcome).toEqual(["rules.roof.fields.widht", ["roof"], "rules.roof.fields.widht", { "*": false }]);
});

test("a listener sees each edit of the user's as it would be, and can refuse it", async ({ user, page }) => {
  await shedUnder(user, null);
  await user.read(() => {
    window.heard = [];
    el.addEventListener("lot-change", () => window.heard.push("change"));
    el.addEventListener("lot-edit", (event) => {
      const { changed, removed, refuse } = event.detail;
      window.heard.push(`edit ${changed}/${removed}`);
      if (removed.length > 0) event.preventDefault();
      else if (el.lot.roofReport().area > 70) refuse("<b>Too dear</b>");
    });
  });
  const hash = await user.hash();
  await user.drag("right", [24, 0, 16]);
  await expect(page.locator(".refusal")).toHaveText("<b>Too dear</b>");
  await user.keys("Delete");
  await expect(page.locator(".refusal")).toHaveText("That cannot be done here");
  await user.type("Width", "12");
  await expect(page.locator(".refusal")).toHaveText("<b>Too dear</b>");
  expect(await user.hash()).toBe(hash);
  await user.type("Width", "3");
  await user.read(() => el.lot.update(1, { right: 9 }));
  expect(await user.read(() => window.heard)).toEqual(["edit 1/", "edit /1", "edit 1/", "edit 1/", "change", "change"]);
});

test("a host hides parts with their keys, adds its own, and colours the selection", async ({ user, page }) => {
  const own = ["menu", "panel", "view", "tools"].map((slot) => `<button slot="${slot}">Our ${slot}</button>`).join("");
  await shedUnder(user, null, `hide="export new walk levels panel"`, own);
  await user.press("Menu");
  await expect(page.getByRole("button", { name: /^Our / })).toHaveCount(4);
  await expect(page.getByText(/^(Export|New lot|Width)$/)).toHaveCount(0);
  await user.press("Our menu");
  await expect(page.getByRole("button", { name: /^(Our menu|Walk|Level up)$/ })).toHaveCount(0);
  await user.read(() => el.focus());
  await user.keys("v", "PageUp");
  expect(await user.read(() => el.level)).toBe(1);
  await expect(page.getByRole("tab", { name: "Roofs" })).toBeVisible();

  await user.read(() => {
    el.style.setProperty("--ridgepole-accent", "red");
    el.selection = [];
    el.selection = [1];
  });
  await expect(page.locator("[data-handle=right]")).toHaveCSS("stroke", "rgb(255, 0, 0)");
  await expect.poll(() => user.colourAt([15, 1.8, 19.1])).toBe("red");
});

test("a shop's picture is drawn at its true size, and again when it is replaced", async ({ user, page }) => {
  await shedUnder(user, null);
  const define = (colours) =>
    user.read(async (halves) => {
      const pen = new OffscreenCanvas(64, 64).getContext("2d");
      halves.forEach((fillStyle, half) => Object.assign(pen, { fillStyle }).fillRect(0, 32 * half, 64, 32));
      const picture = await (await pen.canvas.convertToBlob()).arrayBuffer();
      el.lot.update(1, { wallMaterial: el.lot.defineMaterial(picture, { name: "two-tone", width: 1 }) });
      el.selection = [];
    }, colours);
  const up = () => Promise.all([0.25, 0.75, 1.25, 1.75].map((y) => user.colourAt([15, y, 19.1])));
  await define(["red", "blue"]);
  await expect.poll(up).toEqual(["blue", "red", "blue", "red"]);
  await define(["lime", "red"]);
  await expect.poll(up).toEqual(["red", "green", "red", "green"]);

  const door = Array.from(readFileSync("examples/shop/brettertuer.glb"));
  await user.read((bytes) => el.lot.importModel(Uint8Array.from(bytes), { name: "barn", category: "doors" }), door);
  await user.take("Openings", "Barn");
  await user.click([16, 1, 19.1]);
  await user.press("Select");
  await user.click([16, 1, 19.1]);
  await page.getByLabel("Model").selectOption("Built in");
  expect(await user.selected()).toMatchObject({ design: "panel", width: 0.9 });
  await user.take("Paint", "Paint");
  await expect(page.getByRole("button", { name: "Two tone" })).toBeVisible();
});
