// What only a browser sends: modifiers without their keys, a pen, Back, and a phone's keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openBrowser } from "./harness.mjs";
import { Player } from "./player.mjs";

const SMALL_WINDOW = { viewport: { width: 640, height: 500 } };
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };
const MIDDLE = { row: 30, col: 30 };
const CONTROL = 2;

/** @param {{ tiles: string[] }} board */
const isUntouched = ({ tiles }) => tiles.every((row) => /^\.+$/.test(row));

test("Ctrl and Cmd pan and zoom, and so does a trackpad's pinch", async (t) => {
  const { page, context, play, problems } = await openBrowser(t, SMALL_WINDOW);
  const player = new Player(page);
  await play("?trace&size=60x60&mines=700&seed=7");
  await player.untilPage("playing");

  for (const key of ["Control", "Meta"]) {
    const [[x, y], [left]] = [player.place(MIDDLE), player.shown.board.first_tile];
    await page.keyboard.down(key);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 20, y);
    await page.mouse.up();
    await page.keyboard.up(key);
    await player.until(({ board, still }, left) => still && board.first_tile[0] === left + 20, left);
  }

  const untilLarger = (side) => player.until(({ board, still }, side) => still && board.col_step[0] > side, side);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -120);
  await page.keyboard.up("Control");
  await untilLarger(player.shown.board.col_step[0]);

  const session = await context.newCDPSession(page);
  const pinch = { type: "mouseWheel", x: 320, y: 250, deltaX: 0, deltaY: -20, modifiers: CONTROL };
  await page.locator("#game").blur();
  await session.send("Input.dispatchMouseEvent", pinch);
  await untilLarger(player.shown.board.col_step[0]);
  assert.ok(isUntouched(player.shown.board));

  // No key came up after the pinch, and yet it is over.
  await player.reveal(MIDDLE);
  assert.deepEqual(problems, []);
});

test("on a Mac, Ctrl with a click flags", async (t) => {
  const { page, context, play } = await openBrowser(t, SMALL_WINDOW);
  await context.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  const player = new Player(page);
  await play("?trace&level=beginner&seed=7");
  await player.untilPage("playing");
  await page.keyboard.down("Control");
  await page.mouse.move(...player.place({ row: 4, col: 4 }));
  await page.mouse.down();
  await page.keyboard.up("Control");
  await page.mouse.up();
  await player.untilFace({ row: 4, col: 4 }, "F");
  await player.reveal({ row: 0, col: 0 });
  assert.equal(player.face({ row: 4, col: 4 }), "F");
});

test("on a phone", async (t) => {
  const { page, context, address, problems } = await openBrowser(t, SMALL_PHONE);
  const player = new Player(page, { touch: true });
  await page.goto("data:text/html,An earlier page");
  const earlierPage = page.url();
  await page.goto(`${address}?trace`);
  await player.untilPage("menu");
  const back = async (name) => {
    await page.goBack();
    return player.untilPage(name);
  };

  await t.test("a number is typed into a field of the page's own", async () => {
    await player.press("custom");
    await player.untilPage("custom");
    await player.press("mines");
    const field = page.locator("dialog input:focus");
    assert.deepEqual([await field.getAttribute("inputmode"), await field.inputValue()], ["decimal", "18"]);
    await page.keyboard.insertText("25");
    await page.keyboard.press("Enter");
    await player.untilText("96 mines");
    await back("menu");
  });

  await t.test("a double tap on a level opens no tile", async () => {
    const { x, y } = player.shown.controls["level-expert"];
    await player.hit([x, y]);
    await player.until(({ page }) => page === "playing");
    await player.hit([x, y]);
    assert.ok(isUntouched((await player.untilPage("playing")).board));
  });

  await t.test("a pen is a finger", async () => {
    const session = await context.newCDPSession(page);
    const pen = (type, [x, y]) =>
      session.send("Input.dispatchMouseEvent", {
        ...{ type, x, y, pointerType: "pen", button: "left", clickCount: 1 },
        buttons: type === "mouseReleased" ? 0 : 1,
      });
    const tile = { row: 8, col: 15 };
    const [[x, y], [, top]] = [player.place(tile), player.shown.board.first_tile];
    await pen("mousePressed", [x, y]);
    await pen("mouseMoved", [x, y + 50]);
    await pen("mouseReleased", [x, y + 50]);
    await player.until(({ board, still }, top) => still && board.first_tile[1] === top + 50, top);
    assert.ok(isUntouched(player.shown.board));

    await player.press("tool-flag");
    await player.until(({ controls, still }) => still && controls["tool-flag"].checked);
    await Promise.all(["mousePressed", "mouseReleased"].map((type) => pen(type, player.place(tile))));
    await player.untilFace(tile, "F");
  });

  await t.test("Back pauses, then goes one screen back at a time, and leaves from the menu", async () => {
    assert.ok(isUntouched((await back("pause")).board), "a pause shows no tile");
    await player.press("settings");
    await player.untilPage("settings");
    await player.press("theme");
    await player.untilPage("themes");
    for (const name of ["settings", "pause", "menu"]) await back(name);

    // Neither a button nor a reload leaves a Back that does nothing.
    await player.press("records");
    await player.untilPage("records");
    await player.press("back");
    await player.untilPage("menu");
    await player.press("level-beginner");
    await player.untilPage("playing");
    await page.reload();
    await player.untilPage("menu");
    await page.waitForFunction(() => !history.state?.minesweeperDepth);
    assert.deepEqual(problems, []);
    await page.goBack();
    assert.equal(page.url(), earlierPage);
  });
});

test("a trackpad's pinch in Safari zooms the board", async (t) => {
  const { page, play } = await openBrowser(t);
  const player = new Player(page);
  await play("?trace&level=expert&seed=7");
  const [side] = (await player.untilPage("playing")).board.col_step;
  await page.mouse.move(600, 400);
  await page.evaluate(() => {
    for (const [type, scale] of [["start", 1], ["change", 1.2], ["change", 1.44], ["end", 1.44]]) {
      const gesture = new Event(`gesture${type}`, { bubbles: true, cancelable: true });
      game.dispatchEvent(Object.assign(gesture, { scale, clientX: 600, clientY: 400 }));
    }
  });
  await player.until(({ board, still }, side) => still && Math.abs(board.col_step[0] / side - 1.44) < 0.05, side);
});
