// The inspector's buttons and fields for using the selection again.
import { html, nothing } from "lit-html";
import { BookmarkPlus, Clipboard as ClipboardIcon, Group as GroupIcon, Link2 } from "lucide";
import { RidgepoleError } from "../api/error.js";
import { callCore } from "../api/init.js";
import type { Group, GroupChange } from "../api/types.js";
import type { ReuseInput } from "../wasm/ridgepole.js";
import { button, textField } from "./controls.js";
import { type Icon, MIRROR_ICONS } from "./icons.js";
import type { Session } from "./session.js";

/** A host that offers only some tools does not want anything else pasted in. */
export function canReuse({ tools }: Session): boolean {
  return tools.offered().some(({ group }) => group === "arrange");
}

async function withClipboard<Result>(keys: string, use: (clipboard: Clipboard) => Promise<Result>): Promise<Result> {
  try {
    return await use(navigator.clipboard);
  } catch {
    throw new RidgepoleError(
      "invalid-argument",
      `The browser keeps this button from the clipboard. Press ${keys} instead`,
    );
  }
}

export function sayCopied({ shell }: Session): void {
  shell.notify({ text: "Copied. Ctrl+V places it, here or in another lot.", isPassing: true });
}

async function copyToClipboard(session: Session): Promise<void> {
  const text = callCore(() => session.viewer.copySelection()) ?? "";
  await withClipboard("Ctrl+C", (clipboard) => clipboard.writeText(text));
  sayCopied(session);
}

export async function pasteFromClipboard(session: Session): Promise<void> {
  holdCopy(session, await withClipboard("Ctrl+V", (clipboard) => clipboard.readText()));
}

export function holdCopy(session: Session, text: string): void {
  session.shell.moveOn();
  session.attempt(() => session.set({ reuse: { hold: text } }), "The clipboard");
  session.host.focus({ preventScroll: true });
}

/** `name` is what the library will call it. */
export function reuseButtons(session: Session, name: string, isGroup = false): unknown {
  if (!canReuse(session)) return nothing;
  const { library } = session.shell;
  const action = (label: string, icon: Icon, run: () => unknown): unknown =>
    button(label, () => session.attempt(run), { icon, bare: true });
  const input = (label: string, icon: Icon, reuse: ReuseInput): unknown =>
    action(label, icon, () => session.set({ reuse }));
  const buttons = [
    action("Copy", ClipboardIcon, () => copyToClipboard(session)),
    input("Mirror left and right", MIRROR_ICONS.across, { mirror: false }),
    input("Mirror near and far", MIRROR_ICONS.inDepth, { mirror: true }),
    isGroup ? nothing : input("Group", GroupIcon, "group"),
    input("Make a linked copy", Link2, "linkedCopy"),
    library.isOffered ? action("Save to my library", BookmarkPlus, () => library.saveSelection(name)) : nothing,
  ];
  return html`<div class="actions">${buttons}</div>`;
}

export function groupFields(session: Session, { id, name, linkedTo }: Group): unknown[] {
  const change = (fields: GroupChange): void => {
    session.attempt(() => session.lot.setGroup(id, fields), "Group name");
    session.shell.update();
  };
  const others = linkedTo.length === 1 ? "one other copy" : `${linkedTo.length} other copies`;
  const link = [
    html`<p class="note">Linked: a change to one of its parts is made in ${others} too.</p>`,
    button("Unlink", () => change({ linked: false })),
  ];
  return [
    textField("Group name", name, (typed) => change({ name: typed })),
    html`<p class="note">Double-click to select one of its parts.</p>`,
    linkedTo.length > 0 ? link : nothing,
    button("Ungroup", () => session.attempt(() => session.lot.ungroup(id))),
  ];
}
