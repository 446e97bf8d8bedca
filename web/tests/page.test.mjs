// The page around the game: loading, failing, offline play, and which input is whose.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assemble } from "../tools/assemble.mjs";
import { files } from "../tools/serve.mjs";
import {
  BASE,
  SITE,
  failure,
  intercept,
  openBrowser,
  temporaryFolder,
  untilKeptOffline,
  untilReady,
} from "./harness.mjs";

const DOWNLOAD_FAILED = "The game could not be downloaded";

const releaseFolder = () => readdirSync(SITE).find((name) => name.startsWith("release-"));
const program = () => readFileSync(join(SITE, releaseFolder(), "minesweeper_bg.wasm"));

/** Another release of the same game, which names itself in `window.releaseName`. */
function nextRelease(t, name) {
  const folder = temporaryFolder(t);
  cpSync(join(SITE, releaseFolder()), join(folder, "program"), { recursive: true });
  appendFileSync(join(folder, "program/minesweeper.js"), `\nwindow.releaseName = "${name}";`);
  assemble(join(folder, "program"), join(folder, "site"));
  return files(join(folder, "site"), BASE);
}

test("without WebGL2 the page says so, in the player's language", async (t) => {
  const { page, visit } = await openBrowser(t, { flags: ["--disable-3d-apis"], locale: "zh-SG" });
  await visit();
  assert.equal(await failure(page), "本游戏需要 WebGL2");
  await visit("?lang=en");
  assert.equal(await failure(page), "This game needs WebGL2");
});

test("the bar shows the bytes received, and a broken download can be tried again", async (t) => {
  const { page, host, visit } = await openBrowser(t);
  const bytes = program();
  let download;
  intercept(host, ".wasm", (response) => {
    download = response;
    response.write(bytes.subarray(0, Math.ceil(bytes.length * 0.4)));
  });
  await visit();
  await page.getByText("Loading… 40%").waitFor();
  download.destroy();
  assert.equal(await failure(page), DOWNLOAD_FAILED);

  for (const [ending, answer] of [
    [".wasm", (response) => response.writeHead(404).end()],
    [".wasm", (response) => response.end("<h1>Sign in to this network</h1>")],
    ["/audio.js", (response) => response.writeHead(500).end()],
  ]) {
    intercept(host, ending, answer);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await visit();
    assert.equal(await failure(page), DOWNLOAD_FAILED);
  }

  intercept(host, ".wasm", (response) => response.end(bytes));
  await Promise.all([page.waitForEvent("load"), page.getByText("Reload", { exact: true }).click()]);
  await untilReady(page);
});

test("one visit is enough to play offline, and a new release replaces the old", async (t) => {
  const { page, context, host, play, problems } = await openBrowser(t);
  const playWithoutHost = async (query) => {
    const { handle } = host;
    host.handle = (request) => request.destroy();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await play(query);
    host.handle = handle;
    return page.evaluate(() => window.releaseName ?? "first");
  };
  await play();
  await untilKeptOffline(page);
  await context.setOffline(true);
  assert.equal(await playWithoutHost("?level=expert&seed=7"), "first");
  await context.setOffline(false);

  host.handle = nextRelease(t, "second");
  await play();
  assert.equal(await page.evaluate(() => window.releaseName), "second");
  await untilKeptOffline(page);
  assert.equal(await playWithoutHost("index.html?lang=en&level=expert"), "second");
  assert.deepEqual(problems, []);

  const third = nextRelease(t, "third");
  host.handle = (request, response) =>
    request.url.endsWith(".wasm") ? response.writeHead(404).end() : third(request, response);
  await page.reload();
  assert.equal(await failure(page), DOWNLOAD_FAILED);
  assert.equal(await playWithoutHost(), "second", "half a release replaces nothing");
});

test("the game starts where storage is blocked", async (t) => {
  const { page, play, problems } = await openBrowser(t);
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["indexedDB", "caches"])
      Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(navigator, "serviceWorker", { get: refuse });
  });
  await play();
  assert.deepEqual(problems, []);
});

test("the running page", async (t) => {
  const { page, context, play, problems } = await openBrowser(t);
  await play();
  /** Gives a function that takes what `describe` made of the events that reached the canvas. */
  const record = async (type, describe) => {
    await page.evaluate(`(window.seen ??= {}).${type} = [];
      game.addEventListener("${type}", (event) => seen.${type}.push((${describe})(event)))`);
    return () => page.evaluate(`seen.${type}.splice(0)`);
  };

  await t.test("can be installed", async () => {
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // Every context that Playwright makes is a private one.
    const errors = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
    assert.deepEqual(errors, []);
  });

  await t.test("keeps the browser's shortcuts from the game, and gives it the rest", async () => {
    const keys = await record("keydown", (event) => event.key);
    for (const key of [
      "F5",
      "F11",
      "F12",
      "Control+r",
      "Meta+l",
      "Alt+d",
      "ArrowDown",
      "F2",
      "9",
    ]) {
      await page.keyboard.press(key);
    }
    assert.deepEqual(await keys(), ["Control", "Meta", "ArrowDown", "F2", "9"]);
  });

  await t.test("opens no menu and starts no scrolling", async () => {
    await page.evaluate(() => {
      window.cancelled = {};
      for (const type of ["contextmenu", "auxclick"]) {
        addEventListener(type, (event) => (cancelled[type] = event.defaultPrevented));
      }
    });
    await page.mouse.click(2, 400, { button: "right" });
    await page.mouse.click(2, 400, { button: "middle" });
    assert.deepEqual(await page.evaluate("cancelled"), { contextmenu: true, auxclick: true });
  });

  await t.test("names a button in a move only when that button changed", async () => {
    const moves = await record("pointermove", (event) => event.button);
    await page.mouse.down({ button: "left" });
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "left" });
    await page.mouse.up({ button: "right" });
    await page.dispatchEvent("#game", "pointermove", { pointerType: "touch", button: 0 });
    assert.deepEqual(await moves(), [2, 0, -1]);
  });

  await t.test("releases the buttons of a cancelled mouse, off the canvas", async () => {
    const releases = await record("pointerup", (event) => [event.button, event.offsetX < 0]);
    await page.mouse.down();
    await page.dispatchEvent("#game", "pointercancel", { pointerType: "mouse" });
    assert.deepEqual(await releases(), [[0, true]]);
    await page.mouse.up();
  });

  await t.test("fills the window, up to the largest texture", async () => {
    const canvas = page.locator("#game");
    assert.deepEqual(await canvas.boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
    const limit = await page.evaluate(() => {
      const gl = document.createElement("canvas").getContext("webgl2");
      return gl.getParameter(gl.MAX_TEXTURE_SIZE);
    });
    await page.setViewportSize({ width: limit + 100, height: 100 });
    assert.equal((await canvas.boundingBox()).width, limit - 1);
    await page.setViewportSize({ width: 800, height: 600 });
  });

  await t.test("has had no errors", () => assert.deepEqual(problems, []));

  await t.test("reloads when the graphics are lost, and says so if that was no help", async () => {
    const lose = () => page.evaluate(() => game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await Promise.all([page.waitForEvent("load"), lose()]);
    await untilReady(page);
    // However long that took.
    await page.evaluate(() => sessionStorage.setItem("minesweeper-graphics-lost", Date.now()));
    await lose();
    assert.equal(await failure(page), "The browser has reset its graphics");
  });
});

test("a level that is pressed while the program loads is the first thing on show", async (t) => {
  const { page, host, address, problems } = await openBrowser(t);
  const serve = host.handle;
  let release;
  const pressed = new Promise((resolve) => (release = resolve));
  host.handle = async (request, response) => {
    if (request.url.endsWith(".wasm")) await pressed;
    serve(request, response);
  };
  await page.goto(`${address}?trace&lang=de`, { waitUntil: "domcontentloaded" });
  await page.locator("#levels button").nth(2).click();
  release();
  await page.waitForFunction(() => window.minesweeperTrace?.page === "playing");
  const { tiles } = await page.evaluate(() => window.minesweeperTrace.board);
  assert.deepEqual([tiles.length, tiles[0].length, problems], [16, 30, []]);
});
