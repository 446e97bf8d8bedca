// The real game in a real browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openBrowser, untilKeptOffline, untilReady } from "./harness.mjs";
import { Player, native, tilesOf } from "./player.mjs";

const SEED_7 = "?trace&level=beginner&seed=7";

function seededBoard(...options) {
  const { board, start } = native(["generate", "--seed", "7", ...options]);
  return { board, tiles: tilesOf(board), start: { row: start.row - 1, col: start.col - 1 } };
}

test("a win by mouse on the desktop's board, then settings kept offline", async (t) => {
  const { page, context, address, play, problems } = await openBrowser(t);
  const { tiles, start } = seededBoard();
  const player = new Player(page);
  await play(SEED_7);
  await player.untilPage("playing");
  await player.reveal(start);

  const gains = (tile) => tile.around().filter((near) => !near.mine && player.face(near) === ".");
  const number = tiles.find((tile) => player.face(tile) === "1" && gains(tile).length > 0);
  const [mine, [gained]] = [number.around().find((near) => near.mine), gains(number)];
  await page.mouse.click(...player.place(mine), { button: "right" });
  await player.untilFace(mine, "F");
  assert.match(await page.locator("[aria-live]").last().textContent(), /flag\. Mines left: 9/);
  // Left goes down first and up last, so only the right release can be what chords.
  await page.mouse.move(...player.place(number));
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await player.untilFace(gained, "012345678");
  await page.mouse.up();
  await player.revealAll(tiles);
  await player.untilText("You won!");
  await player.untilText("Beginner · Seeded");

  await player.press("menu");
  assert.equal((await player.untilPage("menu")).controls.quit, undefined);
  await player.press("settings");
  await player.press("language");
  await player.press("language-zh-CN");
  await player.press("back");
  await player.untilText("设置");
  await untilKeptOffline(page);
  await context.setOffline(true);
  await page.goto(`${address}?trace`);
  await untilReady(page);
  for (const id of ["records", "board-0-0"]) await player.press(id);
  await player.untilText("指定种子");
  assert.deepEqual(problems, []);
});

test("a win by touch on a phone", async (t) => {
  const { page, context, play, problems } = await openBrowser(t, PHONE);
  await context.addInitScript(() => {
    window.vibrations = [];
    navigator.vibrate = (milliseconds) => window.vibrations.push(milliseconds) > 0;
  });
  const { tiles, start } = seededBoard();
  const player = new Player(page, { touch: true });
  await play(SEED_7);
  const untouched = (await player.untilPage("playing")).board.tiles;
  const [first, second, third] = tiles.filter((tile) => tile.mine);

  // On slow frames this lasts long enough to plant a flag, which is harmless on a mine.
  await player.fingers("touchStart", player.place(third));
  await player.fingers("touchCancel");
  const [x, y] = player.place(start);
  await player.fingers("touchStart", [x, y]);
  await player.fingers("touchMove", [x + 60, y]);
  await player.fingers("touchEnd");
  await player.fingers("touchStart", player.place(first));
  await player.untilFace(first, "F");
  await player.fingers("touchEnd");
  await player.press("tool-flag");
  await player.hit(player.place(second));
  const marked = (await player.untilFace(second, "F")).board.tiles;
  assert.deepEqual(marked.map((row) => row.replaceAll("F", ".")), untouched);

  await player.press("tool-dig");
  await player.reveal(start);
  await player.revealAll(tiles);
  await player.untilText("You won!");
  assert.deepEqual(new Set(await page.evaluate(() => window.vibrations)), new Set([15]));
  for (const [id, { width, height }] of Object.entries((await player.untilPage("result")).controls)) {
    assert.ok(Math.min(width, height) / player.ratio >= 44, id);
  }
  assert.deepEqual(problems, []);
});

test("a strict loss moves the mines as it does on the desktop, and a phone shakes", async (t) => {
  const { page, context, play, problems } = await openBrowser(t, PHONE);
  await context.addInitScript(() => {
    navigator.vibrate = (milliseconds) => (window.vibration = milliseconds) > 0;
  });
  const { tiles, start } = seededBoard();
  const lucky = { row: 8, col: 0 };
  assert.equal(tiles[72].mine, false);
  const player = new Player(page, { touch: true });
  await play(`${SEED_7}&strict`);
  await player.untilPage("playing");
  await player.reveal(start);
  await player.untilPage("playing");
  await player.hit(player.place(lucky));
  const { board } = await player.untilText("a needless guess is a mine");
  assert.deepEqual(board.tiles, native(["console", "--seed", "7", "--strict"], "5 5\n9 1\n").tiles);
  assert.equal(await page.evaluate(() => window.vibration), 120);
  assert.deepEqual(problems, []);
});

test("a wide no-guess board is the desktop's, turned on a phone, and pinches", async (t) => {
  const { page, play, problems } = await openBrowser(t, PHONE);
  const { tiles, start } = seededBoard("--level", "expert", "--no-guess");
  const player = new Player(page, { touch: true });
  await play("?trace&level=expert&seed=7&no-guess");
  const [across, down] = (await player.untilPage("playing")).board.col_step;
  assert.ok(across === 0 && down > 0);
  await player.reveal(start);
  for (const tile of tiles.filter((tile) => player.face(tile) !== ".")) {
    assert.equal(Number(player.face(tile)), tile.around().filter((near) => near.mine).length);
  }

  const before = player.shown.board.tiles;
  await player.fingers("touchStart", [140, 300], [220, 300]);
  await player.fingers("touchMove", [100, 300], [260, 300]);
  await player.fingers("touchEnd");
  const zoomed = await player.until(({ board, still }, side) => still && board.col_step[1] > 1.8 * side, down);
  assert.deepEqual([zoomed.board.tiles, problems], [before, []]);
});

test("a link from the desktop opens, survives a reload, and waits while hidden", async (t) => {
  const { page, play, problems } = await openBrowser(t);
  const { board, tiles, start } = seededBoard();
  const player = new Player(page);
  await play(`?trace&code=${native(["inspect", "-"], board.join("\n")).code}`);
  await player.untilPage("playing");
  await player.reveal(start);
  const mine = tiles.find((tile) => tile.mine);
  await page.mouse.click(...player.place(mine), { button: "right" });
  await player.untilFace(mine, "F");
  const { board: left } = await player.until(({ board }, from) => board.seconds >= from + 2, player.shown.board.seconds);

  assert.equal(new URL(page.url()).search, "?trace=");
  await page.reload();
  await untilReady(page);
  await player.press("resume");
  const { board: resumed } = await player.untilPage("playing");
  assert.deepEqual(resumed.tiles, left.tiles);
  assert.ok(resumed.seconds >= left.seconds - 1);

  // Headless Chromium cannot hide a tab, so the page is told that it is, and an hour goes by.
  const before = player.shown.board.seconds;
  await page.evaluate(() => {
    const become = (state) => {
      Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
      Object.defineProperty(document, "hidden", { value: state === "hidden", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    const now = performance.now.bind(performance);
    become("hidden");
    performance.now = () => now() + 3_600_000;
    become("visible");
  });
  const { board: later } = await player.until(({ board }, before) => board.seconds > before + 1, before);
  assert.ok(later.seconds < 3600);

  await page.mouse.click(...player.place(tiles.findLast((tile) => tile.mine)));
  const lost = (await player.untilPage("result")).board.tiles;
  assert.deepEqual([lost.map((row) => row.replace(/[FX]/g, "*").replace(/\d/g, ".")), problems], [board, []]);
});

test("a tab that was left on the menu continues from where another has got to", async (t) => {
  const { page, context, address, play, problems } = await openBrowser(t, { viewport: { width: 640, height: 480 } });
  await context.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToKeep = true);
  });
  const { tiles, start } = seededBoard();
  const first = new Player(page);
  await play(SEED_7);
  await first.untilPage("playing");
  await first.reveal(start);
  await page.waitForFunction(() => window.askedToKeep);
  await page.goBack();
  await first.press("menu");
  await first.until(({ controls }) => controls["continue-game"]);
  await page.waitForURL(`${address}?trace=`);

  const second = new Player(await context.newPage());
  await second.page.goto(`${address}?trace`);
  await untilReady(second.page);
  await second.press("continue-game");
  await second.press("resume");
  await second.untilPage("playing");
  await second.reveal(tiles.find((tile) => !tile.mine && second.face(tile) === "."));
  const later = ({ board }, from) => board.seconds >= from + 2;
  const { board: further } = await second.until(later, second.shown.board.seconds);
  await second.page.close();

  await first.press("continue-game");
  await first.press("resume");
  assert.deepEqual([(await first.untilPage("playing")).board.tiles, problems], [further.tiles, []]);
});

test("the daily's result is copied as a message, whose link opens that board", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, address, play, problems } = await openBrowser(t, { viewport: { width: 640, height: 480 }, permissions });
  const player = new Player(page);
  await play("?trace&daily");
  await player.untilPage("playing");
  await page.keyboard.press("Space");
  await player.until(({ board, still }) => still && board.tiles.join("").includes("0"));
  // Opening the tiles in turn soon finds a mine.
  while (player.shown.page === "playing") {
    const tile = tilesOf(player.shown.board.tiles).find((tile) => player.face(tile) === ".");
    await player.hit(player.place(tile));
    await player.untilFace(tile, "012345678X");
    await player.until(({ still }) => still);
  }
  await player.untilText("Next board in");
  await player.press("share-result");
  await player.untilText("gives nothing away");
  const date = new Date().toISOString().slice(0, 10);
  const written = new Date(date).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" });
  const [title, squares, outcome, link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.deepEqual([title, link], [`Minesweeper Daily ${written}`, `${address}?daily=${date}`]);
  assert.match(`${[...squares].length} ${squares} ${outcome}`, /^10 🟩*💥⬜* Hit a mine at [\d.]+ s$/u);

  await page.keyboard.press("ControlOrMeta+v");
  await player.press("pause");
  await player.untilText("Daily · ");
  await player.untilText(` · ${written}`);
  await player.untilText("Retried");
  assert.deepEqual(problems, []);
});

test("a bad address gets the menu and its words as text; blocked storage is said once", async (t) => {
  const { page, context, play, problems } = await openBrowser(t);
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked.", "SecurityError");
    };
  });
  const player = new Player(page);
  await play(`?trace&level=${encodeURIComponent("<img src=x>")}`);
  await player.untilText("<img src=x>");
  const { controls, page: name } = await player.until(({ controls }) => controls["toast-storage-unavailable"]);
  assert.deepEqual([name, await page.locator('img[src="x"]').count()], ["menu", 0]);
  assert.ok(controls["level-beginner"]);

  await player.press("level-beginner");
  await player.until(({ page, controls, still }) => page === "playing" && still && !controls["toast-storage-unavailable"]);
  await player.reveal({ row: 4, col: 4 });
  const after = await player.until(({ board, page }) => board.seconds >= 2 || page === "result");
  assert.deepEqual([after.controls["toast-storage-unavailable"], problems], [undefined, []]);
});

test("the page holds the largest board, and floods all of it", async (t) => {
  const { play, page, problems } = await openBrowser(t, { viewport: { width: 640, height: 400 } });
  const player = new Player(page);
  await play("?trace&size=1000x1000&mines=1&seed=7");
  await player.untilPage("playing");
  await player.hit(player.place({ row: 500, col: 500 }));
  await player.untilText("You won!");
  assert.deepEqual(problems, []);
});
