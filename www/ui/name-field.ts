import { type TemplateResult, html } from "lit-html";
import type { Translator } from "../languages/translator.js";
import { MAX_NAME_LENGTH, tidyName } from "../storage/names.js";

/** A lot's name to type over. A blank one is not taken, and Escape puts the name back. */
export function nameField(t: Translator, name: string, rename: (name: string) => void): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const typed = tidyName(input.value);
    input.value = typed ?? name;
    if (typed !== undefined && typed !== name) rename(typed);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") (event.target as HTMLInputElement).value = name;
  };
  return html`<input
    type="text"
    aria-label=${t("Name")}
    autocomplete="off"
    maxlength=${MAX_NAME_LENGTH}
    .value=${name}
    @change=${onChange}
    @keydown=${onKey}
  />`;
}
