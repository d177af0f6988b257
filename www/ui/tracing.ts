// Laying a picture on the lot to draw over.
import { RidgepoleError } from "../api/error.js";
import { checkFileSize } from "../api/guard.js";
import { word } from "../api/phrase.js";
import { chooseFile } from "./disk.js";
import type { Session } from "./session.js";

/** The picture is stored in the lot, and so in each of its saves. This still shows a line of a plan on A3 paper. */
const LONGEST_SIDE = 2400;
const JPEG_QUALITY = 0.85;
/** Until it is scaled, it covers this share of the lot. */
const FIRST_SHARE = 0.8;

export function canTrace({ tools }: Session): boolean {
  return tools.offers("trace");
}

export function choosePicture(session: Session): void {
  chooseFile("image/*", (file) => session.attempt(() => tracePicture(session, file)));
}

/** Upright and no larger than it needs to be, whatever a camera or a scanner has written. */
async function redrawn(file: File): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new RidgepoleError(
      "bad-file",
      word("the browser cannot read it as a picture. Save it as PNG or JPEG"),
      file.name,
    );
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}

/** Lays it in the middle of the lot, and goes on to scaling it in the plan view. */
export async function tracePicture(session: Session, file: File): Promise<void> {
  const { lot } = session;
  checkFileSize(file.size, file.name);
  const canvas = await session.shell.during(session.t("Reading the picture"), () => redrawn(file));
  if (session.lot !== lot) return;
  const drawing = canvas.toDataURL("image/png");
  const photo = canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  const { width, depth, tile } = lot.settings();
  const at = [(width * tile) / 2, (depth * tile) / 2] as const;
  const spec = {
    image: drawing.length < photo.length ? drawing : photo,
    at,
    level: session.status.level,
    base: lot.groundHeight(at),
    width: FIRST_SHARE * tile * Math.min(width, (depth * canvas.width) / canvas.height),
    name: file.name,
  };
  let id = 0;
  if (!session.edit(() => (id = lot.addTracing(spec)))) return;
  session.set({ planView: true });
  session.set({ frame: [id] });
  session.tools.take("scale-picture");
  session.host.focus({ preventScroll: true });
}
