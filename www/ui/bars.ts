// The bars round the picture: history and panels at the top, and the view at the side.
import { html, nothing } from "lit-html";
import { join } from "lit-html/directives/join.js";
import { Menu } from "lucide";
import { type Command, iconButtons } from "./commands/command.js";
import { lotCommands } from "./commands/lot.js";
import { viewCommands } from "./commands/view.js";
import { button, isBlank } from "./controls.js";
import type { Session } from "./session.js";

/** On a phone the bars hand their less used commands to the menu, if there is one. */
function overflows(session: Session): boolean {
  return session.shell.layout.isCramped && session.shows("menu") && session.shows("top-bar");
}

/** Those that the menu shows in place of the bars. */
export function overflow(session: Session): (Command | undefined)[] {
  if (!overflows(session)) return [];
  const { contents, report, sun, photo } = lotCommands(session);
  if (!session.shows("view-bar") || session.status.walker) return [sun, photo, contents, report];
  const { top, grid } = viewCommands(session);
  return [sun, photo, top, grid, contents, report];
}

export function topBar(session: Session): unknown {
  const { shell, t } = session;
  if (!session.shows("top-bar")) return nothing;
  const { undo, redo, search, contents, report, sun, walk, photo, keys } = lotCommands(session);
  const commands = overflows(session)
    ? [undo, redo, search, walk]
    : [undo, redo, search, contents, report, sun, walk, photo];
  const menu = button(t("Menu"), () => shell.toggle("menu"), {
    icon: Menu,
    bare: true,
    pressed: shell.popup === "menu",
  });
  return html`<div class="bar top card" part="top-bar" role="toolbar" aria-label=${t("Lot")}>
    ${session.shows("menu") ? menu : nothing}
    <slot name="bar" @click=${() => shell.closePopups()}></slot>
    ${iconButtons(session, ...commands)}
    <div class="for-keyboards">${iconButtons(session, keys)}</div>
    ${shell.saveView.chip}
  </div>`;
}

function levelNumber(session: Session): unknown {
  const { status, t } = session;
  if (!session.shows("levels")) return nothing;
  const basement = html`<small>${t.in("narrow", "Basement")}</small>`;
  const level = status.level === 0 ? basement : html`<small>${t("Level")}</small> ${status.level}`;
  return html`<output class="level" aria-label=${t("Level")}>${level}</output>`;
}

export function viewBar(session: Session): unknown {
  if (!session.shows("view-bar") || session.status.walker) return nothing;
  const { levelUp, levelDown, wholeHouse, copyUp, up, cutaway, down, frame, top, plan, grid } = viewCommands(session);
  const groups = [
    [iconButtons(session, levelUp), levelNumber(session), iconButtons(session, levelDown, wholeHouse, copyUp)],
    iconButtons(session, up, cutaway, down),
    overflows(session) ? iconButtons(session, frame, plan) : iconButtons(session, frame, top, plan, grid),
  ];
  const shown = groups.filter((group) => !isBlank(group));
  return html`<div
    class="bar view card"
    part="view-bar"
    role="toolbar"
    aria-label=${session.t("View")}
    aria-orientation="vertical"
  >
    ${join(shown, html`<hr />`)}<slot name="view"></slot>
  </div>`;
}
