// How the inspector lays out a roof's rows.
import { type TemplateResult, html, nothing } from "lit-html";
import type { Entity, Material, OutlineEdge, RoofFace, Side } from "../api/types.js";
import { compass, titled } from "../api/words.js";
import { button, flagField, section } from "./controls.js";
import type { EntityForm } from "./entity-form.js";

const SIDES: Side[] = ["front", "back", "left", "right"];
/** More edges than this are set by their handles alone. */
const LISTED_EDGES = 40;
const TURN_RIDGE = "Turn the ridge, keep the footprint";

export function roofFields(form: EntityForm, roof: Entity<"roof">): unknown[] {
  const wall = (side: Side): unknown[] => {
    const label = `${titled(side)} wall`;
    const isOn = roof.walls.includes(side);
    const others = roof.walls.filter((other) => other !== side);
    return [
      flagField(label, isOn, (on) => form.set(label, { walls: on ? [...others, side] : others })),
      isOn ? groupField(form, `wall-${side}`, `${label} material`, roof.wallMaterial) : nothing,
    ];
  };
  const turnRidge = (): void => form.attempt("Turn the ridge", () => form.adjust("turnRidge"));
  return [
    form.field("kind"),
    form.session.viewer.offers().turnRidge ? button(TURN_RIDGE, turnRidge) : nothing,
    form.field("width", (width: number, gesture) => form.adjust({ width }, gesture)),
    form.field("depth", (depth: number, gesture) => form.adjust({ depth }, gesture)),
    form.field("height"),
    form.field("pitch"),
    form.fieldsWithin("parameters"),
    form.field("overhang"),
    makeupFields(form, roof, SIDES.map(wall)),
    section("Each side", [SIDES.map((side) => form.field(side)), form.fieldsWithin("overhang")]),
  ];
}

export function autoRoofFields(form: EntityForm, roof: Entity<"auto-roof">): unknown[] {
  const { session } = form;
  const pitchRow = form.rowAt("edges.pitch");
  const edgeFields = (edge: OutlineEdge, index: number): TemplateResult => {
    const name = `${index + 1}, ${compass(edge.azimuth)}`;
    const light = (isLit: boolean): void =>
      session.set({ highlight: { faces: isLit ? [{ roof: roof.id, face: edge.face }] : [] } });
    const setGable = (gable: boolean): void =>
      form.attempt(`Gable ${name}`, () => form.adjust({ edge: { index, gable } }));
    const setPitch = (pitch: number, gesture?: string): void => form.adjust({ edge: { index, pitch } }, gesture);
    const pitch =
      pitchRow && !edge.gable
        ? form.row({ ...pitchRow, label: `Pitch ${name}`, number: edge.pitch }, setPitch)
        : nothing;
    return html`<div @pointerenter=${() => light(true)} @pointerleave=${() => light(false)}>
      ${flagField(`Gable ${name}`, edge.gable, setGable)}${pitch}
    </div>`;
  };
  return [
    form.field("shape"),
    form.rows(form.inspection.rows.filter((row) => row.path === "azimuth")),
    form.field("pitch"),
    form.field("overhang"),
    makeupFields(form, roof, [form.field("open")]),
    section("Edges", session.lot.roofEdges(roof.id).slice(0, LISTED_EDGES).map(edgeFields)),
  ];
}

/** The paint of one mesh group. */
function groupField(form: EntityForm, group: string, label: string, otherwise: Material): unknown {
  const row = form.rowAt("material");
  return row ? form.row({ ...row, path: `paint.${group}`, label, material: otherwise }) : nothing;
}

function makeupFields(form: EntityForm, roof: Entity<"roof" | "auto-roof">, walls: unknown[]): unknown[] {
  // The report has its dormers' slopes too, and a slope that is cut in two twice.
  const own = form.session.lot.roofReport(roof.id).faces.filter((face) => face.roof === roof.id);
  const slopes = [...new Map(own.map((face) => [face.face, face])).values()];
  const slope = ({ face, azimuth }: RoofFace): unknown => {
    const alike = slopes.filter((other) => compass(other.azimuth) === compass(azimuth));
    const number = alike.length > 1 ? ` ${alike.findIndex((other) => other.face === face) + 1}` : "";
    return groupField(form, `slope-${face}`, `${titled(compass(azimuth))} slope${number}`, roof.material);
  };
  return [
    form.field("curve"),
    form.field("flare"),
    form.field("knee"),
    form.field("material", form.paint),
    form.rows(form.inspection.rows.filter((row) => row.section !== null)),
    section("Slab and slopes", [
      form.field("thickness"),
      form.field("trimMaterial"),
      slopes.slice(0, LISTED_EDGES).map(slope),
    ]),
    section("Supporting walls", [
      form.field("wallThickness"),
      form.field("parapet"),
      form.field("wallMaterial", (wallMaterial: Material, gesture) => form.adjust({ wallMaterial }, gesture)),
      walls,
    ]),
  ];
}
