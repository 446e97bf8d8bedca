// Decides which input is the game's and which the browser's, before winit sees it.

import { canvas } from "./page.js";

const BROWSER_KEYS = /^(F[5-7]|F1[0-2]|Browser.*|AudioVolume.*|Media.*)$/;
/** The bit in `buttons` for each value of `button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
const NO_BUTTON = -1;

export function guardInput() {
  // winit cancels every key that reaches it. Releases all go through, so no key sticks.
  const keepFromGame = (event) => isBrowserShortcut(event) && event.stopPropagation();
  addEventListener("keydown", keepFromGame, { capture: true });

  // The menu, middle-click scrolling and pasting, and Safari's pinch zoom.
  for (const type of ["contextmenu", "mousedown", "auxclick", "gesturestart"]) {
    canvas.parentElement.addEventListener(type, (event) => event.preventDefault());
  }
  // A click beside the canvas, or on an embedding page, must not leave the keys dead.
  addEventListener("focus", focusGame);
  addEventListener("click", focusGame);
  mendPointerEvents();
}

function isBrowserShortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  // AltGr types a character, though Windows also reports it as Ctrl and Alt.
  return (modified && !event.getModifierState?.("AltGraph")) || BROWSER_KEYS.test(event.key);
}

function focusGame() {
  const playing = document.documentElement.dataset.state === "ready";
  if (playing && document.activeElement === document.body) canvas.focus();
}

/**
 * A second button pressed or released while one is held comes as a `pointermove` that names it.
 * winit reads that rightly, but takes any move that names a button for one, and it ignores a
 * cancelled mouse or pen.
 */
function mendPointerEvents() {
  let held = 0;
  const mend = (event) => {
    const isTouch = event.pointerType === "touch";
    if (event.type === "pointermove" && event.button !== NO_BUTTON) {
      if (isTouch || event.buttons === held) {
        Object.defineProperty(event, "button", { value: NO_BUTTON });
      }
    }
    if (isTouch) return;
    if (event.type === "pointercancel") releaseOffCanvas(event, held);
    held = event.buttons;
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    addEventListener(type, mend, { capture: true });
  }
}

/** Off the canvas, a release opens no tile. */
function releaseOffCanvas({ pointerId, pointerType }, buttons) {
  BUTTON_BITS.forEach((bit, button) => {
    const release = { pointerId, pointerType, button, clientX: -1e4, clientY: -1e4 };
    if (buttons & bit) canvas.dispatchEvent(new PointerEvent("pointerup", release));
  });
}
