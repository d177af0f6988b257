// Outlines, dimensions and handles, drawn over the picture so that they stay sharp and can take focus.
import { type TemplateResult, html, nothing, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { names } from "../api/phrase.js";
import type { Translator } from "../languages/translator.js";
import type { ScreenCaption, ScreenDimension, ScreenHandle } from "../wasm/ridgepole.js";
import { phraseText } from "./refusal.js";
import type { Session } from "./session.js";
import { formatArea, formatLength } from "./units.js";

/** How far down from its point a caption is written, in pixels. */
const UNDER_POINTER = 34;
const OVER_LABEL = -30;
// The core's handles, but for those of a kind of roof's own parameters.
names("handle", [
  "front",
  "back",
  "left",
  "right",
  "height",
  "lift",
  "turn",
  "tilt",
  "sill",
  "swing",
  "hinge",
  "from",
  "to",
  "bow",
  "radius",
  "curve",
  "flare",
  "edge",
  "overhang",
  "overhang-front",
  "overhang-back",
  "overhang-left",
  "overhang-right",
  "point",
  "add",
  "storeys",
  "width",
  "depth",
  "size",
]);
const UPRIGHT = new Set(["height", "lift", "storeys", "sill"]);
const BENDING = new Set(["curve", "flare", "bow", "tilt"]);

function kindOf(name: string): string {
  if (UPRIGHT.has(name)) return "upright";
  if (BENDING.has(name)) return "bend";
  return /^(overhang|edge|add|turn|hinge|swing)/.exec(name)?.[1] ?? "side";
}

/** Those of which there are many end in numbers, as "edge-3" does. */
function handleLabel(t: Translator, handleName: string): string {
  const [stem = "", ...numbers] = handleName.split(/-(?=\d)/);
  const name = [t.titled("handle", stem), ...numbers].join(" ");
  return t("{name} handle", { name });
}

function handle(t: Translator, { name, x, y }: ScreenHandle): TemplateResult {
  const kind = kindOf(name);
  const shape = {
    upright: svg`<path d="M0-11 7-2H-7zM0 11 7 2H-7z" />`,
    overhang: svg`<path d="M0-7 7 0 0 7-7 0z" />`,
    edge: svg`<path d="M0-8 8 6H-8z" />`,
    bend: svg`<path d="M-9 5a9 10 0 0 1 18 0z" />`,
    hinge: svg`<rect x="-3.500" y="-7" width="7" height="14" rx="2" />`,
    swing: svg`<path d="M-6 6V-7A13 13 0 0 1 7 6z" />`,
    add: svg`<circle r="4" />`,
  }[kind];
  return svg`<g class="handle ${kind}" transform="translate(${x} ${y})" data-handle=${name} tabindex="0" role="button" aria-label=${handleLabel(t, name)}>
    <circle class="target" r="22" />${shape ?? svg`<circle r="7" />`}
  </g>`;
}

/** Its line with a tick at each end. `dimensions.ts` draws the number. */
function dimensionLine({ points }: ScreenDimension): TemplateResult {
  const ticks = points.slice(1, 3).map(([x, y]) => `M${x - 4} ${y + 4}l8-8`);
  const path = `M${points.join(" ")}${ticks.join("")}`;
  return svg`<path class="measured halo" d=${path} /><path class="measured" d=${path} />`;
}

function compassRose(t: Translator, north: number): TemplateResult {
  return html`<svg class="compass" viewBox="-30 -30 60 60" role="img" aria-label=${t("North")}>
    <g transform="rotate(${north})">
      <circle r="27" />
      <path d="M0-9 8 19 0 13-8 19z" />
      <text y="-12">${t("N")}</text>
    </g>
  </svg>`;
}

function caption(session: Session, { at: [x, y], text, tone }: ScreenCaption): TemplateResult {
  const down = tone === "guide" ? UNDER_POINTER : OVER_LABEL;
  return svg`<text class="caption of-${tone}" x=${x} y=${y + down}>${phraseText(session, text)}</text>`;
}

export function overlay(session: Session): TemplateResult {
  const { status, t } = session;
  const { lines, dots, labels, captions, dimensions, handles, north } = status;
  return html`<svg class="overlay" role="group" aria-label=${t("Handles")}>
      ${lines.map(({ points, tone }) => svg`<polyline class=${tone} points=${points.join(" ")} />`)}
      ${dimensions.map(dimensionLine)} ${dots.map(([x, y]) => svg`<circle class="dot" cx=${x} cy=${y} r="5" />`)}
      ${repeat(
        handles,
        ({ name }) => name,
        (each) => handle(t, each),
      )}
      ${labels.map(({ at: [x, y], value, isArea }) => svg`<text x=${x} y=${y - 14}>${isArea ? formatArea(value, session) : formatLength(value, session)}</text>`)}
      ${captions.map((each) => caption(session, each))}</svg
    >${north === null ? nothing : compassRose(t, north)}`;
}
