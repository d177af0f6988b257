// A chunk of its own. Its wasm is inside it, so that any bundler which can split code finds all of it.
import load, { unite as uniteInWasm } from "../wasm/solids/ridgepole_solids.js";
import { WASM_BASE64 } from "../wasm/solids/bytes.js";
import type { Bytes } from "./types.js";

export async function unite(...given: Parameters<typeof uniteInWasm>): Promise<Bytes> {
  await load({ module_or_path: Uint8Array.from(atob(WASM_BASE64), (letter) => letter.charCodeAt(0)) });
  return uniteInWasm(...given);
}
