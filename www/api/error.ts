import type { Code as ErrorCode, Fault, Wording } from "../wasm/ridgepole.js";
import { type Phrase, type PhraseValues, filled } from "./phrase.js";

/**
 * What a call throws when it refuses its input. The `error` and `lot-error` events carry one too.
 * @example
 * ```js
 * try {
 *   lot.placeRoof({ kind: "gable", level: 1, at: [16, 16], pitch: 120 });
 * } catch (error) {
 *   [error.code, error.field]; // => ["invalid-argument", "pitch"]
 * }
 * ```
 */
export class RidgepoleError extends Error {
  /** Always "RidgepoleError". */
  override name = "RidgepoleError";
  /** What kind of thing went wrong. Test this in your code, and not the message. */
  code: ErrorCode;
  /** The argument or file field at fault, such as "overhang.left". */
  field?: string;
  /** The message without the field's name. */
  reason: string;

  /** Makes an error whose message is the field's name and then the reason. */
  constructor(code: ErrorCode, reason: string, field?: string) {
    super(field ? `${field}: ${reason}` : reason);
    this.code = code;
    this.reason = reason;
    if (field) this.field = field;
  }
}

/** The page's script has a copy of this module, and must find these on an error that the element's has made. */
const WORDING = Symbol.for("ridgepole.wording");
const PHRASE = Symbol.for("ridgepole.phrase");

/** An error as it is sent. One that did not come from the core has no wording. */
type Sent = Omit<Fault, "wording"> & { wording?: Wording | undefined };

/** @internal An error from the core, which cannot make this class, or from an authority. */
export function revive({ code, reason, field, wording }: Sent): RidgepoleError {
  const error = new RidgepoleError(code, reason, field);
  return wording?.phrase ? Object.defineProperty(error, WORDING, { value: wording }) : error;
}

/** @internal All that is known of an error, with the names and numbers in its reason kept apart. */
export function faultOf(error: RidgepoleError): Sent {
  return { code: error.code, reason: error.reason, field: error.field, wording: Reflect.get(error, WORDING) };
}

/** @internal An error whose reason has values in it. They are kept apart, so that it can be shown in any language. */
export function phrased(code: ErrorCode, key: string, values: PhraseValues, field?: string): RidgepoleError {
  const error = new RidgepoleError(code, filled(key, values), field);
  return Object.defineProperty(error, PHRASE, { value: { key, values } });
}

/** @internal An error's reason, as a catalogue knows it. */
export function phraseOf(error: RidgepoleError): Phrase {
  return Reflect.get(error, PHRASE) ?? { key: error.reason };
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
