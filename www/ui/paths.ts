// Members of nested objects, named by paths such as "overhang.left" or "size.1".

export type Values = Record<string, unknown>;

export function valueAt(values: object, path: string): unknown {
  return path.split(".").reduce<unknown>((outer, key) => (outer as Values | undefined)?.[key], values);
}

function replaced(outer: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const copy = Array.isArray(outer) ? [...outer] : { ...(outer as Values) };
  return Object.assign(copy, { [key]: replaced((outer as Values | undefined)?.[key], rest, value) });
}

/** The top-level members that these changes, by path, give new values. What they leave of each is kept. */
export function membersAfter(values: object, changes: Values): Values {
  const members: Values = {};
  for (const [path, value] of Object.entries(changes)) {
    const [top = "", ...rest] = path.split(".");
    members[top] = replaced(members[top] ?? valueAt(values, top), rest, value);
  }
  return members;
}
