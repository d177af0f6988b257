import { asError } from "../api/error.js";
import { Language, type Words } from "../languages/language.js";
import { loadLanguage } from "../languages/load.js";
import { type Translator, translator } from "../languages/translator.js";
import type { Session } from "./session.js";

/** The `lang` of an element or of its nearest ancestor that has one, also outside shadow roots. */
function nearestTag(element: Element): string {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  if (typeof tag === "string") return tag;
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? nearestTag(root.host) : "en";
}

/** How one element speaks: in which language, and whether to someone who has only fingers. */
export class Speech {
  language = new Language("en");
  #words: Words | null = null;
  #translators = { usual: translator(this.language), touch: translator(this.language, "touch") };
  /** What was last asked for. */
  #wanted: { tag: string; words: Words | null } = { tag: "en", words: null };
  #loading = Promise.resolve();
  readonly #coarsePointer = matchMedia("(pointer: coarse)");
  #wasFinger = false;

  constructor(readonly session: Session) {
    const notePointer = (event: PointerEvent): void => this.#notePointer(event);
    session.host.addEventListener("pointerover", notePointer, { capture: true });
  }

  get isByTouch(): boolean {
    return this.#coarsePointer.matches || this.#wasFinger;
  }

  get t(): Translator {
    return this.isByTouch ? this.#translators.touch : this.#translators.usual;
  }

  /** The host's own. */
  get words(): Words | null {
    return this.#words;
  }

  set words(words: Words | null) {
    this.#words = words;
    this.follow();
  }

  /** Takes up the language that the document asks for now. */
  follow(): void {
    const wanted = { tag: nearestTag(this.session.host), words: this.#words };
    if (wanted.tag === this.#wanted.tag && wanted.words === this.#wanted.words) return;
    this.#wanted = wanted;
    this.#loading = this.#load(wanted.tag, wanted.words ?? {}).then((language) => {
      // A slow fetch must not replace a later choice.
      if (this.#wanted === wanted) this.#speak(language);
    });
  }

  /** Resolves once the language that was last asked for is in use, or has failed. */
  async settled(): Promise<void> {
    const loading = this.#loading;
    await loading;
    if (loading !== this.#loading) await this.settled();
  }

  async #load(tag: string, words: Words): Promise<Language> {
    try {
      return await loadLanguage(tag, words);
    } catch (error) {
      this.session.emit("lot-error", asError(error));
      return new Language("en", words);
    }
  }

  #speak(language: Language): void {
    this.language = language;
    this.#translators = { usual: translator(language), touch: translator(language, "touch") };
    this.session.shell.update();
  }

  #notePointer({ pointerType }: PointerEvent): void {
    const isFinger = pointerType === "touch";
    if (isFinger === this.#wasFinger) return;
    this.#wasFinger = isFinger;
    this.session.shell.update();
  }
}
