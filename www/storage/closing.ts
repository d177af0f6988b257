/**
 * Calls `secure` whenever the page may be about to go, and has the browser warn if it returns false. A phone ends a
 * hidden page without any further event, so being hidden counts too. Returns a function that stops.
 */
export function guardAgainstClosing(secure: () => boolean): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const warnIfAtRisk = (event: BeforeUnloadEvent): void => {
    if (!secure()) event.preventDefault();
  };
  addEventListener("beforeunload", warnIfAtRisk, { signal });
  addEventListener("pagehide", secure, { signal });
  document.addEventListener("visibilitychange", secure, { signal });
  return () => listening.abort();
}
