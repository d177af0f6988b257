import { connectionOf } from "../api/connection.js";
import { object, plain } from "../api/guard.js";
import { callCore } from "../api/init.js";
import type { Lot } from "../api/lot.js";
import type { Rules } from "../api/types.js";
import type { Viewer } from "../wasm/ridgepole.js";
import type { Session } from "./session.js";

const NOTHING_ALLOWED: Rules = { "*": false };

/** The host's say in what the user does: its rules, and the `lot-edit` event. */
export class Ruling {
  #rules: Rules | null = null;
  #isAsking = false;

  constructor(readonly session: Session) {}

  get rules(): Rules | null {
    return this.#rules;
  }

  /** Before the element is ready, they cannot be checked yet. */
  set rules(given: Rules | null) {
    const { session } = this;
    const rules = given === null ? null : plain(object(given, "rules"), "rules");
    if (session.isUsable) connectionOf(session.lot).call(() => session.viewer.setRules(rules));
    this.#rules = rules;
    if (session.isUsable) session.tools.fitToLot();
    session.shell.update();
  }

  /** A slip in the rules must not leave a customer free to do anything. */
  bind(viewer: Viewer): void {
    try {
      callCore(() => viewer.setRules(this.#rules));
    } catch (error) {
      viewer.setRules((this.#rules = NOTHING_ALLOWED));
      queueMicrotask(() => this.session.fail(error));
    }
  }

  /** Throws if the user may not open this lot in place of the one that is shown. */
  checkOpening(lot: Lot): void {
    if (this.#rules) callCore(() => this.session.viewer.checkFile(lot.save()));
  }

  edit(run: () => unknown): boolean {
    const { viewer, lot } = this.session;
    viewer.beginEdit();
    try {
      run();
    } catch (error) {
      connectionOf(lot).call((core) => core.abort());
      throw error;
    }
    connectionOf(lot).call(() => viewer.submitEdit());
    return this.ask();
  }

  /** Asks the host about the edit that waits, if one does. Returns false if it has refused. */
  ask(): boolean {
    const { session } = this;
    const { viewer, lot } = session;
    const change = this.#isAsking ? undefined : viewer.pendingEdit();
    if (!change) return true;
    let reason: string | undefined;
    const refuse = (why: string): void => void (reason = String(why));
    this.#isAsking = true;
    const isAllowed = session.emit("lot-edit", { ...change, refuse }) && reason === undefined;
    this.#isAsking = false;
    // A listener that has shown another lot has dropped the edit with that.
    if (session.lot !== lot || !session.isUsable) return false;
    connectionOf(lot).call(() => (isAllowed ? viewer.allowEdit() : viewer.forbidEdit(reason)));
    session.stage.invalidate();
    return isAllowed;
  }
}
