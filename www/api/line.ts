// Messages of any length, in order, over a WebSocket, a MessagePort or a data channel.
import { RidgepoleError, invalid } from "./error.js";
import { word } from "./phrase.js";
import type { Bytes, Channel } from "./types.js";

/** Data channels refuse larger messages. */
const FRAME_BYTES = 16_000;
/** A frame starts with its message's kind, and whether more frames of it follow. */
const HEADER_BYTES = 2;
/** A little more than the largest lot needs. */
const MAX_FRAMES = 2200;
/** A data channel refuses to send once about 16 MB wait in its buffer. */
const BUFFER_BYTES = 1_000_000;

export interface LineListener {
  receive(kind: number, body: Bytes): void;
  /** A message was too long, and has been dropped. */
  refuse(error: RidgepoleError): void;
  closed(): void;
}

export class Line {
  readonly #channel: Channel;
  readonly #listener: LineListener;
  readonly #unsent: Bytes[] = [];
  #received: Uint8Array[] = [];
  #isDropping = false;
  readonly #receiving = new AbortController();
  readonly #sending = new AbortController();

  constructor(channel: Channel, listener: LineListener) {
    if (typeof channel?.addEventListener !== "function")
      throw invalid("channel", "must be a WebSocket, a MessagePort or a data channel");
    this.#channel = channel;
    this.#listener = listener;
    if ("postMessage" in channel) channel.start();
    else channel.binaryType = "arraybuffer";

    const target = channel as EventTarget;
    const { signal } = this.#receiving;
    target.addEventListener("message", (event) => this.#onFrame((event as MessageEvent<unknown>).data), { signal });
    target.addEventListener("close", () => listener.closed(), { signal });
    for (const name of ["open", "bufferedamountlow"])
      target.addEventListener(name, () => this.#flush(), { signal: this.#sending.signal });
    if ("readyState" in channel && [2, 3, "closing", "closed"].includes(channel.readyState))
      queueMicrotask(() => listener.closed());
  }

  send(kind: number, body: Uint8Array = new Uint8Array()): void {
    for (let start = 0; start === 0 || start < body.length; start += FRAME_BYTES) {
      const part = body.subarray(start, start + FRAME_BYTES);
      const hasMore = start + FRAME_BYTES < body.length;
      const frame = new Uint8Array(HEADER_BYTES + part.length);
      frame.set([kind, Number(hasMore)]);
      frame.set(part, HEADER_BYTES);
      this.#unsent.push(frame);
    }
    this.#flush();
  }

  /** Stops listening. What was sent before still goes out. */
  close(): void {
    this.#receiving.abort();
    this.#flush();
  }

  #flush(): void {
    const channel = this.#channel;
    while (this.#unsent.length > 0 && hasRoom(channel)) {
      const frame = this.#unsent.shift() as Bytes;
      if ("postMessage" in channel) channel.postMessage(frame, []);
      else channel.send(frame);
    }
    if (this.#receiving.signal.aborted && this.#unsent.length === 0) this.#sending.abort();
  }

  #onFrame(data: unknown): void {
    if (!(data instanceof ArrayBuffer || data instanceof Uint8Array)) return;
    const frame = new Uint8Array(data);
    const [kind = 0, hasMore] = frame;
    if (this.#received.length === MAX_FRAMES) {
      this.#received = [];
      this.#isDropping = true;
      this.#listener.refuse(
        new RidgepoleError("limit", word("a message is larger than the limit of 32 MB"), "channel"),
      );
    }
    if (this.#isDropping) {
      this.#isDropping = Boolean(hasMore);
      return;
    }
    this.#received.push(frame.subarray(HEADER_BYTES));
    if (!hasMore) this.#listener.receive(kind, joined(this.#received.splice(0)));
  }
}

function hasRoom(channel: Channel): boolean {
  if ("postMessage" in channel) return true;
  if (channel.readyState !== "open" && channel.readyState !== 1) return false;
  // A WebSocket takes any amount, and has no event to wait for.
  if (!("bufferedAmountLowThreshold" in channel)) return true;
  return channel.bufferedAmount <= channel.bufferedAmountLowThreshold + BUFFER_BYTES;
}

function joined(parts: Uint8Array[]): Bytes {
  const body = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    body.set(part, offset);
    offset += part.length;
  }
  return body;
}
