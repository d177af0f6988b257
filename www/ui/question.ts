// A question that must be answered before anything else happens.
import { html, render } from "lit-html";
import type { Translator } from "../languages/translator.js";

export interface Question<Answer extends string> {
  title: string;
  text: string;
  /** Keys. The first is the one that is asked about. There is always Cancel too. */
  answers: readonly Answer[];
}

/** Resolves with nothing if the user cancels. */
export function ask<Answer extends string>(
  parent: Element,
  t: Translator,
  { title, text, answers }: Question<Answer>,
): Promise<Answer | undefined> {
  const dialog = Object.assign(document.createElement("dialog"), { className: "question", ariaLabel: title });
  dialog.role = "alertdialog";
  // The second click of a double click must not answer a question that the first one brought up.
  const ignoreDoubleClick = (event: MouseEvent): void => {
    if (event.detail > 1) event.preventDefault();
  };
  render(
    html`<form method="dialog" @click=${ignoreDoubleClick}>
      <h2>${title}</h2>
      <p>${text}</p>
      <div>
        <button value="" autofocus>${t("Cancel")}</button>
        ${answers.toReversed().map((answer) => html`<button value=${answer}>${t(answer)}</button>`)}
      </div>
    </form>`,
    dialog,
  );
  // The lot behind it must not take Escape or Delete for itself.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  parent.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answers.find((answer) => answer === dialog.returnValue));
    });
  });
}
