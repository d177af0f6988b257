// The order list, with its waste, packs and prices.
import { type TemplateResult, html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Download } from "lucide";
import type { Entity, EstimateSettings, OrderGroup, OrderLine, OrderList, OrderUnit } from "../../api/types.js";
import { button, flagField, numberField, selectAll, unitsField } from "../controls.js";
import { download } from "../disk.js";
import { isLocked } from "../limits.js";
import type { Session } from "../session.js";
import { type Reading, readAmount, readNumber } from "../typed.js";
import { litRow, note, table } from "./rows.js";

const SIGNS: Partial<Record<OrderUnit, string>> = {
  metre: "m",
  foot: "ft",
  "square-metre": "m²",
  "square-foot": "ft²",
};

const canEnter = (session: Session): boolean => !session.isReadOnly && !isLocked(session, "settings", "estimate");

/** Stores what has been typed into a field, or says why it cannot. A scrub is one undo step. */
function enter<Value extends number | null>(
  session: Session,
  label: string,
  reading: Value | Exclude<Reading, number>,
  change: (value: Value) => EstimateSettings,
  merge?: string,
): void {
  const { lot, units } = session;
  if (typeof reading === "object" && reading !== null) session.shell.misread(label, reading);
  else {
    const store = (): void => lot.transaction(() => lot.setEstimate({ ...change(reading), units }), { merge });
    session.attemptEdit(store, label);
  }
  session.shell.update();
}

/** Emptying it takes the value away. */
function amountField(
  session: Session,
  label: string,
  text: string,
  change: (value: number | null) => EstimateSettings,
): unknown {
  if (!canEnter(session)) return text;
  const onChange = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).value.trim();
    enter(session, label, typed === "" ? null : readAmount(typed, session), change);
  };
  return html`<input
    type="text"
    inputmode="decimal"
    autocomplete="off"
    aria-label=${label}
    title=${label}
    .value=${live(text)}
    @change=${onChange}
    @focus=${selectAll}
  />`;
}

function wasteField(session: Session, waste: number): TemplateResult {
  const { t, language } = session;
  const label = t("Waste on roofing");
  const text = `${language.number(100 * waste, 2)}%`;
  if (!canEnter(session)) return html`<div class="field"><span>${label}</span><b>${text}</b></div>`;
  const read = (typed: string): Reading => {
    const percent = readNumber(typed.replace("%", ""));
    const isOutOfRange = typeof percent === "number" && (percent < 0 || percent > 100);
    return isOutOfRange ? { key: t("{label} takes a percentage from 0 to 100.", { label }) } : percent;
  };
  const change = (percent: Reading, gesture?: string): void =>
    enter<number>(session, label, percent, (value) => ({ waste: Math.round(value * 100) / 10_000 }), gesture);
  return numberField({ label, value: 100 * waste, text, read, step: 1, range: [0, 100], change });
}

function packField(session: Session, { material, packSize, title }: OrderLine): unknown {
  const { t, language, units } = session;
  if (packSize === null || material === null || !canEnter(session)) return undefined;
  const label = t("{item}: what one covers", { item: title });
  const field = amountField(session, label, language.number(packSize, 2), (size) => ({ packs: { [material]: size } }));
  return html`${field} ${t("{size} each", { size: units === "metric" ? "m²" : "ft²" })}`;
}

function lineRow(session: Session, line: OrderLine, ids: number[] | undefined): TemplateResult {
  const { t, language, tools } = session;
  const { key, item, title, detail, material, quantity, unit, price, cost } = line;
  const sign = unit === "square" ? t("squares") : SIGNS[unit];
  const swatch =
    material && line.packSize === null ? html`<img alt="" src=${tools.swatches.picture(material)} />` : nothing;
  const name = html`${swatch}${title}<small>${packField(session, line) ?? detail}</small>`;
  const priceText = price === null ? "" : language.number(price, 4, 2);
  return litRow(
    session,
    { line: { key, ids } },
    name,
    [
      sign ? `${language.number(quantity, 2, 2)} ${sign}` : language.number(quantity),
      amountField(session, t("{item}: unit price", { item: title }), priceText, (value) => ({
        prices: { [item]: value },
      })),
      cost === null ? "" : language.money(cost),
    ],
    canEnter(session),
  );
}

function listTable(session: Session, list: OrderList, ids: number[] | undefined): TemplateResult {
  const { t } = session;
  const group = ({ title, lines }: OrderGroup): TemplateResult =>
    html`<tbody>
      <tr class="group">
        <th scope="rowgroup" colspan="4">${title}</th>
      </tr>
      ${lines.map((line) => lineRow(session, line, ids))}
    </tbody>`;
  const headings = [t("Item"), t("Quantity"), t("Unit price"), t("Cost")];
  return html`<div class="order">${table(t("Quantities"), headings, list.groups.map(group))}</div>`;
}

/** Gutters are ordered only where they are drawn, which few would guess. */
function gutterOffer(session: Session, list: OrderList, ids: number[] | undefined): unknown {
  const { lot, shell, t } = session;
  const ask = (): Entity<"roof" | "auto-roof">[] => [...lot.list("roof"), ...lot.list("auto-roof")];
  const bare = shell.reports
    .remember("roofs", [], ask)
    .filter(({ id, gutters }) => !gutters && (ids?.includes(id) ?? true));
  const hasEaves = list.groups.some(({ lines }) => lines.some(({ item }) => item === "edging:drip-edge"));
  if (session.isReadOnly || session.rules || bare.length === 0 || !hasEaves) return nothing;
  const add = (): void => bare.forEach(({ id }) => lot.update(id, { gutters: true }));
  return button(t("Put gutters on the roofs that have none"), () => session.attemptEdit(add));
}

function doublePricing(session: Session, list: OrderList): unknown {
  const priced = list.groups.flatMap(({ lines }) => lines).filter(({ price }) => price);
  const isTwice = (line: OrderLine): boolean =>
    priced.some(({ item }) => line.item === item.replace("roofing:", "packs:") && line.item !== item);
  const text = session.t("A covering is priced both by area and by the pack, and the total has both.");
  return priced.some(isTwice) ? html`<p class="problem">${text}</p>` : nothing;
}

export function quantitiesTab(session: Session): { title: string; content: unknown } {
  const { lot, units, language, shell, t } = session;
  const { reports } = shell;
  const ids = reports.chosen(reports.heedsSelection);
  const options = { ids, units, language };
  const list = reports.remember("order", [String(ids), units, language], () => lot.orderList(options));
  const heed = (isOn: boolean): void => {
    reports.heedsSelection = isOn;
    shell.update();
  };
  const save = (): void => download(lot.exportOrderList(options), `${t("order-list")}.csv`);
  const foot = html`<div class="total">
    ${doublePricing(session, list)} ${button(t("Download CSV"), () => session.attempt(save), { icon: Download })}
    <span>${t("Total")} <output aria-label=${t("Total")}>${language.money(list.total)}</output></span>
  </div>`;
  return {
    title: ids ? t("Quantities: selection") : t("Quantities: whole lot"),
    content: [
      reports.chosen(true) ? flagField(t("Only the selection"), reports.heedsSelection, heed) : nothing,
      session.shows("units") ? unitsField(session) : nothing,
      wasteField(session, list.waste),
      gutterOffer(session, list, ids),
      list.groups.length > 0 ? [listTable(session, list, ids), foot] : note(t("There is nothing to order yet.")),
    ],
  };
}
