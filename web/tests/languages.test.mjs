// Languages and fonts, which are fetched only when they are needed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { files } from "../tools/serve.mjs";
import { BASE, openBrowser, SITE, untilAssetsAreKept, untilKeptOffline, untilReady } from "./harness.mjs";
import { Player } from "./player.mjs";

/** Lists the paths under assets/ that the host is asked for. It refuses while `refuses()`. */
function watchAssets(host, refuses = () => false) {
  const [usual, asked] = [files(SITE, BASE), []];
  host.handle = (request, response) => {
    const path = request.url.match(/\/assets\/([^?]+)/)?.[1].replace(/\.[0-9a-f]{12}\./, ".");
    if (path && refuses()) return response.writeHead(503).end();
    if (path) asked.push(path);
    return usual(request, response);
  };
  return asked;
}

async function pick(page, player, id, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.press(id)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("only the language in use is fetched, and it is kept, for the loading page too", async (t) => {
  const { page, context, host, play, visit } = await openBrowser(t);
  let isDown = true;
  const [player, asked] = [new Player(page), watchAssets(host, () => isDown)];
  await play("?trace");
  await untilKeptOffline(page);
  for (const id of ["settings", "language", "language-ja"]) await player.press(id);
  await player.untilText("could not be downloaded");
  isDown = false;
  await player.press("language-ja");
  await player.untilText("言語");

  await context.setOffline(true);
  await visit("?trace");
  assert.equal(await page.locator("h1").textContent(), "マインスイーパ");
  await untilReady(page);
  await player.press("past-days");
  await player.until(({ text }) => text.some((words) => /^\d{4}年\d+月$/.test(words)));
  await play("?trace&lang=ko");
  await player.untilText("could not be downloaded");
  assert.deepEqual(asked.sort(), ["fonts/ja/bold.otf", "fonts/ja/regular.otf", "locales/ja.ftl"]);
});

test("a visitor gets the nearest language, with its way of writing numbers", async (t) => {
  const { page, host, play, problems } = await openBrowser(t, { locale: "zh-HK" });
  const [player, asked] = [new Player(page), watchAssets(host)];
  await play("?trace");
  assert.equal((await player.untilPage("menu")).language, "zh-TW");
  assert.deepEqual(asked.sort(), ["fonts/zh-TW/bold.otf", "fonts/zh-TW/regular.otf", "locales/zh-TW.ftl"]);

  await play("?trace&lang=pt-PT&size=300x300&mines=12345");
  await player.untilText("12.345 minas");
  await play("?trace&lang=de-AT&level=x");
  await player.untilText("expert oder evil");
  assert.deepEqual(problems, []);
});

test("a player's own language is kept, and the glyphs that it needs are fetched", async (t) => {
  const { page, host, play, problems } = await openBrowser(t);
  const [player, asked] = [new Player(page), watchAssets(host)];
  await play("?trace");
  await player.press("custom");
  await pick(page, player, "open-file", "pl.ftl", "game-title = Saper\nsettings = Łódź 王\n");
  await player.press("back");
  await player.untilText("Łódź 王");
  // The words show before their glyphs have come, and a new visit would cut the fetches short.
  await untilAssetsAreKept(page, 2);
  await play("?trace");
  await player.untilText("Łódź 王");
  assert.equal(await page.title(), "Saper");
  assert.deepEqual(asked.sort(), ["fonts/blocks/01.otf", "fonts/blocks/73.otf"]);
  assert.deepEqual(problems, []);
});
