// The picker for styles.
import { type TemplateResult, html, nothing, svg } from "lit-html";
import type { Material, Style } from "../api/types.js";
import type { Session } from "./session.js";

/** A small house front, drawn from the style's own parts. */
function portrait(
  { parts: { storeys, roof, corners } }: Style,
  colourOf: (material: Material) => string,
): TemplateResult {
  const rise = roof.shape === "flat" ? 0 : Math.min(19, 22 * Math.tan((roof.pitch * Math.PI) / 180));
  const eave = 4 + roof.overhang * 4;
  const ridge = roof.shape === "hip" ? 9 : 0;
  const top = storeys[1] ?? storeys[0];
  const floors = [storeys[0], top].flatMap((storey, index) => (storey ? [{ storey, y: 38 - index * 16 }] : []));
  const floor = ({ storey, y }: (typeof floors)[number], index: number): TemplateResult => {
    const trim = colourOf(storey.trim);
    const width = storey.window === "picture" ? 10 : 6;
    const opening = (x: number): TemplateResult =>
      index === 0 && x === 32
        ? svg`<rect x="28.500" y="42" width="7" height="12" fill=${colourOf(storey.doorMaterial)} stroke=${trim} />`
        : svg`${storey.window === "shuttered" ? svg`<rect x=${x - 6} y=${y + 4} width="12" height="8" fill=${colourOf(storey.windowMaterial)} />` : nothing}
            <rect x=${x - width / 2} y=${y + 4} width=${width} height="8" rx=${storey.window === "arched" ? 2.5 : 0} fill="#58788c" stroke=${trim} />`;
    const dashes = corners === "quoins" ? "2.500 1.500" : nothing;
    return svg`<rect x="10" y=${y} width="44" height="16" fill=${colourOf(storey.wall)} />${[19, 32, 45].map(opening)}
      ${corners === "none" ? nothing : svg`<path d="M11 ${y}v16M53 ${y}v16" stroke=${trim} stroke-width="2" stroke-dasharray=${dashes} />`}`;
  };
  const fill = colourOf(roof.shape === "gable" && top ? top.wall : roof.material);
  const outline = `M${14 - eave} 22L${32 - ridge} ${22 - rise}h${2 * ridge}L${50 + eave} 22`;
  return html`<svg viewBox="0 0 64 56" aria-hidden="true">
    ${floors.map(floor)}
    <path d=${outline} fill=${fill} stroke=${colourOf(roof.material)} stroke-width="3" stroke-linejoin="round" />
  </svg>`;
}

export function stylePicker(
  { t, tools }: Session,
  styles: Style[],
  value: string | null,
  pick: (name: string) => void,
): TemplateResult {
  const choice = (style: Style): TemplateResult =>
    html`<button type="button" aria-pressed=${style.name === value} @click=${() => pick(style.name)}>
      ${portrait(style, (material) => tools.swatches.tint(material))}<span>${t.titled("style", style.name)}</span>
    </button>`;
  return html`<div class="styles" role="group" aria-label=${t("Styles")}>${styles.map(choice)}</div>`;
}
