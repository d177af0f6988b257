// Opening a lot that the user has chosen or dropped.
import { connectionOf } from "../api/connection.js";
import { checkFileSize } from "../api/guard.js";
import { RidgepoleError } from "../api/error.js";
import { Lot } from "../api/lot.js";
import type { HeightRange } from "../api/types.js";
import { nameInFileName } from "../storage/names.js";
import { CONSTANTS } from "../wasm/declared.js";
import { askWhatPictureIsFor } from "./leaving.js";
import { limitOf } from "./limits.js";
import { importMap } from "./map-import.js";
import { painted } from "./notice.js";
import type { Session } from "./session.js";
import { canTrace, tracePicture } from "./tracing.js";

/** A file larger than this takes long enough to read that progress must be on screen first. */
const LARGE_FILE = 200_000;
const LONGEST_KIND_NAME = 60;

export function canOpen(session: Session): boolean {
  return !session.isReadOnly && session.shows("open");
}

export function canAddModel(session: Session): boolean {
  return session.viewer.mayAdd("catalogue") && limitOf(session, ["object"], "kind") === "free";
}

/** Reads and constructs a lot, with progress. */
export function loadLot(session: Session, file: string | Uint8Array): Promise<Lot> {
  return session.shell.during(session.t("Opening the lot"), async (onProgress) => {
    if (file.length > LARGE_FILE) await painted();
    const lot = Lot.load(file);
    await lot.prepare({ onProgress });
    return lot;
  });
}

/** A lot file, GeoJSON, a picture or a model, told apart by what is in it. If it cannot be read, the open lot stays. */
export async function openFile(session: Session, file: File): Promise<void> {
  checkFileSize(file.size, file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const name = nameInFileName(file.name) ?? session.t("Opened lot");
  session.shell.dismiss();
  const isPng = bytes[0] === 0x89 && bytes[1] === 0x50;
  const isJpeg = bytes[0] === 0xff && bytes[1] === 0xd8;
  if (isPng || isJpeg) return openPicture(session, file);
  // Few browsers read a TIFF, and the core says what to make of one.
  if (file.type.startsWith("image/") && file.type !== "image/tiff" && canTrace(session))
    return tracePicture(session, file);
  if (/\.gl(b|tf)$/i.test(file.name) || new TextDecoder().decode(bytes.subarray(0, 4)) === "glTF")
    return importModel(session, file);
  try {
    await session.offer({ lot: await loadLot(session, bytes), name });
  } catch (error) {
    if (!(error instanceof RidgepoleError && error.reason === CONSTANTS.mayBeGeoJson)) throw error;
    await importMap(session, bytes, name);
  }
}

/** It may be a plan as well as a height map. */
async function openPicture(session: Session, file: File): Promise<void> {
  const use =
    session.status.tool === "trace" ? "trace" : await askWhatPictureIsFor(session, file.name, canTrace(session));
  if (use === "trace") await tracePicture(session, file);
  if (use === "ground") await readHeightMap(session, file);
}

/** Adds a GLB file to the catalogue, and takes it in hand. */
export async function importModel(session: Session, file: File): Promise<void> {
  const { lot } = session;
  checkFileSize(file.size, file.name);
  const stem = Array.from(file.name.replace(/\.\w+$/, "").trim());
  await session.shell.during(session.t("Reading the model"), async () => {
    const [bytes] = await Promise.all([file.arrayBuffer(), painted()]);
    if (session.lot !== lot) return;
    const name = stem.slice(0, LONGEST_KIND_NAME).join("") || session.t("model");
    let kind = name;
    const add = (): unknown => (kind = lot.importModel(bytes, { name }));
    session.attempt(() => session.edit(add) && session.tools.takeObject({ kind }), file.name);
  });
}

/** For a file that the user has chosen as a height map. */
export async function importHeightMap(session: Session, file: File, range: HeightRange): Promise<void> {
  checkFileSize(file.size, file.name);
  const { isSculpted } = connectionOf(session.lot).summary();
  if (isSculpted && (await askWhatPictureIsFor(session, file.name, false)) !== "ground") return;
  await readHeightMap(session, file, range);
}

async function readHeightMap(session: Session, file: File, range?: HeightRange): Promise<void> {
  const { lot, keeping } = session;
  await session.shell.during(session.t("Reading the height map"), async () => {
    const bytes = await file.arrayBuffer();
    await Promise.all([painted(), keeping.autosave?.settle()]);
    if (session.lot !== lot) return;
    const before = lot.hash();
    session.edit(() => lot.importHeightMap(bytes, range));
    if (lot.hash() !== before) keeping.autosave?.keepVersion();
  });
}
