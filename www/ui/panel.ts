// What the panels at the side share.
import { html, nothing } from "lit-html";
import { type Command, commandButton, iconButtons } from "./commands/command.js";
import { reuseCommands, selectHouseCommand } from "./commands/selection.js";
import { isBlank } from "./controls.js";
import type { Session } from "./session.js";

export interface Panel {
  title: string;
  content: unknown;
}

export function actionRow(session: Session, commands: (Command | undefined)[]): unknown {
  const buttons = iconButtons(session, ...commands);
  return isBlank(buttons) ? nothing : html`<div class="actions">${buttons}</div>`;
}

export function reuseButtons(session: Session, name: string, isGroup = false): unknown {
  return actionRow(session, Object.values(reuseCommands(session, name, isGroup)));
}

export function houseButton(session: Session): unknown {
  return commandButton(session, selectHouseCommand(session));
}
