"""Plays the game in a headless sway. Usage: wayland.py PROGRAM"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from game import expect, game, output, running, until
from pointer import Pointer

SCREEN = (1280, 800)
CONFIG = "output * resolution {}x{}\ndefault_border none\nxwayland disable\nfocus_follows_mouse no\n"
AWAY = 8


@contextmanager
def sway():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "config").write_text(CONFIG.format(*SCREEN))
        os.environ.update(XDG_RUNTIME_DIR=folder, WLR_BACKENDS="headless", WLR_RENDERER="pixman")
        # sway is not for root.
        user = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}
        if user:
            shutil.chown(folder, user["user"])
        with running("sway", "--config", f"{folder}/config", **user):
            display, control = (
                until("sway to start", lambda: next(Path(folder).glob(pattern), None))
                for pattern in ("wayland-?", "sway-ipc.*")
            )
            os.environ.update(WAYLAND_DISPLAY=str(display), SWAYSOCK=str(control))
            # The answer comes once sway is ready.
            output("swaymsg", "nop")
            # Only a seat with a keyboard gives a window the focus.
            with running("wtype", "-", stdin=subprocess.PIPE):
                yield Pointer(display, SCREEN)


def seconds(shown):
    return shown["board"]["seconds"]


def next_second(play):
    before = seconds(play.shown)
    return seconds(play.until("the clock to run", lambda shown: seconds(shown) > before))


def check_clock(play):
    play.click_tile(0, 0)
    before, started = next_second(play), time.monotonic()
    output("swaymsg", "focus parent")
    play.until("the clock to run without the focus", lambda shown: seconds(shown) >= before + AWAY)
    took = time.monotonic() - started
    expect(took < AWAY + 2, f"{AWAY} s on the clock to take as long without the focus, not {took:.1f} s")
    output("swaymsg", "focus child")

    before = next_second(play)
    output("swaymsg", "move scratchpad")
    # Not a wait for anything: this is the time that must not count.
    time.sleep(AWAY)
    output("swaymsg", "scratchpad show; floating disable")
    counted = next_second(play) - before
    print(f"Hidden for {AWAY} s, the clock moved on by {counted} s.")
    expect(counted <= AWAY // 2, "the clock to stop while hidden")
    next_second(play)


def main(program):
    with sway() as pointer:
        # Mesa holds up a hidden window's frames in the first mode, as not every driver does.
        for mode in ("fifo", "mailbox"):
            with game(program, pointer.click, MESA_VK_WSI_PRESENT_MODE=mode) as play:
                check_clock(play)
                play.win()
        with game(program, pointer.click, MESA_VK_WSI_PRESENT_MODE="mailbox") as play:
            play.click_tile(0, 0)
            output("swaymsg", "move scratchpad")
            output("swaymsg", "[app_id=minesweeper] kill")
            until("a hidden window to close", lambda: play.process.poll() is not None)
            expect(play.process.returncode == 0, "a clean exit")
        with game(program, pointer.click, board=False) as play:
            play.press("custom")
            play.press("open-file")
            play.until("a notice", lambda shown: any("no file dialog" in text for text in shown["text"]))
            said = play.shown["text"]
            play.press("back")
            play.press("settings")
            play.press("theme")
            said += play.until_page("themes")["text"]
            expect(not any("drop" in text.lower() for text in said), f"no advice to drop a file in {said}")


main(*sys.argv[1:])
