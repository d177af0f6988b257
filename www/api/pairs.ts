/** The core gives a list of tiles or chunks as one typed array. */
export function inPairs(numbers: Int32Array): [number, number][] {
  const pairAt = (_: unknown, index: number): [number, number] => [
    numbers[2 * index] ?? 0,
    numbers[2 * index + 1] ?? 0,
  ];
  return Array.from({ length: numbers.length / 2 }, pairAt);
}
