// Making a lot of a map that the user has opened.
import { connectionOf } from "../api/connection.js";
import { RidgepoleError } from "../api/error.js";
import { type GeoJsonImport, Lot } from "../api/lot.js";
import { word } from "../api/phrase.js";
import type { MapAssumption, MapCircle, ProgressOptions } from "../api/types.js";
import { pickPartOfMap } from "./map-picker.js";
import type { Notice } from "./notice.js";
import { phraseText } from "./refusal.js";
import type { Session } from "./session.js";

export async function importMap(session: Session, bytes: Uint8Array, name: string): Promise<void> {
  try {
    await importPart(session, bytes, name);
  } catch (error) {
    const isTooMuch = error instanceof RidgepoleError && error.code === "limit" && error.field === "features";
    if (!isTooMuch) throw error;
    session.shell.dismiss();
    const around = await pickPartOfMap(session, bytes);
    if (around) await importPart(session, bytes, name, around);
  }
}

async function importPart(session: Session, bytes: Uint8Array, name: string, around?: MapCircle): Promise<void> {
  const { t } = session;
  const cancel = new AbortController();
  const stage = (text: (done: number, total: number) => string): ProgressOptions => ({
    signal: cancel.signal,
    onProgress: (done, total) =>
      session.shell.notify({
        text: text(done, total),
        progress: done / total,
        actions: { [word("Cancel")]: () => cancel.abort() },
      }),
  });
  try {
    const reading = stage((done, total) => t("Importing the map: {done} of {total}", { done, total }));
    const imported = await Lot.fromGeoJsonAsync(bytes, { ...reading, around, surroundings: true });
    const { lot } = imported;
    await lot.prepare(stage(() => t("Constructing the buildings"))).catch((error: unknown) => {
      lot.free();
      throw error;
    });
    session.shell.dismiss();
    await session.offer({ lot, name, notice: summary(session, imported) });
  } catch (error) {
    if (!cancel.signal.aborted) throw error;
    session.shell.dismiss();
  }
}

function summary(session: Session, { lot, buildings }: GeoJsonImport): Notice {
  const { t } = session;
  const count = (what: MapAssumption): number => buildings.filter(({ assumed }) => assumed.includes(what)).length;
  const assumed = buildings.filter((building) => building.roofAssumed).length;
  const guesses = {
    shapes: count("shape"),
    pitches: count("pitch"),
    directions: count("direction"),
    heights: count("height"),
  };
  const sentences = [
    t("Buildings imported: {imported}. Roofs assumed: {assumed}.", { imported: buildings.length, assumed }),
  ];
  if (assumed + guesses.heights > 0)
    sentences.push(
      t(
        "Not in the map, and so guessed: roof shapes {shapes}, pitches {pitches}, directions {directions}, heights {heights}.",
        guesses,
      ),
    );
  const groups = connectionOf(lot).core.skipped();
  return {
    text: sentences.join(" "),
    lines: groups.map(({ lines }) => lines.map((line) => phraseText(session, line))),
  };
}
