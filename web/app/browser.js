// What the game asks about the browser and the device.

const VIBRATION_MS = 20;

export const parameterNames = () => [...new URLSearchParams(location.search).keys()];
export const parameterValues = () => [...new URLSearchParams(location.search).values()];
export const locales = () => [...navigator.languages];
export const site = () => location.origin + location.pathname;
export const milliseconds = () => performance.now();
export const matchesMedia = (query) => matchMedia(query).matches;

/** Tells `listener` whether the query matches: now, and at each change. */
export function onMedia(query, listener) {
  const media = matchMedia(query);
  media.addEventListener("change", () => listener(media.matches));
  listener(media.matches);
}

export function onVisibility(listener) {
  // Any news wakes the game, which then finds the gamepad by itself.
  addEventListener("gamepadconnected", () => document.hidden || listener(true));
  document.addEventListener("visibilitychange", () => listener(!document.hidden));
}

/** Before the first finished tap a browser refuses, and complains on the console. */
export function vibrate() {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(VIBRATION_MS);
}
