import { type PhraseValues, filled } from "../api/phrase.js";
import english from "./en.json" with { type: "json" };

/**
 * Words by their keys, which are their English texts. An entry is a text or, where the sentence has a `count`, a text
 * for each plural form. A key may end in a context, as in "Picture (object)".
 */
export type Words = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

/** One language's words, with the rules that pick their plural forms. */
class Wordbook {
  readonly #words: Map<string, Words[string]>;
  readonly #plurals: Intl.PluralRules;

  constructor(tag: string, words: Words) {
    this.#words = new Map(Object.entries(words));
    this.#plurals = new Intl.PluralRules(tag);
  }

  /** Without the plural forms, which nothing that the core writes has. */
  plain(): Record<string, string> {
    return Object.fromEntries(
      [...this.#words].filter((entry): entry is [string, string] => typeof entry[1] === "string"),
    );
  }

  find(key: string, count: unknown, context: string | undefined): string | undefined {
    const inContext = context === undefined ? undefined : this.#words.get(`${key} (${context})`);
    const entry = inContext ?? this.#words.get(key);
    if (typeof entry !== "object") return entry;
    const form = typeof count === "number" ? this.#plurals.select(count) : "other";
    return entry[form] ?? entry.other;
  }
}

const ENGLISH = new Wordbook("en", english);

/** The words and the way of writing numbers of one language. {@link loadLanguage} makes one. */
export class Language {
  /** Such as "de-AT". */
  readonly tag: string;
  readonly #own: Wordbook;
  /** Making a format is slow, and lengths are written at each frame. */
  readonly #formats = new Map<string, Intl.NumberFormat>();

  /** Takes a well-formed tag, and all the words that the language has. @hidden */
  constructor(tag: string, words: Words = {}) {
    this.tag = tag;
    this.#own = new Wordbook(tag, words);
  }

  /**
   * Returns the text for a key, with its `{name}` placeholders filled in. With a context, "key (context)" is looked up
   * first. What the language lacks is said in English.
   * @example
   * ```js
   * const italian = await loadLanguage("it", { "{count} things": { one: "{count} cosa", other: "{count} cose" } });
   * italian.say("{count} things", { count: 3 }); // => "3 cose"
   * italian.say("Undo"); // => "Undo"
   * ```
   */
  say(key: string, values: PhraseValues = {}, context?: string): string {
    const text = this.#own.find(key, values.count, context) ?? ENGLISH.find(key, values.count, context) ?? key;
    return filled(text, values, (value, useGrouping) => this.#format({ useGrouping }).format(value));
  }

  /**
   * Writes a number with at most `digits` decimals and at least `leastDigits`. Thousands are not set apart.
   * @example
   * ```js
   * (await loadLanguage("de")).number(1234.5); // => "1234,5"
   * ```
   */
  number(value: number, digits = 3, leastDigits = 0): string {
    // Adding 0 takes the sign off a negative zero.
    const rounded = Number(value.toFixed(digits)) + 0;
    return this.#format({ maximumFractionDigits: digits, minimumFractionDigits: leastDigits }).format(rounded);
  }

  /** @internal What the core needs to write a plan or a report. */
  lexicon(): { words: Record<string, string>; hasDecimalComma: boolean } {
    return { words: this.#own.plain(), hasDecimalComma: this.number(0.5).includes(",") };
  }

  /** @internal Writes a share of 1 in whole percent. */
  percent(share: number): string {
    return this.#format({ style: "percent" }).format(share);
  }

  /** @internal Writes a sum of no particular currency, with its thousands set apart. */
  money(amount: number): string {
    return this.#format({ useGrouping: true, minimumFractionDigits: 2, maximumFractionDigits: 2 }).format(amount);
  }

  #format(options: Intl.NumberFormatOptions): Intl.NumberFormat {
    const name = JSON.stringify(options);
    // The fields read no other digits back.
    const format =
      this.#formats.get(name) ??
      new Intl.NumberFormat(this.tag, { numberingSystem: "latn", useGrouping: false, ...options });
    this.#formats.set(name, format);
    return format;
  }
}
