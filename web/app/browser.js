// What the game asks about the browser and the device.

/** itch.io serves each upload of a game from a new folder on these hosts. */
const UPLOAD_HOSTS = /\.(itch\.zone|hwcdn\.net)$/;

/** Those of the query, and then those of the fragment, which no host sees. */
const parameters = () => [...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))];

export const parameterNames = () => parameters().map(([name]) => name);
export const parameterValues = () => parameters().map(([, value]) => value);
export const locales = () => [...navigator.languages];
/** @param {string} query */
export const matchesMedia = (query) => matchMedia(query).matches;

/**
 * The page's address without its query, or "" if it may not last. A frame's address is for the
 * embedding site to change, and that site's own address passes no parameters on to the game.
 */
export function site() {
  const lasts = window.top === window && !UPLOAD_HOSTS.test(location.hostname);
  return lasts ? location.origin + location.pathname : "";
}

/**
 * Tells `listener` whether the query matches: now, and at each change.
 * @param {string} query
 * @param {(matches: boolean) => void} listener
 */
export function onMedia(query, listener) {
  const media = matchMedia(query);
  media.addEventListener("change", () => listener(media.matches));
  listener(media.matches);
}

/** @param {(visible: boolean) => void} listener */
export function onVisibility(listener) {
  // Any news wakes the game, which then finds the gamepad by itself.
  addEventListener("gamepadconnected", () => document.hidden || listener(true));
  document.addEventListener("visibilitychange", () => listener(!document.hidden));
}

/** @returns {boolean} */
export function canVibrate() {
  return "vibrate" in navigator;
}

/**
 * Before the first finished tap a browser refuses, and complains on the console.
 * @param {number} milliseconds
 */
export function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(milliseconds);
}
