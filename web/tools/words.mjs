// Reads the page's messages from the game's translation files.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PAGE_MESSAGE = /^(game-title|level-[a-z]+|page-[a-z-]+) *= *(\S.*?)\s*$/gm;

/** @typedef {Record<string, string>} Messages by id */

/**
 * The messages by language tag. English stands in for any that a language lacks.
 * @param {string} folder
 * @returns {Record<string, Messages>}
 */
export function readWords(folder) {
  /** @type {Record<string, Messages>} */
  const words = {};
  for (const name of readdirSync(folder)
    .filter((file) => file.endsWith(".ftl"))
    .sort()) {
    const messages = (words[name.split(".")[0]] ??= {});
    const source = new TextDecoder().decode(readFileSync(join(folder, name)));
    for (const [, id, text] of source.matchAll(PAGE_MESSAGE)) {
      if (text.includes("{")) throw new Error(`${name}: ${id} cannot have a placeholder.`);
      messages[id] = text;
    }
  }
  /** @param {[string, Messages]} language */
  const complete = ([tag, messages]) => [tag, { ...words.en, ...messages }];
  return Object.fromEntries(Object.entries(words).map(complete));
}
