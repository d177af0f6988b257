// The fields of whatever is selected.
import { type TemplateResult, html, nothing } from "lit-html";
import { Copy, RotateCcw, RotateCw, Trash2 } from "lucide";
import type { Entity, Point, ShapeKind } from "../api/types.js";
import { describe, titled } from "../api/words.js";
import { buildingFields } from "./building-fields.js";
import { CORNERS, DOORS, SHAPES, WINDOWS, DORMERS, COLUMNS, TURNS } from "./choices.js";
import { button, choiceField, section } from "./controls.js";
import { Form, type Values } from "./form.js";
import { materialField } from "./palette.js";
import { autoRoofFields, roofFields } from "./roof-fields.js";
import type { Session } from "./session.js";
import { formatArea } from "./units.js";

/** The numbers that each kind of shape uses, under its own words. */
const SHAPE_WORDS: Partial<Record<ShapeKind, Record<string, string>>> = {
  plane: { steps: "Cells per side" },
  cylinder: { sides: "Sides" },
  cone: { sides: "Sides" },
  sphere: { sides: "Sides", steps: "Bands" },
  capsule: { sides: "Sides", steps: "Bands per cap" },
  torus: { sides: "Sides", steps: "Steps round the tube", inner: "Tube ratio" },
  stairs: { steps: "Steps" },
  arch: { sides: "Curve segments", thickness: "Wall above", inner: "Opening share" },
  "door-frame": { thickness: "Wall above", inner: "Opening share" },
  pipe: { sides: "Sides", inner: "Bore ratio" },
};

export function inspector(session: Session): { title: string; content: unknown } | undefined {
  const { ids, room } = session.status.selection;
  if (room) return roomPanel(session, ...room);
  const [id] = ids;
  if (session.isReadOnly) return undefined;
  if (id === undefined) return hiddenPanel(session);
  const actions = html`<div class="actions">
    ${button("Turn left", () => session.set("rotate", -45), { icon: RotateCcw, bare: true })}
    ${button("Turn right", () => session.set("rotate", 45), { icon: RotateCw, bare: true })}
    ${button("Duplicate", () => session.set("duplicate"), { icon: Copy, bare: true })}
    ${button("Delete", () => session.set("delete"), { icon: Trash2, bare: true })}
  </div>`;
  if (ids.length > 1) return { title: `${ids.length} things`, content: actions };
  const entity = session.lot.get(id);
  const save = (fields: Values, merge?: string): void =>
    session.lot.transaction(() => session.lot.update(id, fields), { merge: merge && `${merge} ${id}` });
  const form = new Form(session, entity, save);
  const problem = entity.problem
    ? html`<p class="problem">${entity.hidden ? "Hidden: " : ""}${entity.problem}.</p>`
    : nothing;
  return {
    title: describe(entity),
    content: [actions, problem, fieldsOf(form, entity), section("Place", [placeOf(form, entity), form.name()])],
  };
}

/** What is not drawn cannot be clicked, so it is listed. */
function hiddenPanel(session: Session): { title: string; content: unknown } | undefined {
  const hidden = session.lot.problems().filter((problem) => problem.hidden);
  const item = ({ id, message }: (typeof hidden)[number]): TemplateResult =>
    button(`${describe(session.lot.get(id))}: ${message}`, () => session.set("selection", [id]));
  return hidden.length > 0 ? { title: "Kept, but not built", content: hidden.slice(0, 20).map(item) } : undefined;
}

function placeOf(form: Form, entity: Entity): unknown[] {
  const hasStorey = "level" in entity && "base" in entity;
  return [
    "at" in entity ? form.point("Position", "at") : nothing,
    entity.type === "wall" ? [form.point("Start", "from"), form.point("End", "to")] : nothing,
    "yaw" in entity ? form.angle("Yaw", "yaw", entity.type === "shape" ? 5 : 45) : nothing,
    hasStorey ? form.number("Level", "level", 1) : nothing,
    "base" in entity ? form.length("Base", "base", 0.1) : nothing,
    "elevation" in entity ? form.length("Elevation", "elevation", 0.1) : nothing,
  ];
}

function fieldsOf(form: Form, entity: Entity): unknown[] {
  const sizes = (...paths: string[]): TemplateResult[] => paths.map((path) => form.length(titled(path), path));
  const material = form.material("Material", "material");
  switch (entity.type) {
    case "roof":
      return roofFields(form, entity);
    case "auto-roof":
      return autoRoofFields(form, entity);
    case "building":
      return buildingFields(form, entity);
    case "wall": {
      const whole = materialField("Material", entity.material, (chosen, gesture) =>
        form.commit({ material: chosen, paint: [] }, gesture),
      );
      const corners = choiceField("Corners", entity.corners, CORNERS, (chosen) =>
        form.commit({ corners: chosen, trim: chosen === "none" ? null : (entity.trim ?? "paint") }),
      );
      const solid = [
        form.flag("Half wall", "half"),
        form.length("Thickness", "thickness", 0.01),
        corners,
        entity.trim ? form.material("Trim", "trim") : nothing,
      ];
      return [
        form.choice("Kind", "kind", ["wall", "railing", "fence"]),
        sizes("height"),
        whole,
        entity.kind === "wall" ? solid : nothing,
      ];
    }
    case "opening":
      return [
        form.choice("Design", "design", entity.kind === "door" ? DOORS : WINDOWS),
        sizes("width", "height", "sill"),
        material,
        form.material("Frame", "frameMaterial"),
      ];
    case "stairs":
      return [
        form.choice("Kind", "kind", ["straight", "l", "u"]),
        entity.kind === "straight" ? nothing : form.choice("Turn", "turn", TURNS),
        entity.height ? sizes("width", "height") : sizes("width"),
        form.flag("Railing", "railing"),
        material,
      ];
    case "column":
      return [form.choice("Kind", "kind", COLUMNS), sizes("width"), material];
    case "dormer":
      return [
        form.choice("Kind", "kind", DORMERS),
        sizes("width", "height"),
        form.angle("Pitch", "pitch"),
        form.choice("Window", "window", WINDOWS),
        material,
      ];
    case "skylight":
      return [sizes("width", "length"), material];
    case "chimney":
      return [sizes("width", "depth", "height"), material];
    case "poly-shape":
      return [sizes("height"), material, groupField(form, entity.material)];
    case "shape": {
      const number = ([path, label]: [string, string]): TemplateResult =>
        path === "thickness" ? form.length(label, path) : form.number(label, path, path === "inner" ? 0.02 : 1);
      const size = ["Width", "Height", "Depth"].map((label, axis) =>
        axis === 1 && entity.kind === "plane" ? nothing : form.length(label, `size.${axis}`, 0.1),
      );
      return [
        form.choice("Kind", "kind", SHAPES),
        size,
        Object.entries(SHAPE_WORDS[entity.kind] ?? {}).map(number),
        material,
        groupField(form, entity.material),
      ];
    }
  }
}

/** The material of the face group that was clicked. */
function groupField(form: Form, material: string): unknown {
  const { group } = form.session.status.selection;
  return group ? form.material(`${titled(group)} faces`, `paint.${group}`, material) : nothing;
}

function roomPanel(session: Session, level: number, at: Point): { title: string; content: unknown } | undefined {
  const room = session.lot.roomAt({ level, at });
  if (!room) return undefined;
  const form = new Form(session, room, (fields, merge) =>
    session.lot.transaction(() => session.lot.setRoom({ level, at, ...fields }), { merge }),
  );
  const roles = ["by the rule", "always", "never"];
  const attic = choiceField(
    "Attic room",
    roles[room.attic === undefined ? 0 : room.attic ? 1 : 2] ?? "",
    roles,
    (role) => form.set("attic", [null, true, false][roles.indexOf(role)]),
  );
  const area = html`<div class="field"><span>Area</span><b>${formatArea(room.area, session.units)}</b></div>`;
  return {
    title: room.name ?? (room.openAir ? "Courtyard" : room.roofRoom ? "Roof room" : "Room"),
    content: [
      area,
      session.isReadOnly
        ? nothing
        : [form.name(), form.material("Floor", "floor", "plank"), form.flag("Open air", "openAir"), attic],
    ],
  };
}
