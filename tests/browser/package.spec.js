// The package as someone else gets it, outside the checkout. With PACKAGE_SOURCE, from that in place of a tarball.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { build as esbuild } from "esbuild";
import { build as vite } from "vite";
import webpack from "webpack";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/setup.js";

let project, server;
const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

const installed = (path) => join(project, "node_modules/ridgepole", path);
const readJson = (path) => JSON.parse(readFileSync(installed(path), "utf8"));

/** It is small and plain, since drawing is not what these tests are about. */
const TAG = `<ridgepole-lot quality="low" style="width: 300px; height: 200px"></ridgepole-lot>`;
const MODULE_SCRIPT = `<script type="module" src="node_modules/ridgepole/dist/element.js"></script>`;
const GIVES_THE_URL = `import { init } from "ridgepole"; import url from "ridgepole/ridgepole.wasm"; init(url);`;

/** Opens a page of the project, and notes its `lot-error` events in `errors`. */
async function open(page, markup) {
  const listener = `<script>errors = []; addEventListener("lot-error", ({ detail }) => errors.push(detail));</script>`;
  write("page.html", `<!doctype html>${listener}${markup}`);
  await page.goto(`${server.url}page.html`);
}

async function expectToWork(page) {
  await page.locator("canvas").waitFor();
  const area = await page
    .locator("ridgepole-lot")
    .evaluate(({ lot }) => lot.roofReport(lot.placeRoof({ kind: "gable", level: 1, at: [9, 9] })).area);
  expect(area).toBeCloseTo(69.3, 1);
  await expect(page.locator(".notice")).toHaveCount(0);
}

/** The element shows the error, sends it once, and rejects `ready` with it. */
async function expectToFail(page, message) {
  await expect(page.locator(".notice")).toHaveText(message);
  const outcome = await page.locator("ridgepole-lot").evaluate(async (element) => {
    const error = await element.ready.catch((thrown) => thrown);
    return { name: error.name, code: error.code, message: error.message, sent: errors.map((sent) => sent === error) };
  });
  expect(outcome).toEqual({
    name: "RidgepoleError",
    code: "bad-file",
    message: expect.stringMatching(message),
    sent: [true],
  });
}

/** Writes `<name>/main.js`, in a folder other than the page's. */
function bundleWithEsbuild(name, source, options = {}) {
  write(`${name}.jsx`, source);
  return esbuild({
    absWorkingDir: project,
    entryPoints: { main: `${name}.jsx` },
    bundle: true,
    outdir: name,
    publicPath: `/${name}`,
    loader: { ".wasm": "file" },
    logLevel: "error",
    ...options,
  });
}

/** Copies packages from the checkout, as if the project had installed them. */
function borrow(...names) {
  for (const name of names)
    cpSync(join(root, "node_modules", name), join(project, "node_modules", name), { recursive: true });
}

/** What strict tsc has to say about a file of tests/fixtures. */
function typeErrorsIn(fixture, ...more) {
  write(fixture, readFileSync(join(root, "tests/fixtures", fixture)));
  const options = [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--lib",
    "es2022,dom",
    ...more,
  ];
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { stdout, stderr } = spawnSync("node", [tsc, ...options, fixture], { cwd: project, encoding: "utf8" });
  return stdout + stderr;
}

test.beforeAll(async () => {
  test.setTimeout(900_000);
  project = mkdtempSync(join(tmpdir(), "ridgepole-"));
  write("package.json", `{ "type": "module" }`);
  const pack = () =>
    join(
      project,
      run("npm", ["pack", "--loglevel=error", "--ignore-scripts", "--pack-destination", project], root)
        .trim()
        .split("\n")
        .at(-1),
    );
  run("npm", ["install", "--no-audit", "--no-fund", process.env.PACKAGE_SOURCE ?? pack()]);
  server = await serve(project, 0);
});

test.afterAll(() => {
  server?.close();
  rmSync(project, { recursive: true });
});

test("it runs in Node, where importing the element does not throw", () => {
  write(
    "main.js",
    `import "ridgepole/element"; import { Lot, init } from "ridgepole"; await init(); console.log(new Lot().styles().length + "");`,
  );
  expect(run("node", ["main.js"])).toBe("8\n");
});

test("it has each file that it names, and works with one script tag", { tag: "@from-git" }, async ({ page }) => {
  const { exports, types, customElements } = readJson("package.json");
  const targets = Object.values(exports).flatMap((entry) => (typeof entry === "string" ? entry : Object.values(entry)));
  expect([types, customElements, ...targets].filter((path) => !existsSync(installed(path)))).toEqual([]);
  await open(page, MODULE_SCRIPT + TAG);
  await expectToWork(page);
});

test("it works in a Vite project", async ({ page }) => {
  write("index.html", `<script type="module">import "ridgepole/element";</script>${TAG}`);
  await vite({ root: project, base: "/dist/", logLevel: "error" });
  await page.goto(`${server.url}dist/`);
  await expectToWork(page);
});

test("it works in a webpack project", async ({ page }) => {
  write("webpack.js", `import "ridgepole/element";`);
  const stats = await promisify(webpack)({
    mode: "production",
    context: project,
    entry: "./webpack.js",
    output: { path: join(project, "webpack") },
    performance: { hints: false },
  });
  expect(stats.toJson("errors-warnings")).toMatchObject({ errors: [], warnings: [] });
  await open(page, `${TAG}<script src="webpack/main.js"></script>`);
  await expectToWork(page);
});

for (const format of ["iife", "esm"]) {
  test(`esbuild's ${format} works with init(url), though the tag has started first`, async ({ page }) => {
    await bundleWithEsbuild(format, GIVES_THE_URL, { format });
    const asked = [];
    page.on("request", (request) => request.url().endsWith(".wasm") && asked.push(request.url()));
    await open(page, `${TAG}<script ${format === "esm" ? 'type="module"' : ""} src="${format}/main.js"></script>`);
    await expectToWork(page);
    expect(asked).toEqual([expect.stringMatching(/ridgepole-\w+\.wasm$/)]);
  });
}

test("esbuild's esm works with the wasm copied beside it", async ({ page }) => {
  await bundleWithEsbuild("copied", `import "ridgepole/element";`, { format: "esm" });
  cpSync(installed("dist/ridgepole.wasm"), join(project, "copied/ridgepole.wasm"));
  await open(page, `${TAG}<script type="module" src="copied/main.js"></script>`);
  await expectToWork(page);
});

test("in esbuild's default format without init(url), the element says what to do", async ({ page }) => {
  await bundleWithEsbuild("bare", `import "ridgepole/element";`);
  await open(page, `${TAG}<script src="bare/main.js"></script>`);
  await expectToFail(page, /import\.meta\.url empty.*init\(url\).*--loader:\.wasm=file/);
});

for (const [what, answer, message] of [
  ["missing", { status: 404 }, /fetched from http.*ridgepole\.wasm \(status 404\).*init\(url\)/],
  ["an HTML page", { contentType: "text/html", body: "<!doctype html>" }, /HTML page.*ridgepole\.wasm.*init\(url\)/],
  ["damaged", { contentType: "application/wasm", body: "\0asm" }, /could not be started.*same version/],
]) {
  test(`where the wasm is ${what}, the element says what to do`, async ({ page }) => {
    await page.route("**/ridgepole.wasm", (route) => route.fulfill(answer));
    await open(page, MODULE_SCRIPT + TAG);
    await expectToFail(page, message);
  });
}

test("a URL that is given while the first attempt is under way is used when that fails", async ({ page }) => {
  const firstAttempt = new Promise((resolve) => void page.route("**/ridgepole.wasm", resolve));
  await open(page, MODULE_SCRIPT + TAG);
  const route = await firstAttempt;
  await page.evaluate(async () => {
    const { init } = await import("/node_modules/ridgepole/dist/index.js");
    void init("node_modules/ridgepole/dist/ridgepole.wasm?elsewhere");
  });
  await route.fulfill({ status: 404 });
  await expectToWork(page);
});

test("init can be called again after it has failed", () => {
  write(
    "again.js",
    `import { Lot, RidgepoleError, init } from "ridgepole";
    const error = await init("nowhere.wasm").catch((thrown) => thrown);
    console.log([error instanceof RidgepoleError, error.cause.code].join(" "));
    await init();
    console.log(new Lot().list());`,
  );
  expect(run("node", ["again.js"])).toBe("true ENOENT\n[]\n");
});

test("its types pass strict tsc, and catch mistakes", () => {
  expect(typeErrorsIn("caller.ts")).toBe("");
});

test("its types for React pass strict tsc, and catch mistakes", () => {
  borrow("@types/react", "csstype");
  expect(typeErrorsIn("react-caller.tsx", "--jsx", "react-jsx")).toBe("");
});

test("React sets its properties, hears its events and gives it as a ref", async ({ page }) => {
  borrow("react", "react-dom", "scheduler");
  await bundleWithEsbuild(
    "react",
    `import "ridgepole/react"; import { createRoot } from "react-dom/client"; ${GIVES_THE_URL}
    createRoot(document.querySelector("main")).render(
      <ridgepole-lot
        ref={(element) => void (window.el = element)}
        quality="low"
        style={{ width: 300, height: 200 }}
        readOnly
        camera={{ bearing: 123 }}
        onlot-change={({ currentTarget }) => (document.title = currentTarget.lot.list().length + " built")}
      />,
    );`,
    { jsx: "automatic" },
  );
  await open(page, `<main></main><script src="react/main.js"></script>`);
  await expectToWork(page);
  await expect(page).toHaveTitle("1 built");
  expect(await page.evaluate(() => [el.readOnly, el.camera.bearing])).toEqual([true, 123]);
});

/** Runs in the page. What the element really has, in the manifest's terms. */
function inspect(element) {
  const own = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(element)));
  const members = own.filter(([name]) => name !== "constructor" && !name.endsWith("Callback"));
  const { shadowRoot } = element;
  const css = shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => Array.from(cssRules, (rule) => rule.cssText));
  return {
    attributes: element.constructor.observedAttributes,
    members: members.map(
      ([name, { get, set }]) => `${name}: ${get ? "field" : "method"}${get && !set ? ", read-only" : ""}`,
    ),
    slots: Array.from(shadowRoot.querySelectorAll("slot"), ({ name }) => name),
    cssParts: Array.from(shadowRoot.querySelectorAll("[part]"), ({ part }) => [...part]).flat(),
    cssProperties: css.join().match(/--ridgepole-[\w-]+/g),
  };
}

test("the custom elements manifest agrees with the element", async ({ page }) => {
  const [module] = readJson(readJson("package.json").customElements).modules;
  const [described] = module.declarations;
  // A lot that cannot be fetched brings up the notice, and `autosave` the save state.
  await open(page, `${MODULE_SCRIPT}<ridgepole-lot quality="low" autosave="lot" src="missing.json"></ridgepole-lot>`);
  const element = page.locator(described.tagName);
  await element.locator(".notice").waitFor();
  await element.locator(".save-state").waitFor();
  // The menu has its slot only while it is open.
  await element.getByRole("button", { name: "Menu" }).click();
  await element.getByRole("dialog").waitFor();

  const real = await element.evaluate(inspect);
  // The script names no event that it does not send.
  const events = readFileSync(installed(module.path), "utf8").match(/(?<=["`])lot-[a-z]+(?=["`])/g);
  for (const [list, names] of Object.entries({ ...real, events })) {
    const listed = described[list].map(({ name, kind, readonly }) =>
      kind ? `${name}: ${kind}${readonly ? ", read-only" : ""}` : name,
    );
    expect(new Set(listed), list).toEqual(new Set(names));
  }
  expect([...described.members, ...described.events].filter(({ description }) => !description)).toEqual([]);
  expect(described.attributes).toContainEqual(expect.objectContaining({ name: "readonly", fieldName: "readOnly" }));
});

test("the wasm does not name the builder's home folder", () => {
  const wasm = readFileSync(join(project, "node_modules/ridgepole/dist/ridgepole.wasm"));
  expect(wasm.includes(join(homedir(), ".cargo"))).toBe(false);
});
