// How much room the element has. It is watched, since asking for a size makes the browser lay the page out.

/** In pixels. The style sheets have the same numbers. */
const NARROW = 760;
const CRAMPED = 600;
const LOW = 440;

export class Layout {
  #size: { width: number; height: number } | undefined;

  /** `onChange` is called when the bars and panels have to be arranged differently. */
  constructor(
    readonly surface: HTMLElement,
    onChange: () => void,
  ) {
    const arrangement = (): string => String([this.isNarrow, this.isCramped, this.isCompact]);
    new ResizeObserver(() => {
      const before = arrangement();
      this.#size = undefined;
      if (arrangement() !== before) onChange();
    }).observe(surface);
  }

  get #measured(): { width: number; height: number } {
    return (this.#size ??= { width: this.surface.clientWidth, height: this.surface.clientHeight });
  }

  /** An unfolded panel would cover most of the lot. */
  get isNarrow(): boolean {
    return this.#measured.width < NARROW;
  }

  /** The bars cannot hold all their buttons. */
  get isCramped(): boolean {
    return this.#measured.width < CRAMPED;
  }

  /** There is no room for a shelf of tools that is always out. */
  get isCompact(): boolean {
    return this.isNarrow || this.#measured.height < LOW;
  }

  get middle(): [number, number] {
    return [this.#measured.width / 2, this.#measured.height / 2];
  }
}
