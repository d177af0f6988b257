// The list of what is on the lot: its groups, and then everything else by its type.
import { type TemplateResult, html, nothing } from "lit-html";
import { Eye, EyeOff, Link2, Lock, LockOpen } from "lucide";
import type { Entity, Group } from "../api/types.js";
import { commandButton } from "./commands/command.js";
import { gatheringCommands } from "./commands/selection.js";
import { button, section } from "./controls.js";
import { limitOf } from "./limits.js";
import { canReuse } from "./reuse.js";
import type { Session } from "./session.js";
import { groupName, titleOf } from "./titles.js";

/** Of each type. The rest are found in the picture, or selected all together. */
const MOST_LISTED = 40;

function flagButton(session: Session, label: string, icon: typeof Eye, edit: () => unknown): TemplateResult {
  return button(label, () => session.attemptEdit(edit), { icon, bare: true });
}

/** Under a host's rules, the locks are the host's. */
function lockButton(session: Session, name: string, isLocked: boolean, lock: (locked: boolean) => unknown): unknown {
  const label = isLocked ? session.t("Unlock {name}", { name }) : session.t("Lock {name}", { name });
  return session.rules ? nothing : flagButton(session, label, isLocked ? Lock : LockOpen, () => lock(!isLocked));
}

function entityRow(session: Session, entity: Entity): TemplateResult {
  const { id, locked: isLocked = false } = entity;
  const name = titleOf(session, entity);
  const select = button(name, () => session.set({ selection: [id] }), {
    disabled: isLocked,
    pressed: session.status.selection.ids.includes(id),
  });
  const lock = lockButton(session, name, isLocked, (locked) => session.lot.update(id, { locked }));
  return html`<div class="listed">${select}${lock}</div>`;
}

function groupRow(session: Session, group: Group, isSelected: boolean): TemplateResult {
  const { t, lot } = session;
  const { id, hidden, locked, members, linkedTo } = group;
  const name = groupName(session, group);
  const hideLabel = hidden ? t("Show {name}", { name }) : t("Hide {name}", { name });
  const hide = flagButton(session, hideLabel, hidden ? EyeOff : Eye, () => lot.setGroup(id, { hidden: !hidden }));
  const flags = [
    limitOf(session, ["group"], "hidden") === "locked" ? nothing : hide,
    lockButton(session, name, locked, (isLocked) => lot.setGroup(id, { locked: isLocked })),
  ];
  const select = button(name, () => session.set({ selection: members }), {
    icon: linkedTo.length > 0 ? Link2 : undefined,
    pressed: isSelected,
    disabled: hidden || locked,
  });
  return html`<div class="listed">${select}${flags}</div>`;
}

function typeSection(session: Session, type: string, entities: Entity[]): unknown {
  const { t } = session;
  const ids = entities.filter(({ locked }) => !locked).map(({ id }) => id);
  const all = html`<div class="listed">${button(t("All of them"), () => session.set({ selection: ids }))}</div>`;
  const rows = entities.slice(0, MOST_LISTED).map((entity) => entityRow(session, entity));
  const title = type === "object" ? t("Furniture and plants") : t.titled("entity", type);
  return section(`${title} (${entities.length})`, [ids.length > 1 ? all : nothing, rows]);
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
  const paste = commandButton(session, gatheringCommands(session).paste);
  const noGroups = html`<p class="note">${t("Select some things and press Ctrl+G to make a group of them.")}</p>`;
  return {
    title: t("On the lot"),
    content: [
      groups.map((group) => groupRow(session, group, group.id === selected)),
      groups.length > 0 ? section(t("Everything else"), sections) : [sections, noGroups],
      canReuse(session) ? [session.shell.library.view, paste] : nothing,
    ],
  };
}
