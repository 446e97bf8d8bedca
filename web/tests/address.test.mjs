// Share links, saved games and the offline copy, where the address lasts and where it does not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { site } from "../app/browser.js";
import { files, listen } from "../tools/serve.mjs";
import { SITE, openBrowser, untilReady } from "./harness.mjs";
import { Player, native, tilesOf } from "./player.mjs";

/**
 * Playwright turns partitioned storage off, and then a frame from another site gets none at all.
 * This list replaces Playwright's, and keeps those of its entries that stop calls to other hosts.
 */
const PARTITIONED_STORAGE =
  "--disable-features=AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch";
const SMALL = { viewport: { width: 640, height: 480 } };

/** Loses the board of seed 7, opens the Share screen, and gives the board. */
async function loseAndShare(player) {
  const tiles = tilesOf(native(["generate", "--seed", "7"]).board);
  await player.hit(player.place(tiles.find((tile) => tile.mine)));
  await player.untilPage("result");
  await player.press("share");
  await player.untilPage("share");
}

async function openFirstTile(player) {
  const { start } = native(["generate", "--seed", "7"]);
  await player.untilPage("playing");
  await player.reveal({ row: start.row - 1, col: start.col - 1 });
}

test("in another site's frame, a game outlasts an upload, and no link or copy is left", async (t) => {
  const { page, host, address, problems } = await openBrowser(t, {
    ...SMALL,
    flags: [PARTITIONED_STORAGE],
  });
  let source;
  const portal = await listen((request, response) => {
    response.writeHead(200, { "Content-Type": "text/html" });
    response.end(`<body style="margin: 0; overflow: hidden">
      <iframe src="${source}" width="640" height="480" style="border: 0"></iframe>`);
  });
  t.after(() => portal.server.close().closeAllConnections());

  /** As on itch.io, each upload has a new folder, and the last one goes. */
  async function playUpload(number, query) {
    host.handle = files(SITE, `/html/${number}/`);
    source = new URL(`/html/${number}/index.html${query}`, address);
    // Another name makes it another site, for which the frame's storage is kept apart.
    await page.goto(portal.origin.replace("127.0.0.1", "localhost"));
    const [frame] = page.mainFrame().childFrames();
    await untilReady(frame);
    // The frame fills the page, so the page's mouse needs no offset.
    return new Player(Object.assign(frame, { mouse: page.mouse }));
  }

  const first = await playUpload(1, "?trace&level=beginner&seed=7");
  await openFirstTile(first);
  const later = ({ board }, from) => board.seconds >= from + 2;
  const { board: left } = await first.until(later, first.shown.board.seconds);

  const second = await playUpload(2, "?trace");
  await second.press("continue-game");
  await second.press("resume");
  assert.deepEqual((await second.untilPage("playing")).board.tiles, left.tiles);
  await loseAndShare(second);
  const { controls } = second.shown;
  const offered = { code: controls["copy-code"].enabled, link: "copy-link" in controls };
  const copies = await second.page.evaluate(() => caches.keys());
  assert.deepEqual({ offered, copies }, { offered: { code: true, link: false }, copies: [] });
  assert.deepEqual(problems, []);
});

test("on a page of its own, the copied link opens the same board", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, play, address } = await openBrowser(t, { ...SMALL, permissions });
  const player = new Player(page);
  await play("?trace&level=beginner&seed=7");
  await openFirstTile(player);
  const opened = (await player.untilPage("playing")).board.tiles;
  await loseAndShare(player);
  await player.press("copy-link");
  await player.untilText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${address}?code=`), link);

  await page.goto(`${link}&trace`);
  await openFirstTile(player);
  assert.deepEqual((await player.untilPage("playing")).board.tiles, opened);
});

test("an upload's address does not last even outside its frame", () => {
  const siteAt = (address) => {
    Object.assign(globalThis, { window: globalThis, top: globalThis, location: new URL(address) });
    return site();
  };
  assert.equal(siteAt("https://html-classic.itch.zone/html/1/index.html?v=2"), "");
  assert.equal(siteAt("https://example.org/html/1/?v=2"), "https://example.org/html/1/");
});
