// The list of what is on the lot: its groups, and then everything else by its type.
import { type TemplateResult, html, nothing } from "lit-html";
import { ClipboardPaste, Eye, EyeOff, Link2, Lock, LockOpen } from "lucide";
import { connectionOf } from "../api/connection.js";
import type { Group, Id } from "../api/types.js";
import { titled } from "../api/words.js";
import { button, section } from "./controls.js";
import { canReuse, pasteFromClipboard } from "./reuse.js";
import type { Session } from "./session.js";

/** Of each type. The rest are found in the picture, or selected all together. */
const MOST_LISTED = 40;

function groupRow(session: Session, group: Group, isSelected: boolean): TemplateResult {
  const { id, name, hidden, locked, members, linkedTo } = group;
  const flag = (verb: string, icon: typeof Eye, fields: Partial<Record<"hidden" | "locked", boolean>>): unknown =>
    button(`${verb} ${name}`, () => session.attempt(() => session.lot.setGroup(id, fields)), { icon, bare: true });
  const flags = [
    flag(hidden ? "Show" : "Hide", hidden ? EyeOff : Eye, { hidden: !hidden }),
    flag(locked ? "Unlock" : "Lock", locked ? Lock : LockOpen, { locked: !locked }),
  ];
  const select = button(name, () => session.set({ selection: members }), {
    icon: linkedTo.length > 0 ? Link2 : undefined,
    pressed: isSelected,
    disabled: hidden || locked,
  });
  return html`<div class="listed">${select}${flags}</div>`;
}

function typeSection(session: Session, type: string, ids: Id[]): TemplateResult {
  const row = (title: string, selection: Id[]): TemplateResult =>
    html`<div class="listed">${button(title, () => session.set({ selection }))}</div>`;
  const rows = ids.slice(0, MOST_LISTED).map((id) => row(connectionOf(session.lot).titleOf(id), [id]));
  return section(`${type === "object" ? "Furniture and plants" : titled(type)} (${ids.length})`, [
    ids.length > 1 ? row("All of them", ids) : nothing,
    rows,
  ]);
}

export function contentsPanel(session: Session): { title: string; content: unknown } {
  const groups = session.lot.groups();
  const selected = session.viewer.offers().group;
  const grouped = new Set(groups.flatMap(({ members }) => members));
  const byType = new Map<string, Id[]>();
  for (const { id, type } of session.lot.list()) {
    if (grouped.has(id)) continue;
    if (!byType.has(type)) byType.set(type, []);
    byType.get(type)?.push(id);
  }
  const sections = [...byType].map(([type, ids]) => typeSection(session, type, ids));
  const paste = button("Paste", () => session.attempt(() => pasteFromClipboard(session)), { icon: ClipboardPaste });
  const noGroups = html`<p class="note">Select some things and press Ctrl+G to make a group of them.</p>`;
  return {
    title: "On the lot",
    content: [
      groups.length > 0 ? groups.map((group) => groupRow(session, group, group.id === selected)) : noGroups,
      byType.size > 0 ? section("Everything else", sections) : nothing,
      canReuse(session) ? [session.shell.library.view, paste] : nothing,
    ],
  };
}
