// Share links: making one, and opening the one in the address.
import { html, nothing } from "lit-html";
import { word } from "../api/phrase.js";
import { type RidgepoleElement, fromShareLink, nameInShareLink, toShareLink } from "../element.js";
import { tidyName } from "../storage/names.js";
import { downloadLot } from "../ui/disk.js";
import { attempt, showDialog } from "./dialog.js";
import { t } from "./language.js";
import type { Library } from "./library.js";

/** Mail and chat programs cut links that are much longer. */
const RELIABLE_LENGTH = 8000;
/** Chromium opens no address that is longer. */
const MAX_LENGTH = 2 * 1024 * 1024;

/** To be called in the click itself, with no wait before it. */
export async function share(element: RidgepoleElement): Promise<void> {
  const name = element.lotName ?? undefined;
  const making = element.ready.then(() => toShareLink(element.lot, location.href, { name }));
  const copying = copy(making.then((link) => (link.length <= RELIABLE_LENGTH ? link : Promise.reject())));
  const link = await making;

  const show = (isCopied: boolean): void => {
    const copyNow = async (): Promise<void> => show(await copy(Promise.resolve(link)));
    const isLong = link.length > RELIABLE_LENGTH;
    const offer = html`<input aria-label=${t("Link")} readonly .value=${link} @focus=${selectAll} />
      <button class="filled" @click=${copyNow}>${isLong ? t("Copy the link anyway") : t("Copy the link")}</button>`;
    showDialog(
      t("Share this lot"),
      html`${isLong ? html`<p class="problem">${tooLongText(link)}</p>` : nothing}
        <p role="status">
          ${isCopied ? t("The link is copied.") : nothing} ${t("The whole lot is in the link, so nothing is uploaded.")}
        </p>
        <div class="share">
          ${link.length <= MAX_LENGTH ? offer : nothing}
          <button class="filled" @click=${() => downloadLot(t, element.lot.save(), name)}>
            ${t("Download the file")}
          </button>
        </div>`,
    );
  };
  show(await copying);
}

/** WebKit lets only a gesture write to the clipboard, so the call is made at once and the text follows. */
async function copy(text: Promise<string>): Promise<boolean> {
  const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
  try {
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
    return true;
  } catch {
    return false;
  }
}

function tooLongText({ length }: string): string {
  const fault = t("This lot's link is too long to be reliable, at {count:grouped} characters.", { count: length });
  const outcome =
    length > MAX_LENGTH
      ? t("Browsers do not open it, so send the file instead.")
      : t("Mail and chat programs may cut it short, so send the file instead.");
  return `${fault} ${outcome}`;
}

function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}

/** A shared lot joins the visitor's own, and replaces none. */
export function openLink(library: Library): void {
  const link = location.href;
  attempt(word("The link could not be opened"), async () => {
    await library.element.ready;
    const lot = await fromShareLink(link);
    if (!lot) return;
    const isOpen = await library.add(lot, tidyName(nameInShareLink(link) ?? "") ?? t("Shared lot"));
    // Until the lot is stored, the address is the only copy of it.
    const isOnlyCopy = isOpen && library.element.saveStatus?.state === "failing";
    if (!isOnlyCopy && location.href === link) history.replaceState(null, "", location.pathname + location.search);
  });
}
