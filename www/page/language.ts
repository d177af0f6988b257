// The page's language: the visitor's choice, or else the first of the browser's that Ridgepole has.
import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { word } from "../api/phrase.js";
import { Language, type RidgepoleElement, loadLanguage } from "../element.js";
import { SHIPPED, shippedFor } from "../languages/shipped.js";
import { translator } from "../languages/translator.js";
import { readPreferences, remember } from "./preferences.js";

const BUTTONS = { new: word("New lot"), library: word("My lots"), share: word("Share") };

/** The page has one language at a time. */
export let t = translator(new Language("en"));

/** With the browser's region, if it names one for that language. */
function tagFor(chosen: unknown): string {
  const wanted = typeof chosen === "string" ? shippedFor(chosen) : undefined;
  if (wanted) return navigator.languages.find((tag) => shippedFor(tag) === wanted) ?? wanted;
  return navigator.languages.find(shippedFor) ?? "en";
}

/** `onFailure` is called if the words of a language cannot be fetched. The page is then in English. */
export function keepLanguage(element: RidgepoleElement, onFailure: () => void): void {
  const speak = async (tag: string): Promise<void> => {
    element.lang = tag;
    const language = await loadLanguage(tag).catch(() => undefined);
    if (element.lang !== tag) return;
    t = translator(language ?? new Language("en"));
    labelPage();
    showChoice(choose);
    if (!language) onFailure();
  };
  const choose = (language: string): void => {
    remember({ language });
    void speak(tagFor(language));
  };
  void speak(tagFor(readPreferences().language));
}

function labelPage(): void {
  document.documentElement.lang = t.language.tag;
  for (const [id, key] of Object.entries(BUTTONS)) document.getElementById(id)?.replaceChildren(t(key));
  const description = t("Build a house in your browser, with roofs that join and fit any outline.");
  document.querySelector('meta[name="description"]')?.setAttribute("content", description);
}

function showChoice(choose: (language: string) => void): void {
  const current = shippedFor(t.language.tag);
  const option = ([tag, name]: [string, string]): unknown =>
    html`<option value=${tag} lang=${tag} .selected=${live(tag === current)}>${name}</option>`;
  const onChange = (event: Event): void => choose((event.target as HTMLSelectElement).value);
  const field = html`<span>${t("Language")}</span>
    <select aria-label=${t("Language")} @change=${onChange}>
      ${Object.entries(SHIPPED).map(option)}
    </select>`;
  render(field, document.getElementById("language") as HTMLElement);
}
