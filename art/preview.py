"""The picture that a chat shows beside a link to the game: a board, in the Dark theme's tiles."""

from PIL import Image
from render import ART, ASSETS, run, squeeze

WIDTH, HEIGHT = 1200, 630
TILE = 90
BACKGROUND = "#14171f"
# A dot is a covered tile, a star one with a mine, F a flagged mine, and o an open tile.
ROWS = ["ooooo*..", "oFoooo.*", "ooooooF.", "ooooFo..", "ooooo*..", "ooF..*..", "ooo*...."]


def sprites(row: int, col: int) -> list[str]:
    """The names of the pictures that make up a tile, from the back."""
    if ROWS[row][col] != "o":
        return ["covered", "flag"] if ROWS[row][col] == "F" else ["covered"]
    around = "".join(line[max(col - 1, 0) : col + 2] for line in ROWS[max(row - 1, 0) : row + 2])
    mines = around.count("*") + around.count("F")
    return ["open", str(mines)] if mines else ["open"]


def build() -> None:
    picture = Image.new("RGBA", (WIDTH, HEIGHT), BACKGROUND)
    left = WIDTH - TILE * len(ROWS[0])
    for row, signs in enumerate(ROWS):
        for col in range(len(signs)):
            for name in sprites(row, col):
                tile = Image.open(ASSETS / f"themes/dark/sprites/{name}.png").convert("RGBA")
                picture.alpha_composite(tile.resize((TILE, TILE)), (left + col * TILE, row * TILE))
    path = ART / "app" / "preview.png"
    path.write_bytes(run("rsvg-convert", "--width", 300, ART / "icon.svg"))
    with Image.open(path) as icon:
        picture.alpha_composite(icon.convert("RGBA"), ((left - 300) // 2, (HEIGHT - 300) // 2))
    picture.convert("RGB").save(path)
    squeeze(path)
