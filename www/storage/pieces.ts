// The user's own library of things to place in any lot. It has a database to itself, apart from the lots.
import { createStore, del, entries, set } from "idb-keyval";

const store = createStore("ridgepole-library", "pieces");

export interface Piece {
  name: string;
  /** As `Lot.copy` gives it, which carries its own format version. */
  text: string;
  /** A PNG file. */
  picture: Uint8Array<ArrayBuffer>;
}

/** With their keys, newest first. */
export async function listPieces(): Promise<[string, Piece][]> {
  return (await entries<string, Piece>(store)).toReversed();
}

export function addPiece(piece: Piece): Promise<void> {
  return putPiece(`${new Date().toISOString()} ${Math.random()}`, piece);
}

export function putPiece(key: string, piece: Piece): Promise<void> {
  return set(key, piece, store);
}

export function removePiece(key: string): Promise<void> {
  return del(key, store);
}
