import * as core from "../wasm/ridgepole.js";
import { invalid } from "./error.js";
import { bytes, plain } from "./guard.js";
import { callCore } from "./init.js";
import type { Bytes, EarthPlace, GreyImage, Material, MaterialInfo, SunPosition } from "./types.js";

/**
 * Returns the height of a roof that has two equal slopes of this pitch across `width`.
 * @example
 * ```js
 * const height = heightFromPitch(30, 8);
 * height.toFixed(2); // => "2.31"
 * ```
 */
export function heightFromPitch(pitch: number, width: number): number {
  return callCore(() => core.heightFromPitch(plain(pitch, "pitch"), plain(width, "width")));
}

/**
 * Returns the pitch, in degrees, of a roof of this height that has two equal slopes across `width`.
 * @example
 * ```js
 * const pitch = pitchFromHeight(3, 8);
 * pitch.toFixed(1); // => "36.9"
 * ```
 */
export function pitchFromHeight(height: number, width: number): number {
  return callCore(() => core.pitchFromHeight(plain(height, "height"), plain(width, "width")));
}

/**
 * Lists the materials. Wherever a call takes one, a colour may follow its name, as in `"plaster #e8dcc8"`.
 * @example
 * ```js
 * const slate = materials().find(({ name }) => name === "slate");
 * slate.family; // => "roof"
 * ```
 */
export function materials(): MaterialInfo[] {
  return callCore(core.materials);
}

/**
 * Returns one repeat of a material's pattern as a PNG file, for a swatch.
 * @example
 * ```js
 * const png = materialImage("brick #a0522d");
 * new TextDecoder().decode(png.slice(1, 4)); // => "PNG"
 * ```
 */
export function materialImage(material: Material): Bytes {
  return callCore(() => core.materialPng(String(material)));
}

/**
 * Reads a grey PNG as a ground brush's `mask`. White gives the brush's full strength, and black gives none.
 * @example
 * ```js
 * const mask = maskFromPng(materialImage("stone")); // or the bytes of your own file
 * lot.beginStroke({ operation: "raise", radius: 3, strength: 0.5, mask }, [16, 16]);
 * lot.endStroke();
 * lot.groundHeight([16, 16]) > 0; // => true
 * ```
 */
export function maskFromPng(file: Uint8Array | ArrayBuffer): GreyImage {
  return callCore(() => core.maskFromPng(bytes(file)));
}

/**
 * Returns where the sun stands at a place and a time, in degrees. The azimuth is a true compass bearing, and the
 * elevation is without refraction.
 * @example
 * ```js
 * const sun = sunPosition({ latitude: 51.5, longitude: -0.12 }, new Date("2026-06-21T12:00:00Z"));
 * [sun.azimuth.toFixed(1), sun.elevation.toFixed(1)]; // => ["178.9", "61.9"]
 * ```
 */
export function sunPosition(place: EarthPlace, time: Date): SunPosition {
  // A date from another window is no instance of this one's Date.
  const isDate = Object.prototype.toString.call(time) === "[object Date]";
  if (!isDate || Number.isNaN(time.getTime())) throw invalid("time", "must be a valid Date");
  return callCore(() => core.sunPosition(plain(place, "place"), time.getTime()));
}
