// The fields for how the user measures.
import type { TemplateResult } from "lit-html";
import { word } from "../api/phrase.js";
import type { MeasureTo } from "../api/types.js";
import { FACES, FOOT } from "../api/words.js";
import { choiceField, unitsField } from "./controls.js";
import type { Session } from "./session.js";
import { INCH, formatLength } from "./units.js";

const FACES_NAMES: Record<MeasureTo, string> = {
  centre: word("Centre lines"),
  outer: word("Outer faces"),
  inner: word("Inner faces"),
};
const TO_FACES: Record<"length" | "area", Record<MeasureTo, string>> = {
  length: {
    centre: word("Length, centre lines"),
    outer: word("Length, outer faces"),
    inner: word("Length, inner faces"),
  },
  area: { centre: word("Area, centre lines"), outer: word("Area, outer faces"), inner: word("Area, inner faces") },
};
const STEPS = {
  metric: [1, 0.5, 0.25, 0.1, 0.05, 0.01],
  imperial: [2 * FOOT, 6 * INCH, 4 * INCH, INCH, INCH / 2],
};
const USUAL_STEP = "usual";

/** A label that says which faces its figure is taken to. */
export function toFaces({ ruler, t }: Session, figure: keyof typeof TO_FACES): string {
  return t(TO_FACES[figure][ruler.faces]);
}

export function facesField(session: Session): TemplateResult {
  const choose = (faces: string): void => session.measureBy({ faces: faces as MeasureTo });
  const nameOf = (faces: string): string => session.t(FACES_NAMES[faces as MeasureTo]);
  return choiceField(session.t("Measure to"), session.ruler.faces, FACES, choose, nameOf);
}

function stepField(session: Session): TemplateResult {
  const { step, units } = session.ruler;
  const steps = new Set([USUAL_STEP, ...[...STEPS[units], step ?? []].flat().map(String)]);
  const usual = units === "metric" ? session.t("The tiles") : session.t("Whole feet");
  const nameOf = (choice: string): string => (choice === USUAL_STEP ? usual : formatLength(Number(choice), session, 3));
  const choose = (choice: string): void => session.measureBy({ step: choice === USUAL_STEP ? null : Number(choice) });
  return choiceField(session.t("Snap to"), String(step ?? USUAL_STEP), [...steps], choose, nameOf);
}

export function rulerFields(session: Session): TemplateResult[] {
  if (!session.shows("units")) return [];
  return [unitsField(session), stepField(session), facesField(session)];
}
