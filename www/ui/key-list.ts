// The keys, as the help panel lists them. `element/keys.ts` binds them.
import { type TemplateResult, html } from "lit-html";
import { names, word } from "../api/phrase.js";
import type { Session } from "./session.js";

const [DELETE] = names("key", ["Delete"]);

const KEY_LIST: [string, string][] = [
  [word("/ or Ctrl+K"), word("Search tools and commands")],
  [word("H, B, R, K, E"), word("Select, wall, roof, demolish, eyedropper")],
  [word(", and ."), word("Turn the held or selected thing by 45°, or else the camera")],
  [word("Alt with , and ."), word("Turn furniture by 5°")],
  [word("W A S D, arrows"), word("Pan")],
  [word("Z, X, T, F"), word("Zoom in, zoom out, top view, frame all")],
  [word("Page Up, Page Down"), word("Change level")],
  [word("Home, End"), word("Walls up, cutaway or down")],
  [word("G, M"), word("Grid, plan view")],
  [word("Digits, Tab, Enter"), word("Type the sizes of a drag, during it or just after")],
  [word("V, P"), word("Walk, photo mode")],
  [word("While walking"), word("W A S D or the arrows. Shift runs, Page Up and Page Down look up and down")],
  [word("Shift"), word("Fill the room, or add to the selection")],
  [word("Double click a wall"), word("Select the whole house")],
  [word("Alt"), word("No snapping, and furniture may go anywhere")],
  [word("Ctrl while dragging"), word("Erase, or with the select tool draw a box")],
  [word("Escape"), word("Cancel")],
  [DELETE, word("Remove the selection")],
  [word("Ctrl+Z, Ctrl+Y, Ctrl+D"), word("Undo, redo, duplicate (Cmd on a Mac)")],
  [word("Ctrl+C, Ctrl+X, Ctrl+V"), word("Copy, cut and paste, also between lots and tabs")],
  [word("Ctrl+A, Ctrl+G"), word("Select all, make a group")],
  [word("Arrows with a tool"), word("Move the grid cursor")],
  [word("Enter, Space"), word("Click at the cursor; start or finish a drag")],
  [word("[ and ]"), word("Select the previous or the next thing")],
  [word("Shift+arrows"), word("Move the selection")],
  [word("Tab, then arrows"), word("Reach a handle and nudge it")],
  [word("Drag, right-drag, wheel"), word("Orbit, also with a tool in hand; zoom. With Shift, pan")],
];

export function keyList({ t }: Session): TemplateResult {
  return html`<dl>
    ${KEY_LIST.map(
      ([key, action]) =>
        html`<dt>${t.in("key", key)}</dt>
          <dd>${t(action)}</dd>`,
    )}
  </dl>`;
}
