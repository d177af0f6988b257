// The second wasm module, which unites solids for a 3D printer. It is fetched when it is first needed.
import type { PrintJob } from "../wasm/ridgepole.js";
import { RidgepoleError } from "./error.js";
import { word } from "./phrase.js";
import type { Bytes } from "./types.js";

export async function stlOf({ title, counts, points, triangles }: PrintJob): Promise<Bytes> {
  const { unite } = await import("./solids-module.js").catch((cause: unknown) => {
    throw Object.assign(new RidgepoleError("bad-file", word("the code that writes STL could not be loaded")), {
      cause,
    });
  });
  return unite(title, Uint32Array.from(counts), Float64Array.from(points), Uint32Array.from(triangles));
}
