// What is on the canvas. The other tests read what the game says that it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openBrowser } from "./harness.mjs";
import { Player } from "./player.mjs";

const STILL = { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" };

/** The colours of a part of the page, row by row, each as CSS writes it. */
async function colorsIn(page, clip) {
  const png = [...(await page.screenshot({ clip }))];
  return page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    const color = (_, index) => `rgb(${data.slice(index * 4, index * 4 + 3).join(", ")})`;
    return Array.from({ length: data.length / 4 }, color);
  }, png);
}

const around = ([x, y], reach) => ({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });

test("the canvas", async (t) => {
  const { page, play, problems } = await openBrowser(t, STILL);
  const player = new Player(page);

  await t.test("has the theme's background, and a tile's face where it is opened", async () => {
    await play("?trace&theme=light&level=beginner&seed=7");
    await player.untilPage("playing");
    const background = await page.evaluate(() => document.documentElement.style.getPropertyValue("--background"));
    assert.deepEqual(new Set(await colorsIn(page, around([2, 240], 2))), new Set([background]));

    const tile = { row: 4, col: 4 };
    const covered = await colorsIn(page, around(player.place(tile), 4));
    await player.reveal(tile);
    await player.untilPage("playing");
    const open = await colorsIn(page, around(player.place(tile), 4));
    assert.ok(open.every((color) => !covered.includes(color)));
  });

  await t.test("draws words, and keeps what scrolls off the heading", async () => {
    await play("?trace&theme=light");
    await player.press("settings");
    const { back, theme } = (await player.untilPage("settings")).controls;
    const heading = { x: back.x + back.width, y: 0, width: 300, height: back.y + back.height / 2 };
    const before = await colorsIn(page, heading);
    assert.ok(new Set(before).size > 20, "the title has soft edges");

    await page.mouse.move(theme.x, theme.y);
    await page.mouse.wheel(0, 300);
    await player.until(({ controls, still }, y) => still && !(controls.theme?.y > y - 100), theme.y);
    assert.deepEqual(await colorsIn(page, heading), before);
  });

  await t.test("follows a picture that changes", async () => {
    await play("?trace&theme=light&size=400x400&mines=9000&seed=7");
    await player.untilPage("playing");
    for (let step = 0; step < 20; step++) await page.keyboard.press("-");
    await player.untilPage("playing");
    const middle = around([320, 260], 40);
    const covered = await colorsIn(page, middle);
    assert.equal(new Set(covered).size, 1, "the board is one texel a tile");
    await player.hit([320, 260]);
    await player.until(({ board, still }) => still && board.seconds > 1);
    const opened = (await colorsIn(page, middle)).filter((color) => color !== covered[0]);
    assert.ok(opened.length > covered.length / 2, "the flood shows");
  });

  await t.test("blends in linear light", async () => {
    const pixel = await page.evaluate(async () => {
      const { folder } = JSON.parse(document.querySelector("#release").textContent);
      const painter = await import(`./${folder}/painter.js`);
      const halfWhite = new Float32Array(28);
      halfWhite.set([1, 0, 0, 1, 1, 1, 2, 2, 1, 1, 1, 0.5]);
      painter.beginFrame(2, 2, 0, 0, 0);
      painter.drawQuads(halfWhite, undefined);
      painter.endFrame();
      const [gl, pixel] = [game.getContext("webgl2"), new Uint8Array(4)];
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return pixel[0];
    });
    assert.ok(Math.abs(pixel - 188) <= 1, `${pixel} is not half of white's light`);
  });

  await t.test("has had no errors", () => assert.deepEqual(problems, []));
});
