import type { RidgepoleElement } from "../element.js";

const SIZE = { width: 300, height: 200 };
export const THUMBNAIL_PREFIX = "data:image/jpeg;base64,";

/** The view at the moment of the call, as a data URL, or nothing where it cannot be drawn. */
export async function takeThumbnail(element: RidgepoleElement): Promise<string | undefined> {
  try {
    const picture = await createImageBitmap(await element.thumbnail());
    const canvas = Object.assign(document.createElement("canvas"), SIZE);
    const scale = Math.max(canvas.width / picture.width, canvas.height / picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    const left = (canvas.width - width) / 2;
    const top = (canvas.height - height) / 2;
    canvas.getContext("2d")?.drawImage(picture, left, top, width, height);
    return canvas.toDataURL("image/jpeg", 0.8);
  } catch {
    return undefined;
  }
}
