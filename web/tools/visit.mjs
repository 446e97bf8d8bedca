// Times navigation to a board that has taken a click, for each SITE given, in alternating runs.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { chromiumOptions } from "./chromium.mjs";
import { files, listen } from "./serve.mjs";

const BYTES_A_MILLISECOND = 10e6 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const PACKET_BYTES = 16_384;
const RUNS = 5;

/**
 * Serves a site with gzip, as GitHub Pages and itch.io do, over one slow line that all requests
 * share. The browser's own throttling would leave out the service worker.
 * @param {string} site
 */
async function slowHost(site) {
  /** @type {Map<string | undefined, Buffer>} */
  const compressed = new Map();
  const line = { freeAt: 0, bytes: 0 };
  const { server, origin } = await listen(
    files(site, "/", async (response, body) => {
      const packed = compressed.get(response.req.url) ?? gzipSync(body);
      compressed.set(response.req.url, packed);
      await sleep(ROUND_TRIP_MS);
      response.setHeader("Content-Encoding", "gzip");
      for (let start = 0; start < packed.length; start += PACKET_BYTES) {
        const packet = packed.subarray(start, start + PACKET_BYTES);
        // A timer that fires late must not slow the line.
        const from = start > 0 ? line.freeAt : Math.max(line.freeAt, performance.now());
        line.freeAt = from + packet.length / BYTES_A_MILLISECOND;
        await sleep(Math.max(0, line.freeAt - performance.now()));
        response.write(packet);
        line.bytes += packet.length;
      }
      response.end();
    }),
  );
  return { server, origin, line };
}

/**
 * Starts the browser anew on a profile, and clicks the first tile as soon as there is one.
 * @param {Awaited<ReturnType<typeof slowHost>>} host
 * @param {string} profile
 */
async function visit({ origin, line }, profile) {
  const options = { ...chromiumOptions(), locale: "en-US", viewport: { width: 360, height: 640 } };
  const browser = await chromium.launchPersistentContext(profile, options);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    /** @param {string} expression in which `shown` is what the game reports */
    const until = async (expression) =>
      (await page.waitForFunction(`((shown) => ${expression})(window.minesweeperTrace)`)).jsonValue();
    line.bytes = 0;
    await page.goto(`${origin}/?level=beginner&trace`, { waitUntil: "commit" });
    const [x, y] = await until(`shown?.page === "playing" && shown.still && shown.board.first_tile`);
    await page.mouse.click(x, y);
    const seconds = await until(`shown.board.tiles[0][0] !== "." && performance.now() / 1000`);
    const megabytes = line.bytes / 1e6;
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    return { seconds: Number(seconds), megabytes };
  } finally {
    await browser.close();
  }
}

/** @param {Awaited<ReturnType<typeof slowHost>>} host */
async function visitTwice(host) {
  const profile = mkdtempSync(join(tmpdir(), "minesweeper-"));
  try {
    const [cold, second] = [await visit(host, profile), await visit(host, profile)];
    return { "cold, s": cold.seconds, "second visit, s": second.seconds, "fetched, MB": cold.megabytes };
  } finally {
    rmSync(profile, { recursive: true });
  }
}

/** @param {number[]} figures */
function summary(figures) {
  const sorted = figures.sort((a, b) => a - b).map((figure) => figure.toFixed(2));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

const sites = process.argv.slice(2);
const hosts = await Promise.all(sites.map(slowHost));
/** @type {Record<string, number>[][]} by site */
const results = sites.map(() => []);
// The first round only fills the host with compressed files.
for (let round = 0; round <= RUNS; round++) {
  for (const [index, host] of hosts.entries()) {
    const result = await visitTwice(host);
    if (round > 0) results[index].push(result);
  }
}
hosts.forEach(({ server }) => server.close());
console.log(`Median and range of ${RUNS} runs:`);
for (const [index, runs] of results.entries()) {
  console.log(sites[index]);
  for (const name of Object.keys(runs[0])) console.log(`  ${name}: ${summary(runs.map((run) => run[name]))}`);
}
