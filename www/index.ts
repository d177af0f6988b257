/// <reference lib="dom" preserve="true" />
export { RidgepoleError } from "./api/error.js";
export { heightFromPitch, maskFromPng, materialImage, materials, pitchFromHeight, sunPosition } from "./api/helpers.js";
export { init } from "./api/init.js";
export { type GeoJsonImport, Lot } from "./api/lot.js";
export type { PhraseValues } from "./api/phrase.js";
export { printSheets } from "./api/print.js";
export { fromShareLink, nameInShareLink, toShareLink } from "./api/share.js";
export type * from "./api/types.js";
export type { RidgepoleElement } from "./element/element.js";
export type {
  EditorState,
  LotSwitch,
  RidgepoleEventDetails,
  SaveStatus,
  SwitchResult,
  UserEdit,
} from "./element/events.js";
export { Language, type Words } from "./languages/language.js";
export { loadLanguage } from "./languages/load.js";
export type { SaveState, SaveTrouble } from "./storage/records.js";
