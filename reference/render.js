// Runs TypeDoc on the public types, with pages made from what the compiled core declares.
import { fileURLToPath } from "node:url";
import {
  Application,
  Converter,
  DocumentReflection,
  MinimalSourceFile,
  ReflectionFlag,
  ReflectionKind,
  normalizePath,
} from "typedoc";
import { readDeclarations } from "../scripts/declared.js";
import { Core, materials } from "../www/wasm/ridgepole.js";
import { eventsPage } from "./events-page.js";
import { fieldsPage, linkTypesToFields } from "./fields-page.js";
import { errorCodesPage, materialsPage, roofKindsPage, stylesPage, toolsPage } from "./list-pages.js";

/** @import { ProjectReflection } from "typedoc" */
/** @import { Declarations } from "../www/wasm/ridgepole.js" */

/** The priority of a listener that runs once every type has been read, but before links are resolved. */
const AFTER_MISSING_EXPORTS = -1;

/** @param {string} folder */
export async function render(folder) {
  const declarations = await readDeclarations();
  const options = fileURLToPath(new URL("typedoc.json", import.meta.url));
  const app = await Application.bootstrapWithPlugins({ options });
  app.converter.on(
    Converter.EVENT_RESOLVE_BEGIN,
    ({ project }) => {
      showAccessorsAsProperties(project);
      addPages(app, project, declarations);
      linkTypesToFields(project, declarations.structs);
    },
    AFTER_MISSING_EXPORTS,
  );

  const project = await app.convert();
  if (project) {
    app.validate(project);
    requireCommentsOnClassProperties(app, project);
    await app.generateDocs(project, folder);
  }
  if (!project || app.logger.hasErrors() || app.logger.hasWarnings())
    throw new Error("The reference has faults, which are listed above.");
}

/** To its user, a getter with a setter is one property. @param {ProjectReflection} project */
function showAccessorsAsProperties(project) {
  for (const accessor of project.getReflectionsByKind(ReflectionKind.Accessor)) {
    if (!accessor.isDeclaration() || !accessor.getSignature) continue;
    const { getSignature, setSignature } = accessor;
    accessor.kind = ReflectionKind.Property;
    accessor.type = getSignature.type;
    accessor.comment ??= getSignature.comment;
    accessor.setFlag(ReflectionFlag.Readonly, !setSignature);
    project.removeReflection(getSignature);
    if (setSignature) project.removeReflection(setSignature);
  }
}

/** @param {Application} app @param {ProjectReflection} project @param {Declarations} declarations */
function addPages(app, project, { structs, codes, tools }) {
  const emptyLot = new Core({});
  const pages = {
    Fields: fieldsPage(project, structs),
    Events: eventsPage(project),
    "Error codes": errorCodesPage(codes),
    "Roof kinds": roofKindsPage(emptyLot.roofKinds()),
    Styles: stylesPage(emptyLot.styles()),
    Materials: materialsPage(materials()),
    Tools: toolsPage(tools),
  };
  emptyLot.free();
  for (const [title, markdown] of Object.entries(pages)) {
    const file = new MinimalSourceFile(`# ${title}\n\n${markdown}`, normalizePath(`${title}.md`));
    const { content, frontmatter } = app.converter.parseRawComment(file, project.files);
    const page = new DocumentReflection(title, project, content, frontmatter);
    project.addChild(page);
    project.registerReflection(page, undefined, undefined);
  }
}

/**
 * TypeDoc's own check cannot tell a class's properties from those of every small object type.
 * @param {Application} app @param {ProjectReflection} project
 */
function requireCommentsOnClassProperties(app, project) {
  for (const property of project.getReflectionsByKind(ReflectionKind.Property)) {
    const isInClass = property.parent?.kindOf(ReflectionKind.Class);
    if (isInClass && !property.hasComment()) app.logger.warn(`${property.getFullName()} has no comment`);
  }
}
