// Decides which input is the game's and which the browser's, before winit sees it.

import { canvas } from "./page.js";

const BROWSER_KEYS = /^(F[5-7]|F1[0-2]|Browser.*|AudioVolume.*|Media.*)$/;
/** The bit in `buttons` for each value of `button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
const NO_BUTTON = -1;
const POINTER_EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel"];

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
  // winit reads the modifiers of a wheel, and so of a trackpad's pinch, only while it has the focus.
  addEventListener("wheel", (event) => event.ctrlKey && canvas.focus(), { capture: true });
  treatPenAsFinger();
  mendPointerEvents();
}

function isBrowserShortcut(event) {
  // A modifier by itself is no shortcut yet, and changes what the mouse does.
  if (["Control", "Meta", "Shift"].includes(event.key)) return false;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  // AltGr types a character, though Windows also reports it as Ctrl and Alt.
  return (modified && !event.getModifierState?.("AltGraph")) || BROWSER_KEYS.test(event.key);
}

function focusGame() {
  const playing = document.documentElement.dataset.state === "ready";
  if (playing && document.activeElement === document.body) canvas.focus();
}

/** winit takes a pen for a mouse. It stays one while it hovers, and with its button held. */
function treatPenAsFinger() {
  const touching = new Set();
  const disguise = (event) => {
    const { type, pointerId } = event;
    if (event.pointerType !== "pen" || event.target !== canvas) return;
    if (type === "pointerdown" && event.button === 0) {
      touching.add(pointerId);
      canvas.setPointerCapture(pointerId);
    }
    if (touching.has(pointerId)) Object.defineProperty(event, "pointerType", { value: "touch" });
    if (type === "pointerup" || type === "pointercancel") touching.delete(pointerId);
  };
  for (const type of POINTER_EVENTS) addEventListener(type, disguise, { capture: true });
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
  for (const type of POINTER_EVENTS) addEventListener(type, mend, { capture: true });
}

/** Off the canvas, a release opens no tile. */
function releaseOffCanvas({ pointerId, pointerType }, buttons) {
  BUTTON_BITS.forEach((bit, button) => {
    const release = { pointerId, pointerType, button, clientX: -1e4, clientY: -1e4 };
    if (buttons & bit) canvas.dispatchEvent(new PointerEvent("pointerup", release));
  });
}
