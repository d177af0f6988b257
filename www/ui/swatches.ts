// The materials that one element's lot has, with their pictures.
import type { Material, MaterialInfo } from "../api/types.js";
import type { Session } from "./session.js";

const OWN_PREFIX = "own:";
/** The catalogue's are the same in every lot, and take a while to draw. */
const shared = new Map<Material, string>();

export const patternOf = (material: Material): string => material.split(" ")[0] ?? "";

export class Swatches {
  #all: MaterialInfo[] | undefined;
  readonly #own = new Map<Material, string>();

  constructor(readonly session: Session) {}

  get all(): MaterialInfo[] {
    return (this.#all ??= this.session.lot.materials());
  }

  /** The lot's own may have changed. */
  forget(): void {
    this.#own.forEach((address) => URL.revokeObjectURL(address));
    this.#own.clear();
    this.#all = undefined;
  }

  has(material: Material): boolean {
    return this.all.some(({ name }) => name === patternOf(material));
  }

  /** The address of its picture. */
  picture(material: Material): string {
    const known = material.startsWith(OWN_PREFIX) ? this.#own : shared;
    const draw = (): string =>
      URL.createObjectURL(new Blob([this.session.lot.materialImage(material)], { type: "image/png" }));
    const address = known.get(material) ?? draw();
    known.set(material, address);
    return address;
  }

  /** Its tint, or else its own colour. A picture is multiplied by its tint, and so has white for none. */
  tint(material: Material): string {
    const usual = material.startsWith(OWN_PREFIX) ? "#ffffff" : this.all.find(({ name }) => name === material)?.colour;
    return material.split(" ")[1] ?? usual ?? "#000000";
  }

  /** A host's `words` may name a material by all of its text, as "batten #8f3b2e". */
  title(material: Material): string {
    const { t } = this.session;
    const [pattern = "", tint] = material.split(" ");
    const usual = t.titled("material", pattern.replace(OWN_PREFIX, ""));
    if (t(material) !== material) return t(material);
    return tint ? `${usual} ${tint}` : usual;
  }
}
