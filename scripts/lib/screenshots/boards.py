"""Half-played games, and the record of a picture whose truth is known."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from PIL import Image

Tile = tuple[int, int]  # A row and a column.


@dataclass(frozen=True)
class Level:
    width: int
    height: int
    mines: int

    def tiles(self) -> list[Tile]:
        return [(row, col) for row in range(self.height) for col in range(self.width)]

    def around(self, tile: Tile) -> Iterator[Tile]:
        for row in range(max(tile[0] - 1, 0), min(tile[0] + 2, self.height)):
            for col in range(max(tile[1] - 1, 0), min(tile[1] + 2, self.width)):
                if (row, col) != tile:
                    yield row, col


BEGINNER = Level(9, 9, 10)
INTERMEDIATE = Level(16, 16, 40)
EXPERT = Level(30, 16, 99)
PACKED = Level(12, 10, 58)
DENSE = Level(13, 11, 44)  # For the high numbers, and a size that is no level's.


@dataclass
class Shot:
    """A picture of a board. Its rows have `.` for a covered tile, `F` for a flag, and `*` for a mine."""

    image: Image.Image
    rows: list[str]
    left: float
    top: float
    tile_width: float
    tile_height: float


@dataclass
class Game:
    level: Level
    mines: set[Tile]
    clicks: list[Tile] = field(default_factory=list)
    opened: set[Tile] = field(default_factory=set)
    flags: set[Tile] = field(default_factory=set)

    def number(self, tile: Tile) -> int:
        return sum(near in self.mines for near in self.level.around(tile))

    def click(self, tile: Tile) -> None:
        self.clicks.append(tile)
        waiting = [tile]
        while waiting:
            if (tile := waiting.pop()) not in self.opened:
                self.opened.add(tile)
                if self.number(tile) == 0:
                    waiting.extend(self.level.around(tile))

    def frontier(self) -> list[Tile]:
        covered = (tile for tile in self.level.tiles() if tile not in self.opened)
        return [tile for tile in covered if not self.opened.isdisjoint(self.level.around(tile))]

    def rows(self) -> list[str]:
        def sign(tile: Tile) -> str:
            return str(self.number(tile)) if tile in self.opened else "F" if tile in self.flags else "."

        return ["".join(sign((row, col)) for col in range(self.level.width)) for row in range(self.level.height)]


def half_played(level: Level, random: Random) -> Game:
    """A game with a fifth to nine tenths of its safe tiles open, and none, some or all of its known mines flagged."""
    while True:
        start = random.choice(level.tiles())
        clear = {start, *level.around(start)}
        game = Game(level, set(random.sample([tile for tile in level.tiles() if tile not in clear], level.mines)))
        game.click(start)
        safe = level.width * level.height - level.mines
        goal = random.uniform(0.2, 0.9) * safe
        while len(game.opened) < goal and (moves := [tile for tile in game.frontier() if tile not in game.mines]):
            game.click(random.choice(moves))
        if len(game.opened) < safe:
            share = random.choice([0, 0.5, 0.9, 1])
            game.flags = {tile for tile in game.frontier() if tile in game.mines and random.random() < share}
            return game
