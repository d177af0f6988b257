// A question that must be answered before anything else happens.
import { html, render } from "lit-html";
import type { Translator } from "../languages/translator.js";

export interface Question<Answer extends string> {
  title: string;
  text: string;
  /** Keys. The first is the one that is asked about. There is always Cancel too. */
  answers: readonly Answer[];
}

/** A modal form under a title. Any of its submit buttons closes it. */
export interface Dialog {
  /** Opens it with this content, or changes what it holds. */
  show(content: unknown): void;
  /** The value of the button that closed it, which is empty if the user cancelled. */
  answer: Promise<string>;
}

/** The second click of a double click must not answer a question that the first one brought up. */
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

export function openDialog(parent: Element, title: string, kind: "alertdialog" | "map-picker" | "sheets"): Dialog {
  const dialog = Object.assign(document.createElement("dialog"), { className: "question", ariaLabel: title });
  if (kind === "alertdialog") dialog.role = kind;
  else dialog.classList.add(kind);
  // The lot behind it must not take Escape or Delete for itself.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  parent.append(dialog);
  return {
    show(content) {
      render(
        html`<form method="dialog" @click=${ignoreDoubleClick}>
          <h2>${title}</h2>
          ${content}
        </form>`,
        dialog,
      );
      if (dialog.isConnected && !dialog.open) dialog.showModal();
    },
    answer: new Promise((resolve) => {
      dialog.addEventListener("close", () => {
        dialog.remove();
        resolve(dialog.returnValue);
      });
    }),
  };
}

/** Resolves with nothing if the user cancels. */
export async function ask<Answer extends string>(
  parent: Element,
  t: Translator,
  { title, text, answers }: Question<Answer>,
): Promise<Answer | undefined> {
  const dialog = openDialog(parent, title, "alertdialog");
  dialog.show(
    html`<p>${text}</p>
      <div>
        <button value="" autofocus>${t("Cancel")}</button>
        ${answers.toReversed().map((answer) => html`<button value=${answer}>${t(answer)}</button>`)}
      </div>`,
  );
  const chosen = await dialog.answer;
  return answers.find((answer) => answer === chosen);
}
