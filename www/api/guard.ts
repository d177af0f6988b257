// What only JavaScript can see of an argument. The core checks everything else.
import { CONSTANTS } from "../wasm/declared.js";
import { invalid, phrased } from "./error.js";

const MAX_DEPTH = 16;

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function copyOfItems(items: ArrayLike<unknown>, field: string, depth: number): unknown[] {
  // A point's numbers have no names of their own.
  const nameOf = (item: unknown, index: number): string => (isObject(item) ? `${field}[${index}]` : field);
  // `Array.from` is much slower when it maps too.
  return Array.from(items).map((item, index) => copyOf(item, nameOf(item, index), depth + 1));
}

function copyOfMembers(members: object, field: string, depth: number): object {
  // A command wraps an entity's fields in `fields`, which the caller did not write.
  const nameOf = (key: string): string => (field ? `${field}.${key}` : key === "fields" ? "" : key);
  const given = Object.entries(members).filter(([, member]) => member !== undefined);
  return Object.fromEntries(given.map(([key, member]) => [key, copyOf(member, nameOf(key), depth + 1)]));
}

function copyOf(value: unknown, field: string, depth: number): unknown {
  if (Number.isFinite(value)) return value;
  if (typeof value === "number") throw invalid(field, `must be a finite number, not ${value}`);
  if (["function", "symbol", "bigint"].includes(typeof value)) throw invalid(field, `cannot be a ${typeof value}`);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) throw invalid(field, "is nested too deeply, or contains itself");
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return copyOfItems(value as ArrayLike<unknown>, field, depth);
  if (Object.prototype.toString.call(value) !== "[object Object]") throw invalid(field, "must be plain data");
  return copyOfMembers(value, field, depth);
}

/**
 * A copy that is safe to hand to the core. On the way in, NaN would become null and a cycle would overflow the stack.
 * A getter runs here and not inside the core, so it may use the lot.
 */
export function plain<Value>(value: Value, field: string): Value {
  return copyOf(value, field, 0) as Value;
}

/** As `plain`, for an object whose members are blamed by their own names. */
export function plainFields<Fields extends object>(fields: Fields, name: string): Fields {
  return plain(object(fields, name), "");
}

/** As `plain`, for a command or an input: a name, or an object with the arguments under the name. */
export function plainCall<Call extends string | object>(call: Call): Call {
  if (typeof call === "string") return call;
  const copies = Object.entries(call).map(([name, given]) => [name, plain(given, isObject(given) ? "" : name)]);
  return Object.fromEntries(copies) as Call;
}

export function object<T extends object>(value: T, field: string): T {
  if (!isObject(value)) throw invalid(field, "must be an object");
  return value;
}

/** Options that JavaScript reads itself, which may have only these keys. */
export function only<T extends object>(value: T | undefined, known: (keyof T & string)[]): Partial<T> {
  const unknown = Object.keys(object(value ?? {}, "options")).find((key) => !(known as string[]).includes(key));
  if (unknown !== undefined) throw invalid(unknown, `is not an option; there are: ${known.join(", ")}`);
  return value ?? {};
}

export function finite(value: number, field: string): number {
  if (!Number.isFinite(value)) throw invalid(field, "must be a finite number");
  return value;
}

export function callable<T>(value: T, field: string): T {
  if (typeof value !== "function") throw invalid(field, "must be a function");
  return value;
}

/** One id or several, as a list. A fault is blamed on `id`, as the caller knows it. */
export function idList(ids: number | readonly number[]): number[] {
  const list: unknown[] = Array.isArray(ids) ? ids : [ids];
  if (!list.every((id) => Number.isSafeInteger(id) && (id as number) >= 0))
    throw invalid("id", "must be a whole number, 0 or more");
  return list as number[];
}

/** The core would refuse it too, but only once it had been read and copied. */
export function checkFileSize(size: number, field = "file"): void {
  if (size <= CONSTANTS.maxFileBytes) return;
  const megabytes = CONSTANTS.maxFileBytes / 2 ** 20;
  throw phrased("limit", "it is larger than the limit of {megabytes} MB", { megabytes }, field);
}

export function bytes(file: string | Uint8Array | ArrayBuffer, field = "file"): Uint8Array {
  const kind = Object.prototype.toString.call(file);
  if (!["[object String]", "[object Uint8Array]", "[object ArrayBuffer]"].includes(kind))
    throw invalid(field, "must be text or bytes");
  checkFileSize(typeof file === "string" ? file.length : file.byteLength, field);
  return typeof file === "string" ? new TextEncoder().encode(file) : new Uint8Array(file);
}
