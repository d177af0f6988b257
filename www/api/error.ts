import type { Code as ErrorCode } from "../wasm/ridgepole.js";

export class RidgepoleError extends Error {
  override name = "RidgepoleError";
  code: ErrorCode;
  /** The argument or file field at fault, such as "overhang.left". */
  field?: string;
  /** The message without the field's name. */
  reason: string;

  constructor(code: ErrorCode, reason: string, field?: string) {
    super(field ? `${field}: ${reason}` : reason);
    this.code = code;
    this.reason = reason;
    if (field) this.field = field;
  }
}

/** @internal The core throws its errors as JSON text. */
export function revive(text: string): RidgepoleError {
  const { code, reason, field } = JSON.parse(text) as RidgepoleError;
  return new RidgepoleError(code, reason, field);
}

/** @internal */
export function invalid(field: string, reason: string): RidgepoleError {
  return new RidgepoleError("invalid-argument", reason, field);
}

/** @internal Anything that was thrown, as an error to show. */
export function asError(thrown: unknown): RidgepoleError {
  return thrown instanceof RidgepoleError
    ? thrown
    : new RidgepoleError("bad-file", thrown instanceof Error ? thrown.message : String(thrown));
}
