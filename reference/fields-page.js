// The page of fields. The core declares units, ranges and defaults, and the public types say what a caller may give.
import { code, link, literal, paragraphs, table } from "./markdown.js";
import { callsThatTake, declaration, describeType, summary, typeOf } from "./reflections.js";

/** @import { DeclarationReflection, ProjectReflection } from "typedoc" */
/** @import { Control, DeclaredFields, Field } from "../www/wasm/ridgepole.js" */

const HEADINGS = ["Field", "Unit or type", "Range or choices", "Default", "Meaning"];
const REQUIRED = "**required**";

/** @type {Partial<Record<Control, string>>} */
const UNITS = { length: "metres", heightMap: "metres", angle: "degrees", material: link("Materials", "material") };

/** @param {ProjectReflection} project @param {DeclaredFields[]} structs */
export function fieldsPage(project, structs) {
  const entities = structs.filter(({ support }) => support !== null);
  const options = structs.filter(({ support }) => support === null);
  return paragraphs(
    "A field that you leave out takes its default. A value outside its range is refused, unless the table says that " +
      "it is clamped, which means brought into the range.",
    "## Entities",
    `${link("Lot.add")} makes an entity of any type, ${link("Lot.get")} reads its fields, and ${link("Lot.update")} ` +
      "changes them.",
    ...entities.map((struct) => entitySection(project, struct)),
    "## Options and parts",
    ...options.map((struct) => optionSection(project, struct)),
  );
}

/** Links each type's own page to its table. @param {ProjectReflection} project @param {DeclaredFields[]} structs */
export function linkTypesToFields(project, structs) {
  for (const struct of structs) {
    const url = `../documents/Fields.html#${struct.name.toLowerCase()}`;
    const text = `\n\nSee the table of its [units, ranges and defaults](${url}).`;
    givenType(project, struct).comment?.summary.push({ kind: "text", text });
  }
}

/** The type that a caller gives. @param {ProjectReflection} project @param {DeclaredFields} struct */
function givenType(project, { name, support }) {
  return support === null ? declaration(project, name) : typeOf(declaration(project, "Specs", name));
}

/** @param {ProjectReflection} project @param {DeclaredFields} struct */
function entitySection(project, struct) {
  const spec = givenType(project, struct);
  // A spec spells its fields' types out, while the patch that it is made from has their names.
  const patch = typeOf(declaration(project, "Supporting", "Patches", struct.name));
  const calls = [...callsThatTake(project, spec), code(`lot.add("${struct.name}", spec)`)];
  return paragraphs(
    `### ${struct.name}`,
    `Made by ${calls.join(" or ")}, from the fields of ${link(spec.getFullName(), spec.name)}.`,
    table(HEADINGS, rows(struct, spec, patch)),
  );
}

/** @param {ProjectReflection} project @param {DeclaredFields} struct */
function optionSection(project, struct) {
  const type = givenType(project, struct);
  const calls = callsThatTake(project, type);
  const fields = struct.fields.filter(({ name }) => propertyOf(type, name));
  return paragraphs(
    `### ${struct.name}`,
    summary(type),
    calls.length > 0 ? `Taken by ${calls.join(", ")}.` : "",
    table(HEADINGS, rows({ ...struct, fields }, type, type)),
  );
}

/**
 * What is declared and what is given differ: a door is given a point `at`, and the lot finds its `host` from that.
 * @param {DeclaredFields} struct @param {DeclarationReflection} given @param {DeclarationReflection} typesFrom
 */
function rows({ fields, defaults }, given, typesFrom) {
  const declaredRows = fields.map((field) => [
    code(field.name),
    UNITS[field.control] ?? describeType(propertyOf(typesFrom, field.name)?.type),
    allowedValues(field),
    propertyOf(given, field.name) ? defaultOf(field, defaults) : "Set by the lot",
    field.doc,
  ]);
  const undeclared = given.getProperties().filter((property) => !fields.some(({ name }) => name === property.name));
  const required = undeclared.filter(({ flags }) => !flags.isOptional);
  const optional = undeclared.filter(({ flags }) => flags.isOptional);
  return [...required.map(undeclaredRow), ...declaredRows, ...optional.map(undeclaredRow)];
}

/** @param {DeclarationReflection} type @param {string} name */
const propertyOf = (type, name) => type.getProperties().find((property) => property.name === name);

/** @param {DeclarationReflection} property */
function undeclaredRow(property) {
  const need = property.flags.isOptional ? "" : REQUIRED;
  return [code(property.name), describeType(property.type), "", need, summary(property)];
}

/** @param {Field} field @param {DeclaredFields["defaults"]} defaults */
function defaultOf({ name, isRequired, usual }, defaults) {
  if (isRequired) return REQUIRED;
  if (usual) return usual;
  return name in defaults ? literal(defaults[name]) : "";
}

/** @param {Field} field */
function allowedValues({ range, choices, allowsZero, clamps }) {
  if (!range) return choices.map(literal).join(", ");
  const [least, greatest] = range.map((limit) => limit.toLocaleString("en"));
  const span = `${least}&nbsp;to&nbsp;${greatest}`;
  if (clamps) return `${span}, clamped`;
  return allowsZero ? `0, or ${span}` : span;
}
