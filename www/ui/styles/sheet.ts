// The one style sheet that all elements share.
import bars from "./bars.css";
import base from "./base.css";
import dock from "./dock.css";
import notices from "./notices.css";
import panels from "./panels.css";
import picture from "./picture.css";
import popups from "./popups.css";
import reports from "./reports.css";
import sizes from "./sizes.css";
import visiting from "./visiting.css";

/** A later one overrules an earlier one. */
const PARTS = [base, picture, bars, dock, panels, popups, notices, visiting, sizes, reports];
let sheet: CSSStyleSheet | undefined;

/** It is made on demand, since a server has no such class. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(PARTS.join(""));
  }
  return sheet;
}
