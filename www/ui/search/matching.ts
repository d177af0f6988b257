// Finding things by what the user has typed.

/** The words that something is known by, each in English and in the user's language. */
export interface Known {
  /** What it is shown as. */
  label: string;
  /** In English, if that differs. */
  name?: string;
  /** Its category, and other words for it. */
  related?: string;
}

/** Shorter words are mostly "a", "to" and the like. */
const SHORTEST_WORD = 3;
const LONGEST_ENDING = 3;

/** Without capitals and accents. */
function folded(text: string): string {
  return text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
}

function wordsOf(text: string): string[] {
  return folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** "Chairs" should find a chair. */
function singular(word: string): string {
  return word.replace(/(?<=...)s$/, "");
}

/** Those that are called so come first, and among equals the order stays. */
export function found<Item>(items: Item[], search: string, knownAs: (item: Item) => Known): Item[] {
  const typed = wordsOf(search).map(singular);
  if (typed.length === 0) return [];
  const isWhole = (text: string): boolean => String(wordsOf(text).map(singular)) === String(typed);
  const hasWords = (text: string): boolean => {
    const words = wordsOf(text);
    return typed.every((start) => words.some((word) => word.startsWith(start)));
  };
  const tests: ((known: Required<Known>) => boolean)[] = [
    ({ label, name }) => isWhole(label) || isWhole(name),
    ({ label, name }) => hasWords(`${label} ${name}`),
    // Some languages join their words, and "Stuhl" should find a "Bürostuhl".
    ({ label, name }) => name !== label && folded(label).includes(folded(search.trim())),
    ({ label, name, related }) => hasWords(`${label} ${name} ${related}`),
  ];
  const ranked = items.map((item) => {
    const { label, name = label, related = "" } = knownAs(item);
    return { item, rank: tests.findIndex((test) => test({ label, name, related })) };
  });
  const matching = ranked.filter(({ rank }) => rank >= 0);
  return matching.toSorted((one, other) => one.rank - other.rank).map(({ item }) => item);
}

/**
 * For a phrase that nothing has all the words of, such as "gabled roof" or "take a photo". Those with the most of its
 * words come first, and a word in the name counts for more.
 */
export function nearest<Item extends Known>(items: Item[], search: string): Item[] {
  const typed = wordsOf(search)
    .map(singular)
    .filter((word) => word.length >= SHORTEST_WORD);
  const count = (text: string): number => {
    const words = wordsOf(text).map(singular);
    // Either may be the other with an ending.
    const isLike = (word: string, other: string): boolean =>
      word === other ||
      (other.length > SHORTEST_WORD && word.startsWith(other) && word.length - other.length <= LONGEST_ENDING);
    return typed.filter((word) => words.some((other) => isLike(word, other) || isLike(other, word))).length;
  };
  const scored = items.map((item) => {
    const names = `${item.label} ${item.name ?? ""}`;
    return { item, score: 2 * count(`${names} ${item.related ?? ""}`) + count(names) };
  });
  const matching = scored.filter(({ score }) => score > 0);
  return matching.toSorted((one, other) => other.score - one.score).map(({ item }) => item);
}
