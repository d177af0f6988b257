// The page's language: the visitor's choice, or else the first of the browser's that Ridgepole has.
import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { BookOpen, CodeXml, FilePlus, GraduationCap, LayoutGrid, Share2 } from "lucide";
import { word } from "../api/phrase.js";
import { Language, type RidgepoleElement, loadLanguage } from "../element.js";
import { SHIPPED, shippedFor } from "../languages/shipped.js";
import { translator } from "../languages/translator.js";
import { type Icon, icon } from "../ui/icons.js";
import { readPreferences, remember } from "./preferences.js";

/** By their ids. Where the top bar is short of room, those in it show only their icons. */
const CONTROLS: Record<string, { key: string; shape: Icon }> = {
  new: { key: word("New lot"), shape: FilePlus },
  library: { key: word("My lots"), shape: LayoutGrid },
  share: { key: word("Share"), shape: Share2 },
  "start-guide": { key: word("Guided build"), shape: GraduationCap },
  examples: { key: word("Embedding examples"), shape: CodeXml },
  reference: { key: word("API reference"), shape: BookOpen },
};

/** The page has one language at a time. */
export let t = translator(new Language("en"));

/** With the browser's region, if it names one for that language. */
function tagFor(chosen: unknown): string {
  const wanted = typeof chosen === "string" ? shippedFor(chosen) : undefined;
  if (wanted) return navigator.languages.find((tag) => shippedFor(tag) === wanted) ?? wanted;
  return navigator.languages.find(shippedFor) ?? "en";
}

/** `onSpoken` is called after each change. If a language's words could not be fetched, the page is in English. */
export function keepLanguage(element: RidgepoleElement, onSpoken: (isFetched: boolean) => void): void {
  const speak = async (tag: string): Promise<void> => {
    element.lang = tag;
    const language = await loadLanguage(tag).catch(() => undefined);
    if (element.lang !== tag) return;
    t = translator(language ?? new Language("en"));
    labelPage();
    showChoice(choose);
    onSpoken(language !== undefined);
  };
  const choose = (language: string): void => {
    remember({ language });
    void speak(tagFor(language));
  };
  void speak(tagFor(readPreferences().language));
}

function labelPage(): void {
  document.documentElement.lang = t.language.tag;
  for (const [id, { key, shape }] of Object.entries(CONTROLS))
    render(html`${icon(shape)}<span>${t(key)}</span>`, document.getElementById(id) as HTMLElement);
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
