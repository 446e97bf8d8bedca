// Other programs' replays, as a folder and as a zip.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openBrowser, temporaryFolder } from "./harness.mjs";
import { Player } from "./player.mjs";

/**
 * A win of a board with two safe tiles.
 * @param {number} seconds
 * @returns {string}
 */
function replay(seconds) {
  const clicks = ["0.00 lc (8 8)", "0.00 lr (8 8)", `${seconds}.00 lc (8 24)`, `${seconds}.00 lr (8 24)`];
  return ["Width: 2", "Height: 2", "Mines: 2", "Board:", "0*", "0*", "Events:", ...clicks, ""].join("\n");
}

test("a dropped folder becomes a collection, and its zip adds only what is new", async (t) => {
  const { page, context, play, problems } = await openBrowser(t, { viewport: { width: 640, height: 640 } });
  const [player, folder] = [new Player(page), join(temporaryFolder(t), "Arbiter")];
  mkdirSync(join(folder, "2020"), { recursive: true });
  for (const seconds of [3, 4]) writeFileSync(join(folder, "2020", `${seconds}.rawvf`), replay(seconds));
  await play("?trace");
  await player.untilPage("menu");
  const devtools = await context.newCDPSession(page);
  const drop = async (/** @type {string} */ path) => {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
    }
  };
  await drop(folder);
  await player.untilText("in Records: 2. Already there: 0.");
  writeFileSync(join(folder, "quick.rawvf"), replay(2));
  execFileSync("python3", ["-m", "zipfile", "-c", `${folder}.zip`, folder]);
  await drop(`${folder}.zip`);
  await player.untilText("in Records: 1. Already there: 2.");
  await play("?trace");
  await player.press("records");
  await player.untilText("Won: 3/3");
  assert.deepEqual(problems, []);
});
