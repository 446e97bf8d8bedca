// A screenshot, by each way that a browser has of giving one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, openBrowser, untilReady } from "./harness.mjs";
import { Player } from "./player.mjs";

const FIXTURE = new URL("../../crates/core/tests/core/fixtures/screenshots/beginner", import.meta.url).pathname;
const PICTURE = [...readFileSync(`${FIXTURE}.png`)];
const TRUTH = readFileSync(`${FIXTURE}.txt`, "utf8").trim().split("\n").slice(1);

test("a pasted screenshot is read, and answered", async (t) => {
  const { page, play, problems } = await openBrowser(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const player = new Player(page);
  await play("?trace");
  await player.untilPage("menu");
  await page.evaluate((bytes) => {
    const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, PICTURE);
  await page.keyboard.press("ControlOrMeta+v");
  assert.deepEqual((await player.untilPage("screenshot")).board.tiles, TRUTH);
  await player.press("find-safe-tile");
  await player.untilText("Yes: this tile is safe");
  await page.reload();
  assert.deepEqual((await player.untilPage("analysis")).board.tiles, TRUTH);
  assert.deepEqual(problems, []);
});

test("a phone picks a screenshot from its files", async (t) => {
  const { page, play, problems } = await openBrowser(t, PHONE);
  const player = new Player(page, { touch: true });
  await play("?trace");
  await player.press("analyse");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press("open-screenshot")]);
  await chooser.setFiles(`${FIXTURE}.png`);
  assert.deepEqual([(await player.untilPage("screenshot")).board.tiles, problems], [TRUTH, []]);
});

test("a screenshot from the share sheet reaches the game and not the host", async (t) => {
  const { page, host, play, problems } = await openBrowser(t, PHONE);
  const methods = new Set();
  const serve = host.handle;
  host.handle = (request, response) => {
    methods.add(request.method);
    serve(request, response);
  };
  await play("?trace");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.addInitScript(() => history.replaceState(history.state, "", `${location.search}&trace`));
  // The share sheet posts the form that the manifest describes.
  const post = page.evaluate(async (bytes) => {
    const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const { action, method, enctype, params } = manifest.share_target;
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(bytes)], "Screenshot.png", { type: "image/png" }));
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const form = make("form", { action, method, enctype });
    form.append(make("input", { type: "file", name: params.files[0].name, files: chosen.files }));
    document.body.appendChild(form).submit();
  }, PICTURE);
  await Promise.all([page.waitForEvent("load"), post]);
  await untilReady(page);
  assert.deepEqual((await new Player(page).untilPage("screenshot")).board.tiles, TRUTH);
  assert.deepEqual([[...methods], problems], [["GET"], []]);
});
