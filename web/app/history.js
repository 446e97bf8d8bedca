// Makes the browser's Back go one screen back, by keeping an entry in its history for each.
//
// Browsers skip an entry that is added after a Back with no gesture in between. So the entries are
// added on the way in, and a Back only ever uses one up.

import { closeDialog } from "./dialog.js";

/** How many of the game's entries lie behind the one in force. They outlast a reload. */
const depthInForce = () => Number(history.state?.minesweeperDepth ?? 0);

let depth = depthInForce();
let wanted = 0;
/** The page itself is going back, to drop entries that it no longer needs. */
let dropping = false;

/** @param {() => void} listener */
export function onBack(listener) {
  addEventListener("popstate", () => {
    const before = depth;
    depth = depthInForce();
    if (dropping || depth >= before || closeDialog()) {
      dropping = false;
      matchWanted();
    } else {
      listener();
    }
  });
}

/** @param {number} presses How many presses of Back are the game's. */
export function catchBack(presses) {
  wanted = presses;
  if (!dropping) matchWanted();
}

/** Spare entries do no harm before the menu, and browsers limit how often the history may change. */
function matchWanted() {
  while (depth < wanted) history.pushState({ minesweeperDepth: ++depth }, "");
  if (wanted === 0 && depth > 0) {
    dropping = true;
    history.go(-depth);
  }
}
