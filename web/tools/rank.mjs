// Names the functions of PROGRAM, so that in the order of their names each follows those that it
// is most like. gzip looks only 32 kB back for a repeat, and generic code has many near copies.

import { readFileSync, writeFileSync } from "node:fs";
import { functionsOf, withNames } from "./wasm.mjs";

/** Functions are alike if they share stretches of this many bytes. */
const STRETCH_BYTES = 6;
/** A stretch that more functions have than this tells nothing. */
const MOST_OWNERS = 1000;
/** How much of the code before it a function is compared with. */
const WINDOW_BYTES = 16_000;

/**
 * The hashes of half of a function's stretches, which is enough: the same half in any function.
 * @param {Buffer} code
 */
function stretchesOf(code) {
  /** @type {Set<number>} */
  const hashes = new Set();
  for (let start = 0; start + STRETCH_BYTES <= code.length; start++) {
    let hash = 0;
    for (let at = start; at < start + STRETCH_BYTES; at++) {
      hash = Math.imul(hash ^ code[at], 0x9e3779b1) ^ (hash >>> 15);
    }
    if (hash >= 0) hashes.add(hash >> 1);
  }
  return [...hashes];
}

/**
 * Picks one function after another: always the one that has most of itself in the window.
 * @param {Buffer[]} functions
 * @returns {number[]} their indices
 */
function orderByLikeness(functions) {
  const stretches = functions.map(stretchesOf);
  /** @type {Map<number, { owners: number[], timesInWindow: number }>} */
  const known = new Map();
  stretches.forEach((hashes, owner) => {
    for (const hash of hashes) {
      if (!known.has(hash)) known.set(hash, { owners: [], timesInWindow: 0 });
      known.get(hash)?.owners.push(owner);
    }
  });
  const likeness = new Float64Array(functions.length);
  /** @type {(index: number, change: 1 | -1) => void} a function enters the window, or leaves it */
  const count = (index, change) => {
    for (const hash of stretches[index]) {
      const stretch = known.get(hash);
      if (!stretch || stretch.owners.length > MOST_OWNERS) continue;
      const before = stretch.timesInWindow;
      stretch.timesInWindow += change;
      if (before > 0 && stretch.timesInWindow > 0) continue;
      // A rare stretch says more, and so does one that is much of its function.
      const weight = change / Math.log2(1 + stretch.owners.length);
      for (const owner of stretch.owners) likeness[owner] += weight / (stretches[owner].length + 4);
    }
  };

  /** @type {number[]} */
  const order = [];
  let [windowStart, windowBytes] = [0, 0];
  while (order.length < functions.length) {
    let next = 0;
    for (let index = 1; index < likeness.length; index++) if (likeness[index] > likeness[next]) next = index;
    likeness[next] = -Infinity;
    order.push(next);
    count(next, 1);
    windowBytes += functions[next].length;
    while (windowBytes > WINDOW_BYTES && order[windowStart] !== next) {
      windowBytes -= functions[order[windowStart]].length;
      count(order[windowStart++], -1);
    }
  }
  return order;
}

const [path] = process.argv.slice(2);
const program = readFileSync(path);
/** @type {string[]} */
const names = [];
orderByLikeness(functionsOf(program)).forEach((index, rank) => (names[index] = String(rank).padStart(7, "0")));
writeFileSync(path, withNames(program, names));
