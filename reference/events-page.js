// The page that gathers the events of the element and of a lot.
import { code, link, paragraphs, table } from "./markdown.js";
import { declaration, describeType, summary } from "./reflections.js";

/** @import { ProjectReflection, SignatureReflection } from "typedoc" */

/** @param {ProjectReflection} project */
export function eventsPage(project) {
  const elementEvents = declaration(project, "RidgepoleEventDetails").getProperties();
  const elementRows = elementEvents.map((event) => [code(event.name), describeType(event.type), summary(event)]);
  const lotRows = declaration(project, "Lot", "on").getAllSignatures().map(lotEventRow);
  return paragraphs(
    "## The element's events",
    `${link("RidgepoleElement")} sends these, and they all bubble. Listen with ` +
      "`element.addEventListener(name, (event) => event.detail)`.",
    table(["Event", "Its `detail`", "When it is sent"], elementRows),
    "## A lot's events",
    `Listen with ${link("Lot.on")}. These need no element, so they work in Node too.`,
    table(["Event", "Its listener gets", "When it is sent"], lotRows),
  );
}

/** @param {SignatureReflection} signature one overload of `on(event, listener)` */
function lotEventRow(signature) {
  const [event, listener] = (signature.parameters ?? []).map(({ type }) => type);
  if (event?.type !== "literal" || listener?.type !== "reflection")
    throw new Error("Each overload of Lot.on must name one event");
  const detail = listener.declaration.signatures?.[0]?.parameters?.[0];
  return [code(String(event.value)), describeType(detail?.type), summary(signature)];
}
