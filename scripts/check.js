// The checks for everyday work: all that need neither a browser nor the release build.
import { buildAll } from "./build.js";
import { format } from "./format.js";
import { prepareChecks, run } from "./setup.js";

prepareChecks();
format("check");
run(["npx", "oxlint", "--deny-warnings"]);
run(["cargo", "clippy", "--all-targets", "--", "-D", "warnings"]);
run(["cargo", "test"]);
await buildAll("quick");
run(["npx", "tsc", "-p", "."]);
run(["npx", "tsc", "-p", "www/tsconfig.worker.json"]);
run(["npx", "playwright", "test", "--workers", "2", "tests/node"]);
