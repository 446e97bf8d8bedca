// Links between two browsers, on phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openBrowser, untilReady } from "./harness.mjs";
import { Player, native, tilesOf } from "./player.mjs";

const NAME = "<b>Ada</b>";
const START = { row: 0, col: 0 };

/**
 * A phone whose share sheet keeps what it is given.
 * @param {import("node:test").TestContext} t
 */
async function phone(t) {
  const browser = await openBrowser(t, PHONE);
  await browser.page.addInitScript(() => {
    Object.assign(navigator, { canShare: () => true, share: async ({ text }) => (window.sent = text) });
  });
  return { ...browser, player: new Player(browser.page, { touch: true }) };
}

/**
 * Presses Send, and gives the fragment of the link that the share sheet got.
 * @param {Player} player
 * @returns {Promise<string>}
 */
async function send(player) {
  await player.press("send");
  const text = await (await player.page.waitForFunction(() => window.sent)).jsonValue();
  return new URL(text.split("\n").pop()).hash;
}

test("a challenge goes to a friend and comes back, and no host sees it", async (t) => {
  const { code, board } = native(["inspect", "-"], "...*\n....\n*.*.\n");
  const tiles = tilesOf(board);
  const ada = await phone(t);
  await ada.play(`?trace&code=${code}`);
  await ada.player.untilPage("playing");
  await ada.player.revealAll(tiles);
  for (const id of ["challenge", "your-name"]) await ada.player.press(id);
  await ada.page.locator("dialog input").fill(NAME);
  await ada.page.keyboard.press("Enter");
  await ada.player.untilText(NAME);
  await ada.player.press("next");
  const there = await send(ada.player);

  const bo = await phone(t);
  const asked = [];
  const serve = bo.host.handle;
  bo.host.handle = (request, response) => {
    asked.push(request.url, request.headers.referer);
    serve(request, response);
  };
  await bo.play(`?trace${there}`);
  await bo.player.untilText(`${NAME}: `);
  await bo.page.reload();
  await bo.player.untilText(`${NAME}: `);
  assert.deepEqual(bo.player.shown.board.tiles, ["....", "....", "...."]);
  await bo.player.press("start");
  await bo.player.untilFace(START, "0");
  await bo.player.hit(bo.player.place({ row: 0, col: 3 }));
  await bo.player.untilText(`${NAME} wins: you hit a mine`);
  for (const id of ["send-back", "leave-name-out"]) await bo.player.press(id);
  const back = await send(bo.player);
  assert.ok(asked.every((address) => !String(address).includes("MSC")));

  // Only the fragment differs from the page that is open.
  await Promise.all([ada.page.waitForEvent("load"), ada.page.evaluate((hash) => (location.hash = hash), back)]);
  await untilReady(ada.page);
  await ada.player.untilText("You win: Your friend hit a mine");
  await ada.page.goto("about:blank");
  await ada.play(`?trace${back.slice(0, -4)}`);
  await ada.player.untilText("cut short");
  assert.deepEqual([...ada.problems, ...bo.problems], []);
});

test("a rush's link gives the same positions, and a reload keeps a duel", async (t) => {
  const ada = await phone(t);
  await ada.play("?trace");
  for (const id of ["versus", "rush", "new-rush"]) await ada.player.press(id);
  const { board: first } = await ada.player.untilPage("rush");
  for (const id of ["end-rush", "challenge", "leave-name-out"]) await ada.player.press(id);

  const bo = await phone(t);
  await bo.play(`?trace${await send(ada.player)}`);
  await bo.player.untilText("Your friend: 0 solved");
  await bo.player.press("start");
  assert.deepEqual((await bo.player.untilPage("rush")).board.tiles, first.tiles);

  await ada.play("?trace");
  for (const id of ["versus", "two-players", "start-duel"]) await ada.player.press(id);
  await ada.player.untilPage("duel");
  await ada.player.hit(ada.player.place(START));
  await ada.player.untilFace(START, "012345678F");
  const { board: played } = await ada.player.untilPage("duel");
  await ada.page.reload();
  assert.deepEqual((await ada.player.untilPage("duel")).board.tiles, played.tiles);
  assert.deepEqual([...ada.problems, ...bo.problems], []);
});

test("the page gives a link's preview a title and a picture", async (t) => {
  const { page, visit } = await openBrowser(t);
  await visit();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  const picture = await page.request.get(new URL(await content("image"), page.url()).href);
  assert.deepEqual([await content("title"), picture.headers()["content-type"]], ["Minesweeper", "image/png"]);
});
