// Photo mode: the lens, the picture's size, and the lot's saved views.
import { type TemplateResult, html, nothing } from "lit-html";
import { Bookmark, Camera, Trash2 } from "lucide";
import type { Photo, PictureSize, SavedView } from "../api/types.js";
import { stemOf } from "../storage/names.js";
import { CONSTANTS } from "../wasm/declared.js";
import { button, choiceField, slider } from "./controls.js";
import { download } from "./disk.js";
import type { Session } from "./session.js";
import { hourSlider, sceneryField } from "./sun-panel.js";

const PICTURE_SIZES: Record<string, PictureSize | undefined> = {
  "As on screen": undefined,
  "HD, 1920 × 1080": { width: 1920, height: 1080 },
  "4K, 3840 × 2160": { width: 3840, height: 2160 },
  "Square, 2048 × 2048": { width: 2048, height: 2048 },
  "Upright, 1440 × 1920": { width: 1440, height: 1920 },
};

function viewsOf(session: Session): SavedView[] {
  return session.lot.settings().views ?? [];
}

export function saveView(session: Session, name: string): void {
  const [view, views] = [session.viewer.savedView(name), viewsOf(session)];
  const place = views.findIndex((other) => other.name === view.name);
  views[place < 0 ? views.length : place] = view;
  session.lot.configure({ views });
}

export function takePicture(session: Session, size?: PictureSize): Promise<void> {
  const name = `${stemOf(session.keeping.name)}.png`;
  return session.shell.during(`Drawing ${name}`, async (report) =>
    download(await session.stage.screenshot(size, report), name),
  );
}

function savedViews(session: Session): unknown[] {
  const views = viewsOf(session);
  const row = ({ name }: SavedView): TemplateResult => {
    const show = (): void => {
      const { photo } = session.status;
      session.ease("fly");
      session.visit({ showView: name });
      if (photo && !session.status.photo) session.visit({ photo: {} });
    };
    const remove = (): void => session.lot.configure({ views: views.filter((view) => view.name !== name) });
    return html`<div class="saved-view">
      ${button(name, () => session.attempt(show), { icon: Bookmark })}
      ${session.isReadOnly ? nothing : button(`Delete ${name}`, () => session.attempt(remove), { icon: Trash2, bare: true })}
    </div>`;
  };
  let number = views.length + 1;
  while (views.some(({ name }) => name === `View ${number}`)) number++;
  const onSubmit = (event: SubmitEvent): void => {
    const form = event.target as HTMLFormElement;
    event.preventDefault();
    session.attempt(() => saveView(session, form.querySelector("input")?.value.trim() || `View ${number}`), "View");
    form.reset();
  };
  const saving = html`<form class="saved-view" @submit=${onSubmit}>
    <input type="text" aria-label="Name of the view" placeholder="View ${number}" maxlength="100" autocomplete="off" />
    <button>Save view</button>
  </form>`;
  return [views.map(row), session.isReadOnly ? nothing : saving];
}

export function shutter(session: Session): TemplateResult {
  const take = (): void => session.attempt(() => takePicture(session, PICTURE_SIZES[session.shell.pictureSize]));
  return html`<div class="shutter">${button("Take the picture", take, { icon: Camera })}</div>`;
}

export function photoPanel(session: Session, { lens, blur }: Photo): { title: string; content: unknown } {
  const { shell } = session;
  const change = (photo: Partial<Photo>): void => session.visit({ photo });
  const chooseSize = (chosen: string): void => {
    shell.pictureSize = chosen;
    shell.update();
  };
  const content = [
    // Each step widens the view by the same share.
    slider({
      label: "Lens",
      text: `${Math.round(lens)} mm`,
      value: Math.log(lens),
      range: [Math.log(CONSTANTS.lenses[0]), Math.log(CONSTANTS.lenses[1])],
      step: Math.log(CONSTANTS.lenses[1] / CONSTANTS.lenses[0]) / 30.001,
      change: (value) => change({ lens: Math.round(Math.exp(value)) }),
    }),
    slider({
      label: "Blur",
      text: `${Math.round(blur * 100)}%`,
      value: blur,
      range: [0, 1],
      step: 0.05,
      change: (value) => change({ blur: value }),
    }),
    hourSlider(session),
    sceneryField(session),
    choiceField("Size", shell.pictureSize, Object.keys(PICTURE_SIZES), chooseSize),
    savedViews(session),
  ];
  return { title: "Photo", content };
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
