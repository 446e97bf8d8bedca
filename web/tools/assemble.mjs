// Puts the site together from the page's sources and what wasm-bindgen wrote.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { readWords } from "./words.mjs";

/** @typedef {import("./words.mjs").Messages} Messages */

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = "minesweeper_bg.wasm";
/** The picture beside a link in a chat. No player downloads it. */
const PREVIEW = "preview.png";
const ICON_SIZES = [192, 512];
const BACKGROUND = "#14171f";

/** @param {string} path */
const source = (path) => readFileSync(join(ROOT, path));
/** @param {string} text */
const escapeHtml = (text) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {string} program the folder that holds minesweeper.js and its wasm
 * @param {string} site the folder to replace
 */
export function assemble(program, site) {
  const words = readWords(join(ROOT, "assets/locales"));
  const app = readdirSync(join(ROOT, "web/app")).sort();
  const contents = Object.fromEntries([
    ...["minesweeper.js", PROGRAM].map((name) => [name, readFileSync(join(program, name))]),
    ...app.map((name) => [name, source(`web/app/${name}`)]),
    ...ICON_SIZES.map((size) => [`icon-${size}.png`, source(`art/app/icon-${size}.png`)]),
    ["icon.svg", source("art/icon.svg")],
  ]);
  const assets = fetchedAssets();
  /** @type {[string, string | Buffer][]} */
  const fetched = Object.entries(fetchedThemes());
  for (const path of assets) fetched.push([`assets/${path}`, source(`assets/${path}`)]);
  const addresses = Object.fromEntries(fetched.map(([path, bytes]) => [path, namedAfter(bytes, path)]));
  /** @param {string} release */
  const filesOf = (release) => {
    /** @type {Record<string, string | Buffer>} */
    const files = { "manifest.webmanifest": manifest(release, words.en) };
    for (const [name, bytes] of Object.entries(contents)) files[`${release}/${name}`] = bytes;
    return {
      ...files,
      ...Object.fromEntries(fetched.map(([path, bytes]) => [addresses[path], bytes])),
      [PREVIEW]: source(`art/app/${PREVIEW}`),
      "sw.js": serviceWorker(release, Object.keys(files)),
      "index.html": page(release, words, contents[PROGRAM].length, assets, addresses),
    };
  };

  const hash = createHash("sha256");
  for (const [path, bytes] of Object.entries(filesOf(""))) hash.update(path).update(bytes);
  const release = `release-${hash.digest("hex").slice(0, 12)}`;

  rmSync(site, { recursive: true, force: true });
  for (const [path, bytes] of Object.entries(filesOf(release))) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), bytes);
  }
  return release;
}

/**
 * The path with a hash of the content before its extension.
 * @param {string | Buffer} bytes
 * @param {string} path
 */
function namedAfter(bytes, path) {
  return path.replace(/(?=\.\w+$)/, `.${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}`);
}

/** Most chat programs want a whole address, which the build knows only if it is told the site's. */
function previewAddress() {
  const site = process.env.MINESWEEPER_SITE?.replace(/(\/index\.html|\/)?$/, "/");
  return site && URL.canParse(site) ? new URL(PREVIEW, site).href : PREVIEW;
}

/** Those that build.rs leaves out of the program, each as the one file that app/fetched.js reads. */
function fetchedThemes() {
  const all = join(ROOT, "assets/themes");
  /** @param {string} folder */
  const pack = (folder) => {
    const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
    const paths = entries.filter((path) => statSync(join(folder, path)).isFile());
    const files = paths.map((path) => [path, readFileSync(join(folder, path), "base64")]);
    return JSON.stringify(Object.fromEntries(files));
  };
  const names = readdirSync(all).filter((name) => existsSync(join(all, name, "preview.png")));
  return Object.fromEntries(names.map((name) => [`themes/${name}.json`, pack(join(all, name))]));
}

/** The languages, fonts and puzzles that build.rs leaves out of the program, as paths under assets/. */
function fetchedAssets() {
  const all = readdirSync(join(ROOT, "assets"), { recursive: true, encoding: "utf8" });
  const paths = all.map((path) => path.replaceAll("\\", "/")).sort();
  return paths.filter((path) => /^(locales\/(?!en\.).+|fonts\/.+\/.+|puzzles\/.+)$/.test(path));
}

/**
 * @param {string} release
 * @param {Record<string, Messages>} words
 * @param {number} programSize
 * @param {string[]} assets
 * @param {Record<string, string>} addresses
 */
function page(release, words, programSize, assets, addresses) {
  /** @param {string} tag */
  const filesOf = (tag) => [tag, assets.filter((path) => path.split(/[/.]/)[1] === tag)];
  const languageFiles = Object.fromEntries(Object.keys(words).map(filesOf));
  /** @param {string} id */
  const inEveryLanguage = (id) => Object.values(words).map((messages) => escapeHtml(messages[id]));
  /** @type {Record<string, string | Buffer>} */
  const parts = {
    release,
    "game-title": escapeHtml(words.en["game-title"]),
    "page-description": escapeHtml(words.en["page-description"]),
    preview: escapeHtml(previewAddress()),
    "no-script": inEveryLanguage("page-no-script").join("<br />"),
    icon: `data:image/svg+xml;base64,${source("art/icon.svg").toString("base64")}`,
    facts: JSON.stringify({ folder: release, programSize, words, languageFiles, addresses }).replaceAll("<", "\\u003c"),
    style: source("web/page.css"),
    script: source("web/cover.js"),
  };
  return String(source("web/index.html"))
    .replace(/<!--.*-->\r?\n/, "")
    .replace(/{{([a-z-]+)}}/g, (_, name) => parts[name].toString());
}

/**
 * @param {string} release
 * @param {Messages} words
 */
function manifest(release, words) {
  /** @param {number} size */
  const icon = (size) => ({
    src: `${release}/icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
  });
  return JSON.stringify({
    name: words["game-title"],
    description: words["page-description"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    categories: ["games"],
    share_target: {
      action: "share",
      method: "POST",
      enctype: "multipart/form-data",
      params: { text: "text", url: "url", files: [{ name: "picture", accept: ["image/*"] }] },
    },
    icons: ICON_SIZES.map(icon),
  });
}

/**
 * @param {string} release
 * @param {string[]} files
 */
function serviceWorker(release, files) {
  const constants = `const RELEASE = "${release}";\nconst FILES = ${JSON.stringify(files)};\n`;
  return `${constants}\n${source("web/sw.js")}`;
}
