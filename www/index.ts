export { RidgepoleError } from "./api/error.js";
export { heightFromPitch, maskFromPng, materialImage, materials, pitchFromHeight } from "./api/helpers.js";
export { init } from "./api/init.js";
export { Lot } from "./api/lot.js";
export { fromShareLink, toShareLink } from "./api/share.js";
export type * from "./api/types.js";
