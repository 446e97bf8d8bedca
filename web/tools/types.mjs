// Checks the JSDoc types of every script but the tests, with tsc.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const WEB = fileURLToPath(new URL("..", import.meta.url));
/** Each has globals of its own. */
const PROJECTS = ["page", "worker", "tools"];
/** These have no types yet, and tsc cannot leave out a file that another imports. Add none. */
const UNTYPED = ["clipboard", "dialog", "files", "input", "page"].map((name) => `app/${name}.js`);

for (const project of PROJECTS) {
  const tsc = ["node_modules/typescript/bin/tsc", "--checkJs", "--pretty", "false"];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...tsc, "--project", `types/${project}.json`],
    { cwd: WEB, encoding: "utf8" },
  );
  // An error's further lines are indented.
  const errors = stdout.split(/\n(?! )/).filter(Boolean);
  const counted = errors.filter((error) => !UNTYPED.some((file) => error.startsWith(`${file}(`)));
  const crashed = status !== 0 && (stderr !== "" || errors.length === 0);
  if (crashed || counted.length > 0) {
    console.error([`The types of ${project} do not check:`, ...counted, stderr].join("\n"));
    process.exitCode = 1;
  }
}
