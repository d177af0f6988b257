// The inspector's fields for a building.
import { html, nothing } from "lit-html";
import type { BuildingParts, Entity } from "../api/types.js";
import { CORNERS, DOORS, WINDOWS } from "./choices.js";
import { button, flagField, section, textField } from "./controls.js";
import { type Form } from "./form.js";
import { stylePicker } from "./palette.js";

export function buildingFields(form: Form, building: Entity<"building">): unknown[] {
  const { session } = form;
  const { id, storeys, parts, overrides } = building;
  const setCount = (count: unknown, gesture?: string): void =>
    form.set(
      "storeys",
      Array.from(
        { length: Math.min(Math.max(Math.round(count as number), 1), 29) },
        (_, index) => storeys[index] ?? storeys.at(-1),
      ),
      gesture,
    );
  return [
    stylePicker(session.lot.styleDefinitions(), building.style, (style) => form.set("style", style)),
    flagField("Pick the parts myself", parts !== undefined, (isOwn) =>
      form.set("style", isOwn ? null : session.lot.styles()[0]),
    ),
    parts ? partFields(form, building, parts) : nothing,
    form.number("Storeys", "", 1, undefined, storeys.length, setCount),
    form.length("Storey height", "storeyHeight", 0.1),
    form.length("Bay width", "segment", 0.1),
    flagField(
      "Smooth outline",
      storeys.some(({ smooth }) => smooth),
      (smooth) =>
        form.set(
          "storeys",
          storeys.map(({ rings }) => ({ rings, smooth })),
        ),
    ),
    storeys.some(({ rings }) => rings.length > 1)
      ? button("Close the courtyards", () =>
          form.set(
            "storeys",
            storeys.map(({ rings, smooth }) => ({ rings: rings.slice(0, 1), smooth })),
          ),
        )
      : nothing,
    Object.keys(overrides).length > 0
      ? button("Use only the style's roof and walls", () => form.set("overrides", {}))
      : nothing,
    html`<p class="note">
      ${building.roofAssumed ? "The data did not describe this roof. " : ""}Go up a level to reshape the storeys from
      there up.
    </p>`,
    button("Make editable", () => session.attempt(() => session.lot.makeEditable(id))),
  ];
}

function partFields(form: Form, building: Entity<"building">, parts: BuildingParts): unknown[] {
  const { session } = form;
  const storey = (_: unknown, index: number): unknown => {
    const at = `parts.storeys.${index}`;
    return section(index === parts.storeys.length - 1 ? `Storey ${index + 1} and up` : `Storey ${index + 1}`, [
      form.material("Wall", `${at}.wall`),
      form.choice("Window", `${at}.window`, WINDOWS),
      form.material("Window material", `${at}.windowMaterial`),
      form.choice("Door", `${at}.door`, DOORS),
      form.material("Door material", `${at}.doorMaterial`),
      form.material("Floor", `${at}.floor`),
      form.material("Trim", `${at}.trim`),
    ]);
  };
  const saveAs = (name: string): void =>
    session.attempt(() =>
      session.lot.transaction(() => {
        session.lot.defineStyle({ name, parts });
        session.lot.update(building.id, { style: name });
      }),
    );
  return [
    parts.storeys.map(storey),
    parts.storeys.length < building.storeys.length
      ? button("Give the next storey its own parts", () =>
          form.set("parts.storeys", [...parts.storeys, parts.storeys.at(-1)]),
        )
      : nothing,
    section("Roof and corners", [
      form.choice("Roof", "parts.roof.shape", ["hip", "gable", "shed", "flat"]),
      form.angle("Pitch", "parts.roof.pitch"),
      form.length("Overhang", "parts.roof.overhang"),
      form.material("Roof material", "parts.roof.material"),
      form.choice("Corners", "parts.corners", CORNERS),
    ]),
    textField("Save as a style named", "", saveAs),
  ];
}
