// What the player has made: in two tabs, in full storage, and after a reload or a failed download.

import assert from "node:assert/strict";
import { test } from "node:test";
import { files } from "../tools/serve.mjs";
import { BASE, openBrowser, SITE, untilReady } from "./harness.mjs";
import { Player, native, tilesOf } from "./player.mjs";

const SMALL = { viewport: { width: 640, height: 480 } };
/** Its first click wins, and sets a record. */
const SURE_WIN = "?trace&size=2x2&mines=3&first-click=safe";

/**
 * @param {Player} player
 * @param {string[]} ids
 */
async function pressAll(player, ...ids) {
  for (const id of ids) await player.press(id);
}

/** @param {Player} player */
async function win(player) {
  await player.untilPage("playing");
  await player.hit(player.place({ row: 0, col: 0 }));
  await player.untilText("New best time!");
}

test("a game that another tab continues pauses, and comes back in one press", async (t) => {
  const { page, context, address, play, problems } = await openBrowser(t, SMALL);
  const tiles = tilesOf(native(["generate", "--seed", "7"]).board);
  const first = new Player(page);
  await play("?trace&level=beginner&seed=7");
  await first.untilPage("playing");
  await first.reveal({ row: 4, col: 4 });

  const second = new Player(await context.newPage());
  await second.page.goto(`${address}?trace`);
  await untilReady(second.page);
  await pressAll(second, "continue-game", "resume");
  await first.untilText("open in another window");
  await second.untilPage("playing");
  await second.reveal(tiles.find((tile) => !tile.mine && second.face(tile) === "."));
  const further = (await second.untilPage("playing")).board.tiles;

  await first.press("resume");
  await second.untilText("open in another window");
  assert.deepEqual([(await first.untilPage("playing")).board.tiles, problems], [further, []]);
});

test("the first record comes with a warning and an export, which another browser takes in", async (t) => {
  const here = await openBrowser(t, SMALL);
  const player = new Player(here.page);
  await here.play(SURE_WIN);
  await win(player);
  await player.untilText("A browser may forget your records");
  const [download] = await Promise.all([here.page.waitForEvent("download"), player.press("offer-export")]);
  await here.play("?trace&size=3x2&mines=5&first-click=safe");
  await win(player);
  assert.equal((await player.untilPage("result")).controls["offer-export"], undefined);

  const there = await openBrowser(t, SMALL);
  const other = new Player(there.page);
  await there.play("?trace");
  await there.page.locator("#picker").setInputFiles(await download.path());
  await other.untilText("Imported, with one new game");
  assert.deepEqual([here.problems, there.problems], [[], []]);
});

test("a game that finds storage full is said to, and is stored once there is room", async (t) => {
  const { page, context, play, problems } = await openBrowser(t, SMALL);
  await context.addInitScript(() => {
    // Chromium notices a change of its real quota only after a while.
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (window.isFull) {
        Object.defineProperty(this.transaction, "error", { value: new DOMException("Full.", "QuotaExceededError") });
        this.transaction.abort();
      }
      return request;
    };
    navigator.storage.persisted = navigator.storage.persist = async () => true;
  });
  const player = new Player(page);
  await play(SURE_WIN);
  await page.evaluate(() => (window.isFull = true));
  await win(player);
  await player.press("offer-free-space");
  await player.untilPage("storage");
  await pressAll(player, "back", "menu");
  await player.untilText("Storage is full");

  await page.evaluate(() => (window.isFull = false));
  await player.press("records");
  await player.untilText("everything has been saved");
  await play("?trace");
  await player.press("records");
  await player.untilText("1/1");
  assert.deepEqual(problems, []);
});

test("a drawn position is on the board after a reload", async (t) => {
  const { page, play, problems } = await openBrowser(t, { viewport: { width: 640, height: 900 } });
  const [player, tile] = [new Player(page), { row: 2, col: 3 }];
  await play("?trace");
  await player.press("analyse");
  await player.untilPage("analyse");
  await player.press("level-beginner");
  await player.untilPage("analysis");
  await player.hit(player.place(tile));
  const drawn = (await player.untilFace(tile, "1")).board.tiles;
  await page.reload();
  await untilReady(page);
  assert.deepEqual([(await player.untilPage("analysis")).board.tiles, problems], [drawn, []]);
});

test("a language or a theme that fails to download does not take the place of the player's", async (t) => {
  const { page, host, play } = await openBrowser(t);
  const [player, usual] = [new Player(page), files(SITE, BASE)];
  host.handle = (request, response) =>
    /ja[./]|meadow/.test(request.url) ? response.writeHead(503).end() : usual(request, response);
  await play("?trace");
  await pressAll(player, "settings", "theme", "theme-classic");
  await player.until(({ theme }) => theme === "classic");
  await pressAll(player, "theme-meadow", "toast-file-problem", "back", "language", "language-de");
  await player.until(({ language }) => language === "de");
  await pressAll(player, "language-ja", "toast-language-unreachable");
  await player.untilPage("languages");

  await play("?trace");
  const { theme, language, text } = await player.untilPage("menu");
  assert.deepEqual([theme, language], ["classic", "de"]);
  assert.ok(!text.some((words) => words.includes("herunter")));
});
