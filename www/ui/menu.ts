// The lot's menu: files, exports and settings.
import { html, nothing } from "lit-html";
import { CONSTANTS } from "../wasm/declared.js";
import { overflow } from "./bars.js";
import { menuItems } from "./commands/command.js";
import { fileCommands, reportCommands } from "./commands/files.js";
import { section, unitsField } from "./controls.js";
import { exportSection } from "./export-section.js";
import { Form } from "./form.js";
import { rulerFields } from "./measuring.js";
import { storeyHeightFields } from "./storey-heights.js";
import type { Session } from "./session.js";

function lotSettings(session: Session): unknown[] {
  const { lot, t } = session;
  if (session.isReadOnly || !session.shows("settings")) return [];
  const form = new Form(session, ["settings"], lot.settings(), (fields, merge) =>
    lot.transaction(() => lot.configure(fields), { merge }),
  );
  return [
    section(t("Lot size"), form.rows(CONSTANTS.settingsRows)),
    section(t("Heights of storeys"), storeyHeightFields(session)),
  ];
}

export function menu(session: Session): unknown[] {
  const closeForButton = ({ target }: Event): unknown =>
    (target as Element).closest("button, a") && session.shell.closePopups();
  return [
    menuItems(session, ...Object.values(fileCommands(session))),
    menuItems(session, ...overflow(session)),
    menuItems(session, ...Object.values(reportCommands(session))),
    session.shows("export") ? section(session.t("Export"), exportSection(session)) : nothing,
    lotSettings(session),
    session.isReadOnly && session.shows("units") ? unitsField(session) : rulerFields(session),
    html`<slot name="menu" @click=${closeForButton}></slot>`,
  ];
}
