// What can be set for a tool before it is used.
import { nothing } from "lit-html";
import { maskFromPng } from "../api/helpers.js";
import { DOORS, WINDOWS, DORMERS, COLUMNS, TURNS } from "./choices.js";
import { button, choiceField, flagField, section } from "./controls.js";
import { chooseFile } from "./disk.js";
import { Form } from "./form.js";
import { importHeightMap } from "./open.js";
import { palette, stylePicker } from "./palette.js";
import type { Session } from "./session.js";

export function toolOptions(session: Session): unknown[] {
  const { current: tool, settings } = session.tools;
  const own = new Form(session, settings, (fields) => session.tools.take(tool.name, fields));
  const spec = new Form(session, settings.spec ?? {}, (fields) => session.tools.take(tool.name, { spec: fields }));
  const has = (form: Form, path: string, field: () => unknown): unknown =>
    form.get(path) === undefined ? nothing : field();
  const lift = has(own, "lift", () => own.length("Raise off the ground", "lift", 0.1));
  const paints = (family: "wall" | "floor"): unknown =>
    palette(own.get("material"), family, (material) => own.set("material", material));
  const covering = (): unknown[] => [
    spec.length("Overhang", "overhang"),
    spec.length("Thickness", "thickness", 0.01),
    spec.material("Material", "material"),
    spec.material("Wall material", "wallMaterial"),
  ];
  switch (tool.editor) {
    case "roof":
      return [
        spec.length("Height", "height", 0.1),
        spec.length("Knee wall", "knee", 0.1),
        covering(),
        section("Size of a clicked roof", [
          ["Front", "Back", "Left", "Right"].map((side) => spec.length(side, side.toLowerCase(), 1)),
          spec.length("Wall thickness", "wallThickness", 0.01),
        ]),
      ];
    case "auto-roof":
      return [spec.angle("Pitch", "pitch"), covering()];
    case "dormer":
      return [
        spec.choice("Kind", "kind", DORMERS),
        spec.length("Width", "width", 0.1),
        spec.length("Height", "height", 0.1),
      ];
    case "wall":
    case "room":
      if (own.get("erase")) return [];
      return [
        has(spec, "thickness", () => spec.length("Thickness", "thickness", 0.01)),
        spec.number("Height", "height", 0.1, "length", spec.get("height") ?? session.lot.settings().storeyHeight),
        spec.material("Material", "material"),
        lift,
      ];
    case "opening":
      return [
        spec.choice("Design", "design", tool.name === "door" ? DOORS : WINDOWS),
        flagField("A size of my own", spec.get("width") !== undefined, (isOwn) =>
          spec.commit({ width: isOwn ? 0.8 : undefined, height: isOwn ? (tool.name === "door" ? 2 : 0.8) : undefined }),
        ),
        has(spec, "width", () => [spec.length("Width", "width"), spec.length("Height", "height")]),
      ];
    case "stairs":
      return [
        spec.length("Width", "width", 0.1),
        ["l", "u"].includes(spec.get("kind")) ? spec.choice("Turn", "turn", TURNS) : nothing,
        spec.flag("Railing", "railing"),
        spec.material("Material", "material"),
      ];
    case "column":
      return [
        spec.choice("Kind", "kind", COLUMNS),
        spec.length("Width", "width", 0.02),
        spec.material("Material", "material"),
      ];
    case "paint":
      return [paints("wall"), own.flag("Whole room, outside or roof", "fill")];
    case "floor":
      return [
        paints("floor"),
        own.choice("Brush", "shape", ["square", "circle", "diamond"]),
        own.number("Brush size", "size", 0.5),
        lift,
        own.flag("Whole room", "fill"),
        own.flag("Remove", "erase"),
      ];
    case "building":
      return [
        stylePicker(session.lot.styleDefinitions(), spec.get("style"), (style) => spec.set("style", style)),
        own.number("Storeys", "storeys", 1),
        spec.length("Bay width", "segment", 0.1),
        own.flag("Smooth outline", "smooth"),
      ];
    case "style":
      return [stylePicker(session.lot.styleDefinitions(), own.get("style"), (style) => own.set("style", style))];
    case "shape":
    case "poly-shape":
      return [spec.material("Material", "material")];
    case "sculpt":
      return brushOptions(session, spec);
    default:
      return [];
  }
}

function brushOptions(session: Session, brush: Form): unknown[] {
  const [operation, mask] = [brush.get<string>("operation"), brush.get<unknown>("mask")];
  const chooseImage = (use: (file: File) => Promise<void>): void =>
    chooseFile(".png", (file) => session.attempt(() => use(file)));
  const pickMask = (name: string): void => {
    if (name === "a PNG file") chooseImage(async (file) => brush.set("mask", maskFromPng(await file.arrayBuffer())));
    else brush.set("mask", name === "none" ? null : name);
  };
  /** A field that is there only while its switch is on. */
  const optional = (label: string, path: string, usual: number, field: () => unknown): unknown[] => {
    const isOn = typeof brush.get(path) === "number";
    return [flagField(label, isOn, (on) => brush.set(path, on ? usual : null)), isOn ? field() : nothing];
  };
  const map = new Form(session, { high: 10, ...session.tools.settings }, (fields) =>
    session.tools.take(session.tools.current.name, fields),
  );
  return [
    brush.length("Radius", "radius", 0.5),
    brush.length("Strength", "strength", 0.005),
    brush.number("Falloff", "falloff", 0.05),
    brush.choice("Shape", "shape", ["round", "square", "diamond"]),
    choiceField(
      "Mask",
      typeof mask === "string" ? mask : mask ? "a PNG file" : "none",
      ["none", "rocky", "ridge", "crater", "dunes", "a PNG file"],
      pickMask,
    ),
    operation === "stamp" ? brush.length("Stamp height", "stampHeight", 0.1) : nothing,
    ["stamp", "flatten"].includes(operation)
      ? optional("To a given height", "target", 0, () => brush.length("Target height", "target", 0.1))
      : nothing,
    section("Turning and pace", [
      brush.choice("Turn", "turn", ["fixed", "along", "random"]),
      brush.angle("Angle", "angle", 5),
      brush.get("turn") === "random"
        ? [brush.angle("Range", "angleRange", 5), brush.number("Seed", "seed", 1, undefined, brush.get("seed") ?? 0)]
        : nothing,
      optional("Step by distance", "spacing", 0.25, () => brush.number("Spacing", "spacing", 0.05)),
      typeof brush.get("spacing") === "number" ? nothing : brush.number("Steps a second", "rate", 5),
    ]),
    section("Height map", [
      map.length("Height of white", "high", 1),
      button("Import a grey PNG", () =>
        chooseImage((file) => importHeightMap(session, file, { isMeant: true, range: { high: map.get("high") } })),
      ),
    ]),
  ];
}
