// The languages that come with Ridgepole.

/** Each by its own name. */
export const SHIPPED = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };

export type ShippedTag = keyof typeof SHIPPED;

/** The language whose words serve a tag: "de" for "de-AT". */
export function shippedFor(tag: string): ShippedTag | undefined {
  const [language = ""] = tag.toLowerCase().split("-");
  return Object.hasOwn(SHIPPED, language) ? (language as ShippedTag) : undefined;
}
