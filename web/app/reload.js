// Makes a reload continue the game that is on the board, and not start the address's again.

const NOTE = "minesweeper-reload";
const LAST_LOSS = "minesweeper-graphics-lost";
/** Graphics that are lost again this soon would only be lost once more. */
const TOO_SOON_MS = 30_000;
/** Time for the last save to reach storage. */
const SETTLING_MS = 500;

/** @type {string[]} */
let spentParameters = [];

/** The page is about to be loaded again, for a link whose fragment must stay as it is. */
let isLeaving = false;

function cleanAddress() {
  const address = new URL(location.href);
  const fragment = new URLSearchParams(address.hash.slice(1));
  for (const name of spentParameters) {
    if (address.searchParams.has(name)) address.searchParams.delete(name);
    if (fragment.has(name)) address.hash = "";
  }
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

// Every entry of the game's has a state, so that one without is a link that has just been followed.
history.replaceState(history.state ?? {}, "");

addEventListener("popstate", () => {
  // The entries that Back leads to were made while the address had the spent parameters.
  if (history.state || !location.hash) return cleanAddress();
  // A link that differs only in its fragment loads nothing by itself.
  prepareForReload([], "");
  isLeaving = true;
  location.reload();
});

/**
 * @param {string[]} parameters Those that have chosen a board, and must not do so again.
 * @param {string} note
 */
export function prepareForReload(parameters, note) {
  if (isLeaving) return;
  spentParameters = parameters;
  cleanAddress();
  try {
    sessionStorage.setItem(NOTE, note);
  } catch {
    // Where storage is blocked there is no game to continue either.
  }
}

/** The note outlasts a link that is followed in this tab too, and is not meant for that. */
export function noteFromBeforeReload() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    if (navigation?.type === "navigate") sessionStorage.removeItem(NOTE);
    return sessionStorage.getItem(NOTE) ?? "";
  } catch {
    return "";
  }
}

/** A phone takes the graphics from a page that is out of sight. Only a reload brings them back. */
export function reloadForGraphics() {
  if (document.hidden) return document.addEventListener("visibilitychange", reloadForGraphics, { once: true });
  try {
    if (Date.now() - Number(sessionStorage.getItem(LAST_LOSS)) < TOO_SOON_MS) return;
    sessionStorage.setItem(LAST_LOSS, String(Date.now()));
    setTimeout(() => location.reload(), SETTLING_MS);
  } catch {
    // With no way to count the reloads, they are left to the player.
  }
}
