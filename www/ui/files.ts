// Files to and from the user's disk.
import { checkFileSize } from "../api/encode.js";
import { RidgepoleError } from "../api/error.js";
import { Lot } from "../api/lot.js";
import type { Session } from "../element/session.js";

export function download(content: BlobPart, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([content])),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function chooseFile(accept: string, use: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  input.click();
}

/** Shows a lot that the user asked for, unless the page takes that over. */
export function offerLot(session: Session, lot: Lot, name: string): void {
  if (!session.emit("lot-open", { lot, name })) return;
  session.source.assign(lot, true);
  session.set("level", 1);
  session.set("wallMode", "up");
  session.set("showAllLevels", true);
}

/** A lot file, GeoJSON or a height map, told apart by what is in it. If it cannot be read, the open lot stays. */
export async function openFile(session: Session, file: File): Promise<void> {
  checkFileSize(file.size, file.name);
  const [bytes, name] = [new Uint8Array(await file.arrayBuffer()), file.name.replace(/(\.ridgepole)?\.\w+$/, "")];
  session.shell.dismiss();
  if (bytes[0] === 0x89 && bytes[1] === 0x50) return session.lot.importHeightMap(bytes);
  try {
    offerLot(session, Lot.load(bytes), name);
  } catch (error) {
    if (!(error instanceof RidgepoleError && error.field === "format" && error.reason.includes("GeoJSON"))) throw error;
    await importMap(session, bytes, name);
  }
}

async function importMap(session: Session, bytes: Uint8Array, name: string): Promise<void> {
  const cancel = new AbortController();
  const onProgress = (done: number, total: number): void =>
    session.shell.notify({
      text: `Importing building ${done} of ${total}`,
      progress: done / total,
      actions: { Cancel: () => cancel.abort() },
    });
  try {
    const { lot, buildings, skipped } = await Lot.importGeoJson(bytes, { signal: cancel.signal, onProgress });
    const assumed = buildings.filter((building) => building.roofAssumed).length;
    offerLot(session, lot, name);
    session.shell.notify({
      text: `Buildings imported: ${buildings.length}. Roofs assumed: ${assumed}.`,
      lines: skipped,
    });
  } catch (error) {
    if (!cancel.signal.aborted) throw error;
    session.shell.dismiss();
  }
}
