// Something that the user can ask for. It is declared once, and a bar, the menu and the search each show it.
import { nothing } from "lit-html";
import { type ButtonOptions, button } from "../controls.js";
import type { Icon } from "../icons.js";
import type { Session } from "../session.js";

export interface Command {
  /** In the user's language. */
  label: string;
  icon?: Icon;
  run(): unknown;
  /** For one that turns something on and off. */
  pressed?: boolean;
  disabled?: boolean;
}

/** By their names. One that the host has hidden, or that has nothing to work on, is undefined. */
export type Commands<Name extends string> = Record<Name, Command | undefined>;

export function when(isOffered: unknown, command: Command): Command | undefined {
  return isOffered ? command : undefined;
}

export function commandButton(session: Session, command: Command | undefined, options?: ButtonOptions): unknown {
  if (!command) return nothing;
  const { label, icon, pressed, disabled, run } = command;
  return button(label, () => session.attempt(run), { icon, pressed, disabled, ...options });
}

export function iconButtons(session: Session, ...commands: (Command | undefined)[]): unknown[] {
  return commands.map((command) => commandButton(session, command, { bare: true }));
}

/** The menu closes first, since the command may open another popup. */
export function menuItems(session: Session, ...commands: (Command | undefined)[]): unknown[] {
  const closing = (command: Command): Command => ({
    ...command,
    run: () => {
      session.shell.closePopups();
      return command.run();
    },
  });
  return commands.map((command) => commandButton(session, command && closing(command)));
}
