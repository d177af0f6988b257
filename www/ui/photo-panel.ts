// Photo mode: the lens, the picture's size, and the lot's saved views.
import { type TemplateResult, html, nothing } from "lit-html";
import { Bookmark, Camera, Trash2 } from "lucide";
import { word } from "../api/phrase.js";
import type { PhotoSettings, PictureSize, SavedView } from "../api/types.js";
import { stemOf } from "../storage/names.js";
import { CONSTANTS } from "../wasm/declared.js";
import { button, choiceField, slider } from "./controls.js";
import { download, nameForFiles } from "./disk.js";
import { isLocked } from "./limits.js";
import type { Session } from "./session.js";
import { hourSlider, sceneryField } from "./sun-panel.js";

const PICTURE_SIZES: Record<string, PictureSize | undefined> = {
  [word("As on screen")]: undefined,
  [word("HD, 1920 × 1080")]: { width: 1920, height: 1080 },
  [word("4K, 3840 × 2160")]: { width: 3840, height: 2160 },
  [word("Square, 2048 × 2048")]: { width: 2048, height: 2048 },
  [word("Upright, 1440 × 1920")]: { width: 1440, height: 1920 },
};

function viewsOf(session: Session): SavedView[] {
  return session.lot.settings().views ?? [];
}

export function saveView(session: Session, name: string): void {
  const view = session.viewer.savedView(name);
  const views = viewsOf(session);
  const place = views.findIndex((other) => other.name === view.name);
  views[place < 0 ? views.length : place] = view;
  session.lot.configure({ views });
}

export function takePicture(session: Session, size?: PictureSize): Promise<void> {
  const name = `${stemOf(nameForFiles(session.t, session.keeping.name))}.png`;
  return session.shell.during(session.t("Drawing {name}", { name }), async (report) =>
    download(await session.stage.screenshot(size, report), name),
  );
}

function unusedName({ t }: Session, views: SavedView[]): string {
  const taken = new Set(views.map(({ name }) => name));
  // One more than there are views is sure to find a free number, unless a translation leaves the number out.
  const candidates = Array.from({ length: views.length + 1 }, (_, index) =>
    t("View {number}", { number: views.length + 1 + index }),
  );
  return candidates.find((name) => !taken.has(name)) ?? String(views.length + 1);
}

function savedViews(session: Session): unknown[] {
  const { t } = session;
  const views = viewsOf(session);
  const isFixed = session.isReadOnly || isLocked(session, "settings", "views");
  const row = ({ name }: SavedView): TemplateResult => {
    const show = (): void => {
      const { photo } = session.status;
      session.ease("fly");
      session.visit({ showView: name });
      if (photo && !session.status.photo) session.visit({ photo: {} });
    };
    const others = views.filter((view) => view.name !== name);
    const remove = (): unknown => session.edit(() => session.lot.configure({ views: others }));
    return html`<div class="saved-view">
      ${button(name, () => session.attempt(show), { icon: Bookmark })}
      ${isFixed ? nothing : button(t("Delete {name}", { name }), () => session.attempt(remove), { icon: Trash2, bare: true })}
    </div>`;
  };
  const usualName = unusedName(session, views);
  const onSubmit = (event: SubmitEvent): void => {
    const form = event.target as HTMLFormElement;
    event.preventDefault();
    const name = form.querySelector("input")?.value.trim() || usualName;
    session.attemptEdit(() => saveView(session, name), t("View"));
    form.reset();
  };
  const saving = html`<form class="saved-view" @submit=${onSubmit}>
    <input
      type="text"
      aria-label=${t("Name of the view")}
      placeholder=${usualName}
      maxlength="100"
      autocomplete="off"
    />
    <button>${t("Save view")}</button>
  </form>`;
  return [views.map(row), isFixed ? nothing : saving];
}

export function shutter(session: Session): TemplateResult {
  const take = (): void => session.attempt(() => takePicture(session, PICTURE_SIZES[session.shell.pictureSize]));
  return html`<div class="shutter">${button(session.t("Take the picture"), take, { icon: Camera })}</div>`;
}

export function photoPanel(session: Session, { lens, blur }: PhotoSettings): { title: string; content: unknown } {
  const { shell, t } = session;
  const change = (photo: Partial<PhotoSettings>): void => session.visit({ photo });
  const chooseSize = (chosen: string): void => {
    shell.pictureSize = chosen;
    shell.update();
  };
  const content = [
    // Each step widens the view by the same share.
    slider({
      label: t("Lens"),
      text: `${Math.round(lens)} mm`,
      value: Math.log(lens),
      range: [Math.log(CONSTANTS.lenses[0]), Math.log(CONSTANTS.lenses[1])],
      step: Math.log(CONSTANTS.lenses[1] / CONSTANTS.lenses[0]) / 30.001,
      change: (value) => change({ lens: Math.round(Math.exp(value)) }),
    }),
    slider({
      label: t("Blur"),
      text: session.language.percent(blur),
      value: blur,
      range: [0, 1],
      step: 0.05,
      change: (value) => change({ blur: value }),
    }),
    hourSlider(session),
    sceneryField(session),
    choiceField(t("Size"), shell.pictureSize, Object.keys(PICTURE_SIZES), chooseSize, (size) => t(size)),
    savedViews(session),
  ];
  return { title: t("Photo"), content };
}

/** Shades what a picture of the chosen size would leave out. */
export function pictureFrame(session: Session): unknown {
  const size = PICTURE_SIZES[session.shell.pictureSize];
  if (!size) return nothing;
  const lengthOf = (side: number): string => `${(100 * side) / Math.min(size.width, size.height)}cqmin`;
  // A strict content security policy forbids the attribute, but not the property.
  const style = `width: ${lengthOf(size.width)}; height: ${lengthOf(size.height)}`;
  return html`<div class="picture-frame" .style=${style}></div>`;
}
