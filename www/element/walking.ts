// The keys, the mouse and two thumbs while walking. `keys.ts` and `pointer.ts` stand aside meanwhile.
import type { Steering } from "../wasm/ridgepole.js";
import { DRAG_PIXELS, type Pixel } from "./pointer.js";
import type { Session } from "./session.js";

const DEGREES_PER_PIXEL = 0.2;
/** A thumb asks for full speed this far from where it came down, and for a run at twice that. */
const STICK_PIXELS = 44;

type Way = "ahead" | "aside" | "turn";

/** By the key's place, so that they lie under one hand in any layout. */
const KEYS: Record<string, [Way, number]> = {
  KeyW: ["ahead", 1],
  ArrowUp: ["ahead", 1],
  KeyS: ["ahead", -1],
  ArrowDown: ["ahead", -1],
  KeyD: ["aside", 1],
  KeyA: ["aside", -1],
  ArrowRight: ["turn", 1],
  ArrowLeft: ["turn", -1],
  KeyE: ["turn", 1],
  KeyQ: ["turn", -1],
};
const TILTS: Record<string, number> = { PageUp: -10, PageDown: 10 };

interface Press {
  origin: Pixel;
  last: Pixel;
  /** A thumb on the left half walks, and any other pointer looks round. */
  isStick: boolean;
  isDrag: boolean;
}

export function bindWalking(session: Session, surface: HTMLElement): void {
  const { host, stage, shell } = session;
  const held = new Set<string>();
  const presses = new Map<number, Press>();
  let isShifted = false;

  const steer = (): void => {
    if (!session.isUsable || !session.status.walker) return shell.showStick(undefined);
    const stick = [...presses.values()].find((press) => press.isStick && press.isDrag);
    const [x, y] = stick ? [stick.last[0] - stick.origin[0], stick.last[1] - stick.origin[1]] : [0, 0];
    const isRunning = isShifted || Math.hypot(x, y) > 2 * STICK_PIXELS;
    const steering: Required<Steering> = { ahead: -y / STICK_PIXELS, aside: x / STICK_PIXELS, turn: 0, isRunning };
    for (const [way, sign] of [...held].flatMap((code) => (KEYS[code] ? [KEYS[code]] : []))) steering[way] += sign;
    // A key counts for as long as it is down, however few frames that is.
    stage.passTime();
    session.visit({ steer: steering });
    stage.passTime();
    shell.showStick(stick && { at: stick.origin, by: [x, y], reach: STICK_PIXELS });
  };

  const onKey = (event: KeyboardEvent): void => {
    const isDown = event.type === "keydown";
    if (isDown && (!session.status.walker || !session.isMeantForIt(event) || event.ctrlKey || event.metaKey)) return;
    const tilt = TILTS[event.code];
    const wasHeld = held.has(event.code);
    const wasShifted = isShifted;
    isShifted = event.shiftKey;
    if (isDown && tilt) session.perform({ orbit: [0, tilt] });
    if (isDown && (tilt || KEYS[event.code])) event.preventDefault();
    if (isDown && KEYS[event.code]) held.add(event.code);
    else held.delete(event.code);
    if (wasHeld !== held.has(event.code) || wasShifted !== isShifted) steer();
  };
  host.addEventListener("keydown", onKey);
  host.addEventListener("keyup", onKey);
  // The key would come up somewhere else.
  host.addEventListener("focusout", () => {
    held.clear();
    steer();
  });

  const pixelOf = (event: PointerEvent): Pixel => stage.fromClient(event.clientX, event.clientY);
  surface.addEventListener("pointerdown", (event) => {
    if (!session.isUsable || !session.status.walker) return;
    event.preventDefault();
    stage.reviveIfLost();
    host.focus({ preventScroll: true });
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    const origin = pixelOf(event);
    const isStick = event.pointerType === "touch" && origin[0] < surface.clientWidth / 2;
    presses.set(event.pointerId, { origin, last: origin, isStick, isDrag: false });
  });

  surface.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    const now = pixelOf(event);
    if (!press || !session.isUsable || !session.status.walker) return;
    press.isDrag ||= Math.hypot(now[0] - press.origin[0], now[1] - press.origin[1]) > DRAG_PIXELS;
    if (!press.isDrag) return;
    const by: Pixel = [(now[0] - press.last[0]) * DEGREES_PER_PIXEL, (now[1] - press.last[1]) * DEGREES_PER_PIXEL];
    press.last = now;
    if (press.isStick) steer();
    else session.perform({ orbit: by });
  });

  const finish = (event: PointerEvent): void => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    if (press.isStick) steer();
    if (press.isDrag || event.type !== "pointerup" || !session.isUsable || !session.status.walker) return;
    session.visit({ tap: press.origin });
    stage.passTime();
  };
  surface.addEventListener("pointerup", finish);
  surface.addEventListener("pointercancel", finish);
}
