// Draws the rows that the core declares, over the object that holds their values.
import { type TemplateResult, nothing } from "lit-html";
import { maskFromPng } from "../api/helpers.js";
import type { Material, Point } from "../api/types.js";
import { FOOT, rounded } from "../api/words.js";
import type { Row } from "../wasm/ridgepole.js";
import { button, choiceField, flagField, numberField, section, textField } from "./controls.js";
import { chooseFile } from "./disk.js";
import { importHeightMap } from "./open.js";
import { materialField, palette, stylePicker } from "./palette.js";
import { type Values, valueAt } from "./paths.js";
import type { Session } from "./session.js";
import { choosePicture } from "./tracing.js";
import { type Reading, readAngle, readLength, readNumber } from "./typed.js";
import { INCH, formatAngle, formatLength, formatPitch } from "./units.js";

/** Stores a control's new value. `gesture` is the same for all the values of one scrub. */
export type Store<Value = never> = (value: Value, gesture?: string) => void;

const NO_MASK = "none";
const OWN_MASK = "a PNG file";

/** Splits rows into runs of neighbours that have the same key. */
function runsOf(rows: Row[], keyOf: (row: Row) => unknown): [Row, ...Row[]][] {
  const runs: [Row, ...Row[]][] = [];
  for (const row of rows) {
    const last = runs.at(-1);
    if (last && keyOf(last[0]) === keyOf(row)) last.push(row);
    else runs.push([row]);
  }
  return runs;
}

export class Form {
  /** `save` gets new values by their paths. */
  constructor(
    readonly session: Session,
    readonly values: object,
    readonly save: Store<Values>,
  ) {}

  /** A refusal is shown under the control's label, and the fields go back to what is stored. */
  attempt(label: string, edit: () => unknown): void {
    this.session.shell.dismiss();
    this.session.attempt(edit, label);
    this.session.shell.update();
  }

  set(label: string, changes: Values): void {
    this.attempt(label, () => this.save(changes));
  }

  /** Rows in their sections and under their switches. `stores` has those that do more than set their path. */
  rows(rows: Row[], stores: Record<string, Store> = {}): unknown[] {
    const switched = (run: [Row, ...Row[]]): unknown[] => {
      const controls = (): unknown[] => run.map((row) => this.row(row, stores[row.path]));
      const shared = run[0].switch;
      if (!shared) return controls();
      const turn = (isOn: boolean): void =>
        this.set(shared.label, Object.fromEntries(run.map((row) => [row.path, isOn ? row.switch?.value : undefined])));
      return [flagField(shared.label, shared.isOn, turn), shared.isOn ? controls() : nothing];
    };
    return runsOf(rows, (row) => row.section).map((run) => {
      const content = runsOf(run, (row) => row.switch?.label).map(switched);
      return run[0].section ? section(run[0].section, content) : content;
    });
  }

  row(row: Row, own?: Store): unknown {
    const { label, path, control } = row;
    const store = (own ?? ((value, gesture) => this.save({ [path]: value }, gesture))) as Store<unknown>;
    const change: Store<unknown> = (value, gesture) => this.attempt(label, () => store(value, gesture));
    const value = valueAt(this.values, path);
    switch (control) {
      case "none":
        return nothing;
      case "length":
      case "angle":
      case "number":
        // A tilt or the like is left out while it is 0.
        return this.#number(row, row.number ?? (value as number | undefined) ?? 0, change);
      case "point":
        return this.#point(row, value as Point, store);
      case "flag":
        return flagField(label, value === true, change);
      case "choice":
        // A field that has its usual value may be left out, and that value is listed first.
        return choiceField(label, (value ?? row.choices[0]) as string, row.choices, change);
      case "material":
        return materialField(label, (value ?? row.material ?? "") as Material, change);
      case "wallPalette":
        return palette(value as Material, "wall", change);
      case "floorPalette":
        return palette(value as Material, "floor", change);
      case "style":
        return stylePicker(this.session.lot.styleDefinitions(), value as string | null, change);
      case "catalogue":
        return this.session.tools.catalogue.picker(value as string, change);
      case "plants":
        return this.session.tools.catalogue.mixer(value as string[], change);
      case "mask":
        return this.#mask(row, value, change);
      case "picture":
        return button("Choose a picture", () => choosePicture(this.session));
      case "heightMap":
        return this.#heightMap(row, value as number);
    }
  }

  name(): TemplateResult {
    const name = valueAt(this.values, "name") as string | undefined;
    return textField("Name", name ?? "", (typed) => this.set("Name", { name: typed || null }));
  }

  #number({ label, step, control, path }: Row, value: number, store: Store<number>): TemplateResult {
    const { units } = this.session;
    const change = (typed: Reading, gesture?: string): void => {
      if (typeof typed === "number") store(typed, gesture);
      else this.session.shell.misread(label, typed);
    };
    const field = { label, value, step, change };
    if (control === "number") return numberField({ ...field, text: rounded(value, 2), read: readNumber });
    if (control === "angle") {
      const text = path.endsWith("pitch") ? formatPitch(value, units) : formatAngle(value);
      return numberField({ ...field, text, read: readAngle });
    }
    const stepInUnits = units === "metric" ? step : step < 0.5 ? INCH : FOOT;
    const read = (typed: string): Reading => readLength(typed, units);
    return numberField({ ...field, step: stepInUnits, text: formatLength(value, units, 3), read });
  }

  #point(row: Row, point: Point, store: Store<Point>): unknown[] {
    const [x, z] = point;
    const axis = (name: string, index: number, moved: (value: number) => Point): unknown => {
      const own: Row = { ...row, control: "length", label: `${row.label} ${name}`, path: `${row.path}.${index}` };
      return this.row(own, (value: number, gesture) => store(moved(value), gesture));
    };
    return [axis("x", 0, (value) => [value, z]), axis("z", 1, (value) => [x, value])];
  }

  #mask({ label, choices }: Row, mask: unknown, store: Store<unknown>): TemplateResult {
    const shown = typeof mask === "string" ? mask : mask ? OWN_MASK : NO_MASK;
    const pick = (name: string): void => {
      if (name === OWN_MASK) this.#chooseImage(async (file) => store(maskFromPng(await file.arrayBuffer())));
      else store(name === NO_MASK ? null : name);
    };
    return choiceField(label, shown, [NO_MASK, ...choices, OWN_MASK], pick);
  }

  #heightMap(row: Row, high: number): unknown[] {
    const read = (file: File): Promise<void> => importHeightMap(this.session, file, { high });
    return [this.row({ ...row, control: "length" }), button("Import a grey PNG", () => this.#chooseImage(read))];
  }

  #chooseImage(use: (file: File) => Promise<void>): void {
    chooseFile(".png", (file) => this.session.attempt(() => use(file)));
  }
}
