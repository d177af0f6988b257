import type { TemplateResult } from "lit-html";
import type { Material } from "../api/types.js";
import { choiceField, flagField, numberField, textField } from "./controls.js";
import { materialField } from "./palette.js";
import type { Session } from "./session.js";

export type Values = Record<string, unknown>;

/** Fields over an object's members, named by paths such as "overhang.left" or "size.1". */
export class Form {
  /** `save` gets the top-level members that changed. */
  constructor(
    readonly session: Session,
    readonly values: object,
    readonly save: (fields: Values, gesture?: string) => void,
  ) {}

  get<T>(path: string): T {
    return path.split(".").reduce<unknown>((value, key) => (value as Values | undefined)?.[key], this.values) as T;
  }

  set(path: string, value: unknown, gesture?: string): void {
    const changed = (old: unknown, [key, ...rest]: string[]): unknown =>
      key === undefined
        ? value
        : Object.assign(Array.isArray(old) ? [...old] : { ...(old as Values) }, {
            [key]: changed((old as Values | undefined)?.[key], rest),
          });
    const [top = "", ...rest] = path.split(".");
    this.commit({ [top]: changed(this.get(top), rest) }, gesture);
  }

  /** A refusal is shown, and the fields go back to what is stored. */
  commit(fields: Values, gesture?: string): void {
    this.session.shell.dismiss();
    this.session.attempt(() => this.save(fields, gesture));
    this.session.shell.update();
  }

  number(
    label: string,
    path: string,
    step: number,
    unit?: "length" | "°",
    value = this.get<number>(path),
    set = this.set.bind(this, path),
  ): TemplateResult {
    const hint = unit === "length" ? `a length, such as 2.5, 250 cm or 8' 6"` : "a number";
    const change = (typed: number, gesture?: string): void => {
      if (Number.isFinite(typed)) set(typed, gesture);
      else this.session.shell.notify({ text: `${label} takes ${hint}.`, isPassing: true });
    };
    return numberField({ label, value, step, unit: unit === "length" ? this.session.units : unit, change });
  }

  length(label: string, path: string, step = 0.05): TemplateResult {
    return this.number(label, path, step, "length");
  }

  angle(label: string, path: string, step = 1): TemplateResult {
    return this.number(label, path, step, "°");
  }

  point(label: string, path: string): TemplateResult[] {
    return [this.length(`${label} x`, `${path}.0`, 0.5), this.length(`${label} z`, `${path}.1`, 0.5)];
  }

  material(label: string, path: string, otherwise: Material = "plaster"): TemplateResult {
    return materialField(label, this.get<Material | undefined>(path) ?? otherwise, (material, gesture) =>
      this.set(path, material, gesture),
    );
  }

  choice(label: string, path: string, choices: readonly string[]): TemplateResult {
    return choiceField(label, this.get(path), choices, (choice) => this.set(path, choice));
  }

  flag(label: string, path: string): TemplateResult {
    return flagField(label, this.get<boolean | undefined>(path) ?? false, (isSet) => this.set(path, isSet));
  }

  name(): TemplateResult {
    return textField("Name", this.get<string | undefined>("name") ?? "", (name) => this.set("name", name || null));
  }
}
