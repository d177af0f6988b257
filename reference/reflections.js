// Reads what TypeDoc has found out about the public types.
import { Comment, ReflectionKind, makeRecursiveVisitor } from "typedoc";
import { code, link } from "./markdown.js";

/** @import { DeclarationReflection, ProjectReflection, Reflection, SomeType } from "typedoc" */

/** @param {ProjectReflection} project @param {string[]} path */
export function declaration(project, ...path) {
  const found = project.getChildByName(path);
  if (found?.isDeclaration()) return found;
  throw new Error(`The reference needs ${path.join(".")}, which the package does not export`);
}

/** The named type that a property has. @param {DeclarationReflection} property */
export function typeOf(property) {
  const found = property.type?.type === "reference" ? property.type.reflection : undefined;
  if (found?.isDeclaration()) return found;
  throw new Error(`The type of ${property.getFullName()} has no name`);
}

/** The text of a comment, as Markdown. @param {Reflection} reflection */
export const summary = (reflection) => Comment.combineDisplayParts(reflection.comment?.summary);

/** A type as Markdown, short enough for a table. @param {SomeType | undefined} type @returns {string} */
export function describeType(type) {
  if (!type) return "";
  if (type.type === "reference" && type.reflection) return link(type.reflection.getFullName(), type.reflection.name);
  if (type.type === "typeOperator" && type.operator === "readonly") return describeType(type.target);
  if (type.type === "array") return `list of ${describeType(type.elementType)}`;
  if (type.type === "union") return type.types.map(describeType).join(" or ");
  return code(type.toString());
}

/** Links to the methods with this type in a parameter. @param {ProjectReflection} project @param {Reflection} type */
export function callsThatTake(project, type) {
  const methods = project.getReflectionsByKind(ReflectionKind.Method | ReflectionKind.Constructor);
  return methods
    .filter((method) => method.isDeclaration() && takes(method, type))
    .map((method) => link(method.getFullName()));
}

/** @param {DeclarationReflection} method @param {Reflection} type */
function takes(method, type) {
  const mentioned = new Set();
  const visitor = makeRecursiveVisitor({ reference: ({ reflection }) => mentioned.add(reflection) });
  const parameters = method.getAllSignatures().flatMap((signature) => signature.parameters ?? []);
  for (const parameter of parameters) parameter.type?.visit(visitor);
  return mentioned.has(type);
}
