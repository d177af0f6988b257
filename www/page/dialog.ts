import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { capitalised } from "../api/words.js";
import type { RidgepoleError } from "../element.js";
import { isFull } from "../storage/database.js";
import { type Question, ask as askIn } from "../ui/question.js";
import { reasonText } from "../ui/refusal.js";
import { t } from "./language.js";

const dialog = document.querySelector("dialog") as HTMLDialogElement;
const toasts = document.getElementById("toast") as HTMLElement;
/** Long enough to read, whatever its length. */
const TOAST_MS = { least: 4000, perLetter: 50 };
/** After this long, it also goes as soon as the user does something. */
const NOTICED_MS = 2500;
let shownTitle: string | undefined;
dialog.addEventListener("close", () => document.querySelector("ridgepole-lot")?.focus());

/** With the same title as before, it changes what is shown and keeps the focus and the scroll. */
export function showDialog(title: string, content: unknown): void {
  const page = html`<form method="dialog">
      <h2 id="dialog-title">${title}</h2>
      <button autofocus>${t("Close")}</button>
    </form>
    ${content}`;
  render(keyed(title, page), dialog);
  if (!dialog.open) dialog.showModal();
  else if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
  shownTitle = title;
}

/** `share` is from 0 to 1. */
export function showProgress(title: string, share: number): void {
  showDialog(title, html`<progress aria-label=${t("Progress")} value=${share}></progress>`);
}

export function isShowing(title: string): boolean {
  return dialog.open && shownTitle === title;
}

export function closeDialog(): void {
  dialog.close();
}

export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  return askIn(document.body, t, question);
}

/** Says something that needs no answer. */
export function showToast(text: string): void {
  const toast = Object.assign(document.createElement("p"), { textContent: text });
  toasts.append(toast);
  setTimeout(() => toast.remove(), TOAST_MS.least + TOAST_MS.perLetter * text.length);
  setTimeout(() => addEventListener("pointerdown", () => toast.remove(), { once: true }), NOTICED_MS);
}

/** What was said about one lot does not hold for the next. */
export function clearToasts(): void {
  toasts.replaceChildren();
}

/** By its name, since the page's script and the element's each have the class. */
function isOwn(error: unknown): error is RidgepoleError {
  return error instanceof Error && error.name === "RidgepoleError";
}

export function causeOf(error: unknown): string {
  if (isFull(error)) return t("This browser's storage is full. Deleting a lot for good makes room.");
  if (!isOwn(error)) return error instanceof Error ? error.message : String(error);
  const reason = reasonText({ t, language: t.language, units: "metric" }, error);
  // "link: it is cut short" is for a script. The dialog's title has said what "it" is.
  if (error.field === "link") return `${capitalised(reason)}.`;
  return error.field ? t("{subject}: {reason}", { subject: error.field, reason }) : reason;
}

/** Runs something that the user asked for, and says why if it fails, under the title that has this key. */
export function attempt(failure: string, run: () => Promise<unknown>): void {
  run().catch((error: unknown) => showDialog(t(failure), html`<p role="alert">${causeOf(error)}</p>`));
}
