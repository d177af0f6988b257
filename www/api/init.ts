import load, { type Fault } from "../wasm/ridgepole.js";
import { RidgepoleError, invalid, revive } from "./error.js";

let loading: Promise<void> | undefined;
let isLoaded = false;

async function fetchWasm(source: URL | string | BufferSource): Promise<BufferSource | Response> {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  if (files && !/^(https?|data|blob):/.test(String(source))) {
    return new Uint8Array(await files.promises.readFile(String(source).startsWith("file:") ? new URL(source) : source));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`the wasm could not be fetched from ${source} (status ${response.status})`);
  return response;
}

/**
 * Loads the wasm, in a browser or in Node. Wait for it before any other call. It is safe to call twice, and the element
 * calls it for you.
 * @param source The URL, path or bytes of `ridgepole.wasm`. By default it is taken from the script's own folder.
 * @example
 * ```js
 * await init();
 * new Lot().list(); // => []
 * ```
 */
export function init(source?: URL | string | BufferSource): Promise<void> {
  loading ??= load({ module_or_path: fetchWasm(source ?? new URL("./ridgepole.wasm", import.meta.url)) }).then(
    () => void (isLoaded = true),
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

function isFromCore(thrown: unknown): thrown is Fault {
  return thrown instanceof Error && thrown.name === "RidgepoleError" && !(thrown instanceof RidgepoleError);
}

/** @internal Makes a call into the wasm, and throws its errors as `RidgepoleError`s. */
export function callCore<T>(call: () => T): T {
  if (!isLoaded) throw invalid("", "Ridgepole is not loaded yet: await init() first");
  try {
    return call();
  } catch (thrown) {
    throw isFromCore(thrown) ? revive(thrown) : thrown;
  }
}
