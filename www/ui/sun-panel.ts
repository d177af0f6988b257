// The time, the place, the scenery and the quality.
import { type TemplateResult, html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { phrased } from "../api/error.js";
import { names } from "../api/phrase.js";
import type { EarthPlace, Scenery } from "../api/types.js";
import { QUALITIES } from "../api/words.js";
import { CONSTANTS } from "../wasm/declared.js";
import { choiceField, choiceNames, flagField, slider } from "./controls.js";
import { formatPlace, parsePlace } from "./place.js";
import { isLocked, limitOf, narrowed } from "./limits.js";
import type { Session } from "./session.js";

const EXAMPLE_PLACE = { latitude: 51.5, longitude: -0.12 };
const QUALITY_CHOICES = [...names("choice", ["auto"]), ...QUALITIES];

export function hourSlider(session: Session): TemplateResult {
  const { hour } = session.status;
  const { t } = session;
  const minutes = String(Math.floor((hour % 1) * 60)).padStart(2, "0");
  const text = t("{hours}:{minutes}", { hours: Math.floor(hour), minutes });
  const change = (chosen: number): void => session.set({ hour: chosen });
  return slider({ label: t("Hour"), text, value: hour, range: [0, 24], step: 0.25, change });
}

/** It is part of the lot, so there is none where the lot cannot be changed or the host has chosen. */
export function sceneryField(session: Session): unknown {
  const limit = limitOf(session, ["settings"], "scenery");
  if (session.isReadOnly || session.scenery || limit === "locked") return nothing;
  const choose = (chosen: string): void =>
    session.attempt(() =>
      session.edit(() => session.lot.configure({ scenery: chosen === "meadow" ? null : (chosen as Scenery) })),
    );
  return choiceField(
    session.t("Scenery"),
    session.status.scenery,
    narrowed(limit, CONSTANTS.sceneries, String),
    choose,
    choiceNames(session.t),
  );
}

function today(): string {
  return new Date().toISOString().slice(0, 10);
}

function setPlace(session: Session, typed: string, showsRealSun: boolean): void {
  const place = typed.trim() ? parsePlace(typed) : null;
  if (place === undefined)
    throw phrased(
      "invalid-argument",
      "give a latitude and a longitude, such as {example}. An online map shows those of any spot",
      { example: formatPlace(EXAMPLE_PLACE, session.language) },
      "place",
    );
  if (!session.edit(() => session.lot.configure({ place }))) return;
  if (showsRealSun && place && session.status.date === null) session.visit({ date: today() });
}

function isPlaceFixed(session: Session): boolean {
  return session.isReadOnly || isLocked(session, "settings", "place");
}

/** With `showsRealSun`, a new place also brings today's date, and so changes the light. */
export function placeField(
  session: Session,
  place: EarthPlace | undefined,
  { showsRealSun = true } = {},
): TemplateResult {
  const { t, language } = session;
  const onChange = (event: Event): void => {
    session.attempt(() => setPlace(session, (event.target as HTMLInputElement).value, showsRealSun), t("Coordinates"));
    session.shell.update();
  };
  return html`<label class="field">
    <span>${t("Coordinates")}</span>
    <input
      type="text"
      autocomplete="off"
      placeholder=${t("e.g. {example}", { example: formatPlace(EXAMPLE_PLACE, language) })}
      title=${t("Latitude and longitude")}
      ?disabled=${isPlaceFixed(session)}
      .value=${live(place ? formatPlace(place, language) : "")}
      @change=${onChange}
    />
  </label>`;
}

function dateField(session: Session): TemplateResult {
  const { t } = session;
  const onChange = (event: Event): void =>
    session.attempt(() => session.visit({ date: (event.target as HTMLInputElement).value || null }), t("Date"));
  return html`<label class="field">
    <span>${t("Date")}</span
    ><input type="date" max="3000-12-31" .value=${session.status.date ?? ""} @change=${onChange} />
  </label>`;
}

export function sunPanel(session: Session): unknown[] {
  const { host, status, t } = session;
  const { place } = session.lot.settings();
  const note =
    place && status.date
      ? t("This is the real sun. The hour is solar time, so the sun is highest at 12.")
      : t("Give a latitude, a longitude and a date to see the real sun.");
  const realSun = [placeField(session, place), dateField(session), html`<p class="note">${note}</p>`];
  const quality = host.getAttribute("quality") ?? "auto";
  return [
    hourSlider(session),
    place || !isPlaceFixed(session) ? realSun : nothing,
    sceneryField(session),
    flagField(t("Wind and waves"), status.animated, (isOn) => host.toggleAttribute("animated", isOn)),
    choiceField(
      t("Quality"),
      quality,
      QUALITY_CHOICES,
      (chosen) => host.setAttribute("quality", chosen),
      choiceNames(t),
    ),
  ];
}
