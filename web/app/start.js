// Checks the browser, downloads the program and runs it.

import { startAudio } from "./audio.js";
import { site } from "./browser.js";
import { prefetchAsset } from "./fetched.js";
import { guardInput } from "./input.js";
import run from "./minesweeper.js";
import { canvas } from "./page.js";
import { canPaint, startPainter } from "./painter.js";
import { reloadForGraphics } from "./reload.js";
import { turnPinchIntoWheel } from "./trackpad.js";
import { useWordsOf } from "./words.js";

/**
 * The loading page: see cover.js.
 * @typedef {object} Cover
 * @property {Promise<Response>} program
 * @property {number} programSize in bytes
 * @property {AbortController} stopDownload
 * @property {string[]} languageFiles what the game will need for the language that the page speaks
 * @property {string} savedLanguageKey where in `localStorage` the page looks for its language
 * @property {(language: import("./words.js").PageLanguage) => void} speak
 * @property {(id: string) => string} say
 * @property {(fraction: number) => void} progress
 * @property {(reason: string) => void} fail
 */

/** @param {Cover} cover */
export async function start(cover) {
  const textureLimit = startPainter();
  if (!globalThis.WebAssembly || !textureLimit) {
    cover.stopDownload.abort();
    return cover.fail(globalThis.WebAssembly ? "no-webgl" : "no-wasm");
  }

  cover.languageFiles.forEach(prefetchAsset);
  keepCanvasWithin(textureLimit);
  followEmulatedPixelRatio();
  useWordsOf(cover);
  guardInput();
  turnPinchIntoWheel();
  startAudio();
  reportCrashes(cover);

  const program = await download(cover);
  if (!program) return;
  // At an address that changes, each upload would leave a copy that nothing ever opens or removes.
  if (site()) keepForOffline();
  try {
    await run({ module_or_path: program });
    if (!canPaint()) cover.fail("no-webgl");
  } catch (error) {
    console.error(error);
    cover.fail("crashed");
  }
}

/** @param {number} limit in device pixels */
function keepCanvasWithin(limit) {
  // One pixel is spare, as the browser rounds each edge to the screen's pixels.
  const side = Math.floor((limit - 1) / devicePixelRatio);
  canvas.parentElement?.style.setProperty("--largest-side", `${side}px`);
  const sameRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  sameRatio.addEventListener("change", () => keepCanvasWithin(limit), { once: true });
}

/**
 * When Chromium emulates a phone, it measures elements in the real screen's pixels but reports the
 * phone's ratio. winit trusts both, and would draw everything twice too large.
 */
function followEmulatedPixelRatio() {
  const [prototype, name] = [ResizeObserverEntry.prototype, "devicePixelContentBoxSize"];
  const measure = Object.getOwnPropertyDescriptor(prototype, name)?.get;
  if (!measure) return;
  Object.defineProperty(prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const { width, height } = this.contentRect;
      const [inlineSize, blockSize] = [width, height].map((side) => Math.round(side * devicePixelRatio));
      const measured = measure.call(this);
      return Math.abs(measured[0].inlineSize - inlineSize) > 1 ? [{ inlineSize, blockSize }] : measured;
    },
  });
}

/**
 * A panic ends in a trap. Other errors may be an extension's, and stop nothing.
 * @param {Cover} cover
 */
function reportCrashes(cover) {
  /** @param {unknown} error */
  const check = (error) => error instanceof WebAssembly.RuntimeError && cover.fail("crashed");
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
  canvas.addEventListener("webglcontextlost", () => {
    cover.fail("graphics-lost");
    reloadForGraphics();
  });
}

/**
 * Compiles the program as it arrives. On a failure it says so, and gives nothing.
 * @param {Cover} cover
 */
async function download(cover) {
  let received = 0;
  const counter = new WritableStream({
    write(chunk) {
      // Content-Length would count compressed bytes.
      received += chunk.length;
      cover.progress(received / cover.programSize);
    },
  });
  try {
    const response = await cover.program;
    // Counted apart, so that a browser that rejects the program is not taken for a bad connection.
    const toCount = response.clone().body;
    if (!response.ok || !toCount) throw new Error(`HTTP ${response.status}`);
    const compiled = WebAssembly.compileStreaming(typedAsProgram(response));
    await Promise.allSettled([toCount.pipeTo(counter), compiled]);
    return await compiled;
  } catch (error) {
    console.error(error);
    cover.fail(received === cover.programSize ? "no-wasm" : "download-failed");
    return undefined;
  }
}

/**
 * The compiler insists on a type that not every host knows. A response that has it is left as it
 * is, since a browser keeps compiled code only for one that it has fetched itself.
 * @param {Response} response
 */
function typedAsProgram(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (registration.active && navigator.onLine) await registration.update();
  } catch {
    // Plain http and private windows have no service workers. The game plays all the same.
  }
}
