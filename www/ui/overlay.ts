// Outlines, dimensions and handles, drawn over the picture so that they stay sharp and can take focus.
import { type TemplateResult, html, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Units } from "../api/types.js";
import { titled } from "../api/words.js";
import type { Status as EditorStatus, ScreenHandle } from "../wasm/ridgepole.js";
import { formatArea, formatLength } from "./units.js";

const UPRIGHT = new Set(["height", "lift", "storeys", "sill"]);
const BENDING = new Set(["curve", "flare", "bow"]);

function kindOf(name: string): string {
  if (UPRIGHT.has(name)) return "upright";
  if (BENDING.has(name)) return "bend";
  return /^(overhang|edge|add|turn|hinge|swing)/.exec(name)?.[1] ?? "side";
}

function handle({ name, x, y }: ScreenHandle): TemplateResult {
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
  return svg`<g class="handle ${kind}" transform="translate(${x} ${y})" data-handle=${name} tabindex="0" role="button" aria-label="${titled(name)} handle">
    <circle class="target" r="22" />${shape ?? svg`<circle r="7" />`}
  </g>`;
}

export function overlay({ lines, dots, labels, handles }: EditorStatus, units: Units): TemplateResult {
  return html`<svg class="overlay" role="group" aria-label="Handles">
    ${lines.map(({ points, tone }) => svg`<polyline class=${tone} points=${points.join(" ")} />`)}
    ${dots.map(([x, y]) => svg`<circle class="dot" cx=${x} cy=${y} r="5" />`)}
    ${repeat(handles, ({ name }) => name, handle)}
    ${labels.map(({ at: [x, y], value, isArea }) => svg`<text x=${x} y=${y - 14}>${isArea ? formatArea(value, units) : formatLength(value, units)}</text>`)}
  </svg>`;
}
