// Binds the mouse, the pen, fingers and the wheel.
import { isBuilding, standAt } from "../ui/visiting.js";
import type { Modifiers } from "../wasm/ridgepole.js";
import type { Session } from "./session.js";

export type Pixel = [number, number];

const DEGREES_PER_PIXEL = 0.35;
export const DRAG_PIXELS = 5;
const LINE_PIXELS = 16;
const NOTCH_PIXELS = 50;
const DOUBLE_CLICK_MS = 500;

/** Zooms are the logarithms of factors, so that they add up. */
const ZOOM_PER_PINCHED_PIXEL = 0.01;
const ZOOM_PER_SCROLLED_PIXEL = 0.0015;
const MOST_ZOOM = 0.5;

export function modifiersOf(event: MouseEvent | KeyboardEvent, coarse = false, double = false): Modifiers {
  return { more: event.shiftKey, free: event.altKey, erase: event.ctrlKey || event.metaKey, coarse, double };
}

export function bindPointer(session: Session, surface: HTMLElement): void {
  const { host, stage } = session;
  const down = new Map<number, Pixel>();
  /** "undecided" is a press on nothing: a click deselects, and a drag moves the camera. */
  let mode: "idle" | "tool" | "undecided" | "orbit" | "pan" | "fingers" = "idle";
  let origin: Pixel = [0, 0];
  let pressedAt = -Infinity;

  const pixelOf = (event: MouseEvent): Pixel => stage.fromClient(event.clientX, event.clientY);
  const point = (event: PointerEvent, isDouble = false): void =>
    session.perform({ move: [pixelOf(event), modifiersOf(event, event.pointerType === "touch", isDouble)] });
  const isNearOrigin = ([x, y]: Pixel): boolean => Math.hypot(x - origin[0], y - origin[1]) <= DRAG_PIXELS;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => surface.addEventListener(name, (event) => session.isUsable && listener(event), { passive: false });
  const takeFocus = (): unknown => session.status.isTyping || host.focus({ preventScroll: true });
  // A plan has nothing to orbit round.
  const cameraMode = (wantsPan: boolean): "pan" | "orbit" => (wantsPan || session.status.planView ? "pan" : "orbit");
  const takeCamera = (next: typeof mode): void => {
    mode = next;
    session.perform("cancel");
    session.perform("leave");
  };

  on("pointerdown", (event) => {
    if (session.status.walker) return;
    event.preventDefault();
    stage.reviveIfLost();
    stage.measure();
    // A finger may only be scrolling the page; its tap is what engages.
    if (event.pointerType !== "touch") takeFocus();
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    // Pointer events do not count clicks.
    const isDouble = event.timeStamp - pressedAt < DOUBLE_CLICK_MS && isNearOrigin(pixelOf(event));
    pressedAt = event.timeStamp;
    down.set(event.pointerId, (origin = pixelOf(event)));
    if (down.size > 1) return takeCamera("fingers");
    // On a Mac, Ctrl turns a press into the right button's.
    if (event.button !== 0 && !(event.button === 2 && event.ctrlKey))
      return void (mode = cameraMode(event.button === 1 || event.shiftKey));
    point(event, isDouble);
    const { tool, cursor } = session.read();
    mode = !isBuilding(session.status) || (tool === "select" && cursor === "default") ? "undecided" : "tool";
    session.perform("press");
  });

  on("pointermove", (event) => {
    const now = pixelOf(event);
    const before = down.get(event.pointerId);
    if (mode === "undecided" && !isNearOrigin(now)) takeCamera(cameraMode(event.shiftKey));
    if ((mode === "idle" || mode === "tool") && !session.status.walker) point(event);
    if (!before || mode === "undecided") return;
    const by: Pixel = [now[0] - before[0], now[1] - before[1]];
    if (mode === "orbit") session.perform({ orbit: [by[0] * DEGREES_PER_PIXEL, by[1] * DEGREES_PER_PIXEL] });
    if (mode === "pan") session.perform({ pan: by });
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (mode === "fingers" && other) moveTwoFingers(session, other, before, now);
    down.set(event.pointerId, now);
  });

  const finish = (event: PointerEvent): void => {
    if (!down.delete(event.pointerId)) return;
    const isRelease = event.type === "pointerup" && (mode === "tool" || mode === "undecided");
    if (isRelease) {
      takeFocus();
      point(event);
      if (session.status.isChoosingStart) standAt(session, pixelOf(event));
      else if (session.status.photo) session.visit({ tap: pixelOf(event) });
      else session.set("release");
    } else if (event.type !== "pointerup") session.set("cancel");
    if (event.pointerType === "touch" && !session.status.refusal) session.perform("leave");
    if (down.size === 0) mode = "idle";
  };
  on("pointerup", finish);
  on("pointercancel", finish);
  on("pointerleave", (event) => event.pointerType !== "touch" && session.perform("leave"));
  on("contextmenu", (event) => event.preventDefault());
  // On Linux, letting go of the middle button would paste.
  on("pointerup", (event) => event.button === 1 && event.preventDefault());

  on("wheel", (event) => {
    if (!host.matches(":focus-within")) return;
    event.preventDefault();
    if (session.status.walker) return;
    // A wheel moves in notches, while a trackpad is smooth already.
    if (event.deltaMode !== 0 || Math.abs(event.deltaY) >= NOTCH_PIXELS) session.ease();
    const unit = event.deltaMode === 0 ? 1 : LINE_PIXELS;
    const x = event.deltaX * unit;
    const y = event.deltaY * unit;
    // A trackpad's pinch arrives as the wheel with Ctrl.
    const isPinch = event.ctrlKey;
    if (event.shiftKey) {
      session.perform({ pan: [-x, -y] });
    } else if (!isPinch && Math.abs(x) > Math.abs(y)) {
      session.perform({ orbit: [-x * DEGREES_PER_PIXEL, 0] });
    } else {
      const wanted = y * (isPinch ? ZOOM_PER_PINCHED_PIXEL : ZOOM_PER_SCROLLED_PIXEL);
      const step = Math.max(-MOST_ZOOM, Math.min(MOST_ZOOM, wanted));
      session.perform({ zoom: [Math.exp(step), pixelOf(event)] });
    }
  });

  host.addEventListener(
    "focusout",
    (event) =>
      session.isUsable && event.relatedTarget !== host && !host.matches(":focus-within") && session.set("cancel"),
  );
  host.addEventListener("blur", () => session.isUsable && !document.hasFocus() && session.set("cancel"));
}

/** One finger has moved while the other stays: sliding pans, pinching zooms and twisting orbits. */
function moveTwoFingers(session: Session, other: Pixel, before: Pixel, now: Pixel): void {
  const [was, is] = [before, now].map(([x, y]) => ({
    span: Math.hypot(x - other[0], y - other[1]),
    angle: Math.atan2(y - other[1], x - other[0]),
  }));
  if (!was?.span || !is?.span) return;
  session.perform({ pan: [(now[0] - before[0]) / 2, (now[1] - before[1]) / 2] });
  session.perform({ zoom: [was.span / is.span, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]] });
  session.perform({ orbit: [((was.angle - is.angle) * 180) / Math.PI, 0] });
}
