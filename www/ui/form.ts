// Draws the rows that the core declares, over the object that holds their values.
import { type TemplateResult, nothing } from "lit-html";
import { maskFromPng } from "../api/helpers.js";
import { callCore } from "../api/init.js";
import { names } from "../api/phrase.js";
import type { Material, Point } from "../api/types.js";
import { FOOT } from "../api/words.js";
import { CONSTANTS } from "../wasm/declared.js";
import type { Limit, Row } from "../wasm/ridgepole.js";
import { button, choiceField, choiceNames, flagField, numberField, section, textField } from "./controls.js";
import { chooseFile } from "./disk.js";
import { choicesIn, limitOf, narrowed, rangeIn } from "./limits.js";
import { importHeightMap } from "./open.js";
import { materialField, palette } from "./palette.js";
import { stylePicker } from "./style-picker.js";
import { type Values, valueAt } from "./paths.js";
import type { Session } from "./session.js";
import { choosePicture } from "./tracing.js";
import { type Reading, readAngle, readLength, readNumber } from "./typed.js";
import { INCH, formatAngle, formatLength, formatPitch } from "./units.js";

/** Stores a control's new value. `gesture` is the same for all the values of one scrub. */
export type Store<Value = never> = (value: Value, gesture?: string) => void;

/** A row that may have another label than the core's, which is then in the user's language already. */
export type ShownRow = Row & { shownLabel?: string };

const [NO_MASK, OWN_MASK] = names("choice", ["none", "a PNG file"]);

export function labelOf({ t }: Session, row: ShownRow): string {
  return row.shownLabel ?? (row.path.startsWith("paint.") ? t.in("part", row.label) : t(row.label));
}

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
  /** `subjects` is what rules call the things that it is about, and `save` gets new values by their paths. */
  constructor(
    readonly session: Session,
    readonly subjects: readonly string[],
    readonly values: object,
    readonly save: Store<Values>,
  ) {}

  /** A refusal is shown under the control's label, and the fields go back to what is stored. */
  attempt(label: string, edit: () => unknown): void {
    this.session.shell.dismiss();
    this.session.attempt(() => this.carryOut(edit), label);
    this.session.shell.update();
  }

  protected carryOut(edit: () => unknown): void {
    this.session.edit(edit);
  }

  limit(path: string): Limit {
    return limitOf(this.session, this.subjects, path);
  }

  /** A control that is no row, unless the field that it changes is locked. */
  unlessLocked(path: string, control: unknown): unknown {
    return this.limit(path) === "locked" ? nothing : control;
  }

  set(label: string, changes: Values): void {
    this.attempt(label, () => this.save(changes));
  }

  /** Rows in their sections and under their switches. `stores` has those that do more than set their path. */
  rows(rows: ShownRow[], stores: Record<string, Store> = {}): unknown[] {
    const { t } = this.session;
    const switched = (run: [Row, ...Row[]]): unknown[] => {
      const controls = (): unknown[] => run.map((row) => this.row(row, stores[row.path]));
      const shared = run[0].switch;
      if (!shared || run.some(({ path }) => this.limit(path) === "locked")) return controls();
      const label = t(shared.label);
      const turn = (isOn: boolean): void =>
        this.set(label, Object.fromEntries(run.map((row) => [row.path, isOn ? row.switch?.value : undefined])));
      return [flagField(label, shared.isOn, turn), shared.isOn ? controls() : nothing];
    };
    return runsOf(rows, (row) => row.section).map((run) => {
      const content = runsOf(run, (row) => row.switch?.label).map(switched);
      return run[0].section ? section(t(run[0].section), content) : content;
    });
  }

  row(row: ShownRow, own?: Store): unknown {
    const { t } = this.session;
    const { path, control } = row;
    const label = labelOf(this.session, row);
    const store = (own ?? ((value, gesture) => this.save({ [path]: value }, gesture))) as Store<unknown>;
    const change: Store<unknown> = (value, gesture) => this.attempt(label, () => store(value, gesture));
    const value = valueAt(this.values, path);
    const limit = this.limit(path);
    if (limit === "locked") return nothing;
    const choices = (all: string[]): string[] => narrowed(limit, all, String);
    switch (control) {
      case "none":
        return nothing;
      case "length":
      case "angle":
      case "number":
        // A tilt or the like is left out while it is 0.
        return this.#number(row, row.number ?? (value as number | undefined) ?? 0, (typed, gesture) =>
          this.attempt(label, () => this.#storeNumber(path, typed, () => store(typed, gesture))),
        );
      case "point":
        return this.#point(row, value as Point, store);
      case "flag":
        return flagField(label, value === true, change);
      case "choice": {
        // A field that has its usual value may be left out, and that value is listed first.
        const chosen = (row.choice ?? value ?? row.choices[0]) as string;
        return choiceField(label, chosen, choices(row.choices), change, choiceNames(t));
      }
      case "model":
        return choiceField(
          label,
          (value ?? CONSTANTS.noModel) as string,
          choices([CONSTANTS.noModel, ...row.choices]),
          (name) => change(name === CONSTANTS.noModel ? null : name),
          (name) => (name === CONSTANTS.noModel ? t("Built in") : t.titled("object", name)),
        );
      case "material":
        return materialField(this.session, label, (value ?? row.material ?? "") as Material, change, choicesIn(limit));
      case "wallPalette":
        return palette(this.session, value as Material, "wall", change, choicesIn(limit));
      case "floorPalette":
        return palette(this.session, value as Material, "floor", change, choicesIn(limit));
      case "style":
        return stylePicker(
          this.session,
          narrowed(limit, this.session.lot.styleDefinitions(), ({ name }) => name),
          value as string | null,
          change,
        );
      case "catalogue":
        return this.session.tools.catalogue.picker(value as string, change);
      case "plants":
        return this.session.tools.catalogue.mixer(value as string[], change);
      case "mask":
        return this.#mask(row, value, change);
      case "picture":
        return button(t("Choose a picture"), () => choosePicture(this.session));
      case "heightMap":
        return this.#heightMap(row, value as number);
    }
  }

  name(): unknown {
    const name = valueAt(this.values, "name") as string | undefined;
    const label = this.session.t("Name");
    return this.unlessLocked(
      "name",
      textField(label, name ?? "", (typed) => this.set(label, { name: typed || null })),
    );
  }

  /** A rule's range helps more than that a size far beyond it would leave the lot. */
  #storeNumber(path: string, value: number, store: () => void): void {
    try {
      store();
    } catch (error) {
      for (const subject of this.subjects) callCore(() => this.session.viewer.checkNumber(subject, path, value));
      throw error;
    }
  }

  #number(row: ShownRow, value: number, store: Store<number>): TemplateResult {
    const { session } = this;
    const { control, path } = row;
    const rule = rangeIn(this.limit(path));
    const isInFeet = session.units === "imperial" && control === "length";
    const step = rule?.step ?? (isInFeet ? (row.step < 0.5 ? INCH : FOOT) : row.step);
    const label = labelOf(session, row);
    const change = (typed: Reading, gesture?: string): void => {
      if (typeof typed === "number") store(typed, gesture);
      else session.shell.misread(label, typed);
    };
    const field = { label, value, step, range: [rule?.min ?? -Infinity, rule?.max ?? Infinity] as const, change };
    if (control === "number")
      return numberField({ ...field, text: session.language.number(value, 2), read: readNumber });
    if (control === "angle") {
      const text = path.endsWith("pitch") ? formatPitch(value, session) : formatAngle(value, session);
      return numberField({ ...field, text, read: readAngle });
    }

    const read = (typed: string): Reading => readLength(typed, session);
    return numberField({ ...field, text: formatLength(value, session, 3), read });
  }

  #point(row: Row, point: Point, store: Store<Point>): unknown[] {
    const [x, z] = point;
    const axis = (name: string, index: number, moved: (value: number) => Point): unknown => {
      const shownLabel = `${labelOf(this.session, row)} ${name}`;
      const own: ShownRow = { ...row, control: "length", shownLabel, path: `${row.path}.${index}` };
      return this.row(own, (value: number, gesture) => store(moved(value), gesture));
    };
    return [axis("x", 0, (value) => [value, z]), axis("z", 1, (value) => [x, value])];
  }

  #mask(row: Row, mask: unknown, store: Store<unknown>): TemplateResult {
    const shown = typeof mask === "string" ? mask : mask ? OWN_MASK : NO_MASK;
    const pick = (name: string): void => {
      if (name === OWN_MASK) this.#chooseImage(async (file) => store(maskFromPng(await file.arrayBuffer())));
      else store(name === NO_MASK ? null : name);
    };
    return choiceField(
      labelOf(this.session, row),
      shown,
      [NO_MASK, ...row.choices, OWN_MASK],
      pick,
      choiceNames(this.session.t),
    );
  }

  #heightMap(row: Row, high: number): unknown[] {
    const read = (file: File): Promise<void> => importHeightMap(this.session, file, { high });
    return [
      this.row({ ...row, control: "length" }),
      button(this.session.t("Import a grey PNG or JPEG"), () => this.#chooseImage(read)),
    ];
  }

  #chooseImage(use: (file: File) => Promise<void>): void {
    chooseFile("image/png,image/jpeg", (file) => this.session.attempt(() => use(file)));
  }
}
