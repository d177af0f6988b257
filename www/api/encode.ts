// Arguments on their way into the core. JSON would turn NaN into null and drop functions without a word.
import { RidgepoleError, invalid } from "./error.js";

export const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 12;
/** Wrappers that are no part of what the caller wrote, and so of a field's name. */
const WRAPPERS = new Set(["fields", "brush", "limits"]);

function plain(value: unknown, field: string, depth: number): unknown {
  if (Number.isFinite(value)) return value;
  if (typeof value === "number") throw invalid(field, `must be a finite number, not ${value}`);
  if (typeof value === "string") return value.toWellFormed();
  if (["function", "symbol", "bigint"].includes(typeof value)) throw invalid(field, `cannot be a ${typeof value}`);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) throw invalid(field, "is nested too deeply, or contains itself");
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const isRecord = (item: unknown): boolean => typeof item === "object" && !Array.isArray(item);
    // `Array.from` is much slower when it maps too.
    return Array.from(value as ArrayLike<unknown>).map((item, index) =>
      plain(item, isRecord(item) ? `${field}[${index}]` : field, depth + 1),
    );
  }
  if (Object.prototype.toString.call(value) !== "[object Object]") throw invalid(field, "must be plain data");
  const name = (key: string): string => (field ? `${field}.${key}` : WRAPPERS.has(key) ? "" : key);
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key.toWellFormed(), plain(member, name(key), depth + 1)]),
  );
}

export function encode(value: unknown, field = ""): string {
  return JSON.stringify(plain(value, field, 0) ?? null);
}

/** A call by name, with its arguments as an object. */
export function encodeCall(name: string, args: unknown): string {
  return `{"${name}":${encode(args, isObject(args) ? "" : name)}}`;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function object<T extends object>(value: T, field: string): T {
  if (!isObject(value)) throw invalid(field, "must be an object");
  return value;
}

/** An options object that has only these keys. */
export function only<T extends object>(value: T | undefined, known: (keyof T & string)[]): Partial<T> {
  const unknown = Object.keys(object(value ?? {}, "options")).find((key) => !(known as string[]).includes(key));
  if (unknown !== undefined) throw invalid(unknown, `is not an option; there are: ${known.join(", ")}`);
  return value ?? {};
}

export function finite(value: number, field: string): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw invalid(field, "must be a finite number");
  return value;
}

export function callable<T>(value: T, field: string): T {
  if (typeof value !== "function") throw invalid(field, "must be a function");
  return value;
}

/** One id or several, as a list. */
export function idList(ids: number | readonly number[]): number[] {
  const list: unknown[] = Array.isArray(ids) ? ids : [ids];
  if (!list.every((id) => Number.isSafeInteger(id) && (id as number) >= 0))
    throw invalid("id", "must be a whole number, 0 or more");
  return list as number[];
}

export function checkFileSize(size: number, field = "file"): void {
  if (size > MAX_FILE_BYTES) throw new RidgepoleError("limit", "it is larger than the limit of 32 MB", field);
}

export function bytes(file: string | Uint8Array | ArrayBuffer, field = "file"): Uint8Array {
  const kind = Object.prototype.toString.call(file);
  if (!["[object String]", "[object Uint8Array]", "[object ArrayBuffer]"].includes(kind))
    throw invalid(field, "must be text or bytes");
  checkFileSize(typeof file === "string" ? file.length : file.byteLength, field);
  return typeof file === "string" ? new TextEncoder().encode(file) : new Uint8Array(file);
}
