// What can be set for a tool before it is used.
import type { Limit, Row } from "../wasm/ridgepole.js";
import { Form } from "./form.js";
import { limitOf } from "./limits.js";
import { rulerFields } from "./measuring.js";
import { storeyHeightField } from "./storey-heights.js";
import { membersAfter } from "./paths.js";
import { toolNotes } from "./reports/solar.js";
import type { Session } from "./session.js";

const PICKED_BY_PICTURE = new Set<Row["control"]>(["catalogue", "wallPalette", "floorPalette", "style"]);

/** It changes no lot. The rules of what the tool makes hold for its `spec`. */
class ToolForm extends Form {
  protected override carryOut(change: () => unknown): void {
    change();
  }

  override limit(path: string): Limit {
    if (path.startsWith("spec.")) return super.limit(path.slice("spec.".length));
    const materials = path === "material" ? this.session.viewer.brushMaterials() : [];
    if (materials.length > 0) return { choices: materials };
    return path === "style" ? limitOf(this.session, ["building"], path) : "free";
  }
}

/** They are in the menu too, but this is where they are missed. */
function measuringFields(session: Session): unknown[] {
  const { tools, status } = session;
  const group = tools.offered().find(({ name }) => name === status.tool)?.group;
  if (group === "walls") return [storeyHeightField(session, status.level), ...rulerFields(session)];
  return status.tool === "tape" ? rulerFields(session) : [];
}

/** Whether the tool in hand starts with a piece, a material or a style to pick. */
export function hasPictures({ tools }: Session): boolean {
  return tools.panel().rows.some(({ control }) => PICKED_BY_PICTURE.has(control));
}

/** In a narrow element the options are mostly folded, so their title says which piece or paint is in hand. */
export function toolTitle({ tools, shell, t }: Session): string {
  if (!shell.layout.isNarrow) return tools.label;
  const { rows, values } = tools.panel();
  const has = (...controls: Row["control"][]): boolean => rows.some(({ control }) => controls.includes(control));
  const { kind } = (values.spec ?? {}) as { kind?: string };
  if (has("catalogue") && kind) return t.titled("object", kind);
  if (!has("wallPalette", "floorPalette") || !values.material) return tools.label;
  return t("{subject}: {reason}", { subject: tools.label, reason: tools.swatches.title(values.material) });
}

export function toolOptions(session: Session): unknown[] {
  const { tools } = session;
  const { rows, values, subject } = tools.panel();
  const name = session.status.tool;
  const isCatalogue = rows.some(({ control }) => control === "catalogue");
  const stores = isCatalogue ? { "spec.kind": (kind: string) => tools.takeObject({ kind }, name) } : undefined;
  // Only what the user sets is remembered, so that the rest goes on following its default.
  const form = new ToolForm(session, subject === null ? [] : [subject], values, (changes) =>
    tools.take(name, membersAfter({}, changes), { isTyped: true }),
  );
  const notes = name === "solar-panels" ? toolNotes(session) : [];
  return [...notes, ...form.rows(rows, stores), ...measuringFields(session)];
}
