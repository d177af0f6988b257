// Bars that are too long for the screen. They show where there is more, and keep what is chosen in view.

const BARS = ".shelf .tools, .single .tools, .modes, .categories, .top, .view";
const CHOSEN = ':is(.shelf .tools, .single .tools, .categories) [aria-pressed="true"]';

/** The style sheet draws an arrow at each end that has more. */
function markEnds(bar: Element): void {
  const isUpright = bar.ariaOrientation === "vertical";
  const before = isUpright ? bar.scrollTop : bar.scrollLeft;
  const hidden = isUpright ? bar.scrollHeight - bar.clientHeight : bar.scrollWidth - bar.clientWidth;
  bar.toggleAttribute("data-more-before", before > 1);
  bar.toggleAttribute("data-more-after", hidden - before > 1);
}

/** `scrollIntoView` would scroll the host's page too. */
function centre(item: Element, bar: Element): void {
  const middleOf = (element: Element): number => {
    const { left, right } = element.getBoundingClientRect();
    return (left + right) / 2;
  };
  bar.scrollLeft += middleOf(item) - middleOf(bar);
}

export class ScrollingBars {
  /** What each bar was last scrolled for. Until that changes, it stays where the user has put it. */
  readonly #scrolledFor = new WeakMap<Element, string>();

  constructor(readonly layer: HTMLElement) {
    const onScroll = ({ target }: Event): void => {
      if ((target as Element).matches(BARS)) markEnds(target as Element);
    };
    layer.addEventListener("scroll", onScroll, { capture: true, passive: true });
  }

  paint(): void {
    for (const item of this.layer.querySelectorAll(CHOSEN)) {
      const bar = item.parentElement as Element;
      const cause = `${item.textContent} ${bar.clientWidth} ${bar.childElementCount}`;
      if (this.#scrolledFor.get(bar) !== cause) centre(item, bar);
      this.#scrolledFor.set(bar, cause);
    }
    this.layer.querySelectorAll(BARS).forEach(markEnds);
  }
}
