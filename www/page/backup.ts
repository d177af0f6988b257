// All lots as one ZIP of ordinary lot files, each with its picture beside it.
import { type UnzipFileInfo, type Zippable, strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { checkFileSize } from "../api/guard.js";
import { Lot } from "../element.js";
import { fileNameOf, nameInFileName } from "../storage/names.js";
import { randomId } from "../storage/records.js";
import { labelLot, writeLot } from "../storage/saving.js";
import { nameForFiles } from "../ui/disk.js";
import { causeOf } from "./dialog.js";
import { t } from "./language.js";
import { type Shelf, placeOf, readShelf } from "./shelf.js";
import { THUMBNAIL_PREFIX } from "./thumbnail.js";

const MAX_BACKUP_BYTES = 1024 * 1024 * 1024;
const MAX_PICTURE_BYTES = 200_000;

export interface BackedUp {
  name?: string | undefined;
  file: string;
  thumbnail?: string | undefined;
}

/** A lot file out of a backup. It is unpacked only when its turn comes. */
interface Packed {
  fileName: string;
  read(): Promise<{ content: Uint8Array; picture?: Uint8Array | undefined }>;
}

export interface Restored {
  added: string[];
  /** Those that were here already, the same in name and content. */
  known: string[];
  /** A line for each file that could not be restored. */
  refused: string[];
}

const picturePath = (path: string): string => path.replace(/\.json$/i, ".jpg");

export function packBackup(lots: BackedUp[]): Uint8Array<ArrayBuffer> {
  const entries: Zippable = {};
  // Many file systems do not tell capitals apart.
  const taken = new Set<string>();
  for (const { name, file, thumbnail } of lots) {
    const fileName = fileNameOf(nameForFiles(t, name));
    let path = fileName;
    for (let number = 2; taken.has(path.toLowerCase()); number++)
      path = fileName.replace(/\.json$/, ` (${number}).json`);
    taken.add(path.toLowerCase());
    entries[path] = strToU8(file);
    if (thumbnail?.startsWith(THUMBNAIL_PREFIX))
      entries[picturePath(path)] = strToU8(atob(thumbnail.slice(THUMBNAIL_PREFIX.length)), true);
  }
  return zipSync(entries) as Uint8Array<ArrayBuffer>;
}

/** Adds the lots in ZIP files and in loose lot files, since Safari unpacks what it downloads. It replaces none. */
export async function restoreBackup(files: File[], onProgress: (share: number) => void): Promise<Restored> {
  const restored: Restored = { added: [], known: [], refused: [] };
  const refuse = (fileName: string, error: unknown): [] => {
    restored.refused.push(t("Not restored: {file}: {reason}", { file: fileName, reason: causeOf(error) }));
    return [];
  };
  const listing = files.map((file) => lotsIn(file).catch((error: unknown) => refuse(file.name, error)));
  // A backup has the newest first, and the last to be added is listed first.
  const packed = (await Promise.all(listing)).flat().toReversed();
  const shelf = await readShelf();
  for (const [index, lot] of packed.entries()) {
    onProgress(index / packed.length);
    // oxlint-disable-next-line no-await-in-loop -- one lot at a time is in memory
    await restoreLot(lot, shelf, restored).catch((error: unknown) => refuse(lot.fileName, error));
  }
  return restored;
}

async function restoreLot({ fileName, read }: Packed, shelf: Shelf, restored: Restored): Promise<void> {
  const { content, picture } = await read();
  const lot = Lot.load(content);
  const file = lot.save();
  const hash = lot.hash();
  lot.free();
  const { key, name, isKept } = placeOf(shelf, hash, nameInFileName(fileName) ?? t("Opened lot"));
  if (isKept) return void restored.known.push(name);
  await writeLot({ key, name, file, stamp: randomId(), follows: [], replaces: false, isListed: true });
  restored.added.push(name);
  if (picture) await labelLot(key, { thumbnail: THUMBNAIL_PREFIX + btoa(strFromU8(picture, true)) });
}

export const isZip = (file: File): boolean => /\.zip$/i.test(file.name);

async function lotsIn(file: File): Promise<Packed[]> {
  if (!isZip(file)) {
    const read: Packed["read"] = async () => {
      checkFileSize(file.size, "");
      return { content: new Uint8Array(await file.arrayBuffer()) };
    };
    // The pictures of an unpacked backup are often chosen along with its lots.
    return /\.ridgepole[^.]*\.jpg$/i.test(file.name) ? [] : [{ fileName: file.name, read }];
  }
  if (file.size > MAX_BACKUP_BYTES) throw new Error(t("it is larger than the limit of 1 GB"));
  const zip = new Uint8Array(await file.arrayBuffer());
  const lots = entriesOf(zip).filter(({ name }) => /\.json$/i.test(name) && !name.startsWith("__MACOSX/"));
  if (lots.length === 0) throw new Error(t("there are no lot files in it"));
  return lots.map(({ name: path, originalSize }) => ({
    fileName: path.split(/[\\/]/).at(-1) ?? path,
    read: async () => {
      checkFileSize(originalSize, "");
      const isWanted = (entry: UnzipFileInfo): boolean =>
        entry.name === path || (entry.name === picturePath(path) && entry.originalSize <= MAX_PICTURE_BYTES);
      const unpacked = unzipSync(zip, { filter: isWanted });
      return { content: unpacked[path] as Uint8Array, picture: unpacked[picturePath(path)] };
    },
  }));
}

function entriesOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  const listOnly = (entry: UnzipFileInfo): boolean => {
    entries.push(entry);
    return false;
  };
  try {
    unzipSync(zip, { filter: listOnly });
  } catch {
    throw new Error(t("it is cut short, damaged or not a ZIP file"));
  }
  return entries;
}
