/** A file of version 1 that is just within the limit of 32 MB. Saving fills in the fields that it leaves out. */
export function fileThatOutgrowsTheLimit() {
  const box = { type: "shape", kind: "box", level: 1, at: [5, 5], meta: { a: "x".repeat(83_790) } };
  const entities = Array.from({ length: 400 }, (_, index) => ({ id: index + 1, ...box }));
  return JSON.stringify({ format: "ridgepole", version: 1, entities });
}
