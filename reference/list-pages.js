// The pages that list what the core has built in.
import { code, link, literal, paragraphs, table } from "./markdown.js";

/** @import { Declarations, MaterialInfo, RoofKind, Style, Tool } from "../www/wasm/ridgepole.js" */

/** @param {Declarations["codes"]} codes */
export function errorCodesPage(codes) {
  const rows = codes.map(([name, meaning]) => [code(name), meaning]);
  return paragraphs(
    `A call that fails changes nothing, and throws a ${link("RidgepoleError")}. Its \`code\` is one of these, and its ` +
      "`field` names the value that was wrong. A failure that has no call to throw from comes as the `error` event " +
      `of ${link("Lot.on")}, or as the element's \`lot-error\` event.`,
    table(["Code", "Meaning"], rows),
  );
}

/** @param {RoofKind[]} kinds */
export function roofKindsPage(kinds) {
  const rows = kinds.map(({ name, overhang, parapet, walls, parameters }) => [
    code(name),
    ...[overhang, parapet, walls, parameters].map(literal),
  ]);
  return paragraphs(
    `These are the built-in kinds for ${link("Lot.placeRoof")}, with the defaults that each gives to its roofs. ` +
      `${link("Lot.defineRoofKind")} adds your own.`,
    table(["Kind", "`overhang`", "`parapet`", "`walls`", "`parameters`"], rows),
  );
}

/** @param {Style[]} styles */
export function stylesPage(styles) {
  const rows = styles.map(({ name, parts: { roof, storeys } }) => [
    code(name),
    `${roof.shape}, ${roof.pitch}°`,
    code(roof.material),
    storeys.map(({ wall }) => code(wall)).join(", "),
  ]);
  return paragraphs(
    `These are the built-in styles for ${link("Lot.addBuilding")} and ${link("Lot.applyStyle")}. ` +
      `${link("Lot.styleDefinitions")} returns all their parts, and ${link("Lot.defineStyle")} adds your own.`,
    table(["Style", "Roof", "Roof material", "Walls, from the ground up"], rows),
  );
}

/** @param {Tool[]} tools */
export function toolsPage(tools) {
  const byGroup = tools.toSorted((a, b) => (a.group ?? "").localeCompare(b.group ?? ""));
  const rows = byGroup.map(({ name, label, group, family }) => [
    code(name),
    label,
    group ? code(group) : "",
    family ? code(family) : "",
  ]);
  return paragraphs(
    `${link("RidgepoleElement.setTool")} takes a tool's name. The attribute ${link("RidgepoleElement.tools")} takes ` +
      "names of tools, groups and families, with spaces between.",
    table(["Name", "Button", "Group", "Family"], rows),
  );
}

/** @param {MaterialInfo[]} materials */
export function materialsPage(materials) {
  const rows = materials.map(({ name, family, colour }) => [code(name), family, `${swatch(colour)} ${code(colour)}`]);
  return paragraphs(
    'A material is one of these names, optionally followed by a colour, as in `"plaster #e8dcc8"`. Any material ' +
      `works anywhere, and its family only says where the pickers offer it. ${link("materials")} returns this list.`,
    table(["Name", "Family", "Default colour"], rows),
  );
}

/** @param {string} colour */
const swatch = (colour) => `<span class="swatch" style="background: ${colour}"></span>`;
