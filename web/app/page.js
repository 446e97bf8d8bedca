// The page as the game shows itself through it.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#game"));
const page = document.documentElement;
const announcer = document.querySelector("#announcer");
const ANNOUNCEMENTS_KEPT = 5;

export function ready() {
  if (page.dataset.state !== "loading") return;
  page.dataset.state = "ready";
  canvas.focus();
}

/** Gives the name of the level that was pressed while the game loaded, once. */
export function takeChosenLevel() {
  const { dataset } = document.querySelector("#levels");
  const level = dataset.chosen;
  delete dataset.chosen;
  return level;
}

export function stylePage(red, green, blue) {
  const background = `rgb(${red}, ${green}, ${blue})`;
  page.dataset.scheme = 0.3 * red + 0.59 * green + 0.11 * blue > 128 ? "light" : "dark";
  page.style.setProperty("--background", background);
  document.querySelector("meta[name=theme-color]").content = background;
}

/** Each text is a new element, so that the same words twice are read out twice. */
export function announce(text) {
  announcer.appendChild(document.createElement("p")).textContent = text;
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild.remove();
}

export function trace(json) {
  window.minesweeperTrace = JSON.parse(json);
}
