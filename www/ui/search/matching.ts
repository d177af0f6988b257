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
