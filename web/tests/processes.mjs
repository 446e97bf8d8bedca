// Runs other programs for as long as a test lasts, and waits on conditions.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this long: drawing in software is slow, but tests wait on conditions. */
export const PATIENCE_MS = 180_000;
const POLL_MS = 50;

/**
 * Asks until the answer is truthy, and gives it.
 * @template T
 * @param {string} what names the condition, for a failure
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<T>}
 */
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Programs with a home folder of their own, which see nothing of the user's desktop. */
export class Programs {
  home = mkdtempSync(join(tmpdir(), "minesweeper-"));
  /** @type {Record<string, string | undefined>} */
  env = {
    PATH: process.env.PATH,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
  };
  #started = [];

  /** @param {import("node:test").TestContext} t */
  constructor(t) {
    t.after(() => this.#stop());
  }

  /**
   * @param {string} command
   * @param {string[]} args
   * @returns {Promise<import("node:child_process").ChildProcess>}
   */
  async start(command, args) {
    const child = spawn(command, args, { env: this.env, stdio: ["ignore", "pipe", "pipe"] });
    await once(child, "spawn");
    const program = { command, child, complaints: "", ended: once(child, "exit") };
    child.stdout.resume();
    child.stderr.on("data", (text) => (program.complaints += text));
    this.#started.push(program);
    return child;
  }

  /** Fails if a program has ended, so that nothing waits on it in vain. */
  check() {
    for (const { command, child, complaints } of this.#started) {
      const status = child.exitCode ?? child.signalCode;
      if (status !== null) throw new Error(`${command} ended with ${status}:\n${complaints}`);
    }
  }

  async #stop() {
    for (const { child, ended } of this.#started.reverse()) {
      child.kill();
      const lastResort = setTimeout(() => child.kill("SIGKILL"), 10_000);
      await ended;
      clearTimeout(lastResort);
    }
    // A browser's helpers may still be writing as they follow it out.
    rmSync(this.home, { recursive: true, maxRetries: 10 });
  }
}
