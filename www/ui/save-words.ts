// What is said about a lot's storage, in the element and in the page.
import { type PhraseValues, word } from "../api/phrase.js";
import type { Translator } from "../languages/translator.js";

export const NOT_PERSISTENT = word(
  "This browser may clear saved lots when space runs short, and Safari does so after seven days without a visit.",
);

/** A sentence with a lot's `{name}` in it. For a lot that has none, the catalogue has it with "this lot". */
export function aboutLot(t: Translator, key: string, name: string | undefined, values?: PhraseValues): string {
  if (name !== undefined) return t(key, { ...values, name });
  return t.in("unnamed", key, { ...values, name: t("this lot") });
}

/** As "Today, 14:05:10" or "3 Mar 2027, 09:30". Today's has seconds, since its versions may be close together. */
export function timeText(t: Translator, time: number): string {
  const { tag } = t.language;
  // A page that says only "en" leaves it to the browser whether that is British or American.
  const locale = navigator.language.startsWith(`${tag}-`) ? navigator.language : tag;
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  if (isToday) return t("Today, {time}", { time: date.toLocaleTimeString(locale) });
  return date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
