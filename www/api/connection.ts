import { type Command, Core, type EntityCall, type Id, type Phrase, type Summary } from "../wasm/ridgepole.js";
import { plain, plainCall } from "./guard.js";
import { asError, invalid, revive } from "./error.js";
import { callCore } from "./init.js";
import type { Bytes } from "./types.js";

type Listener = (detail: never) => void;
/** "free" comes while the lot can still be read. */
export type EventName = "change" | "record" | "error" | "request" | "free";

/** One lot's core and its listeners. Events are delivered after a call returns, so a listener can call back in. */
export class Connection {
  /** The core, its snapshot while it is parked, or nothing once it is freed. */
  #core: Core | Uint8Array | undefined;
  readonly #listeners = new Map<EventName, Set<{ listener: Listener }>>();
  readonly #queue: [EventName, unknown][] = [];
  #isDelivering = false;
  #stopRouting: (() => void) | undefined;

  constructor(core: Core) {
    this.#core = core;
  }

  get core(): Core {
    if (this.#core instanceof Uint8Array) this.#core = Core.load(this.#core);
    if (!this.#core) throw invalid("", "this lot has been freed");
    return this.#core;
  }

  get isFreed(): boolean {
    return !this.#core;
  }

  /** Whether others build on it too: it is a replica, or its records go somewhere. */
  get isShared(): boolean {
    return this.#stopRouting !== undefined || Boolean(this.#listeners.get("record")?.size);
  }

  summary(): Summary {
    return this.core.summary();
  }

  /** An entity's name, or else what it is. */
  titleOf(id: Id): Phrase {
    return this.read((core) => core.title(id));
  }

  /** Runs something that may change the lot, and then tells the listeners. */
  call<T>(run: (core: Core) => T): T {
    const core = this.core;
    try {
      return callCore(() => run(core));
    } finally {
      for (const [name, detail] of core.takeEvents())
        this.#queue.push([name, name === "error" ? revive(detail) : detail]);
      this.#deliver();
    }
  }

  /** Returns the ids of what the command made. */
  edit(command: Command | EntityCall): Id[] {
    const checked = plainCall(command);
    return this.call((core) => core.edit(checked));
  }

  /** Runs something that changes nothing. */
  read<T>(run: (core: Core) => T): T {
    return callCore(() => run(this.core));
  }

  on(name: EventName, listener: Listener): () => void {
    const entry = { listener };
    const entries = this.#listeners.get(name) ?? new Set<{ listener: Listener }>();
    this.#listeners.set(name, entries.add(entry));
    const tellCore = (): void => {
      if (name === "record" && this.#core) this.call((core) => core.setRecording(entries.size > 0));
    };
    tellCore();
    return () => void (entries.delete(entry) && tellCore());
  }

  route(send: ((request: Bytes) => void) | null, participant: number): void {
    this.call((core) => core.route(send && plain(participant, "participant")));
    this.#stopRouting?.();
    const deliver = (request: Bytes): void => {
      try {
        send?.(request);
      } catch (error) {
        this.emit("error", asError(error));
      }
    };
    this.#stopRouting = send ? this.on("request", deliver) : undefined;
  }

  emit(name: EventName, detail: unknown): void {
    this.#queue.push([name, detail]);
    this.#deliver();
  }

  /** In order, even when a listener causes more. One that throws does not stop the rest. */
  #deliver(): void {
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      this.#tell(...next);
    }
    this.#isDelivering = false;
  }

  #tell(name: EventName, detail: unknown): void {
    const entries = this.#listeners.get(name);
    for (const entry of Array.from(entries ?? [])) {
      try {
        if (entries?.has(entry)) entry.listener(detail as never);
      } catch (error) {
        (globalThis.reportError ?? console.error)(error);
      }
    }
  }

  /** Gives the wasm memory back until the lot is next used, at the price of its history. Not while anyone listens. */
  park(): void {
    if (!(this.#core instanceof Core) || [...this.#listeners.values()].some((entries) => entries.size > 0)) return;
    this.call((core) => core.flush());
    const core = this.#core;
    this.#core = core.snapshot();
    core.free();
  }

  free(): void {
    if (this.#core instanceof Core) this.call((core) => core.flush());
    this.#tell("free", undefined);
    if (this.#core instanceof Core) this.#core.free();
    this.#core = undefined;
    this.#listeners.clear();
  }
}

const connections = new WeakMap<object, Connection>();

export function connect(lot: object, core: Core): Connection {
  const connection = new Connection(core);
  connections.set(lot, connection);
  return connection;
}

export function connectionOf(lot: object): Connection {
  const connection = connections.get(lot);
  if (!connection) throw invalid("lot", "must be a Lot");
  return connection;
}
