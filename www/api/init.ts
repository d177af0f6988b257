import load, { type Fault } from "../wasm/ridgepole.js";
import { RidgepoleError, asError, invalid, revive } from "./error.js";

type Source = URL | string | BufferSource;

const REMEDY = "Serve the package's ridgepole.wasm there, or call init(url) with the place where it is.";

let loading: Promise<void> | undefined;
/** The first source that a caller has given for the load in progress. */
let givenSource: Source | undefined;
let isLoaded = false;

function failure(reason: string, cause?: unknown): RidgepoleError {
  return Object.assign(new RidgepoleError("bad-file", reason), { cause });
}

function besideScript(): URL {
  try {
    // Vite and webpack look for exactly this expression, and copy the file.
    return new URL("./ridgepole.wasm", import.meta.url);
  } catch (cause) {
    throw failure(
      "Ridgepole cannot find its wasm, because the bundler has left import.meta.url empty. " +
        'Import the URL of "ridgepole/ridgepole.wasm" and call init(url). In esbuild, add --loader:.wasm=file.',
      cause,
    );
  }
}

async function fetchWasm(place: URL | string): Promise<BufferSource | Response> {
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  if (files && !/^(https?|data|blob):/.test(String(place))) {
    return new Uint8Array(await files.promises.readFile(String(place).startsWith("file:") ? new URL(place) : place));
  }
  const response = await fetch(place);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

async function start(wasm: BufferSource | Response): Promise<void> {
  try {
    await load({ module_or_path: wasm });
  } catch (cause) {
    // Many servers answer for any missing file with their front page.
    if (isWebPage(wasm))
      throw failure(`The server sent an HTML page in place of Ridgepole's wasm at ${wasm.url}. ${REMEDY}`, cause);
    throw failure(
      `Ridgepole's wasm could not be started (${asError(cause).message}). It must be of the same version as the ` +
        "script, and a Content Security Policy must allow 'wasm-unsafe-eval'.",
      cause,
    );
  }
}

function isWebPage(wasm: BufferSource | Response): wasm is Response {
  return wasm instanceof Response && wasm.headers.get("content-type")?.startsWith("text/html") === true;
}

async function loadFrom(source: Source): Promise<void> {
  if (typeof source !== "string" && !(source instanceof URL)) return start(source);
  const wasm = await fetchWasm(source).catch((cause: unknown) => {
    throw failure(`Ridgepole's wasm could not be fetched from ${source} (${asError(cause).message}). ${REMEDY}`, cause);
  });
  return start(wasm);
}

async function loadFromBestSource(): Promise<void> {
  // A tag that is already in the page calls `init()` during the import, before the importing script can give a source.
  await Promise.resolve();
  if (givenSource) return loadFrom(givenSource);
  try {
    await loadFrom(besideScript());
  } catch (error) {
    // A later script may have given one meanwhile.
    if (!givenSource) throw error;
    await loadFrom(givenSource);
  }
}

/**
 * Loads the wasm, in a browser or in Node. Wait for it before any other call. It is safe to call twice, and the element
 * calls it for you. If it fails, it rejects with a {@link RidgepoleError} that says why, and can be called again.
 * @param source The URL, path or bytes of `ridgepole.wasm`. By default it is taken from the script's own folder. Give
 * it at the top of the script that imports the package, and the elements that are already in the page use it too.
 * @example
 * ```js
 * await init();
 * new Lot().list(); // => []
 * ```
 */
export function init(source?: URL | string | BufferSource): Promise<void> {
  if (!isLoaded) givenSource ??= source;
  loading ??= loadFromBestSource().then(
    () => {
      isLoaded = true;
      givenSource = undefined;
    },
    (error: unknown) => {
      loading = undefined;
      givenSource = undefined;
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
