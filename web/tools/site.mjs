// The steps of scripts/web that run in Node.js: assemble PROGRAM SITE, measure SITE, serve SITE PORT.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { assemble } from "./assemble.mjs";
import { files, listen } from "./serve.mjs";

/** The most that the site may weigh on a host that only gzips, without what is fetched only when chosen. */
const BUDGET_BYTES = 4e6;

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/**
 * @param {string} folder
 * @returns {Buffer[]}
 */
function contentsOf(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (["themes", "assets", "licences"].includes(entry.name)) return [];
    return entry.isDirectory() ? contentsOf(path) : [readFileSync(path)];
  });
}

/** @param {string} site */
function measure(site) {
  /** @param {Buffer[]} buffers */
  const total = (buffers) => buffers.reduce((sum, buffer) => sum + buffer.length, 0);
  const plain = contentsOf(site);
  const packed = total(plain.map((bytes) => gzipSync(bytes)));
  console.log(`A first visit to ${site}/ is ${megabytes(total(plain))}, or ${megabytes(packed)} with gzip.`);
  if (packed > BUDGET_BYTES) throw new Error(`That is over the budget of ${megabytes(BUDGET_BYTES)}.`);
}

/**
 * @param {string} site
 * @param {string} port
 */
async function serve(site, port) {
  const { origin } = await listen(files(site), Number(port)).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    console.error(`Port ${port} is taken, so another is used. Each port has its own saved games.`);
    return listen(files(site));
  });
  console.log(`Play at ${origin}/ (Ctrl+C stops the server).`);
}

/** @type {Record<string, (...parameters: string[]) => unknown>} */
const steps = { assemble, measure, serve };
const [step, ...parameters] = process.argv.slice(2);
try {
  await steps[step](...parameters);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
