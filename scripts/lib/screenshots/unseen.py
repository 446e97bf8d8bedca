"""Plays a program whose mines we cannot choose, and learns the truth with no recognition of shapes.

In a lossless picture of one window, equal tiles have all but equal pixels. A click shows what a blank tile is like, and
the rules name the rest: a number with one covered neighbour is a 1, and so on. Only proven tiles are opened, so a
wrong name loses the game, and a lost game gives no picture.
"""

from dataclasses import replace
from random import Random

import numpy as np
from boards import Level, Shot, Tile
from display import Display
from numpy.typing import NDArray

# The levels of 255 by which equal tiles may differ. A background may show through those that are open.
COVERED_NOISE, OPEN_NOISE = 6, 60


class Player:
    def __init__(self, screen: Display, level: Level, fresh: Shot, reach: float) -> None:
        """Tiles are compared within `reach` of their middles, as a share of their side. The last must be covered."""
        self.screen, self.level, self.shot, self.reach = screen, level, fresh, int(reach * fresh.tile_width)
        self.crops: list[NDArray[np.int16]] = []
        self.looks: dict[Tile, int] = {}
        self.numbers: dict[int, int] = {}  # By look.
        self.mines: set[Tile] = set()
        self.look()

    def middle(self, tile: Tile) -> tuple[float, float]:
        shot = self.shot
        return shot.left + (tile[1] + 0.5) * shot.tile_width, shot.top + (tile[0] + 0.5) * shot.tile_height

    def look(self) -> None:
        self.screen.xdotool("mousemove", 0, 0)
        self.shot = replace(self.shot, image=self.screen.still(0.3))
        pixels = np.asarray(self.shot.image, dtype=np.int16)
        reach = self.reach
        for tile in reversed(self.level.tiles()):
            x, y = map(int, self.middle(tile))
            crop = pixels[y - reach : y + reach, x - reach : x + reach]
            differences = enumerate(abs(known - crop).max() for known in self.crops)
            same = (look for look, levels in differences if levels <= (OPEN_NOISE if look else COVERED_NOISE))
            self.looks[tile] = next(same, len(self.crops))
            if self.looks[tile] == len(self.crops):
                self.crops.append(crop)

    def click(self, tiles: list[Tile], button: int) -> None:
        self.screen.click([self.middle(tile) for tile in tiles], button)
        self.look()

    def deduce(self) -> set[Tile]:
        """Names what it can, and gives the safe tiles."""
        safe: set[Tile] = set()
        for _ in range(12):
            for tile, look in self.looks.items():
                covered = {near for near in self.level.around(tile) if self.looks[near] == 0}
                mines, unknown = len(covered & self.mines), covered - self.mines - safe
                possible = set(range(mines, mines + len(unknown) + 1)) - set(self.numbers.values())
                if look != 0 and look not in self.numbers and len(possible) == 1:
                    self.numbers[look] = possible.pop()
                if self.numbers.get(look) == mines:
                    safe |= unknown
                elif self.numbers.get(look) == mines + len(unknown):
                    self.mines |= unknown
        return safe

    def rows(self, flags: list[Tile]) -> list[str] | None:
        """The truth, if every look has a name and every number fits."""
        signs = {}
        for tile, look in self.looks.items():
            covered = {near for near in self.level.around(tile) if self.looks[near] == 0}
            if look != 0 and not len(covered & self.mines) <= self.numbers.get(look, 9) <= len(covered):
                return None
            signs[tile] = "F" if tile in flags else str(self.numbers.get(look, "."))
        return ["".join(signs[row, col] for col in range(self.level.width)) for row in range(self.level.height)]


def begun_by_a_click(screen: Display, level: Level, fresh: Shot) -> Player:
    """For a program whose first click always opens a blank tile."""
    player = Player(screen, level, fresh, 0.35)
    if len(player.crops) != 1:
        raise SystemExit("The tiles of a new game differ, so its window is not laid out as expected.")
    start = (level.height // 2, level.width // 2)
    player.click([start], 1)
    player.numbers[player.looks[start]] = 0
    return player


def begun_by_luck(screen: Display, level: Level, fresh: Shot, random: Random) -> Player:
    """For a program whose first click may be any tile. One that is not blank leaves nothing to go on."""
    player = Player(screen, level, fresh, 0.45)
    start = random.choice(level.tiles())
    player.click([start], 1)
    if all(player.looks[near] for near in level.around(start)):
        player.numbers[player.looks[start]] = 0
    return player


def begun_by_itself(screen: Display, level: Level, fresh: Shot) -> Player:
    """For a program that starts with an opening, whose blank tiles are of one colour."""
    player = Player(screen, level, fresh, 0.43)
    player.numbers = {look: 0 for look, crop in enumerate(player.crops) if look and crop.min() == crop.max()}
    return player


def play(player: Player, random: Random, least: float = 0.35) -> Shot | None:
    """Opens `least` to twice that share of the tiles, unless the game soon needs a guess."""
    goal = random.uniform(least, 2 * least) * len(player.looks)
    while True:
        safe = player.deduce()
        opened = sum(look != 0 for look in player.looks.values())
        flags = [tile for tile in sorted(player.mines) if random.random() < 0.6]
        rows = player.rows(flags)
        if opened + player.level.mines >= len(player.looks):
            return None
        if rows and opened > (goal if safe else goal / 2):
            player.click(flags, 3)
            return replace(player.shot, rows=rows) if all(player.looks[tile] for tile in flags) else None
        player.click(sorted(safe), 1)
        if not safe or not all(player.looks[tile] for tile in safe):
            return None
