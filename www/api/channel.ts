// An authority and a replica at the two ends of a WebSocket, a MessagePort or a data channel.
import { type Connection, connectionOf } from "./connection.js";
import { RidgepoleError, asError, invalid, revive } from "./error.js";
import type { Lot } from "./lot.js";
import type { Bytes, Channel } from "./types.js";

/** A frame starts with its message's kind, and whether more frames of it follow. */
const KIND = { hello: 1, welcome: 2, record: 3, request: 4, refusal: 5, ready: 6, goodbye: 7 } as const;
/** Data channels refuse larger messages. */
const FRAME_BYTES = 16_000;
const MAX_FRAMES = 2200;
const NOTHING = new Uint8Array();

interface Line {
  send(kind: number, body?: Uint8Array): void;
  close(): void;
}

function open(channel: Channel, receive: (kind: number, body: Bytes) => void, closed: () => void): Line {
  if (typeof channel?.addEventListener !== "function")
    throw invalid("channel", "must be a WebSocket, a MessagePort or a data channel");
  const target = channel as EventTarget;
  const unsent: Bytes[] = [];
  let received: Uint8Array[] = [];
  const flush = (): void => {
    if ("postMessage" in channel) unsent.splice(0).forEach((frame) => channel.postMessage(frame, []));
    else if (channel.readyState === "open" || channel.readyState === 1)
      unsent.splice(0).forEach((frame) => channel.send(frame));
  };
  const onMessage = (event: Event): void => {
    const { data } = event as MessageEvent<unknown>;
    if (!(data instanceof ArrayBuffer || data instanceof Uint8Array) || received.length > MAX_FRAMES) return;
    const frame = new Uint8Array(data);
    received.push(frame.subarray(2));
    if (frame[1]) return;
    const body = new Uint8Array(received.reduce((size, part) => size + part.length, 0));
    received.reduce((offset, part) => (body.set(part, offset), offset + part.length), 0);
    received = [];
    receive(frame[0] ?? 0, body);
  };
  const listeners = Object.entries({ message: onMessage, open: flush, close: closed });
  if ("postMessage" in channel) channel.start();
  else channel.binaryType = "arraybuffer";
  listeners.forEach(([name, listener]) => target.addEventListener(name, listener));
  if ("readyState" in channel && [2, 3, "closing", "closed"].includes(channel.readyState)) queueMicrotask(closed);
  return {
    send(kind, body = NOTHING) {
      for (let start = 0; start === 0 || start < body.length; start += FRAME_BYTES) {
        unsent.push(
          Uint8Array.of(kind, Number(start + FRAME_BYTES < body.length), ...body.subarray(start, start + FRAME_BYTES)),
        );
      }
      flush();
    },
    close: () => listeners.forEach(([name, listener]) => target.removeEventListener(name, listener)),
  };
}

/** Either end may come first: the host says that it is ready, and a joiner says hello until it is welcomed. */
export function host(connection: Connection, channel: Channel): () => void {
  let participant: number | undefined;
  let unsubscribe: (() => void) | undefined;
  const stop = (): void => {
    unsubscribe?.();
    line.close();
  };
  const receive = (kind: number, body: Bytes): void => {
    try {
      if (kind === KIND.hello && participant === undefined) {
        participant = connection.act<number>("admit");
        const snapshot = connection.call((core) => core.snapshot());
        const welcome = new Uint8Array(4 + snapshot.length);
        new DataView(welcome.buffer).setUint32(0, participant);
        welcome.set(snapshot, 4);
        line.send(KIND.welcome, welcome);
        unsubscribe = connection.on("record", (record: Bytes) => line.send(KIND.record, record));
      } else if (kind === KIND.request && participant !== undefined) {
        connection.call((core) => core.applyRequest(body, participant));
      }
    } catch (thrown) {
      const { code, reason, field } = asError(thrown);
      line.send(KIND.refusal, new TextEncoder().encode(JSON.stringify({ code, reason, field })));
    }
  };
  const line = open(channel, receive, stop);
  line.send(KIND.ready);
  return () => {
    line.send(KIND.goodbye);
    stop();
  };
}

export function join(channel: Channel, load: (snapshot: Bytes) => Lot): Promise<Lot> {
  return new Promise((resolve, reject) => {
    let lot: Lot | undefined;
    const fail = (thrown: unknown): void =>
      lot ? connectionOf(lot).emit("error", asError(thrown)) : reject(asError(thrown));
    const closed = (): void => {
      line.close();
      fail(new RidgepoleError("conflict", "the authority is gone, so edits no longer reach it", "channel"));
    };
    const receive = (kind: number, body: Bytes): void => {
      try {
        if (lot && connectionOf(lot).isFreed) line.close();
        else if (kind === KIND.goodbye) closed();
        else if (kind === KIND.refusal) fail(revive(new TextDecoder().decode(body)));
        else if (kind === KIND.record) lot?.applyRecord(body);
        else if (kind === KIND.ready && !lot) line.send(KIND.hello);
        else if (kind === KIND.welcome && !lot) {
          lot = load(body.slice(4));
          lot.route((request) => line.send(KIND.request, request), {
            participant: new DataView(body.buffer).getUint32(0),
          });
          resolve(lot);
        }
      } catch (thrown) {
        fail(thrown);
      }
    };
    const line = open(channel, receive, closed);
    line.send(KIND.hello);
  });
}
