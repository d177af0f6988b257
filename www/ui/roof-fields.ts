// The inspector's fields for roofs.
import { type TemplateResult, html, nothing } from "lit-html";
import type { OutlineEdge, Entity, RoofEdgeSetting, Side } from "../api/types.js";
import { compass, titled } from "../api/words.js";
import { button, flagField, section } from "./controls.js";
import type { Form } from "./form.js";
import { materialField } from "./palette.js";

const SIDES: Side[] = ["front", "back", "left", "right"];
/** More edges than this are set by their handles alone. */
const LISTED_EDGES = 40;

export function roofFields(form: Form, roof: Entity<"roof">): unknown[] {
  const { lot } = form.session;
  const kinds = lot.roofKinds();
  const kind = kinds.find(({ name }) => name === roof.kind);
  const rise = lot.roofRise(roof.id);
  const wall = (side: Side): unknown[] => {
    const isOn = roof.walls.includes(side);
    const toggle = (): void =>
      form.set("walls", isOn ? roof.walls.filter((other) => other !== side) : [...roof.walls, side]);
    return [
      flagField(`${titled(side)} wall`, isOn, toggle),
      isOn ? form.material(`${titled(side)} wall material`, `paint.wall-${side}`, roof.wallMaterial) : nothing,
    ];
  };
  /** The far side moves, and the near one only when it must. */
  const span = (label: string, near: Side, far: Side): TemplateResult =>
    form.number(label, far, 0.5, "length", roof[near] + roof[far], (value, gesture) => {
      const kept = Math.min(roof[near], value as number);
      form.commit({ [near]: kept, [far]: (value as number) - kept }, gesture);
    });
  return [
    form.choice(
      "Kind",
      "kind",
      kinds.map(({ name }) => name),
    ),
    button("Turn the ridge, keep the footprint", () =>
      form.commit({ yaw: roof.yaw + 90, front: roof.right, right: roof.back, back: roof.left, left: roof.front }),
    ),
    span("Width", "left", "right"),
    span("Depth", "front", "back"),
    Object.keys(kind?.profiles ?? {}).length === 0
      ? nothing
      : [
          form.number("Height", "height", 0.1, "length", rise.height),
          form.number("Pitch", "pitch", 1, "°", rise.pitch),
        ],
    Object.keys(roof.parameters).map((name) => form.number(titled(name), `parameters.${name}`, 0.01)),
    form.number("Overhang", "overhang", 0.05, "length", Math.max(...Object.values(roof.overhang))),
    buildFields(form, roof, SIDES.map(wall)),
    section("Each side", [
      SIDES.map((side) => form.length(titled(side), side, 0.5)),
      kind?.run === "hip" ? nothing : SIDES.map((side) => form.length(`Overhang ${side}`, `overhang.${side}`)),
    ]),
  ];
}

export function autoRoofFields(form: Form, roof: Entity<"auto-roof">): unknown[] {
  const edges = form.session.lot.roofEdges(roof.id);
  const say = (edge: OutlineEdge, change: Partial<RoofEdgeSetting>, gesture?: string): void => {
    const all = edges.map((other) => ({
      at: other.at,
      gable: other.gable,
      pitch: other.pitch,
      ...(other === edge && change),
    }));
    const differing = all.map(({ at, gable, pitch }) => ({
      at,
      gable: gable || undefined,
      pitch: pitch === roof.pitch ? undefined : pitch,
    }));
    form.set(
      "edges",
      differing.filter(({ gable, pitch }) => gable || pitch),
      gesture,
    );
  };
  const row = (edge: OutlineEdge, index: number): TemplateResult => {
    const name = `${index + 1}, ${compass(edge.azimuth)}`;
    const light = (isLit: boolean): void =>
      form.session.set("highlight", { faces: isLit ? [{ roof: roof.id, face: edge.face }] : [] });
    const pitch = form.number(`Pitch ${name}`, "", 1, "°", edge.pitch, (value, gesture) =>
      say(edge, { pitch: value as number }, gesture),
    );
    return html`<div @pointerenter=${() => light(true)} @pointerleave=${() => light(false)}>
      ${flagField(`Gable ${name}`, edge.gable, (gable) => say(edge, { gable }))}${edge.gable ? nothing : pitch}
    </div>`;
  };
  return [
    form.angle("Pitch", "pitch"),
    form.length("Overhang", "overhang"),
    buildFields(form, roof, []),
    section("Edges", edges.slice(0, LISTED_EDGES).map(row)),
  ];
}

function buildFields(form: Form, roof: Entity<"roof" | "auto-roof">, walls: unknown[]): unknown[] {
  const faces = new Map(
    form.session.lot
      .roofReport(roof.id)
      .faces.filter((face) => face.roof === roof.id)
      .map((face) => [face.face, face]),
  );
  const slope = ({ face, azimuth }: { face: number; azimuth: number | null }): TemplateResult =>
    form.material(`${titled(compass(azimuth))} slope`, `paint.slope-${face}`, roof.material);
  /** A material for the whole also replaces those of its parts. */
  const whole = (label: string, path: "material" | "wallMaterial", prefix: string): TemplateResult =>
    materialField(label, roof[path], (material, gesture) => {
      form.commit(
        {
          [path]: material,
          paint: Object.fromEntries(Object.entries(roof.paint).filter(([group]) => !group.startsWith(prefix))),
        },
        gesture,
      );
    });
  return [
    form.length("Knee wall", "knee", 0.1),
    whole("Material", "material", "slope"),
    section("Slab and slopes", [
      form.length("Thickness", "thickness", 0.01),
      form.material("Trim", "trimMaterial"),
      [...faces.values()].slice(0, LISTED_EDGES).map(slope),
    ]),
    section("Supporting walls", [
      form.length("Wall thickness", "wallThickness", 0.01),
      form.length("Parapet", "parapet"),
      whole("Wall material", "wallMaterial", "wall"),
      walls,
    ]),
  ];
}
