// The package as someone else gets it, outside the checkout. With PACKAGE_SOURCE, from that in place of a tarball.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/setup.js";

let project;
const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

async function roofAreaIn(page, folder, path) {
  const server = await serve(folder, 0);
  await page.goto(server.url + path);
  await page.locator("canvas").waitFor();
  const area = await page
    .locator("ridgepole-lot")
    .evaluate(({ lot }) => lot.roofReport(lot.placeRoof({ kind: "gable", level: 1, at: [9, 9] })).area);
  server.close();
  return area;
}

test.beforeAll(() => {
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
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("it runs in Node, where importing the element does not throw", () => {
  write(
    "main.js",
    `import "ridgepole/element"; import { Lot, init } from "ridgepole"; await init(); console.log(new Lot().styles().length + "");`,
  );
  expect(run("node", ["main.js"])).toBe("8\n");
});

test("it works with one script tag", async ({ page }) => {
  write(
    "tag.html",
    `<script type="module" src="node_modules/ridgepole/dist/element.js"></script><ridgepole-lot></ridgepole-lot>`,
  );
  expect(await roofAreaIn(page, project, "tag.html")).toBeCloseTo(69.3, 1);
});

test("it works in a Vite project", async ({ page }) => {
  write("index.html", `<script type="module">import "ridgepole/element";</script><ridgepole-lot></ridgepole-lot>`);
  await build({ root: project, logLevel: "error" });
  expect(await roofAreaIn(page, join(project, "dist"), "")).toBeCloseTo(69.3, 1);
});

test("its types pass strict tsc, and catch mistakes", () => {
  write("caller.ts", readFileSync(join(root, "tests/fixtures/caller.ts")));
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "--lib", "es2022,dom"];
  expect(run("node", [join(root, "node_modules/typescript/bin/tsc"), ...options, "caller.ts"])).toBe("");
});

test("the wasm does not name the builder's home folder", () => {
  const wasm = readFileSync(join(project, "node_modules/ridgepole/dist/ridgepole.wasm"));
  expect(wasm.includes(join(homedir(), ".cargo"))).toBe(false);
});
