"""A virtual screen to run other programs on."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab

DISPLAYS = range(120, 130)
PATIENCE = 120  # Only a failure waits this many seconds.


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Display:
    """A screen with no window manager, and an empty home folder for its programs."""

    def __init__(self, name: str, home: Path) -> None:
        self.name = name
        self.home = home
        inherited = {key: os.environ[key] for key in ("PATH", "LD_LIBRARY_PATH") if key in os.environ}
        self.environment = inherited | {
            "DISPLAY": name,
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus",
            "GSETTINGS_BACKEND": "keyfile",
            "NO_AT_BRIDGE": "1",
        }

    def write(self, path: str, text: str) -> str:
        file = self.home / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return str(file)

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=PATIENCE)

    def window(self, title: str) -> str:
        return self.xdotool("search", "--sync", "--onlyvisible", "--class", title).split()[-1]

    def click(self, places: list[tuple[float, float]], button: int) -> None:
        words = [word for x, y in places for word in ("mousemove", int(x), int(y), "click", "--delay", 20, button)]
        if words:
            self.xdotool(*words)

    def still(self, seconds: float = 0.4) -> Image.Image:
        """The screen, once it shows something and has not changed for so long."""
        before = None
        give_up = time.monotonic() + PATIENCE
        while (now := ImageGrab.grab(xdisplay=self.name)) != before or not now.getbbox():
            if time.monotonic() > give_up:
                raise SystemExit("The screen never came to rest.")
            before = now
            time.sleep(seconds)
        return now


@contextmanager
def x_server(width: int, height: int) -> Iterator[str]:
    """Starts Xvfb on the first of our displays that is free, and gives its name."""
    options = ["-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset", "-displayfd", "1"]
    for number in DISPLAYS:
        with running(["Xvfb", f":{number}", *options], dict(os.environ)) as server:
            if server.stdout and server.stdout.readline():
                yield f":{number}"
                return
    raise SystemExit("Xvfb did not start.")


@contextmanager
def display(width: int, height: int) -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as home, x_server(width, height) as name:
        made = Display(name, Path(home))
        # KMines does not start without a session bus, so the screen has one of its own.
        address = made.environment["DBUS_SESSION_BUS_ADDRESS"]
        with running(["dbus-daemon", "--session", "--print-address", f"--address={address}"], made.environment) as bus:
            assert bus.stdout and bus.stdout.readline(), "dbus-daemon did not start"
            yield made
