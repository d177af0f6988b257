// Starts the service worker that lets the page open offline, and watches for a new version.
import type { RidgepoleElement } from "../element.js";
import { UpdatePrompt } from "./update-prompt.js";

const WORKER = "service-worker.js";

export function workOffline(element: RidgepoleElement): void {
  // A page that is not served over HTTPS has none.
  if (!("serviceWorker" in navigator)) return;
  const prompt = new UpdatePrompt(element);
  // The worker speaks only to say that this tab is outdated.
  navigator.serviceWorker.addEventListener("message", () => prompt.show());
  navigator.serviceWorker.addEventListener("controllerchange", introduceTab);
  // Where the browser refuses a worker, the page still works online.
  start(element).catch((error: unknown) => console.warn("Ridgepole will not work offline.", error));
}

async function start(element: RidgepoleElement): Promise<void> {
  // The worker's downloads must not hold up the first picture.
  await Promise.allSettled([element.ready]);
  await navigator.serviceWorker.register(WORKER);
  const registration = await navigator.serviceWorker.ready;
  // An installed page can stay open for weeks, and the browser itself looks only when a page is loaded.
  const lookIfShown = (): unknown => document.hidden || lookForUpdate(registration);
  document.addEventListener("visibilitychange", lookIfShown);
  addEventListener("online", lookIfShown);
  await lookForUpdate(registration);
  // A new worker is told once it has taken over. Waking the old one now would make Chromium put that off.
  if (!registration.installing && !registration.waiting) await introduceTab();
}

async function introduceTab(): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- only a window takes an origin
  active?.postMessage(document.documentElement.dataset.version);
}

async function lookForUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await registration.update();
  } catch {
    // A browser would go on showing the kept page in place of whatever has its address now.
    if (await isSiteGone()) await registration.unregister();
  }
}

/** False while there is no network. */
async function isSiteGone(): Promise<boolean> {
  const response = await fetch(WORKER, { method: "HEAD" }).catch(() => undefined);
  return response?.status === 404;
}
