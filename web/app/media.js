// Decodes pictures and sounds, for src/platform/web/media.rs.
//
// The bytes that the game passes are a view of its memory, and good only until the call returns.

/**
 * It has no pixels if it is too large.
 * @typedef {{ width: number, height: number, pixels?: Uint8Array }} Picture
 */

/** A longer file may be a whole song, which would take 100 MB as samples. */
export const LARGEST_DECODED = 512 << 10;
/** An iPhone has no larger canvas. */
const MOST_PIXELS = 4096 * 4096;
/** An iPhone that saves power loads nothing into a player before a gesture. */
const PATIENCE_MS = 3000;

/** @type {Map<string, Picture | undefined>} only while a theme is being read */
const pictures = new Map();
/** @type {Map<string, number | undefined>} */
const lengths = new Map();
/** @type {Promise<unknown>[]} */
const awaited = [];
let readers = 0;

export const playsVorbis = () => new Audio().canPlayType('audio/ogg; codecs="vorbis"') !== "";
export const beginReading = () => void (readers += 1);
export const endReading = () => void (--readers || pictures.clear());
export const takeAwaited = () => (awaited.length ? Promise.all(awaited.splice(0)) : undefined);

/**
 * What is known of a file. The first time it is nothing, and `findOut` sets to work.
 * @template Answer
 * @param {Map<string, Answer | undefined>} answers
 * @param {string} key
 * @param {() => Promise<Answer | undefined>} findOut
 */
function ask(answers, key, findOut) {
  if (!answers.has(key)) {
    const found = findOut().catch(() => undefined);
    awaited.push(found.then((answer) => answers.set(key, answer)));
  }
  return answers.get(key);
}

/**
 * @param {string} key
 * @param {Uint8Array} bytes
 * @param {number} mostSide
 * @param {number} mostPixels
 */
export function pictureOf(key, bytes, mostSide, mostPixels) {
  return ask(pictures, key, async () => {
    const bitmap = await createImageBitmap(new Blob([bytes.slice()]));
    const isTooLarge = Math.max(bitmap.width, bitmap.height) > mostSide || bitmap.width * bitmap.height > mostPixels;
    if (isTooLarge) return { width: bitmap.width, height: bitmap.height };
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.floor(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    pen?.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return pen ? { width, height, pixels: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) } : undefined;
  });
}

/**
 * @param {string} key
 * @param {Uint8Array} bytes
 */
export function secondsOf(key, bytes) {
  return ask(lengths, key, async () => {
    const seconds = bytes.length > LARGEST_DECODED ? await statedLength(bytes) : (await decodeSound(bytes))?.duration;
    return seconds === 0 ? undefined : seconds;
  });
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<AudioBuffer | undefined>}
 */
export async function decodeSound(bytes) {
  try {
    return await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.slice().buffer);
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
export function playerFor(bytes) {
  const address = URL.createObjectURL(new Blob([bytes.slice()]));
  const player = new Audio(address);
  function release() {
    player.removeAttribute("src");
    player.load();
    URL.revokeObjectURL(address);
  }
  return { player, release };
}

/**
 * A file that the browser is slow to judge is taken on trust, as a short one.
 * @param {Uint8Array} bytes
 * @returns {Promise<number | undefined>}
 */
function statedLength(bytes) {
  const { player, release } = playerFor(bytes);
  return new Promise((answer) => {
    player.onloadedmetadata = () => answer(player.duration);
    player.onerror = () => answer(undefined);
    setTimeout(answer, PATIENCE_MS, 1);
  }).finally(release);
}
