// Words before they are put into a language. Their English text is their key, which `scripts/words.js` finds.

/** What goes into a sentence's `{name}` placeholders. A number named `count` also picks the plural form. */
export type PhraseValues = Record<string, string | number>;

/** @internal */
export interface Phrase {
  key: string;
  values?: PhraseValues;
}

/** @internal Marks a key that is looked up somewhere else, when it is shown. */
export const word = <Key extends string>(key: Key): Key => key;

/** @internal Marks names that are shown by `t.titled` in this context. */
export const names = <const Names extends readonly string[]>(_context: string, list: Names): Names => list;

const PLACEHOLDER = /\{(\w+)(:grouped)?\}/g;

/** @internal A number in `{name:grouped}` has its thousands set apart. Braces that name no value stay as they are. */
export function filled(
  text: string,
  values: PhraseValues,
  write: (value: number, isGrouped: boolean) => string = String,
): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string, grouped?: string) => {
    if (!Object.hasOwn(values, name)) return placeholder;
    const value = values[name];
    return typeof value === "number" ? write(value, grouped !== undefined) : String(value);
  });
}
