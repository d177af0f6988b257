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
  m: "plan",
  g: "grid",
  pageup: "levels",
  pagedown: "levels",
  home: "walls",
  end: "walls",
};

export function bindKeys(session: Session): void {
  let isHolding = false;

  /** The grid cursor's keys. */
  const work = (key: string, event: KeyboardEvent): boolean => {
    const arrow = ARROWS[key];
    const isPressed = isHolding && session.status.isBusy;
    if (!arrow && key !== "enter" && key !== " ") return false;
    if (arrow || !session.status.pointer) session.perform({ stepCursor: [arrow ?? [0, 0], modifiersOf(event)] });
    if (arrow || event.repeat) return true;
    if (!isPressed) session.perform("press");
    isHolding = key === " " && !isPressed;
    if (!isHolding) session.set("release");
    return true;
  };

  const handle = (event: KeyboardEvent, target: Element): boolean => {
    const { status, tools, shell } = session;
    const key = event.key.toLowerCase();
    const arrow = ARROWS[key];
    const handleName = target.getAttribute("data-handle");
    const { middle } = shell.layout;
    const stepMode = (by: number): void =>
      session.set({ chooseWallMode: MODES[MODES.indexOf(status.wallMode) + by] ?? status.wallMode });
    if (key === "escape" && !isBuilding(status)) {
      if (!shell.closePopups()) leaveVisit(session);
      return true;
    }
    const isSearchKey = event.ctrlKey || event.metaKey ? key === "k" : key === "/";
    if (isSearchKey && canSearch(session)) {
      shell.toggle("search");
      return true;
    }
    if (event.ctrlKey || event.metaKey) {
      const shortcuts: Record<string, EditorInput> = {
        z: event.shiftKey ? "redo" : "undo",
        y: "redo",
        d: "duplicate",
        a: { reuse: "selectAll" },
        ...(canReuse(session) && { g: { reuse: "group" } }),
      };
      const input = shortcuts[key];
      if (input) session.set(input);
      return input !== undefined || (status.tool !== "select" && work(key, event));
    }
    const part = PARTS[key];
    if (part && !status.walker && !session.shows(part)) return false;
    const toggle = { "?": () => shell.toggle("keys"), p: () => togglePhoto(session), v: () => toggleWalk(session) }[
      key
    ];
    if (toggle && !event.altKey) {
      toggle();
      return true;
    }
    if (status.walker) return false;
    if (/^\d$/.test(key)) return shell.sizeBox.start(key);
    if (status.isChoosingStart && key === "enter" && target === session.host) {
      standAt(session, status.pointer ?? middle);
      return true;
    }
    if (handleName !== null && (arrow || (handleName.startsWith("edge") && (key === "enter" || key === " ")))) {
      session.set({ nudge: [handleName, arrow ?? [0, 0]] });
      return true;
    }
    // Enter and Space belong to a focused button.
    if (target instanceof HTMLButtonElement && (key === "enter" || key === " ")) return false;
    if (status.tool !== "select" && work(key, event)) return true;
    const pan = arrow ?? WASD[key];
    const tool = TOOLS[key];
    const fineTurn = FINE_TURNS[event.code];
    const action = {
      ",": () => session.glide({ rotate: -45 }),
      ".": () => session.glide({ rotate: 45 }),
      "[": () => session.set({ selectNext: -1 }),
      "]": () => session.set({ selectNext: 1 }),
      z: () => session.glide({ zoom: [1 / ZOOM, middle] }),
      x: () => session.glide({ zoom: [ZOOM, middle] }),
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
    }[key];
    if (arrow && event.shiftKey && status.selection.ids.length > 0) session.set({ nudge: ["", arrow] });
    // With Alt, a Mac types other letters on these keys.
    else if (event.altKey && fineTurn) session.set({ rotate: fineTurn });
    else if (event.altKey) return false;
    else if (pan) session.glide({ pan: [-pan[0] * PAN_PIXELS, pan[1] * PAN_PIXELS] });
    else if (tool && tools.offered().some(({ name }) => name === tool)) tools.take(tool);
    else if (action) action();
    else return false;
    return true;
  };

  const onKey = (event: KeyboardEvent): void => {
    const target = event.composedPath()[0] as Element;
    if (!session.isMeantForIt(event)) return;
    const { pointer } = session.read();
    if (["Shift", "Alt", "Control", "Meta"].includes(event.key)) {
      if (pointer) session.perform({ move: [pointer, modifiersOf(event)] });
      // On Windows a lone Alt would open the browser's menu.
      if (pointer && event.key === "Alt") event.preventDefault();
    } else if (event.type === "keydown" && handle(event, target)) event.preventDefault();
  };
  session.host.addEventListener("keydown", onKey);
  session.host.addEventListener("keyup", onKey);
}
