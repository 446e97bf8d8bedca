"""Boards drawn in the manner of programs that do not run here. None of their art is used."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from boards import Level, Shot, half_played
from PIL import Image, ImageDraw, ImageFont

Color = tuple[int, int, int]
SIDE = 96  # A tile is drawn at this size, and then shrunk.
CLASSIC = ["#0000ff", "#008000", "#ff0000", "#000080", "#800000", "#008080", "#000000", "#808080"]
NIGHT = ["#7cc7ff", "#66c266", "#ff7788", "#ee88ff", "#ddaa22", "#66cccc", "#999999", "#d0d8e0"]
AERO = ["#4050be", "#1e6a00", "#aa0808", "#020284", "#7c0000", "#067c7c", "#aa0606", "#ae0808"]
LAWN = ["#1976d2", "#388e3c", "#d32f2f", "#7b1fa2", "#ff8f00", "#0097a7", "#424242", "#9e9e9e"]
# Square, heavy digits of ten dots by ten. A row's dots are its bits.
DOTS = {
    "1": "030 070 0f0 1f0 070 070 070 070 1fc 1fc",
    "2": "1fe 3ff 387 007 01e 07c 1f0 3c0 3ff 3ff",
    "3": "3fe 3ff 007 007 07e 07e 007 007 3ff 3fe",
    "4": "0ee 0ee 1ce 1ce 3ff 3ff 00e 00e 00e 00e",
    "5": "3ff 3ff 380 380 3fe 3ff 007 007 3ff 3fe",
    "6": "1fe 3fe 380 380 3fe 3ff 387 387 3ff 1fe",
    "7": "3ff 3ff 007 007 00e 00e 01c 01c 038 038",
    "8": "1fe 3ff 387 387 1fe 1fe 387 387 3ff 1fe",
}


@dataclass(frozen=True)
class Spot:
    """What a tile shows, and what else may change its look."""

    sign: str
    is_odd: bool
    is_lit: bool
    across: float  # From 0 at the board's top left to 1 at its bottom right.

    @property
    def is_covered(self) -> bool:
        return self.sign in ".F?"


@cache
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(name, size)


def mix(first: Color, second: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second))
    return red, green, blue


def letter(pen: ImageDraw.ImageDraw, sign: str, colors: list[str], face: str, size: int, bolder: int = 0) -> None:
    color = "#101010" if sign == "?" else colors[int(sign) - 1]
    left, top, right, bottom = font(face, size).getbbox(sign)
    place = (SIDE - left - right) / 2, (SIDE - top - bottom) / 2
    pen.text(place, sign, color, font(face, size), stroke_width=bolder)


def mine(pen: ImageDraw.ImageDraw) -> None:
    pen.ellipse((24, 24, 77, 77), "black")
    for line in (12, 51, 89, 51), (51, 12, 51, 89), (26, 26, 75, 75), (26, 75, 75, 26):
        pen.line(line, "black", 6)
    pen.rectangle((36, 36, 47, 47), "white")


def standing_flag(pen: ImageDraw.ImageDraw, pole: str) -> None:
    pen.polygon([(53, 16), (53, 49), (22, 33)], "#ff0000")
    for box in (48, 48, 53, 62), (36, 60, 59, 65), (24, 66, 71, 77):
        pen.rectangle(box, pole)


def bevel(pen: ImageDraw.ImageDraw, spot: Spot, light: str, face: str, dark: str, floor: str, line: str) -> None:
    if spot.is_covered:
        pen.polygon([(0, 0), (SIDE, 0), (0, SIDE)], light)
        pen.polygon([(SIDE, SIDE), (SIDE, 0), (0, SIDE)], dark)
        pen.rectangle((12, 12, SIDE - 13, SIDE - 13), face)
    else:
        pen.rectangle((0, 0, SIDE, SIDE), line)
        pen.rectangle((6, 6, SIDE, SIDE), floor)


def xp(pen: ImageDraw.ImageDraw, spot: Spot) -> None:
    bevel(pen, spot, "#ffffff", "#c0c0c0", "#808080", "#c0c0c0", "#808080")
    for row, dots in enumerate(DOTS.get(spot.sign, "").split()):
        for col in (col for col in range(10) if int(dots, 16) >> (9 - col) & 1):
            pen.rectangle((18 + 6 * col, 18 + 6 * row, 23 + 6 * col, 23 + 6 * row), CLASSIC[int(spot.sign) - 1])
    if spot.sign == "F":
        standing_flag(pen, "black")
    elif spot.sign == "?":
        letter(pen, "?", CLASSIC, "DejaVuSans-Bold.ttf", 76)
    elif spot.sign == "*":
        mine(pen)


def online(pen: ImageDraw.ImageDraw, spot: Spot) -> None:
    bevel(pen, spot, "#ffffff", "#c6c6c6", "#808080", "#c6c6c6", "#808080")
    if spot.sign in DOTS:
        letter(pen, spot.sign, CLASSIC, "DejaVuSansMono-Bold.ttf", 78, 2)
    elif spot.sign == "F":
        standing_flag(pen, "black")
    elif spot.sign == "*":
        mine(pen)


def online_night(pen: ImageDraw.ImageDraw, spot: Spot) -> None:
    bevel(pen, spot, "#707880", "#4c545c", "#222a32", "#384048", "#1e262e")
    if spot.sign in DOTS:
        letter(pen, spot.sign, NIGHT, "DejaVuSans-Bold.ttf", 76, 1)
    elif spot.sign == "F":
        standing_flag(pen, "#d8e0e8")


def seven(pen: ImageDraw.ImageDraw, spot: Spot) -> None:
    pen.rectangle((0, 0, SIDE, SIDE), "#1c2440" if spot.is_covered else "#566078")
    blue = mix((150, 205, 250), (52, 78, 200), spot.across)
    base = (
        mix(blue, (215, 245, 255), 0.6 * spot.is_lit)
        if spot.is_covered
        else mix((222, 232, 246), (180, 192, 220), spot.across)
    )
    for y in range(4, SIDE - 2):
        gloss = mix(base, (255, 255, 255), 0.3 * max(0, 1 - y / 60)) if spot.is_covered else base
        pen.line((4, y, SIDE - 3, y), gloss)
    rim = mix(base, (255, 255, 255), 0.45) if spot.is_covered else mix(base, (60, 70, 100), 0.25)
    pen.line([(6, SIDE - 4), (6, 6), (SIDE - 4, 6)], rim, 5)
    if spot.sign in DOTS or spot.sign == "?":
        letter(pen, spot.sign, AERO, "NotoSans-Bold.ttf", 84, 1)
    elif spot.sign == "F":
        pen.polygon([(58, 16), (58, 54), (18, 36)], "#e01818")
        pen.rectangle((58, 14, 64, 76), "#f0f0f0")
        pen.ellipse((42, 72, 78, 84), "#606468")
    elif spot.sign == "*":
        mine(pen)


def google(pen: ImageDraw.ImageDraw, spot: Spot) -> None:
    grass = "#bfe17d" if spot.is_lit else "#a2d149" if spot.is_odd else "#aad751"
    pen.rectangle((0, 0, SIDE, SIDE), grass if spot.is_covered else "#d7b899" if spot.is_odd else "#e5c29f")
    if spot.sign in DOTS:
        letter(pen, spot.sign, LAWN, "NotoSans-Bold.ttf", 74)
    elif spot.sign == "F":
        pen.polygon([(34, 16), (76, 33), (34, 52)], "#f23607")
        pen.rectangle((28, 15, 36, 78), "#e63307")
        pen.rounded_rectangle((22, 74, 43, 82), 4, "#e63307")


@dataclass(frozen=True)
class Manner:
    paint: Callable[[ImageDraw.ImageDraw, Spot], None]
    tile: int
    frame: str
    margin: int
    has_question_marks: bool = False


MANNERS = {
    "xp": Manner(xp, 16, "#c0c0c0", 12, has_question_marks=True),
    "seven": Manner(seven, 18, "#c4d2e8", 30, has_question_marks=True),
    "online": Manner(online, 24, "#c6c6c6", 18),
    "online-night": Manner(online_night, 32, "#464e56", 22),
    "google": Manner(google, 30, "#ffffff", 40),
}


def window(manner: Manner, width: int, height: int) -> tuple[Image.Image, int]:
    """An empty window for a board of so many pixels, and how far down the board lies."""
    margin, bar = manner.margin, 2 * manner.tile + 4
    top = margin + bar + (0 if manner.paint is google else margin)
    image = Image.new("RGB", (width + 2 * margin, top + height + margin), manner.frame)
    pen = ImageDraw.Draw(image)
    if manner.paint is google:
        pen.rectangle((margin, margin, margin + width - 1, top), "#4a752c")
    else:
        for box in (margin, top, margin + width, top + height), (margin, margin, margin + width, margin + bar):
            pen.rectangle((box[0] - 3, box[1] - 3, box[2] + 2, box[3] + 2), "#f4f4f4")
            pen.rectangle((box[0] - 3, box[1] - 3, box[2] - 1, box[3] - 1), "#787878")
        pen.rectangle((margin, margin, margin + width - 1, margin + bar - 1), manner.frame)
        pen.circle((margin + width / 2, margin + bar / 2), bar / 4, "yellow", "black")
    digits = font("DejaVuSansMono-Bold.ttf", manner.tile * 5 // 4)
    for x, text in (margin + 6, "031"), (margin + width - 6 - digits.getlength("247"), "247"):
        pen.rectangle(pen.textbbox((x, margin + 6), text, digits), "black")
        pen.text((x, margin + 6), text, "red", digits)
    return image, top


def outline_the_grass(shot: Shot) -> None:
    """Google's board has a dark line on the open side of every border of its grass."""
    pen, tile = ImageDraw.Draw(shot.image), shot.tile_width
    level = Level(len(shot.rows[0]), len(shot.rows), 0)
    for row, col in level.tiles():
        x, y = shot.left + col * tile, shot.top + row * tile
        for near_row, near_col in level.around((row, col)):
            if shot.rows[row][col].isdigit() and not shot.rows[near_row][near_col].isdigit():
                spans = {-1: (0, 2), 0: (0, tile - 1), 1: (tile - 3, tile - 1)}
                (left, right), (top, bottom) = spans[near_col - col], spans[near_row - row]
                pen.rectangle((x + left, y + top, x + right, y + bottom), "#87af3a")


def drawn(manner: Manner, level: Level, random: Random, is_lost: bool = False) -> Shot:
    game = half_played(level, random)
    tile, rows = manner.tile, [list(row) for row in game.rows()]
    for row, col in game.mines - game.flags if is_lost else []:
        rows[row][col] = "*"
    covered = [(row, col) for row, col in level.tiles() if rows[row][col] == "."]
    lit, asked = random.choice(covered), random.sample(covered, min(2, len(covered)) * manner.has_question_marks)
    image, top = window(manner, level.width * tile, level.height * tile)
    for row, col in level.tiles():
        sign = "?" if (row, col) in asked else rows[row][col]
        large = Image.new("RGB", (SIDE, SIDE))
        across = (row + col) / (level.width + level.height)
        manner.paint(ImageDraw.Draw(large), Spot(sign, (row + col) % 2 == 1, (row, col) == lit, across))
        image.paste(large.resize((tile, tile), Image.Resampling.BOX), (manner.margin + col * tile, top + row * tile))
    shot = Shot(image, ["".join(row) for row in rows], manner.margin, top, tile, tile)
    if manner.paint is google:
        outline_the_grass(shot)
    return shot
