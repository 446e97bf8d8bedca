"""Pictures with no board in them, which also clutter the desktops."""

from collections.abc import Callable
from random import Random

from drawn import font
from PIL import Image, ImageDraw

Size = tuple[int, int]


def noise(size: Size, random: Random) -> Image.Image:
    return Image.frombytes("RGB", size, random.randbytes(3 * size[0] * size[1]))


def clouds(size: Size, random: Random) -> Image.Image:
    """Stands in for a photograph: it has detail at every scale."""
    image = noise((4, 3), random)
    for cells in 16, 64, 256:
        finer = (cells, cells * 3 // 4)
        image = Image.blend(image.resize(finer, Image.Resampling.BICUBIC), noise(finer, random), 0.2)
    return image.resize(size, Image.Resampling.BICUBIC)


def text(size: Size, random: Random) -> Image.Image:
    image = Image.new("RGB", size, "white")
    face = font(random.choice(["DejaVuSansMono.ttf", "DejaVuSans.ttf"]), height := random.randint(12, 22))
    for y in range(8, size[1], height * 4 // 3):
        line = "".join(random.choices("etaoinshrdlu 12345   ", k=random.randint(10, 2 * size[0] // height)))
        ImageDraw.Draw(image).text((10, y), line, "#202020", face)
    return image


def table(size: Size, cell: Size, fills: list[str], entry: Callable[[], str]) -> Image.Image:
    image = Image.new("RGB", size, "white")
    pen, face = ImageDraw.Draw(image), font("DejaVuSans.ttf", cell[1] * 2 // 3)
    for row, y in enumerate(range(20, size[1] - cell[1] - 10, cell[1])):
        for col, x in enumerate(range(20, size[0] - cell[0] - 10, cell[0])):
            pen.rectangle((x, y, x + cell[0], y + cell[1]), fills[(row + col) % len(fills)], "#b0b0b0")
            pen.text((x + cell[0] / 2, y + cell[1] / 2), entry(), "black", face, "mm")
    return image


def spreadsheet(size: Size, random: Random) -> Image.Image:
    return table(size, (80, 20), ["white"], lambda: random.choice(["", str(random.randint(0, 999))]))


def squared_sheet(size: Size, random: Random) -> Image.Image:
    return table(size, (24, 24), ["white"], lambda: random.choice("   112345"))


def sudoku(_: Size, random: Random) -> Image.Image:
    return table((480, 480), (48, 48), ["white"], lambda: random.choice(" " * 16 + "123456789"))


def chessboard(_: Size, random: Random) -> Image.Image:
    return table((520, 520), (60, 60), ["#f0d9b5", "#b58863"], lambda: random.choice(" " * 12 + "♔♕♖♙♚♛♞♟"))


def dot(_: Size, random: Random) -> Image.Image:
    return noise((1, 1), random)


SCENES = [noise, clouds, text, spreadsheet, squared_sheet, sudoku, chessboard, dot]


def desktop(size: Size, random: Random) -> Image.Image:
    image = clouds(size, random)
    for row in range(size[1] // 90):
        for col in range(3):
            image.paste(clouds((48, 48), random), (20 + 90 * col, 20 + 90 * row))
    for scene in text, spreadsheet, random.choice([text, chessboard, squared_sheet]):
        window = scene((random.randint(400, 900), random.randint(300, 700)), random)
        image.paste(window, (random.randrange(size[0] - 400), random.randrange(size[1] - 300)))
    ImageDraw.Draw(image).rectangle((0, size[1] - 40, *size), "#202830")
    return image
