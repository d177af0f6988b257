// Copy, cut and paste, through the system's clipboard.
import { callCore } from "../api/init.js";
import { canReuse, holdCopy, sayCopied } from "../ui/reuse.js";
import { canTrace, tracePicture } from "../ui/tracing.js";
import { isBuilding } from "../ui/visiting.js";
import { TEXT_FIELDS } from "./keys.js";
import type { Session } from "./session.js";

/** Where no text has the caret, a browser sends these events to the document and not to what has the focus. */
export function bindClipboard(session: Session, signal: AbortSignal): void {
  const { host } = session;
  const isForTheLot = (): boolean => {
    const focused = host.shadowRoot?.activeElement;
    const hasFocus = focused ? !focused.matches(TEXT_FIELDS) : host.matches(":focus");
    return hasFocus && session.isUsable && isBuilding(session.status) && canReuse(session);
  };
  const copy = (event: ClipboardEvent): void => {
    const text = callCore(() => session.viewer.copySelection());
    if (text === undefined) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") session.set({ reuse: "cut" });
    else sayCopied(session);
  };
  const paste = (event: ClipboardEvent): unknown => {
    event.preventDefault();
    const [file] = event.clipboardData?.files ?? [];
    if (file?.type.startsWith("image/") && canTrace(session)) return tracePicture(session, file);
    return holdCopy(session, event.clipboardData?.getData("text/plain") ?? "");
  };
  // Safari offers to copy only selected text, unless it is told otherwise.
  const allow = (event: Event): void => event.preventDefault();
  for (const [name, run] of Object.entries({ copy, cut: copy, paste, beforecopy: allow, beforecut: allow })) {
    const listener = (event: Event): unknown => isForTheLot() && session.attempt(() => run(event as ClipboardEvent));
    host.ownerDocument.addEventListener(name, listener, { signal });
  }
}
