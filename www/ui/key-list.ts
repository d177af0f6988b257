// The keys, as the help panel lists them. `element/keys.ts` binds them.
import { type TemplateResult, html } from "lit-html";

const KEY_LIST: [string, string][] = [
  ["H, B, R, K, E", "Select, wall, roof, demolish, eyedropper"],
  [", and .", "Turn the held or selected thing by 45°, or else the camera"],
  ["Alt with , and .", "Turn furniture by 5°"],
  ["W A S D, arrows", "Pan"],
  ["Z, X, T, F", "Zoom in, zoom out, top view, frame all"],
  ["Page Up, Page Down", "Change level"],
  ["Home, End", "Walls up, cutaway or down"],
  ["G, M", "Grid, plan view"],
  ["Digits, Tab, Enter", "Type the sizes of a drag, during it or just after"],
  ["V, P", "Walk, photo mode"],
  ["While walking", "W A S D or the arrows. Shift runs, Page Up and Page Down look up and down"],
  ["Shift", "Fill the room, or add to the selection"],
  ["Double click a wall", "Select the whole house"],
  ["Alt", "No snapping, and furniture may go anywhere"],
  ["Ctrl while dragging", "Erase, or with the select tool draw a box"],
  ["Escape", "Cancel"],
  ["Delete", "Remove the selection"],
  ["Ctrl+Z, Ctrl+Y, Ctrl+D", "Undo, redo, duplicate (Cmd on a Mac)"],
  ["Ctrl+C, Ctrl+X, Ctrl+V", "Copy, cut and paste, also between lots and tabs"],
  ["Ctrl+A, Ctrl+G", "Select all, make a group"],
  ["Arrows with a tool", "Move the grid cursor"],
  ["Enter, Space", "Click at the cursor; start or finish a drag"],
  ["[ and ]", "Select the previous or the next thing"],
  ["Shift+arrows", "Move the selection"],
  ["Tab, then arrows", "Reach a handle and nudge it"],
  ["Drag, right-drag, wheel", "Orbit, also with a tool in hand; zoom. With Shift, pan"],
];

export function keyList(): TemplateResult {
  return html`<dl>
    ${KEY_LIST.map(
      ([key, action]) =>
        html`<dt>${key}</dt>
          <dd>${action}</dd>`,
    )}
  </dl>`;
}
