// What is said about a lot's storage, in the element and in the page.
import type { SaveTrouble } from "../storage/records.js";

export const NOT_PERSISTENT =
  "This browser may clear saved lots when space runs short, and Safari does so after seven days without a visit.";

const TROUBLES: Record<SaveTrouble, string> = {
  full: "this browser's storage is full",
  blocked: "this browser's storage is blocked",
  "too-large": "it has grown past the limit of 32 MB",
  unreadable: "the lot saved in this browser could not be opened",
};

export const troubleText = (trouble: SaveTrouble): string => TROUBLES[trouble];

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

/** As "Today, 14:05:10" or "3 Mar 2027, 09:30". Today's has seconds, since its versions may be close together. */
export function timeText(time: number): string {
  const date = new Date(time);
  if (date.toDateString() === new Date().toDateString()) return `Today, ${date.toLocaleTimeString()}`;
  return date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
