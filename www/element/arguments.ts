// Checks of what a host's script gives the element.
import { connectionOf } from "../api/connection.js";
import { invalid } from "../api/error.js";
import { object, only, plain } from "../api/guard.js";
import { callCore } from "../api/init.js";
import type { Lot } from "../api/lot.js";
import type { PictureSize } from "../api/types.js";
import { tidyName } from "../storage/names.js";
import { Shot } from "../wasm/ridgepole.js";

export function oneOf<Name extends string>(names: readonly Name[], name: Name, field: string): Name {
  if (!names.includes(name)) throw invalid(field, `must be one of: ${names.join(", ")}`);
  return name;
}

export function textOf(text: string, field: string): string {
  if (typeof text !== "string") throw invalid(field, "must be a string");
  return text;
}

export function checkedSize(size: PictureSize): PictureSize {
  const { width, height } = only(object(size, "size"), ["width", "height"]) as PictureSize;
  for (const [name, pixels] of Object.entries({ width, height }))
    callCore(() => Shot.checkSide(name, plain(pixels, name)));
  return { width, height };
}

export function usable(lot: Lot): Lot {
  if (connectionOf(lot).isFreed) throw invalid("lot", "has been freed");
  return lot;
}

export function checkedName(name: string | null | undefined, field: string): string | undefined {
  if (name === null || name === undefined) return undefined;
  return tidyName(textOf(name, field));
}
