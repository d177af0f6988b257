// Keeps what the user works on out from under the panels. The editor moves the camera, and this tells it where they are.
import type { CanvasArea, Uncovered } from "../wasm/ridgepole.js";
import type { Session } from "./session.js";

/** In pixels. */
const MARGIN = 16;
const HINT_HEIGHT = 32;

/** Offsets are in the canvas's own pixels, even if the host scales the element. */
function areaOf({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }: HTMLElement): CanvasArea {
  return { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
}

function sizeOf({ left, top, right, bottom }: CanvasArea): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

export function uncover(session: Session, subject: Uncovered): void {
  const find = (selector: string): CanvasArea | undefined => {
    const element = session.host.shadowRoot?.querySelector<HTMLElement>(`.chrome > ${selector}`);
    return element?.offsetHeight ? areaOf(element) : undefined;
  };
  const canvas = areaOf(session.shell.surface);
  const betweenBars = {
    left: (find(".view")?.right ?? 0) + MARGIN,
    top: (find(".top")?.bottom ?? 0) + MARGIN,
    right: canvas.right - MARGIN,
    bottom: (find(".dock")?.top ?? canvas.bottom) - HINT_HEIGHT - MARGIN,
  };
  const panel = find(".side") ?? null;
  const beside = { ...betweenBars, right: (panel?.left ?? canvas.right) - MARGIN };
  const below = { ...betweenBars, top: Math.max(betweenBars.top, (panel?.bottom ?? 0) + MARGIN) };
  const clear = sizeOf(beside) >= sizeOf(below) ? beside : below;
  session.set({ uncover: { subject, panel, clear, glides: !prefersLessMotion() } });
}

export function prefersLessMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
