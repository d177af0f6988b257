// Pickers for materials and styles.
import { type TemplateResult, html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { materialImage, materials } from "../api/helpers.js";
import { names } from "../api/phrase.js";
import type { Material, MaterialInfo, Style } from "../api/types.js";
import type { Translator } from "../languages/translator.js";

const FAMILIES = names("category", ["roof", "wall", "floor", "other"]);
const swatches = new Map<string, string>();
let catalogue: MaterialInfo[] | undefined;

const nameOf = (material: Material): string => material.split(" ")[0] ?? "";
const all = (): MaterialInfo[] => (catalogue ??= materials());

function colourOf(material: Material): string {
  return material.split(" ")[1] ?? all().find(({ name }) => name === nameOf(material))?.colour ?? "#000000";
}

function swatch(name: string): string {
  const url = swatches.get(name) ?? URL.createObjectURL(new Blob([materialImage(name)], { type: "image/png" }));
  swatches.set(name, url);
  return url;
}

/** `gesture` is the same for all the colours of one visit to the colour picker. */
type Pick = (material: Material, gesture?: string) => void;

function colourInput(t: Translator, label: string, value: Material, pick: Pick): TemplateResult {
  const onInput = (event: Event): void =>
    pick(`${nameOf(value)} ${(event.target as HTMLInputElement).value}`, `colour ${label}`);
  return html`<input
    type="color"
    aria-label=${t("{label} colour", { label })}
    .value=${live(colourOf(value))}
    @input=${onInput}
  />`;
}

/** Every material as a swatch, with those of one family first. */
export function palette(t: Translator, value: Material, family: MaterialInfo["family"], pick: Pick): TemplateResult {
  const offered = all().filter(
    ({ name }) => !["grass", "earth", "meadow", "water", "leaf", "light", "bark"].includes(name),
  );
  const choice = ({ name }: MaterialInfo): TemplateResult =>
    html`<button
      type="button"
      title=${t.titled("material", name)}
      aria-label=${t.titled("material", name)}
      aria-pressed=${name === nameOf(value)}
      @click=${() => pick(name)}
    >
      <img alt="" src=${swatch(name)} />
    </button>`;
  return html`<div class="palette" role="group" aria-label=${t("Materials")}>
      ${offered.toSorted((a, b) => Number(b.family === family) - Number(a.family === family)).map(choice)}
    </div>
    <div class="field">
      <span>${t.titled("material", nameOf(value))}</span>${colourInput(t, t("Paint"), value, pick)}
    </div>`;
}

export function materialField(t: Translator, label: string, value: Material, pick: Pick): TemplateResult {
  const option = ({ name }: MaterialInfo): TemplateResult =>
    html`<option value=${name} .selected=${live(name === nameOf(value))}>${t.titled("material", name)}</option>`;
  const family = (name: string): TemplateResult =>
    html`<optgroup label=${t.titled("category", name)}>
      ${all()
        .filter((info) => info.family === name)
        .map(option)}
    </optgroup>`;
  return html`<div class="field">
    <span>${label}</span>
    <div class="pair">
      <select aria-label=${label} @change=${(event: Event) => pick((event.target as HTMLSelectElement).value)}>
        ${FAMILIES.map(family)}
      </select>
      ${colourInput(t, label, value, pick)}
    </div>
  </div>`;
}

/** A small house front, drawn from the style's own parts. */
function portrait({ parts: { storeys, roof, corners } }: Style): TemplateResult {
  const rise = roof.shape === "flat" ? 0 : Math.min(19, 22 * Math.tan((roof.pitch * Math.PI) / 180));
  const [eave, ridge, top] = [4 + roof.overhang * 4, roof.shape === "hip" ? 9 : 0, storeys[1] ?? storeys[0]];
  const floors = [storeys[0], top].flatMap((storey, index) => (storey ? [{ storey, y: 38 - index * 16 }] : []));
  const floor = ({ storey, y }: (typeof floors)[number], index: number): TemplateResult => {
    const [trim, width] = [colourOf(storey.trim), storey.window === "picture" ? 10 : 6];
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
  t: Translator,
  styles: Style[],
  value: string | null,
  pick: (name: string) => void,
): TemplateResult {
  const choice = (style: Style): TemplateResult =>
    html`<button type="button" aria-pressed=${style.name === value} @click=${() => pick(style.name)}>
      ${portrait(style)}<span>${t.titled("style", style.name)}</span>
    </button>`;
  return html`<div class="styles" role="group" aria-label=${t("Styles")}>${styles.map(choice)}</div>`;
}
