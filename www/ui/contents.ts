// The list of what is on the lot: its groups, and then everything else by its type.
import { type TemplateResult, html, nothing } from "lit-html";
import { ClipboardPaste, Eye, EyeOff, Link2, Lock, LockOpen } from "lucide";
import type { Entity, Group, Id } from "../api/types.js";
import { titled } from "../api/words.js";
import { button, section } from "./controls.js";
import { canReuse, pasteFromClipboard } from "./reuse.js";
import type { Session } from "./session.js";
import { titleOf } from "./titles.js";

/** Of each type. The rest are found in the picture, or selected all together. */
const MOST_LISTED = 40;

function groupRow(session: Session, group: Group, isSelected: boolean): TemplateResult {
  const { t } = session;
  const { id, name, hidden, locked, members, linkedTo } = group;
  const flag = (label: string, icon: typeof Eye, fields: Partial<Record<"hidden" | "locked", boolean>>): unknown =>
    button(label, () => session.attempt(() => session.lot.setGroup(id, fields)), { icon, bare: true });
  const flags = [
    flag(hidden ? t("Show {name}", { name }) : t("Hide {name}", { name }), hidden ? EyeOff : Eye, { hidden: !hidden }),
    flag(locked ? t("Unlock {name}", { name }) : t("Lock {name}", { name }), locked ? Lock : LockOpen, {
      locked: !locked,
    }),
  ];
  const select = button(name, () => session.set({ selection: members }), {
    icon: linkedTo.length > 0 ? Link2 : undefined,
    pressed: isSelected,
    disabled: hidden || locked,
  });
  return html`<div class="listed">${select}${flags}</div>`;
}

function typeSection(session: Session, type: string, entities: Entity[]): TemplateResult {
  const { t } = session;
  const ids = entities.map(({ id }) => id);
  const row = (label: string, selection: Id[]): TemplateResult =>
    html`<div class="listed">${button(label, () => session.set({ selection }))}</div>`;
  const rows = entities.slice(0, MOST_LISTED).map((entity) => row(titleOf(session, entity), [entity.id]));
  const title = type === "object" ? t("Furniture and plants") : t(titled(type));
  return section(`${title} (${ids.length})`, [ids.length > 1 ? row(t("All of them"), ids) : nothing, rows]);
}

export function contentsPanel(session: Session): { title: string; content: unknown } {
  const { t } = session;
  const groups = session.lot.groups();
  const selected = session.viewer.offers().group;
  const grouped = new Set(groups.flatMap(({ members }) => members));
  const byType = new Map<string, Entity[]>();
  for (const entity of session.lot.list()) {
    const { id, type } = entity;
    if (grouped.has(id)) continue;
    if (!byType.has(type)) byType.set(type, []);
    byType.get(type)?.push(entity);
  }
  const sections = [...byType].map(([type, entities]) => typeSection(session, type, entities));
  const paste = button(t("Paste"), () => session.attempt(() => pasteFromClipboard(session)), { icon: ClipboardPaste });
  const noGroups = html`<p class="note">${t("Select some things and press Ctrl+G to make a group of them.")}</p>`;
  return {
    title: t("On the lot"),
    content: [
      groups.length > 0 ? groups.map((group) => groupRow(session, group, group.id === selected)) : noGroups,
      byType.size > 0 ? section(t("Everything else"), sections) : nothing,
      canReuse(session) ? [session.shell.library.view, paste] : nothing,
    ],
  };
}
