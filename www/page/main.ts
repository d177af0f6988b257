// The page: the element, a library of lots round it, and share links.
import { word } from "../api/phrase.js";
import type { RidgepoleElement } from "../element.js";
import { isZip } from "./backup.js";
import { attempt, showToast } from "./dialog.js";
import { exampleAddress } from "./examples.js";
import { Guide } from "./guide.js";
import { keepLanguage, t } from "./language.js";
import { Library } from "./library.js";
import { MyLots } from "./my-lots.js";
import { workOffline } from "./offline.js";
import { warnIfNotPersistent } from "./persistence.js";
import { keepPreferences } from "./preferences.js";
import { openLink, share } from "./sharing.js";

const element = document.querySelector("ridgepole-lot") as RidgepoleElement;
keepLanguage(element, (isFetched) => {
  guide.draw();
  if (!isFetched) showToast(t("That language could not be fetched."));
});
// No lot is shown yet, so a stored one still comes first.
const firstLot = exampleAddress("cottage", element.lang);
if (element.src !== firstLot) element.src = firstLot;
const library = new Library(element);
const myLots = new MyLots(library);
const guide = new Guide(library, document.getElementById("guide") as HTMLElement);

/** A double click does it once. */
function onClick(id: string, failure: string, run: () => Promise<unknown>): void {
  document.getElementById(id)?.addEventListener("click", ({ detail: clicks }) => {
    if (clicks < 2) attempt(failure, run);
  });
}

onClick("new", word("A lot could not be made"), () => library.addNew());
onClick("start-guide", word("A lot could not be made"), () => guide.start());
onClick("library", word("My lots could not be opened"), () => myLots.show());
onClick("share", word("The link could not be made"), () => share(element));
element.addEventListener("lot-open", (event) => {
  const { lot, name, source } = event.detail;
  event.preventDefault();
  attempt(word("The lot could not be opened"), () => (source === "new" ? library.addNew(lot) : library.add(lot, name)));
});

// A backup may be dropped anywhere. The element takes any other file that is dropped on it.
function restoreDropped(event: DragEvent): void {
  const files = Array.from(event.dataTransfer?.files ?? []);
  const isOnLot = event.target === element;
  if (files.length === 0 || (isOnLot && files.length === 1 && !files.some(isZip))) return;
  event.preventDefault();
  event.stopPropagation();
  attempt(word("The lots could not be restored"), () => myLots.restore(files));
}

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", restoreDropped, { capture: true });
keepPreferences(element);
warnIfNotPersistent(element, () => guide.isRunning);
workOffline(element);
void guide.offerOnFirstVisit();
addEventListener("hashchange", () => openLink(library));
openLink(library);
element.camera = { bearing: 335, tilt: 24 };
element.frame();
element.focus({ focusVisible: false } as FocusOptions);
