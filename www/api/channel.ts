// An authority and a replica at the two ends of a channel.
import { type Connection, connectionOf } from "./connection.js";
import { RidgepoleError, asError, faultOf, revive } from "./error.js";
import { Line } from "./line.js";
import type { Lot } from "./lot.js";
import { word } from "./phrase.js";
import type { Bytes, Channel } from "./types.js";

const KIND = { hello: 1, welcome: 2, record: 3, request: 4, refusal: 5, ready: 6, goodbye: 7 } as const;

/** Either end may come first: the host says that it is ready, and a joiner says hello until it is welcomed. */
export function host(connection: Connection, channel: Channel): () => void {
  let participant: number | undefined;
  const subscriptions: (() => void)[] = [];
  const closed = (): void => {
    subscriptions.splice(0).forEach((unsubscribe) => unsubscribe());
    line.close();
  };
  const stop = (): void => {
    line.send(KIND.goodbye);
    closed();
  };
  const refuse = (thrown: unknown): void => {
    line.send(KIND.refusal, new TextEncoder().encode(JSON.stringify(faultOf(asError(thrown)))));
  };
  const receive = (kind: number, body: Bytes): void => {
    try {
      if (kind === KIND.hello && participant === undefined) {
        participant = connection.call((core) => core.admit());
        const snapshot = connection.call((core) => core.snapshot());
        const welcome = new Uint8Array(4 + snapshot.length);
        new DataView(welcome.buffer).setUint32(0, participant);
        welcome.set(snapshot, 4);
        line.send(KIND.welcome, welcome);
      } else if (kind === KIND.request && participant !== undefined) {
        connection.call((core) => core.applyRequest(body, participant));
      }
    } catch (thrown) {
      refuse(thrown);
    }
  };
  const passOn = (record: Bytes): void => {
    if (participant !== undefined) line.send(KIND.record, record);
  };
  const line = new Line(channel, { receive, refuse, closed });
  subscriptions.push(connection.on("record", passOn), connection.on("free", stop));
  line.send(KIND.ready);
  return stop;
}

export function join(channel: Channel, load: (snapshot: Bytes) => Lot): Promise<Lot> {
  return new Promise((resolve, reject) => {
    let lot: Lot | undefined;
    let isGone = false;
    const fail = (thrown: unknown): void =>
      lot ? connectionOf(lot).emit("error", asError(thrown)) : reject(asError(thrown));
    const closed = (): void => {
      isGone = true;
      line.close();
      fail(new RidgepoleError("conflict", word("the authority is gone, so edits no longer reach it"), "channel"));
    };
    // Each edit that goes nowhere says so.
    const request = (bytes: Bytes): void => (isGone ? closed() : line.send(KIND.request, bytes));
    const receive = (kind: number, body: Bytes): void => {
      try {
        if (lot && connectionOf(lot).isFreed) line.close();
        else if (kind === KIND.goodbye) closed();
        else if (kind === KIND.refusal) fail(revive(JSON.parse(new TextDecoder().decode(body))));
        else if (kind === KIND.record) lot?.applyRecord(body);
        else if (kind === KIND.ready && !lot) line.send(KIND.hello);
        else if (kind === KIND.welcome && !lot) {
          lot = load(body.slice(4));
          lot.route(request, { participant: new DataView(body.buffer).getUint32(0) });
          resolve(lot);
        }
      } catch (thrown) {
        fail(thrown);
      }
    };
    const line = new Line(channel, { receive, refuse: fail, closed });
    line.send(KIND.hello);
  });
}
