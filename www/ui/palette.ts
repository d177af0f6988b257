// Pickers for materials.
import { type TemplateResult, html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { names } from "../api/phrase.js";
import type { Material, MaterialInfo } from "../api/types.js";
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
