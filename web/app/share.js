// The device's own share sheet.

import { copy } from "./clipboard.js";
import { showDialog } from "./dialog.js";
import { say } from "./words.js";

/** @returns {boolean} */
export const canShare = () => navigator.canShare?.({ text: "?" }) ?? false;

/**
 * A link goes within the text, since some apps drop one or the other when they are given apart.
 * The game asks a frame after the gesture. Where that is too late, a button gives another.
 * @param {string} text
 */
export function share(text) {
  const onOk = () => offer(text, () => copy(text));
  offer(text, () => showDialog({ title: say("page-share"), ok: say("page-share"), text, inputMode: undefined, onOk }));
}

/**
 * @param {string} text
 * @param {() => void} otherwise What to do if the browser refuses.
 */
function offer(text, otherwise) {
  navigator.share({ text }).catch((/** @type {DOMException} */ error) => {
    // The player has closed the sheet, or pressed twice and has it open.
    if (!["AbortError", "InvalidStateError"].includes(error.name)) otherwise();
  });
}
