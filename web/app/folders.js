// Folders and zips, which may be collections of replays.

/** A larger zip is not read: a browser may not have the memory. */
const LARGEST_ZIP = 2 ** 30;

/** @type {{isReplay: (name: string) => boolean, mostFiles: number, mostBytes: number}} */
let rules = { isReplay: () => false, mostFiles: 0, mostBytes: 0 };

/**
 * Takes the game's rules for a collection.
 * @param {(name: string) => boolean} isReplay
 * @param {number} mostFiles
 * @param {number} mostBytes of one replay
 */
export function tellReplaysBy(isReplay, mostFiles, mostBytes) {
  rules = { isReplay, mostFiles, mostBytes };
}

/** @param {File} file */
export async function isZip(file) {
  return file.size <= LARGEST_ZIP && (await file.slice(0, 2).text()) === "PK";
}

/**
 * The replays under a folder. One with too many files is taken to have none.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<{bytes: Uint8Array}[]>}
 */
export async function readReplays(folder) {
  const replays = [];
  let entries = 0;
  for await (const entry of walk(folder)) {
    if (++entries > rules.mostFiles) return [];
    if (entry.isFile && rules.isReplay(entry.name)) replays.push(/** @type {FileSystemFileEntry} */ (entry));
  }
  const files = [];
  for (const entry of replays) {
    /** @type {File} */
    const file = await new Promise(entry.file.bind(entry));
    // One byte more than the limit is enough for the game to refuse it.
    files.push({ bytes: new Uint8Array(await file.slice(0, rules.mostBytes + 1).arrayBuffer()) });
  }
  return files;
}

/**
 * Everything under a folder that is not hidden.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<FileSystemEntry>}
 */
export async function* walk(folder) {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise(reader.readEntries.bind(reader));
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      yield entry;
      if (entry.isDirectory) yield* walk(/** @type {FileSystemDirectoryEntry} */ (entry));
    }
  }
}
