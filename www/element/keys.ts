// Which key means what. They follow The Sims 4 where a browser allows.
import { canSearch } from "../ui/commands/lot.js";
import { frameAll } from "../ui/commands/view.js";
import type { Part } from "../ui/parts.js";
import { canReuse } from "../ui/reuse.js";
import { isBuilding, leaveVisit, standAt, togglePhoto, toggleWalk } from "../ui/visiting.js";
import type { EditorInput } from "../wasm/ridgepole.js";
import { modifiersOf } from "./pointer.js";
import type { Session } from "./session.js";

/** The controls that keys are typed into. */
export const TEXT_FIELDS = "input:not([type=checkbox], [type=range]), select, textarea, [contenteditable]";
const PAN_PIXELS = 48;
const ZOOM = 1.2;
const MODES = ["down", "cutaway", "up"] as const;
const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};
const WASD: Record<string, [number, number]> = { a: [-1, 0], d: [1, 0], w: [0, 1], s: [0, -1] };
const FINE_TURNS: Record<string, number> = { Comma: -5, Period: 5 };
const TOOLS: Record<string, string> = { h: "select", b: "wall", k: "demolish", e: "eyedropper", r: "gable" };

/** The keys that go with a part which the host may hide. */
const PARTS: Record<string, Part> = {
  "?": "keys",
  p: "photo",
  v: "walk",
  m: "plan-view",
  g: "grid",
  pageup: "levels",
  pagedown: "levels",
  home: "wall-mode",
  end: "wall-mode",
};

/** A key that has gone down, with its name in lower case. */
interface Stroke {
  key: string;
  event: KeyboardEvent;
  target: Element;
}

const isEnterOrSpace = (key: string): boolean => key === "enter" || key === " ";

/** Each of its methods returns whether it has taken the key. */
class Keys {
  /** Space has begun a drag. */
  #isHolding = false;

  constructor(readonly session: Session) {}

  take(stroke: Stroke): boolean {
    const { session } = this;
    const { status, shell } = session;
    const { key, event, target } = stroke;
    if (key === "escape" && !isBuilding(status)) {
      if (!shell.closePopups()) leaveVisit(session);
      return true;
    }
    const hasTool = status.tool !== "select";
    if (event.ctrlKey || event.metaKey) return this.#shortcut(stroke) || (hasTool && this.#gridCursor(stroke));
    const part = PARTS[key];
    if (part && !status.walker && !session.shows(part)) return false;
    if (this.#toggle(stroke)) return true;
    if (status.walker) return false;
    if (/^\d$/.test(key)) return shell.sizeBox.start(key);
    if (status.isChoosingStart && key === "enter" && target === session.host) {
      standAt(session, status.pointer ?? shell.layout.middle);
      return true;
    }
    if (this.#onHandle(stroke)) return true;
    // Enter and Space belong to a focused button.
    if (target instanceof HTMLButtonElement && isEnterOrSpace(key)) return false;
    if (hasTool && this.#gridCursor(stroke)) return true;
    return this.#nudge(stroke) || (!event.altKey && this.#plain(key));
  }

  /** With Ctrl, or Cmd on a Mac. */
  #shortcut({ key, event }: Stroke): boolean {
    const { session } = this;
    if (key === "k") return this.#search();
    const inputs: Record<string, EditorInput> = {
      z: event.shiftKey ? "redo" : "undo",
      y: "redo",
      d: "duplicate",
      a: { reuse: "selectAll" },
      ...(canReuse(session) && { g: { reuse: "group" } }),
    };
    const input = inputs[key];
    if (input) session.set(input);
    return input !== undefined;
  }

  #search(): boolean {
    if (!canSearch(this.session)) return false;
    this.session.shell.toggle("search");
    return true;
  }

  /** These work while walking too. */
  #toggle({ key, event }: Stroke): boolean {
    const { session } = this;
    if (event.altKey) return false;
    if (key === "/") return this.#search();
    if (key === "?") session.shell.toggle("keys");
    else if (key === "p") togglePhoto(session);
    else if (key === "v") toggleWalk(session);
    else return false;
    return true;
  }

  #onHandle({ key, target }: Stroke): boolean {
    const name = target.getAttribute("data-handle");
    if (name === null) return false;
    const arrow = ARROWS[key];
    const isClicked = name.startsWith("edge") && isEnterOrSpace(key);
    if (!arrow && !isClicked) return false;
    this.session.set({ nudge: [name, arrow ?? [0, 0]] });
    return true;
  }

  #gridCursor({ key, event }: Stroke): boolean {
    const { session } = this;
    const arrow = ARROWS[key];
    if (!arrow && !isEnterOrSpace(key)) return false;
    const isPressed = this.#isHolding && session.status.isBusy;
    if (arrow || !session.status.pointer) session.perform({ stepCursor: [arrow ?? [0, 0], modifiersOf(event)] });
    if (arrow || event.repeat) return true;
    if (!isPressed) session.perform("press");
    this.#isHolding = key === " " && !isPressed;
    if (!this.#isHolding) session.set("release");
    return true;
  }

  /** Moves or turns the selection a little. */
  #nudge({ key, event }: Stroke): boolean {
    const { session } = this;
    const arrow = ARROWS[key];
    // With Alt, a Mac types other letters on these keys.
    const fineTurn = FINE_TURNS[event.code];
    if (arrow && event.shiftKey && session.status.selection.ids.length > 0) session.set({ nudge: ["", arrow] });
    else if (event.altKey && fineTurn) session.set({ rotate: fineTurn });
    else return false;
    return true;
  }

  #plain(key: string): boolean {
    const { session } = this;
    const pan = ARROWS[key] ?? WASD[key];
    const tool = TOOLS[key];
    const action = actionsOf(session)[key];
    if (pan) session.glide({ pan: [-pan[0] * PAN_PIXELS, pan[1] * PAN_PIXELS] });
    else if (tool && session.tools.offers(tool)) session.tools.take(tool);
    else if (action) action();
    else return false;
    return true;
  }
}

function actionsOf(session: Session): Record<string, () => unknown> {
  const { status, shell } = session;
  const stepMode = (by: number): void =>
    session.set({ chooseWallMode: MODES[MODES.indexOf(status.wallMode) + by] ?? status.wallMode });
  return {
    ",": () => session.glide({ rotate: -45 }),
    ".": () => session.glide({ rotate: 45 }),
    "[": () => session.set({ selectNext: -1 }),
    "]": () => session.set({ selectNext: 1 }),
    z: () => session.glide({ zoom: [1 / ZOOM, shell.layout.middle] }),
    x: () => session.glide({ zoom: [ZOOM, shell.layout.middle] }),
    t: () => session.glide("topView"),
    m: () => session.set({ planView: !status.planView }),
    f: () => frameAll(session),
    g: () => session.set({ grid: !status.grid }),
    pageup: () => session.set({ stepLevel: 1 }),
    pagedown: () => session.set({ stepLevel: -1 }),
    home: () => stepMode(1),
    end: () => stepMode(-1),
    escape: () => shell.closePopups() || session.set("escape"),
    delete: () => session.set("delete"),
    backspace: () => session.set("delete"),
  };
}

export function bindKeys(session: Session): void {
  const keys = new Keys(session);
  const onKey = (event: KeyboardEvent): void => {
    if (!session.isMeantForIt(event)) return;
    const { pointer } = session.read();
    if (["Shift", "Alt", "Control", "Meta"].includes(event.key)) {
      if (pointer) session.perform({ move: [pointer, modifiersOf(event)] });
      // On Windows a lone Alt would open the browser's menu.
      if (pointer && event.key === "Alt") event.preventDefault();
      return;
    }
    const stroke = { key: event.key.toLowerCase(), event, target: event.composedPath()[0] as Element };
    if (event.type === "keydown" && keys.take(stroke)) event.preventDefault();
  };
  session.host.addEventListener("keydown", onKey);
  session.host.addEventListener("keyup", onKey);
}
