import * as core from "../wasm/ridgepole.js";
import { bytes, finite } from "./encode.js";
import { callCore } from "./init.js";
import type { Bytes, GreyImage, Material, MaterialInfo } from "./types.js";

/** For a roof of two equal slopes across `width`. */
export function heightFromPitch(pitch: number, width: number): number {
  return callCore(() => core.heightFromPitch(finite(pitch, "pitch"), finite(width, "width")));
}

export function pitchFromHeight(height: number, width: number): number {
  return callCore(() => core.pitchFromHeight(finite(height, "height"), finite(width, "width")));
}

/** The catalogue of materials. */
export function materials(): MaterialInfo[] {
  return JSON.parse(callCore(core.materials));
}

/** One repeat of a material, as a PNG file. */
export function materialImage(material: Material): Bytes {
  return callCore(() => core.materialPng(String(material))) as Bytes;
}

/** A grey PNG as a brush's mask. */
export function maskFromPng(file: Uint8Array | ArrayBuffer): GreyImage {
  return JSON.parse(callCore(() => core.maskFromPng(bytes(file))));
}
