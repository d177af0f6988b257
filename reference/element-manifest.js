// Describes the element for editors and other tools, in the format of the custom elements manifest.
// Usage: node reference/element-manifest.js FILE
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Application, ReflectionKind } from "typedoc";
import { declaration } from "./reflections.js";
import { stylingHooks } from "./styling-hooks.js";

/** @import * as Manifest from "custom-elements-manifest" */
/** @import { DeclarationReflection, Reflection, SomeType } from "typedoc" */

const CLASS = "RidgepoleElement";
const TAG = "ridgepole-lot";
const MODULE = "dist/element.js";

/** @returns {Promise<Manifest.Package>} */
async function describePackage() {
  const reference = { name: CLASS, module: MODULE };
  return {
    schemaVersion: "2.1.0",
    modules: [
      {
        kind: "javascript-module",
        path: MODULE,
        declarations: [await describeElement()],
        exports: [
          { kind: "js", name: CLASS, declaration: reference },
          { kind: "custom-element-definition", name: TAG, declaration: reference },
        ],
      },
    ],
  };
}

async function readTypes() {
  const options = fileURLToPath(new URL("typedoc.json", import.meta.url));
  // The front page links to pages that only the reference has.
  const app = await Application.bootstrapWithPlugins({ options, readme: "none" });
  const project = await app.convert();
  if (!project) throw new Error("The package's types have faults, which are listed above.");
  return project;
}

/** @returns {Promise<Manifest.CustomElementDeclaration>} */
async function describeElement() {
  const project = await readTypes();
  const element = declaration(project, CLASS);
  const fields = element.getChildrenByKind(ReflectionKind.Accessor | ReflectionKind.Property).map(describeField);
  const methods = element.getChildrenByKind(ReflectionKind.Method).map(describeMethod);
  /** @type {typeof import("../www/element.js")} */
  const { RidgepoleElement } = await import(new URL(`../${MODULE}`, import.meta.url).href);
  return {
    kind: "class",
    name: CLASS,
    customElement: true,
    tagName: TAG,
    description: describe(element),
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: RidgepoleElement.observedAttributes.map((name) => describeAttribute(name, fields)),
    members: [...fields, ...methods],
    events: declaration(project, "RidgepoleEventDetails").getProperties().map(describeEvent),
    ...stylingHooks(),
  };
}

/** @param {DeclarationReflection} member @returns {Manifest.ClassField} */
function describeField(member) {
  const { name, getSignature, setSignature, flags } = member;
  const read = getSignature ?? member;
  const readonly = getSignature ? !setSignature : flags.isReadonly;
  return { kind: "field", name, description: describe(read), type: typeText(read.type), readonly };
}

/** @param {DeclarationReflection} method @returns {Manifest.ClassMethod} */
function describeMethod(method) {
  const [signature] = method.getAllSignatures();
  const parameters = signature?.parameters?.map(({ name, type, flags }) => ({
    name,
    type: typeText(type),
    optional: flags.isOptional,
  }));
  return {
    kind: "method",
    name: method.name,
    description: describe(signature ?? method),
    parameters,
    return: { type: typeText(signature?.type) },
  };
}

/**
 * An attribute that every HTML element has is not among the fields.
 * @param {string} name @param {Manifest.ClassField[]} fields
 */
function describeAttribute(name, fields) {
  const field = fields.find((each) => each.name.toLowerCase() === name.replaceAll("-", ""));
  return { name, fieldName: field?.name, description: field?.description, type: field?.type };
}

/** @param {DeclarationReflection} event @returns {Manifest.Event} */
function describeEvent(event) {
  return { name: event.name, description: describe(event), type: { text: `CustomEvent<${event.type}>` } };
}

/** A comment as Markdown. Its links have nowhere to lead, so they become code. @param {Reflection} reflection */
function describe({ comment }) {
  return comment?.summary.map(({ kind, text }) => (kind === "inline-tag" ? `\`${text}\`` : text)).join("");
}

/** An editor can offer the words of a union, but not of its name. @param {SomeType | undefined} type */
function typeText(type) {
  const choices = type?.type === "union" ? type.types : [type];
  return { text: choices.map((choice) => String(wordsOf(choice) ?? choice)).join(" | ") };
}

/** The union of literals that a type is the name of, if it is. @param {SomeType | undefined} type */
function wordsOf(type) {
  const alias = type?.type === "reference" ? type.reflection : undefined;
  const meaning = alias?.isDeclaration() ? alias.type : undefined;
  const isWords = meaning?.type === "union" && meaning.types.every((choice) => choice.type === "literal");
  return isWords ? meaning : undefined;
}

const [file = "custom-elements.json"] = process.argv.slice(2);
writeFileSync(file, `${JSON.stringify(await describePackage(), null, 2)}\n`);
