// Formats all the code. Usage: node scripts/format.js
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { prepareChecks, root, run } from "./setup.js";

/** `cargo fmt` does not find the entities' modules, since a macro declares them. @returns {string[]} */
function entityFiles() {
  const files = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
  return files.filter((file) => /entities.\w+\.rs$/.test(file)).map((file) => join("src", file));
}

/** @param {"check" | "write"} mode */
export function format(mode) {
  const rustMode = mode === "check" ? ["--check"] : [];
  run(["cargo", "fmt", "--all", ...rustMode]);
  run(["rustfmt", "--edition", "2024", ...rustMode, ...entityFiles(), "fuzz/readers.rs"]);
  run(["npx", "prettier", `--${mode}`, "--log-level", "warn", "."]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  prepareChecks();
  format("write");
}
