import type { RidgepoleElement } from "../element.js";
import { NOT_PERSISTENT } from "../ui/save-words.js";
import { showToast } from "./dialog.js";
import { t } from "./language.js";

const TOLD = "ridgepole-told-of-clearing";

/** Says once, at the first edit after the browser has refused, what My lots goes on saying. */
export function warnIfNotPersistent(element: RidgepoleElement, isBadMoment: () => boolean): void {
  let hasEdited = false;
  element.addEventListener("lot-change", () => (hasEdited = !isBadMoment()));
  element.addEventListener("lot-save", ({ detail }) => {
    if (!hasEdited || detail?.persistent !== false) return;
    try {
      if (localStorage.getItem(TOLD)) return;
      localStorage.setItem(TOLD, "yes");
    } catch {
      // It would be said at every edit.
      return;
    }
    showToast(`${t(NOT_PERSISTENT)} ${t("To be safe, use Download all in My lots.")}`);
  });
}
