// From a tag and a host's own words to a language.
import { RidgepoleError, invalid } from "../api/error.js";
import { object, plain } from "../api/guard.js";
import { Language, type Words } from "./language.js";
import { type ShippedTag, shippedFor } from "./shipped.js";

/** Each path is written out, so that any bundler finds it and makes a chunk of it. */
const CATALOGUES: Record<Exclude<ShippedTag, "en">, () => Promise<{ default: Words }>> = {
  de: () => import("./de.json", { with: { type: "json" } }),
  es: () => import("./es.json", { with: { type: "json" } }),
  fr: () => import("./fr.json", { with: { type: "json" } }),
};
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

function isEntry(entry: unknown): boolean {
  if (typeof entry !== "object" || entry === null) return typeof entry === "string";
  const forms = Object.entries(entry);
  return forms.length > 0 && forms.every(([form, text]) => PLURAL_FORMS.includes(form) && typeof text === "string");
}

/** @internal Returns a copy. */
export function checkedWords(words: Words): Words {
  const copy = plain(object(words, "words"), "words");
  for (const [key, entry] of Object.entries(copy)) {
    if (!isEntry(entry))
      throw invalid(`words.${key}`, `must be a string, or strings under some of: ${PLURAL_FORMS.join(", ")}`);
  }
  return copy;
}

function wellFormed(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

async function fetchCatalogue(tag: ShippedTag): Promise<Words> {
  if (tag === "en") return {};
  try {
    return (await CATALOGUES[tag]()).default;
  } catch {
    throw new RidgepoleError("bad-file", `the words for "${tag}" could not be fetched`, "lang");
  }
}

/**
 * Returns a language, after fetching its words if it is German, French or Spanish. `words` replace single ones of
 * those, or make up another language. A tag that is malformed, or for which there are no words, gives English.
 * @param tag Such as "de", or "de-AT" for the same words with Austria's numbers and dates.
 * @example
 * ```js
 * const language = await loadLanguage("en-GB", { Roofs: "Roofing" });
 * [language.tag, language.say("Roofs")]; // => ["en-GB", "Roofing"]
 * ```
 */
export async function loadLanguage(tag: string, words: Words = {}): Promise<Language> {
  if (typeof tag !== "string") throw invalid("tag", "must be a string");
  const own = checkedWords(words);
  const canonical = wellFormed(tag) ?? "en";
  const shipped = shippedFor(canonical);
  if (shipped) return new Language(canonical, { ...(await fetchCatalogue(shipped)), ...own });
  return Object.keys(own).length > 0 ? new Language(canonical, own) : new Language("en");
}
