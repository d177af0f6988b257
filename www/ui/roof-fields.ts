// How the inspector lays out a roof's rows.
import { html, nothing } from "lit-html";
import { word } from "../api/phrase.js";
import type { Entity, Material, OutlineEdge, RoofFace, Side } from "../api/types.js";
import { facing } from "./compass.js";
import { button, flagField, isBlank, section } from "./controls.js";
import type { EntityForm } from "./entity-form.js";

const SIDES: Side[] = ["front", "back", "left", "right"];
const WALLS: Record<Side, { wall: string; material: string }> = {
  front: { wall: word("Front wall"), material: word("Front wall material") },
  back: { wall: word("Back wall"), material: word("Back wall material") },
  left: { wall: word("Left wall"), material: word("Left wall material") },
  right: { wall: word("Right wall"), material: word("Right wall material") },
};
/** More edges than this are set by their handles alone. */
const LISTED_EDGES = 40;
const TURN_RIDGE = word("Turn the ridge, keep the footprint");

export function roofFields(form: EntityForm, roof: Entity<"roof">): unknown[] {
  const { t } = form.session;
  const wall = (side: Side): unknown[] => {
    const label = t(WALLS[side].wall);
    const isOn = roof.walls.includes(side);
    const others = roof.walls.filter((other) => other !== side);
    return [
      form.unlessLocked(
        "walls",
        flagField(label, isOn, (on) => form.set(label, { walls: on ? [...others, side] : others })),
      ),
      isOn ? groupField(form, `wall-${side}`, t(WALLS[side].material), roof.wallMaterial) : nothing,
    ];
  };
  const turnRidge = (): void => form.attempt(t("Turn the ridge"), () => form.adjust("turnRidge"));
  return [
    form.field("kind"),
    form.session.viewer.offers().turnRidge ? button(t(TURN_RIDGE), turnRidge) : nothing,
    form.field("width", (width: number, gesture) => form.adjust({ width }, gesture)),
    form.field("depth", (depth: number, gesture) => form.adjust({ depth }, gesture)),
    form.field("height"),
    form.field("pitch"),
    form.fieldsWithin("parameters"),
    overhangFields(form),
    makeupFields(form, roof, SIDES.map(wall)),
    section(t("Each side"), [SIDES.map((side) => form.field(side)), form.fieldsWithin("overhang")]),
  ];
}

export function autoRoofFields(form: EntityForm, roof: Entity<"auto-roof">): unknown[] {
  const { session } = form;
  const { t } = session;
  const pitchRow = form.rowAt("edges.pitch");
  const edgeFields = (edge: OutlineEdge, index: number): unknown => {
    const place = { number: index + 1, direction: t(facing(edge.azimuth).within) };
    const gableLabel = t("Gable {number}, {direction}", place);
    const light = (isLit: boolean): void =>
      session.set({ highlight: { faces: isLit ? [{ roof: roof.id, face: edge.face }] : [] } });
    const setGable = (gable: boolean): void => form.attempt(gableLabel, () => form.adjust({ edge: { index, gable } }));
    const setPitch = (pitch: number, gesture?: string): void => form.adjust({ edge: { index, pitch } }, gesture);
    const pitch =
      pitchRow && !edge.gable
        ? form.row({ ...pitchRow, shownLabel: t("Pitch {number}, {direction}", place), number: edge.pitch }, setPitch)
        : nothing;
    const fields = [form.unlessLocked("edges", flagField(gableLabel, edge.gable, setGable)), pitch];
    if (isBlank(fields)) return nothing;
    return html`<div @pointerenter=${() => light(true)} @pointerleave=${() => light(false)}>${fields}</div>`;
  };
  return [
    form.field("shape"),
    form.rows(form.inspection.rows.filter((row) => row.path === "direction")),
    form.field("pitch"),
    overhangFields(form),
    makeupFields(form, roof, [form.field("open")]),
    section(t("Edges"), session.lot.roofEdges(roof.id).slice(0, LISTED_EDGES).map(edgeFields)),
  ];
}

/** Someone who measures to the faces of walls would take the overhang to be from there too. */
function overhangFields(form: EntityForm): unknown[] {
  const { ruler, t } = form.session;
  const field = form.field("overhang");
  if (isBlank(field) || ruler.faces === "centre") return [field];
  const note = t("The overhang is from the centre of the wall. To have it from the outer face, add half the wall.");
  return [field, html`<p class="note">${note}</p>`];
}

/** The paint of one mesh group. */
function groupField(form: EntityForm, group: string, shownLabel: string, otherwise: Material): unknown {
  const row = form.rowAt("material");
  return row ? form.row({ ...row, path: `paint.${group}`, shownLabel, material: otherwise }) : nothing;
}

function makeupFields(form: EntityForm, roof: Entity<"roof" | "auto-roof">, walls: unknown[]): unknown[] {
  const { t } = form.session;
  // The report has its dormers' slopes too, and a slope that is cut in two twice.
  const own = form.session.lot.roofReport(roof.id).faces.filter((face) => face.roof === roof.id);
  const slopes = [...new Map(own.map((face) => [face.face, face])).values()];
  const slope = ({ face, azimuth }: RoofFace): unknown => {
    const alike = slopes.filter((other) => facing(other.azimuth) === facing(azimuth));
    const number = alike.length > 1 ? ` ${alike.findIndex((other) => other.face === face) + 1}` : "";
    return groupField(form, `slope-${face}`, t(facing(azimuth).slope) + number, roof.material);
  };
  return [
    form.field("curve"),
    form.field("flare"),
    form.field("knee"),
    form.field("material", form.paint),
    form.rows(form.inspection.rows.filter((row) => row.section !== null)),
    section(t("Slab and slopes"), [
      form.field("thickness"),
      form.field("trimMaterial"),
      slopes.slice(0, LISTED_EDGES).map(slope),
    ]),
    section(t("Supporting walls"), [
      form.field("wallThickness"),
      form.field("parapet"),
      form.field("wallMaterial", (wallMaterial: Material, gesture) => form.adjust({ wallMaterial }, gesture)),
      walls,
    ]),
  ];
}
