// Pickers for materials and styles.
import { type TemplateResult, html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { names } from "../api/phrase.js";
import type { Material, MaterialInfo, Style } from "../api/types.js";
import { choiceField } from "./controls.js";
import type { Session } from "./session.js";
import { patternOf } from "./swatches.js";

const FAMILIES = names("category", ["roof", "wall", "floor", "other"]);
const OF_THE_LAND = new Set(["grass", "earth", "meadow", "water", "leaf", "light", "bark"]);

/** `gesture` is the same for all the colours of one visit to the colour picker. */
type Pick = (material: Material, gesture?: string) => void;

function colourInput({ t, tools }: Session, label: string, value: Material, pick: Pick): TemplateResult {
  const onInput = (event: Event): void =>
    pick(`${patternOf(value)} ${(event.target as HTMLInputElement).value}`, `colour ${label}`);
  return html`<input
    type="color"
    aria-label=${t("{label} colour", { label })}
    .value=${live(tools.swatches.tint(value))}
    @input=${onInput}
  />`;
}

function swatchGrid({ t, tools }: Session, materials: Material[], chosen: Material, pick: Pick): TemplateResult {
  const { swatches } = tools;
  const choice = (material: Material): TemplateResult =>
    html`<button
      type="button"
      title=${swatches.title(material)}
      aria-label=${swatches.title(material)}
      aria-pressed=${material === chosen}
      @click=${() => pick(material)}
    >
      <img alt="" draggable="false" src=${swatches.picture(material)} />
    </button>`;
  return html`<div class="palette" role="group" aria-label=${t("Materials")}>${materials.map(choice)}</div>`;
}

/** A rule's choices, each with its own colour. One that the lot does not define yet is left out. */
function choicesField(session: Session, label: string, value: Material, pick: Pick, choices: Material[]): unknown[] {
  const { swatches } = session.tools;
  const offered = choices.filter((choice) => swatches.has(choice));
  return [
    choiceField(label, value, offered, pick, (material) => swatches.title(material)),
    swatchGrid(session, offered, value, pick),
  ];
}

export function paintableMaterials({ tools }: Session): MaterialInfo[] {
  return tools.swatches.all.filter(({ name }) => !OF_THE_LAND.has(name));
}

/** Every material as a swatch, with those of one family first. */
export function palette(
  session: Session,
  value: Material,
  family: MaterialInfo["family"],
  pick: Pick,
  choices?: Material[],
): unknown {
  const { t, tools } = session;
  if (choices) return choicesField(session, t("Material"), value, pick, choices);
  const sorted = paintableMaterials(session).toSorted(
    (a, b) => Number(b.family === family) - Number(a.family === family),
  );
  const materials = sorted.map(({ name }) => name);
  return html`${swatchGrid(session, materials, patternOf(value), pick)}
    <div class="field">
      <span>${tools.swatches.title(patternOf(value))}</span>${colourInput(session, t("Paint"), value, pick)}
    </div>`;
}

export function materialField(
  session: Session,
  label: string,
  value: Material,
  pick: Pick,
  choices?: Material[],
): unknown {
  if (choices) return choicesField(session, label, value, pick, choices);
  const { swatches } = session.tools;
  const option = ({ name }: MaterialInfo): TemplateResult =>
    html`<option value=${name} .selected=${live(name === patternOf(value))}>${swatches.title(name)}</option>`;
  const family = (name: string): TemplateResult =>
    html`<optgroup label=${session.t.titled("category", name)}>
      ${swatches.all.filter((info) => info.family === name).map(option)}
    </optgroup>`;
  return html`<div class="field">
    <span>${label}</span>
    <div class="pair">
      <select aria-label=${label} @change=${(event: Event) => pick((event.target as HTMLSelectElement).value)}>
        ${FAMILIES.map(family)}
      </select>
      ${colourInput(session, label, value, pick)}
    </div>
  </div>`;
}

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
