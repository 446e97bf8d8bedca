// An X screen with a mouse and a keyboard, whose pixels a test can read.

import { execFile } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { until } from "./processes.mjs";

/** WebKit's window takes this size whatever it is asked for. */
export const [WIDTH, HEIGHT] = [1024, 768];

/**
 * Programs started after this show on it.
 * @param {import("./processes.mjs").Programs} programs
 */
export async function openScreen(programs) {
  const { home, env } = programs;
  const screen = ["-screen", "0", `${WIDTH}x${HEIGHT}x24`, "-fbdir", home];
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"];
  const { stdout } = await programs.start("Xvfb", [...screen, ...options]);
  let said = "";
  stdout.on("data", (text) => (said += text));
  await until("Xvfb", () => (programs.check(), said.includes("\n")));
  env.DISPLAY = `:${said.trim()}`;
  const dump = join(home, "Xvfb_screen0");

  return {
    /** @param {...(string | number)} args */
    xdotool: (...args) => promisify(execFile)("xdotool", args.map(String), { env }),
    /** @param {string} path where to write the screen, in the XWD format */
    save: (path) => copyFileSync(dump, path),
    /**
     * The pixels of a square, as `[red, green, blue]`.
     * @param {number[]} middle
     * @param {number} side
     */
    square(middle, side) {
      const xwd = readFileSync(dump);
      // The header's length, the length of a row, and the count of 12-byte colours before the pixels.
      const [header, row, colours] = [0, 48, 76].map((at) => xwd.readUInt32BE(at));
      const [left, top] = middle.map((axis) => Math.round(axis - side / 2));
      return Array.from({ length: side * side }, (_, index) => {
        const [x, y] = [left + (index % side), top + Math.floor(index / side)];
        const at = header + 12 * colours + y * row + 4 * x;
        return [xwd[at + 2], xwd[at + 1], xwd[at]];
      });
    },
  };
}
