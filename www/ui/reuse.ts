// Using the selection again: the clipboard, and the inspector's fields for a group.
import { html, nothing } from "lit-html";
import { RidgepoleError } from "../api/error.js";
import { callCore } from "../api/init.js";
import { word } from "../api/phrase.js";
import type { Group, GroupSettings } from "../api/types.js";
import { button, textField } from "./controls.js";
import { isLocked } from "./limits.js";
import type { Session } from "./session.js";
import { groupName } from "./titles.js";

const NO_COPYING = word("The browser keeps this button from the clipboard. Press Ctrl+C instead");
const NO_PASTING = word("The browser keeps this button from the clipboard. Press Ctrl+V instead");

/** A host that offers only some tools does not want anything else pasted in. */
export function canReuse({ tools }: Session): boolean {
  return tools.offered().some(({ group }) => group === "arrange");
}

async function withClipboard<Result>(refusal: string, use: (clipboard: Clipboard) => Promise<Result>): Promise<Result> {
  try {
    return await use(navigator.clipboard);
  } catch {
    throw new RidgepoleError("invalid-argument", refusal);
  }
}

export function sayCopied({ shell, t }: Session): void {
  shell.notify({ text: t("Copied. Ctrl+V places it, here or in another lot."), isPassing: true });
}

export async function copyToClipboard(session: Session): Promise<void> {
  const text = callCore(() => session.viewer.copySelection()) ?? "";
  await withClipboard(NO_COPYING, (clipboard) => clipboard.writeText(text));
  sayCopied(session);
}

export async function pasteFromClipboard(session: Session): Promise<void> {
  holdCopy(session, await withClipboard(NO_PASTING, (clipboard) => clipboard.readText()));
}

export function holdCopy(session: Session, text: string): void {
  session.shell.moveOn();
  session.attempt(() => session.set({ reuse: { hold: text } }), session.t("The clipboard"));
  session.host.focus({ preventScroll: true });
}

export function groupFields(session: Session, group: Group): unknown[] {
  const { id, linkedTo } = group;
  const { t } = session;
  const change = (fields: GroupSettings): void => {
    session.attemptEdit(() => session.lot.setGroup(id, fields), t("Group name"));
    session.shell.update();
  };
  const note = t("Linked: a change to one of its parts is made in {count} other copies too.", {
    count: linkedTo.length,
  });
  const link = [html`<p class="note">${note}</p>`, button(t("Unlink"), () => change({ linked: false }))];
  return [
    isLocked(session, "group", "name")
      ? nothing
      : textField(t("Group name"), groupName(session, group), (name) => change({ name })),
    html`<p class="note">${t("Double-click to select one of its parts.")}</p>`,
    linkedTo.length > 0 ? link : nothing,
    session.viewer.mayRemove("group")
      ? button(t("Ungroup"), () => session.attemptEdit(() => session.lot.ungroup(id)))
      : nothing,
  ];
}
