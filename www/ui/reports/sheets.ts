// The dialog that shows a set of sheets, prints it and downloads it.
import { strToU8, zipSync } from "fflate/browser";
import { type TemplateResult, html } from "lit-html";
import { Download, Printer } from "lucide";
import { printSheets } from "../../api/print.js";
import type { Sheet } from "../../api/types.js";
import { stemOf } from "../../storage/names.js";
import { button } from "../controls.js";
import { download, nameForFiles } from "../disk.js";
import type { Session } from "../session.js";

const zoom = ({ target }: Event): unknown => (target as Element).classList.toggle("large");

export function showSheets(session: Session, sheets: Sheet[]): void {
  const { t, shell, keeping } = session;
  const stem = stemOf(nameForFiles(t, keeping.name));
  const fileName = (index: number): string => `${stem} ${index + 1} ${stemOf(sheets[index]?.title ?? "")}.svg`;
  const addresses = sheets.map(({ svg }) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  const figure = ({ title, scale, svg, width, height }: Sheet, index: number): TemplateResult =>
    html`<figure>
      <img @click=${zoom} alt=${title} src=${addresses[index] ?? ""} width=${width} height=${height} />
      <figcaption>
        <span>${index + 1} · ${title}${scale === null ? "" : ` · 1:${scale}`}</span>
        ${button(t("{sheet} as SVG", { sheet: title }), () => download(svg, fileName(index)), { icon: Download, bare: true })}
      </figcaption>
    </figure>`;
  const saveAll = (): void => {
    const files = Object.fromEntries(sheets.map(({ svg }, index) => [fileName(index), strToU8(svg)]));
    download(zipSync(files), `${stem}.zip`);
  };
  const dialog = shell.openDialog(t("Drawings: {count} sheets", { count: sheets.length }), "sheets");
  dialog.show(
    html`<section tabindex="0" aria-label=${t("Drawings")}>${sheets.map(figure)}</section>
      <p class="note">${t("Print at 100% or actual size, not fitted to the page, or the scale will be wrong.")}</p>
      <div>
        <button value="">${t("Close")}</button>
        ${button(t("All as SVG (ZIP)"), saveAll, { icon: Download })}
        ${button(t("Print or save as PDF"), () => printSheets(sheets, stem), { icon: Printer })}
      </div>`,
  );
  void dialog.answer.then(() => addresses.forEach((address) => URL.revokeObjectURL(address)));
}
