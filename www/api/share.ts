// A lot compressed into a URL's fragment, which no server sees.
import { checkFileSize, only } from "./guard.js";
import { RidgepoleError, invalid } from "./error.js";
import { Lot } from "./lot.js";
import { word } from "./phrase.js";
import { percentEscaped } from "./words.js";

const PREFIX = "#lot=";
const NAME = "&name=";

/**
 * Returns a link that opens this lot in the page at `page`. The whole lot is in the part after `#`, which no server
 * sees. {@link fromShareLink} reads the lot back, and {@link nameInShareLink} the name.
 * @example
 * ```js
 * const link = await toShareLink(lot, "https://example.com/build/", { name: "Barn" });
 * link.startsWith("https://example.com/build/#lot="); // => true
 * ```
 */
export async function toShareLink(lot: Lot, page: string | URL, options?: { name?: string | null }): Promise<string> {
  const name = only(options, ["name"]).name ?? "";
  if (typeof name !== "string") throw invalid("name", "must be a string");
  const packed = await new Response(
    new Blob([lot.save()]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const content = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(PREFIX + content + (name ? NAME + encodeName(name) : ""), page).href;
}

/** Punctuation is escaped too, so that a full stop or a bracket after the link is not taken for part of the name. */
function encodeName(name: string): string {
  return encodeURIComponent(name.toWellFormed()).replace(/[.!~*'()]/g, percentEscaped);
}

/** A link is often pasted with a line break in it. */
function partsOf(link: string | URL): { packed: string | undefined; name: string } {
  const unbroken = String(link).replace(/\s|%0[AD]/gi, "");
  const [packed, name = ""] = unbroken.split(PREFIX)[1]?.split(NAME) ?? [];
  return { packed, name };
}

/**
 * Returns the name that was given to {@link toShareLink}, or null if the link has none.
 * @example
 * ```js
 * const link = await toShareLink(lot, "https://example.com/", { name: "Old barn" });
 * nameInShareLink(link); // => "Old barn"
 * ```
 */
export function nameInShareLink(link: string | URL): string | null {
  const [encoded] = /^[\w%+-]*/.exec(partsOf(link).name) ?? [];
  return new URLSearchParams(`name=${encoded}`).get("name") || null;
}

/**
 * Makes a new lot from a link that {@link toShareLink} wrote. The result is null if the link holds no lot. A damaged
 * link is refused with the code `bad-file`.
 * @example
 * ```js
 * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
 * const copy = await fromShareLink(await toShareLink(lot, "https://example.com/"));
 * copy.hash() === lot.hash(); // => true
 * await fromShareLink("https://example.com/"); // => null
 * ```
 */
export async function fromShareLink(link: string | URL): Promise<Lot | null> {
  const { packed } = partsOf(link);
  if (packed === undefined) return null;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    // A link is often pasted with a full stop after it.
    const text = atob(
      decodeURIComponent(packed)
        .replace(/[^\w-]/g, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    const stream = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
    const reader = stream.pipeThrough(new DecompressionStream("deflate")).getReader();
    let size = 0;
    while (true) {
      // oxlint-disable-next-line no-await-in-loop -- it must stop as soon as the limit is passed
      const { done, value } = await reader.read();
      if (done) break;
      size += value.length;
      checkFileSize(size, "link");
      chunks.push(value);
    }
  } catch (error) {
    throw error instanceof RidgepoleError
      ? error
      : new RidgepoleError("bad-file", word("it is cut short or damaged; ask for the whole link again"), "link");
  }
  return Lot.load(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}
