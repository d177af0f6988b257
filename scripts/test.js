// Every check, cheapest first.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "./format.js";
import { WASM, chromiumFlags, findChromium, prepareTests, root, run, runTogether } from "./setup.js";

prepareTests();
format("check");
run(["npx", "oxlint", "--deny-warnings"]);
run(["cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run(["cargo", "clippy", "--all-targets", "--target", WASM, "--", "-D", "warnings"]);
// The release build keeps only one processor busy.
await runTogether([
  ["cargo", "test"],
  ["node", "scripts/build.js"],
]);
run(["npx", "tsc", "-p", "."]);
run(["npx", "tsc", "-p", "www/tsconfig.worker.json"]);
writeFileSync(
  join(root, "webdriver.json"),
  JSON.stringify({ "goog:chromeOptions": { binary: findChromium(), args: chromiumFlags } }),
);
run(["wasm-pack", "test", "--headless", "--chrome", "--mode", "no-install", "--test", "wasm", "--profile", "tool"], {
  WASM_BINDGEN_TEST_TIMEOUT: "180",
});
// Those in Node use one processor each, and a browser uses all of them.
run(["npx", "playwright", "test", "--workers", "2", "tests/node"]);
run(["npx", "playwright", "test", "tests/browser"]);
