// The tutorial on a phone's first visit, and the analysis board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openBrowser } from "./harness.mjs";
import { Player } from "./player.mjs";

test("the tutorial answers a wrong tap, is finished by touch, and stays done", async (t) => {
  const { page, play, problems } = await openBrowser(t, PHONE);
  const player = new Player(page, { touch: true });
  await play("?trace");
  await player.press("offer-tutorial");
  await player.untilText("Tap a tile to reveal it.");
  await player.untilPage("lesson");
  const mine = { row: 2, col: 2 };
  await player.hit(player.place(mine));
  await player.untilText("is certainly a mine");
  assert.equal(player.face(mine), ".");
  await player.reveal({ row: 2, col: 3 });
  await player.press("onward");
  for (let page = 2; page < 6; page++) {
    await player.untilText(`${page} of 6`);
    await player.press("skip");
  }
  await player.untilText("6 of 6");
  await player.untilPage("lesson");
  for (const [row, col] of [[3, 3], [2, 4], [3, 4], [0, 4]]) {
    if (player.face({ row, col }) === ".") await player.reveal({ row, col });
  }
  await player.press("more-lessons");
  await player.untilPage("learn");

  await play("?trace");
  assert.equal((await player.untilPage("menu")).controls["offer-tutorial"], undefined);
  assert.deepEqual(problems, []);
});

test("a position is pasted, drawn on, and opens again from its link", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, address, play, problems } = await openBrowser(t, { viewport: { width: 640, height: 1000 }, permissions });
  const player = new Player(page);
  await play("?trace");
  await player.untilPage("menu");
  await page.evaluate(() => navigator.clipboard.writeText("3x2x1\n01.\n0.."));
  await page.keyboard.press("ControlOrMeta+v");
  await player.untilText("Yes: this tile is safe");
  await player.untilPage("analysis");
  await player.reveal({ row: 1, col: 1 });
  await player.untilText("No: you must guess");
  await player.press("position");
  await player.press("copy-link");
  await player.untilText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${address}?position=`), link);
  await play(`${new URL(link).search}&trace`);
  assert.deepEqual((await player.untilPage("analysis")).board.tiles, ["01.", "01."]);
  await page.reload();
  assert.deepEqual((await player.untilPage("analysis")).board.tiles, ["01.", "01."]);
  assert.deepEqual(problems, []);
});
