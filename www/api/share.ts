// A lot compressed into a URL's fragment, which no server sees.
import { checkFileSize } from "./encode.js";
import { RidgepoleError } from "./error.js";
import { Lot } from "./lot.js";

const PREFIX = "#lot=";

/** The link that opens this lot in the page at `page`. */
export async function toShareLink(lot: Lot, page: string | URL): Promise<string> {
  const packed = await new Response(
    new Blob([lot.save()]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return new URL(PREFIX + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), page).href;
}

/** The lot in a link, or null if the link holds none. */
export async function fromShareLink(link: string | URL): Promise<Lot | null> {
  const [, packed] = String(link).split(PREFIX);
  if (packed === undefined) return null;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    // A link is often pasted with a line break in it, or a full stop after it.
    const text = atob(
      decodeURIComponent(packed)
        .replace(/[^\w-]/g, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    const stream = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
    const reader = stream.pipeThrough(new DecompressionStream("deflate")).getReader();
    // oxlint-disable-next-line no-await-in-loop -- it must stop as soon as the limit is passed
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      checkFileSize((size += next.value.length), "link");
      chunks.push(next.value);
    }
  } catch (error) {
    throw error instanceof RidgepoleError
      ? error
      : new RidgepoleError("bad-file", "it is cut short or damaged; ask for the whole link again", "link");
  }
  return Lot.load(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}
