"""Pictures of real windows: our own, Simon Tatham's Mines, GNOME Mines, KMines, xdemineur and Ace of Penguins'."""

import json
import threading
import time
from dataclasses import replace
from random import Random
from typing import Any

import unseen
from boards import Game, Level, Shot, half_played
from display import PATIENCE, display, running
from PIL import Image

GAMES = "/usr/games"  # Where Debian puts them.
TRIES = 20


def ours(program: str, theme: str, level: Level, random: Random) -> Shot:
    """The board is given, and the game's --trace must agree with our own play of it."""
    game = half_played(level, random)
    width, height = (1280, 720) if level.width > 16 else (420, 520) if level.width < 10 else (800, 640)
    with display(width, height) as screen:
        rows = ("".join(".*"[(row, col) in game.mines] for col in range(level.width)) for row in range(level.height))
        board = screen.write("board.txt", "\n".join(rows))
        screen.write("settings.toml", f"reduced_motion = true\n[window]\nsize = [{width}, {height}]\ncorner = [0, 0]\n")
        command = [program, "--trace", "--data-dir", str(screen.home), "--theme", theme, "--board", board]
        with running(command, screen.environment | {"WINIT_X11_SCALE_FACTOR": "1"}) as process:
            shown: dict[str, Any] = {}

            def follow() -> None:
                for line in process.stdout or []:
                    shown.update(json.loads(line))

            def until_board_is(rows: list[str]) -> None:
                give_up = time.monotonic() + PATIENCE
                while not (shown.get("still") and (shown.get("board") or {}).get("tiles") == rows):
                    if time.monotonic() > give_up:
                        raise SystemExit(f"Expected the board {rows}, but the game shows {shown}.")
                    time.sleep(0.05)

            threading.Thread(target=follow, daemon=True).start()
            until_board_is(Game(level, game.mines).rows())
            screen.still()
            (x, y), tile = shown["board"]["first_tile"], shown["board"]["col_step"][0]
            for tiles, button in (game.clicks, 1), (sorted(game.flags), 3):
                screen.click([(x + col * tile, y + row * tile) for row, col in tiles], button)
            until_board_is(game.rows())
            # The pointer stays where it last clicked, so one tile is lit.
            return Shot(screen.still(), game.rows(), x - tile / 2, y - tile / 2, tile, tile)


def tatham(level: Level, tile: int, random: Random) -> Shot:
    """The game is loaded from a save that we write."""
    game = half_played(level, random)
    bits = "".join("01"[at in game.mines] for at in level.tiles())
    layout = "".join(f"{int(bits[at : at + 4].ljust(4, '0'), 2):x}" for at in range(0, len(bits), 4))
    moves = [f"O{col},{row}" for row, col in game.clicks] + [f"F{col},{row}" for row, col in sorted(game.flags)]
    size = f"{level.width}x{level.height}n{level.mines}"
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Mines"),
        ("PARAMS", size),
        ("CPARAMS", size),
        ("DESC", f"u{layout}"),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(len(moves) + 1)),
        *(("MOVE", move) for move in moves),
    ]
    border, menu_bar = tile * 3 // 2, 27
    with display(1600, 1000) as screen:
        save = screen.write("save", "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields))
        with running([f"{GAMES}/sgt-mines", save], screen.environment | {"MINES_TILESIZE": str(tile)}):
            screen.window("mines")
            image = screen.still(0.7)
    return Shot(image.crop(image.getbbox()), game.rows(), border, menu_bar + border, tile, tile)


def unseen_game(program: str, settings: dict[str, str], level: Level, place: Shot, random: Random) -> Shot:
    for _ in range(TRIES):
        with display(900, 700) as screen:
            for path, text in settings.items():
                screen.write(path, text)
            with running(f"{GAMES}/{program}".split(), screen.environment):
                window = screen.window("mines")
                screen.xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, 900, 700)
                player = unseen.begun_by_a_click(screen, level, replace(place, image=screen.still(1)))
                if shot := unseen.play(player, random):
                    return shot
    raise SystemExit(f"No game of {program} got far enough.")


def gnome(theme: str, level: Level, random: Random) -> Shot:
    settings = {".config/glib-2.0/settings/keyfile": f"[org/gnome/Mines]\ntheme='{theme}'\n"}
    tile = 608 / level.width
    flag = {8: "--small", 16: "--medium"}[level.width]
    return unseen_game(f"gnome-mines {flag}", settings, level, Shot(Image.Image(), [], 59, 69, tile, tile), random)


def kmines(theme: str, level: Level, random: Random) -> Shot:
    difficulty = {9: "Easy", 16: "Medium", 30: "Hard"}[level.width]
    settings = {".config/kminesrc": f"[KgDifficulty]\nLevel={difficulty}\n[KgTheme]\nTheme=themes/{theme}.desktop\n"}
    tile = min(900 // (level.width + 2), 612 // (level.height + 2))
    place = Shot(Image.Image(), [], 450 - tile * level.width / 2, 363 - tile * level.height / 2, tile, tile)
    return unseen_game("kmines", settings, level, place, random)


def xdemineur(level: Level, random: Random) -> Shot:
    command = [f"{GAMES}/xdemineur", "-geometry", f"{level.width}x{level.height}", "-m", str(level.mines)]
    for _ in range(TRIES):
        with display(750, 500) as screen, running(command, screen.environment):
            fresh = Shot(screen.still(), [], 16.5, 81.5, 21, 21)
            if shot := unseen.play(unseen.begun_by_itself(screen, level, fresh), random):
                return replace(shot, image=shot.image.crop((0, 0, 21 * level.width + 33, 21 * level.height + 98)))
    raise SystemExit("No game of xdemineur got far enough.")


def ace(random: Random) -> Shot:
    level = Level(32, 32, 200)
    for _ in range(10 * TRIES):
        with display(401, 427) as screen, running([f"{GAMES}/ace-minesweeper"], screen.environment):
            fresh = Shot(screen.still(), [], 8.5, 34.5, 12, 12)
            if shot := unseen.play(unseen.begun_by_luck(screen, level, fresh, random), random, 0.1):
                return shot
    raise SystemExit("No game of ace-minesweeper got far enough.")
