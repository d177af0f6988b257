// The things that the user has saved to use again, with their pictures.
import { type TemplateResult, html, nothing } from "lit-html";
import { X } from "lucide";
import { callCore } from "../api/init.js";
import { word } from "../api/phrase.js";
import { type Piece, addPiece, listPieces, putPiece, removePiece } from "../storage/pieces.js";
import { Core } from "../wasm/ridgepole.js";
import { button, selectAll } from "./controls.js";
import type { Session } from "./session.js";

const PICTURE_SIDE = 128;

interface Shown extends Piece {
  key: string;
  url: string;
}

export class PieceLibrary {
  #shown: Shown[] = [];

  constructor(readonly session: Session) {}

  /** An element without `autosave` stores nothing. */
  get isOffered(): boolean {
    return this.session.host.hasAttribute("autosave") && !this.session.isReadOnly;
  }

  /** Another tab may have changed it. */
  async reload(): Promise<void> {
    if (!this.isOffered) return;
    const pieces = await listPieces();
    this.#shown.forEach(({ url }) => URL.revokeObjectURL(url));
    this.#shown = pieces.map(([key, { name, text, picture }]) => {
      const url = URL.createObjectURL(new Blob([picture], { type: "image/png" }));
      return { key, name, text, picture, url };
    });
    this.session.shell.update();
  }

  async saveSelection(name: string): Promise<void> {
    const text = callCore(() => this.session.viewer.copySelection());
    if (text === undefined) return;
    await addPiece({ name, text, picture: callCore(() => Core.clipPng(text, PICTURE_SIDE)) });
    this.session.shell.side.showContents(true);
  }

  async #remove({ key, name }: Shown): Promise<void> {
    const { t } = this.session;
    const answer = await this.session.shell.ask({
      title: t("Remove “{name}” from your library?", { name }),
      text: t("What has been placed in lots stays there."),
      answers: [word("Remove")],
    });
    if (answer) await removePiece(key);
    await this.reload();
  }

  #card(piece: Shown): TemplateResult {
    const { session } = this;
    const { t } = session;
    const hold = (): void => {
      session.attempt(() => session.set({ reuse: { hold: piece.text } }), piece.name);
      session.host.focus({ preventScroll: true });
    };
    const rename = (event: Event): void => {
      const name = (event.target as HTMLInputElement).value;
      session.attempt(() =>
        putPiece(piece.key, { name, text: piece.text, picture: piece.picture }).then(() => this.reload()),
      );
    };
    return html`<div class="saved-piece">
      <button type="button" aria-label=${t("Place {name}", { name: piece.name })} @click=${hold}>
        <img src=${piece.url} alt="" />
      </button>
      <input
        type="text"
        aria-label=${t("Name in the library")}
        .value=${piece.name}
        @focus=${selectAll}
        @change=${rename}
      />
      ${button(t("Remove {name}", { name: piece.name }), () => session.attempt(() => this.#remove(piece)), { icon: X, bare: true })}
    </div>`;
  }

  get view(): unknown {
    if (!this.isOffered) return nothing;
    const { t } = this.session;
    const empty = html`<p class="note">${t("Select something and save it here, to place it in any of your lots.")}</p>`;
    const cards = html`<div class="pieces">${this.#shown.map((piece) => this.#card(piece))}</div>`;
    return html`<h3>${t("My library")}</h3>
      ${this.#shown.length > 0 ? cards : empty}`;
  }
}
