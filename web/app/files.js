// Files in, by the picker, by dropping or from another app, and files out, as downloads.

import { showDialog } from "./dialog.js";
import { isZip, readReplays, walk } from "./folders.js";
import { takeShared } from "./shared.js";
import { say } from "./words.js";

export { tellReplaysBy } from "./folders.js";

const picker = document.querySelector("#picker");
/** Safari reads the data only once the player has agreed to the download. */
const DOWNLOAD_LIFE_MS = 5 * 60 * 1000;

/** Opens a file as if it had been picked, once the game listens. */
export let openFile = () => {};

/** Tells `listener` of each file or folder, as `Opened` in src/platform/web/browser.rs. */
export function onOpen(maxBytes, maxEntries, headBytes, isExport, listener) {
  async function readFile(file) {
    if (isExport(await bytesOf(file.slice(0, headBytes)))) return { outcome: "export", bytes: await bytesOf(file) };
    if (await isZip(file)) return { outcome: "zip", bytes: await bytesOf(file) };
    if (file.size > maxBytes) return { outcome: "too-large" };
    return { outcome: "file", bytes: await bytesOf(file) };
  }

  async function open(name, reading) {
    const unreadable = (error) => ({ outcome: "unreadable", cause: String(error.message) });
    listener({ name, ...(await reading.catch(unreadable)) });
  }

  openFile = (file) => open(file.name, readFile(file));
  takeShared().then((file) => file && openFile(file));
  picker.addEventListener("change", () => {
    for (const file of picker.files) openFile(file);
    // Otherwise the same file picked again would be no change.
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.target.matches?.("input, textarea") && !event.dataTransfer.files.length) return;
    event.preventDefault();
    for (const item of event.dataTransfer.items) {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) open(entry.name, readFolder(entry, maxBytes, maxEntries));
      else if (file) openFile(file);
    }
  });
}

const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

async function readFolder(folder, maxBytes, maxEntries) {
  const replays = await readReplays(folder);
  if (replays.length) return { outcome: "replays", files: replays };
  const files = [];
  let [entries, size] = [0, 0];
  for await (const entry of walk(folder)) {
    if (++entries > maxEntries) return { outcome: "too-many" };
    if (!entry.isFile) continue;
    const file = await new Promise(entry.file.bind(entry));
    size += file.size;
    if (size > maxBytes) return { outcome: "too-large" };
    const name = entry.fullPath.slice(folder.fullPath.length + 1);
    files.push({ name, bytes: await bytesOf(file) });
  }
  return { outcome: "folder", files };
}

/** The game asks a frame after the gesture. Where that is too late, a button gives another. */
export function pickFile() {
  try {
    // Unlike `click`, this says so when it is refused.
    picker.showPicker();
  } catch {
    showDialog({ title: say("page-open-title"), ok: say("page-open"), onOk: () => picker.click() });
  }
}

export const blobOf = (bytes) => new Blob([bytes]);

export function saveFile(name, blobs) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob(blobs, { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
