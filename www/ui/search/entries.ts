// Everything that the search can find: tools, commands, settings, the host's buttons, pieces and materials.
import { titled } from "../../api/words.js";
import { kindKnownAs } from "../catalogue.js";
import { type Command, type Commands, when } from "../commands/command.js";
import { exportCommands, fileCommands, reportCommands } from "../commands/files.js";
import { lotCommands } from "../commands/lot.js";
import { editCommands, gatheringCommands, reuseCommands, selectHouseCommand } from "../commands/selection.js";
import { viewCommands } from "../commands/view.js";
import { toolIcon } from "../icons.js";
import { selectionTitle } from "../inspector.js";
import { MODES, MODE_OF, groupLabel } from "../modes.js";
import { paintableMaterials } from "../palette.js";
import type { Session } from "../session.js";
import { toolLabel } from "../toolbox.js";
import type { Known } from "./matching.js";
import { COMMAND_SYNONYMS, TOOL_SYNONYMS } from "./synonyms.js";

export interface Entry extends Command, Known {
  /** Where it is found without the search, or why it cannot be used now. */
  place: string;
  /** The address of a picture that stands in for an icon. */
  picture?(): string;
}

/** English words work in every language. */
function bothWays({ t }: Session, synonyms: string | undefined): string {
  return synonyms ? `${synonyms} ${t(synonyms)}` : "";
}

function toolEntries(session: Session): Entry[] {
  const { tools, t } = session;
  const synonyms: Record<string, string | undefined> = TOOL_SYNONYMS;
  return tools.offered().map((tool) => {
    const { name, group } = tool;
    const path = group ? [t(MODES[MODE_OF[group]].label), groupLabel(session, group)] : [t("Tools")];
    const place = [...new Set(path)].join(" › ");
    return {
      label: toolLabel(session, tool),
      name: titled(name),
      related: `${place} ${tool.label} ${bothWays(session, Object.hasOwn(synonyms, name) ? synonyms[name] : undefined)}`,
      place,
      icon: toolIcon(name),
      run: () => tools.take(name),
    };
  });
}

function commandEntries(session: Session, place: string, commands: Commands<string>): Entry[] {
  const entries: Entry[] = [];
  for (const [name, command] of Object.entries(commands)) {
    if (command) entries.push({ ...command, place, related: `${place} ${bothWays(session, COMMAND_SYNONYMS[name])}` });
  }
  return entries;
}

/** Without a selection they are listed all the same, so that the user learns how to come by them. */
function selectionEntries(session: Session): Entry[] {
  const { status, t } = session;
  if (session.isReadOnly || !session.shows("panel")) return [];
  const { ids, room, deck } = status.selection;
  const isEmpty = ids.length === 0 && !room && !deck;
  const actual = session.viewer.offers();
  const offers = isEmpty ? { ...actual, turn: true, duplicate: true, delete: true, selectHouse: true } : actual;
  const mayCopy = ids.length === 0 || offers.duplicate;
  const commands = {
    ...editCommands(session, { ...offers, delete: offers.delete && !room }),
    ...(mayCopy && reuseCommands(session, selectionTitle(session), offers.group !== null)),
    selectHouse: when(offers.selectHouse, selectHouseCommand(session)),
  };
  const entries = commandEntries(session, t("The selection"), commands);
  if (!isEmpty) return entries;
  return entries.map((entry) => Object.assign(entry, { place: t("Select something first"), disabled: true }));
}

function settingCommands(session: Session): Commands<string> {
  const { shell, t } = session;
  const hasUnits = session.shows("units");
  const hasSettings = session.shows("settings") && !session.isReadOnly;
  const inMenu = (label: string): Command => ({ label, run: () => shell.showInMenu(label) });
  return {
    export: when(session.shows("export"), inMenu(t("Export"))),
    size: when(hasSettings, inMenu(t("Lot size"))),
    heights: when(hasSettings, inMenu(t("Heights of storeys"))),
    step: when(hasUnits, inMenu(t("Snap to"))),
    faces: when(hasUnits, inMenu(t("Measure to"))),
    metric: when(hasUnits, { label: t("Metric units"), run: () => (session.units = "metric") }),
    imperial: when(hasUnits, { label: t("Imperial units"), run: () => (session.units = "imperial") }),
  };
}

function menuEntries(session: Session): Entry[] {
  const { t } = session;
  if (!session.shows("menu")) return [];
  const commands = { ...fileCommands(session), ...reportCommands(session), ...settingCommands(session) };
  return [
    ...commandEntries(session, t("Menu"), commands),
    ...commandEntries(session, `${t("Menu")} › ${t("Export")}`, exportCommands(session)),
  ];
}

/** The buttons, links and labelled fields that the host has put in the top bar and the menu. */
function hostEntries(session: Session): Entry[] {
  const { host, shell, t } = session;
  const entries: Entry[] = [];
  for (const child of host.querySelectorAll<HTMLElement>(':scope > :is([slot="bar"], [slot="menu"]):not([hidden])')) {
    const isInMenu = child.slot === "menu";
    if (isInMenu && !session.shows("menu")) continue;
    const place = isInMenu ? t("Menu") : "";
    const label = child.querySelector("[aria-label]")?.ariaLabel ?? child.textContent?.trim() ?? "";
    if (child.matches("button:enabled, a")) entries.push({ label, place, run: () => child.click() });
    else if (child.matches("label") && isInMenu) entries.push({ label, place, run: () => shell.toggle("menu") });
  }
  return entries;
}

function pieceEntries(session: Session): Entry[] {
  const { tools, t } = session;
  const offered = new Set(tools.offered().map(({ name }) => name));
  const placeable = tools.catalogue.kinds.filter(({ name }) => offered.has(tools.toolFor(name)));
  return placeable.map((kind) =>
    Object.assign(kindKnownAs(t, kind), {
      place: t.titled("category", kind.category),
      picture: () => tools.catalogue.picture(kind.name),
      run: () => tools.takeObject({ kind: kind.name }),
    }),
  );
}

function materialEntries(session: Session): Entry[] {
  const { tools, t } = session;
  // Rules have their own lists of materials, which the brushes show.
  if (session.rules) return [];
  const entries: Entry[] = [];
  for (const { name, family } of paintableMaterials(session)) {
    const brush = family === "floor" ? "floor" : "paint";
    if (!tools.offers(brush)) continue;
    entries.push({
      label: tools.swatches.title(name),
      name: titled(name),
      place: t("Materials"),
      picture: () => tools.swatches.picture(name),
      run: () => tools.take(brush, { material: name }),
    });
  }
  return entries;
}

function styleEntries(session: Session): Entry[] {
  const { lot, tools, t } = session;
  if (!tools.offers("style") || session.rules) return [];
  return lot.styles().map((style) => ({
    label: t.titled("style", style),
    name: titled(style),
    place: t("Styles"),
    icon: toolIcon("style"),
    run: () => tools.take("style", { style }),
  }));
}

export function allEntries(session: Session): Entry[] {
  const { t } = session;
  const entries = [
    ...toolEntries(session),
    ...commandEntries(session, "", { ...lotCommands(session), search: undefined, ...gatheringCommands(session) }),
    ...(session.shows("view-bar") ? commandEntries(session, t("View"), viewCommands(session)) : []),
    ...selectionEntries(session),
    ...menuEntries(session),
  ];
  const labels = new Set(entries.map(({ label }) => label));
  const hosts = hostEntries(session).filter(({ label }) => !labels.has(label));
  return [...entries, ...hosts, ...styleEntries(session), ...pieceEntries(session), ...materialEntries(session)];
}
