// Builds the site and serves it.
import { join } from "node:path";
import { buildAll } from "./build.js";
import { serve } from "./serve.js";
import { root } from "./setup.js";

await buildAll("quick");
const port = Number(process.env.PORT || 5173);
const { url } = await serve(join(root, "site"), port).catch((error) => {
  console.error(`Cannot serve on port ${process.env.PORT || port} (${error.code}). Set PORT to another.`);
  process.exit(1);
});
console.log(`\nRidgepole is at ${url}`);
