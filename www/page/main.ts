// The page: the element, a library of lots round it, and share links.
import { html } from "lit-html";
import { Lot, type RidgepoleElement, fromShareLink, toShareLink } from "../element.js";
import { attempt, prepared, showDialog } from "./dialog.js";
import { Library } from "./library.js";
import { keepPreferences } from "./preferences.js";

const element = document.querySelector("ridgepole-lot") as RidgepoleElement;
const library = new Library(element);

function onClick(id: string, failure: string, run: () => Promise<void>): void {
  document.getElementById(id)?.addEventListener("click", () => attempt(failure, () => element.ready.then(run)));
}

async function share(): Promise<void> {
  const link = await toShareLink(element.lot, location.href);
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  showDialog(
    "Share this lot",
    html`<p>${isCopied ? "The link is copied. " : ""}The whole lot is in the link, so nothing is uploaded.</p>
      <input
        aria-label="Link"
        readonly
        .value=${link}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />`,
  );
}

/** A shared lot joins the visitor's own, and replaces none. */
function openLink(): void {
  attempt("The link could not be opened", async () => {
    await element.ready;
    const lot = await fromShareLink(location.href);
    if (!lot) return;
    await library.add(await prepared(lot), "Shared lot");
    history.replaceState(null, "", location.pathname + location.search);
  });
}

onClick("new", "A lot could not be made", async () => {
  const adding = library.add(new Lot(), "New lot");
  // A house starts with walls, so their tab opens.
  element.tool = "room";
  Object.assign(element, { tool: "select", showAllLevels: true });
  await adding;
});
onClick("library", "The library could not be opened", () => library.open());
onClick("share", "The link could not be made", share);
element.addEventListener("lot-open", (event) => {
  event.preventDefault();
  attempt("The lot could not be opened", () => library.add(event.detail.lot, event.detail.name));
});
keepPreferences(element);
addEventListener("hashchange", openLink);
openLink();
element.camera = { bearing: 335, tilt: 24 };
element.frame();
element.focus({ focusVisible: false } as FocusOptions);
