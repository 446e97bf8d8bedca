// Copying and pasting, on plain http and on phones too.

import { closeDialog, showDialog } from "./dialog.js";
import { openFile } from "./files.js";
import { say } from "./words.js";

let pasteListener;

export function onPaste(listener) {
  pasteListener = listener;
  const forGame = () => !document.querySelector("dialog[open]");
  // Safari pastes outside a text field only if this is cancelled.
  document.addEventListener("beforepaste", (event) => forGame() && event.preventDefault());
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    const [file] = event.clipboardData.files;
    // A spreadsheet copies its cells as a picture too, and a file manager a file's name as text.
    if (file && (!text.trim() || text.trim().endsWith(file.name))) {
      event.preventDefault();
      closeDialog();
      openFile(file);
    } else if (forGame()) {
      deliver(text);
    }
  });
}

export function askForPaste(title, ok, cancel) {
  showDialog({ title, ok, cancel, text: "", onOk: deliver });
}

function deliver(text) {
  if (text.trim()) pasteListener(text);
}

/** The game asks a frame after the gesture. Where that is too late, a button gives another. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const onOk = () => copyByCommand(text);
    if (!onOk()) showDialog({ title: say("page-copy-title"), ok: say("page-copy"), text, onOk });
  }
}

/** The old way, and the only one on plain http. */
function copyByCommand(text) {
  let copied = false;
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
