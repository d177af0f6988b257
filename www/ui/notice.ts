// A message over the picture, with progress or things to do about it.
import { type TemplateResult, html, nothing } from "lit-html";
import { X } from "lucide";
import { button } from "./controls.js";
import type { Session } from "./session.js";

export interface Notice {
  text: string;
  /** In groups of like ones. */
  lines?: string[][];
  /** From 0 to 1. */
  progress?: number | "unknown";
  /** By the keys of their labels. */
  actions?: Record<string, () => unknown>;
  /** It is about one attempt, and goes when the user does the next thing. Any notice goes with its lot. */
  isPassing?: boolean;
}

/** Resolves once what has been rendered is on screen, so that progress shows during work that blocks. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden tab has no frames.
    setTimeout(resolve, 100);
  });
}

/** A file may have thousands of one sort, and nobody reads that far. */
const MOST_LIKE_LINES = 200;

function likeLines({ t }: Session, [first, ...others]: string[]): TemplateResult {
  if (others.length === 0) return html`<li>${first}</li>`;
  return html`<li>
    ${first}
    <details>
      <summary>${t("More like it: {count}", { count: others.length })}</summary>
      ${others.slice(0, MOST_LIKE_LINES).map((line) => html`<div>${line}</div>`)}
      ${others.length > MOST_LIKE_LINES ? "…" : nothing}
    </details>
  </li>`;
}

/** Without `dismiss` it has no button to close it. */
export function noticeCard(session: Session, notice: Notice, dismiss?: () => void): TemplateResult {
  const { t } = session;
  const { text, lines = [], progress, actions = {} } = notice;
  const act = ([key, run]: [string, () => unknown]): TemplateResult => button(t(key), () => session.attempt(run));
  return html`<div
    class="notice card ${progress === undefined ? "" : "working"}"
    part="notice"
    role=${progress === undefined ? "alert" : "status"}
  >
    <div class="heading">
      <span>${text}</span>${dismiss ? button(t("Dismiss"), dismiss, { icon: X, bare: true }) : nothing}
    </div>
    ${progress === undefined ? nothing : html`<progress aria-label=${t("Progress")} value=${progress === "unknown" ? nothing : progress}></progress>`}
    ${
      lines.length > 0
        ? html`<details>
            <summary>${t("Left out or changed: {count}", { count: lines.flat().length })}</summary>
            <ul tabindex="0">
              ${lines.map((group) => likeLines(session, group))}
            </ul>
          </details>`
        : nothing
    }
    ${Object.keys(actions).length > 0 ? html`<div class="actions">${Object.entries(actions).map(act)}</div>` : nothing}
  </div>`;
}
