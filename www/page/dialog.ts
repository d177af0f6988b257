import { html, render } from "lit-html";
import type { Lot } from "../element.js";

const dialog = document.querySelector("dialog") as HTMLDialogElement;
const toast = document.getElementById("toast") as HTMLElement;
const TOAST_MS = 6000;
let toastTimer: ReturnType<typeof setTimeout> | undefined;
dialog.addEventListener("close", () => document.querySelector("ridgepole-lot")?.focus());

export function showDialog(title: string, content: unknown): void {
  render(
    html`<form method="dialog">
        <h2 id="dialog-title">${title}</h2>
        <button>Close</button>
      </form>
      ${content}`,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
}

export function closeDialog(): void {
  dialog.close();
}

/** Says something that needs no answer. */
export function showToast(text: string): void {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MS);
}

/** Runs something that the user asked for, and says why if it fails. */
export function attempt(what: string, run: () => Promise<unknown>): void {
  run().catch((error: unknown) =>
    showDialog(what, html`<p role="alert">${error instanceof Error ? error.message : String(error)}</p>`),
  );
}

/** Constructs a lot, with progress if that takes a while. */
export async function prepared(lot: Lot): Promise<Lot> {
  const show = (share: number): void =>
    showDialog("Opening the lot", html`<progress aria-label="Progress" value=${share}></progress>`);
  await lot.prepare({ onProgress: (done, total) => done < total && show(done / total) });
  return lot;
}
