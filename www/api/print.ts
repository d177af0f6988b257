// Printing sheets at their true size.
import { invalid } from "./error.js";
import type { Sheet } from "./types.js";

let lastFrame: HTMLIFrameElement | undefined;

function rulesFor({ width, height }: Sheet): string {
  // A sheet that is rounded up past its page would spill onto a blank one.
  return `@page { size: ${width}mm ${height}mm; margin: 0 }
    body { margin: 0 }
    div { height: ${height - 1}mm; overflow: hidden; break-inside: avoid }
    div + div { break-before: page }
    svg { display: block }`;
}

/**
 * Opens the browser's dialog to print what {@link Lot.exportSheets} has made, or to save it as a PDF. Each sheet is one
 * page at its true size. `title` is the name that the browser suggests for the file.
 * @example
 * ```js
 * lot.placeRoof({ kind: "gable", level: 1, at: [16, 16] });
 * const sheets = await lot.exportSheets({ paper: "A3" });
 * sheets[0].width; // => 420
 * const onClick = () => printSheets(sheets, "Garage");
 * ```
 */
export function printSheets(sheets: readonly Sheet[], title = ""): void {
  const [first] = Array.isArray(sheets) ? sheets : [];
  if (typeof first?.svg !== "string") throw invalid("sheets", "must be what exportSheets() resolves with");
  // Some browsers go on reading the frame after `print` has returned, so it stays until the next time.
  lastFrame?.remove();
  const frame = (lastFrame = Object.assign(document.createElement("iframe"), { ariaHidden: "true", tabIndex: -1 }));
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  document.body.append(frame);
  const inner = frame.contentWindow as Window & typeof globalThis;
  // Firefox replaces a frame's first document a moment later, unless that has been opened.
  inner.document.open().close();
  inner.document.title = title;
  // A page's policy may forbid a style element, but not this.
  const style = new inner.CSSStyleSheet();
  style.replaceSync(rulesFor(first));
  inner.document.adoptedStyleSheets = [style];
  for (const { svg } of sheets) {
    const page = inner.document.body.appendChild(inner.document.createElement("div"));
    page.append(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }
  inner.print();
}
