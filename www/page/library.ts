// "My lots": the lots kept in this browser, and the examples.
import { type TemplateResult, html, nothing } from "lit-html";
import { Lot, type RidgepoleElement } from "../element.js";
import { type Stored, allStored, changeStored, newStamp, readStored, removeStored } from "../storage.js";
import { attempt, closeDialog, prepared, showDialog, showToast } from "./dialog.js";

const CURRENT = "ridgepole-current";
const FIRST_NAME = "My first lot";
const THUMBNAIL = { width: 300, height: 200 };
const EXAMPLES = {
  cottage: "Cottage with dormers",
  courtyard: "Courtyard house",
  hillside: "Hillside house",
  street: "Street",
  blockout: "Level block-out",
};

export class Library {
  /** The page frees the lots that it has made. */
  #made: Lot | undefined;
  /** The thumbnail of the lot that was open before may still be on its way. */
  #adding: Promise<unknown> | undefined;

  constructor(readonly element: RidgepoleElement) {
    try {
      const key = sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT);
      if (key) element.setAttribute("autosave", key);
    } catch {
      // Without storage there is no lot to come back to.
    }
  }

  get #key(): string {
    return this.element.getAttribute("autosave") ?? "";
  }

  /** Shows a lot under a key of its own, so that it replaces nothing. */
  async add(lot: Lot, name: string): Promise<void> {
    const [left, key, remembering] = [this.#key, newStamp(), this.#remember()];
    const file = lot.save();
    // The element's own first save may come before this or after it, and says so if storage is blocked.
    const storing = changeStored(key, (stored) => ({ file, savedAt: Date.now(), ...stored, name })).catch(() => {});
    this.#show(key, lot);
    await (this.#adding = Promise.all([remembering, storing]));
    // Read again, since leaving a lot may be what first saves it.
    const kept = await readStored(left).catch(() => undefined);
    if (kept) showToast(`"${kept.name ?? FIRST_NAME}" is kept in My lots.`);
  }

  #show(key: string, lot: Lot): void {
    const { element } = this;
    element.lot = lot;
    element.setAttribute("autosave", key);
    Object.assign(element, { level: 1, showAllLevels: true, wallMode: "up", tool: "select" });
    this.#made?.free();
    this.#made = lot;
    closeDialog();
    element.focus();
    try {
      // Each tab stays on its own lot, and a new tab opens the latest.
      [sessionStorage, localStorage].forEach((storage) => storage.setItem(CURRENT, key));
    } catch {
      // The lot is still in the library.
    }
  }

  /** Takes the open lot's thumbnail, if it has been saved. */
  async #remember(): Promise<void> {
    try {
      const key = this.#key;
      const [shot, stored] = await Promise.all([this.element.screenshot(), readStored(key)]);
      if (!stored) return;
      const picture = await createImageBitmap(shot);
      const canvas = Object.assign(document.createElement("canvas"), THUMBNAIL);
      const scale = Math.max(canvas.width / picture.width, canvas.height / picture.height);
      const [width, height] = [picture.width * scale, picture.height * scale];
      canvas
        .getContext("2d")
        ?.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
      await changeStored(key, (latest = stored) => ({ ...latest, thumbnail: canvas.toDataURL("image/jpeg", 0.8) }));
    } catch {
      // A lot does without a thumbnail.
    }
  }

  async open(): Promise<void> {
    await Promise.all([this.#adding, this.#remember()]);
    const stored = (await allStored().catch(() => [])).toSorted(([, a], [, b]) => b.savedAt - a.savedAt);
    const example = ([file, name]: [string, string]): TemplateResult => {
      const open = async (): Promise<void> =>
        this.add(await prepared(Lot.load(await (await fetch(`examples/lots/${file}.json`)).text())), name);
      return html`<li>
        <button class="tile" @click=${() => attempt("The example could not be opened", open)}>
          <img alt="" src="examples/lots/${file}.jpg" />${name}
        </button>
      </li>`;
    };
    showDialog(
      "My lots",
      html`${
          stored.length > 0
            ? html`<ul>
                ${stored.map(([key, lot]) => this.#entry(key, lot))}
              </ul>`
            : html`<p>What you build is kept here, in this browser.</p>`
        }
        <h3>Examples</h3>
        <ul>
          ${Object.entries(EXAMPLES).map(example)}
        </ul>`,
    );
  }

  #entry(key: string, { name = FIRST_NAME, thumbnail }: Stored): TemplateResult {
    const isOpen = key === this.#key;
    const open = async (): Promise<void> =>
      isOpen ? closeDialog() : this.#show(key, await prepared(Lot.load((await readStored(key))?.file ?? "")));
    const rename = ({ target }: Event): void =>
      attempt("It could not be renamed", () =>
        changeStored(key, (stored) => ({ ...(stored as Stored), name: (target as HTMLInputElement).value })),
      );
    const remove = async (): Promise<unknown> =>
      confirm(`Delete "${name}" for good?`) && removeStored(key).then(() => this.open());
    return html`<li>
      <button
        class="tile"
        aria-label="Open ${name}"
        aria-current=${isOpen}
        @click=${() => attempt("The lot could not be opened", open)}
      >
        <img alt="" src=${thumbnail ?? "icon.svg"} />
      </button>
      <div>
        <input aria-label="Name" .value=${name} @change=${rename} />
        ${isOpen ? nothing : html`<button aria-label="Delete ${name}" @click=${() => attempt("It could not be deleted", remove)}>✕</button>`}
      </div>
    </li>`;
  }
}
