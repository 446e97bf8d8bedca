"""Looks that are made up at random, so that the reader meets more fonts, colours and tiles than any program has."""

import colorsys
from random import Random

from drawn import DOTS, SIDE, Color, Manner, Spot, letter, mix, standing_flag
from PIL import ImageDraw

FACES = [
    *("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf", "DejaVuSerif-Bold.ttf"),
    *("NotoSans-Regular.ttf", "NotoSerif-Bold.ttf", "NimbusSans-Regular.otf", "NimbusSans-Bold.otf"),
    *("NimbusRoman-Bold.otf", "NimbusMonoPS-Bold.otf", "URWGothic-Demi.otf", "URWBookman-Demi.otf"),
]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def shade(random: Random, lightness: float, saturation: float) -> Color:
    red, green, blue = (round(255 * level) for level in colorsys.hls_to_rgb(random.random(), lightness, saturation))
    return red, green, blue


def invented(index: int, random: Random) -> Manner:
    is_dark = random.random() < 0.4
    floor = shade(random, random.uniform(0.08, 0.2) if is_dark else random.uniform(0.8, 0.97), 0.2)
    cover = shade(random, random.uniform(0.38, 0.6), random.uniform(0, 0.6))
    line = mix(floor, WHITE if is_dark else BLACK, random.uniform(0.1, 0.4))
    inks = [f"rgb{shade(random, 0.72 if is_dark else 0.3, 0.9)}" for _ in range(8)]
    inks = inks if random.random() < 0.75 else inks[:1] * 8
    face, size = FACES[index % len(FACES)], random.randint(60, 88)
    gap, radius, bevel = random.choice([2, 3, 5]), random.choice([0, 0, 8, 16]), random.choice([0, 0, 7])
    is_pennant = random.random() < 0.5

    def paint(pen: ImageDraw.ImageDraw, spot: Spot) -> None:
        pen.rectangle((0, 0, SIDE, SIDE), line)
        fill = mix(cover, WHITE, 0.15 * spot.is_lit) if spot.is_covered else floor
        near, far = gap, SIDE - 1 - gap
        pen.rounded_rectangle((near, near, far, far), radius, fill)
        if spot.is_covered and bevel and not radius:
            pen.rectangle((near, near, far, far), mix(fill, WHITE, 0.5))
            pen.rectangle((near + bevel, near + bevel, far, far), mix(fill, BLACK, 0.4))
            pen.rectangle((near + bevel, near + bevel, far - bevel, far - bevel), fill)
        if spot.sign in DOTS:
            letter(pen, spot.sign, inks, face, size)
        elif spot.sign == "F" and is_pennant:
            pen.polygon([(32, 20), (72, 24), (64, 36), (72, 50), (32, 46)], "#ffe040" if is_dark else "#b00000")
            pen.rectangle((28, 18, 34, 78), "white" if is_dark else "black")
        elif spot.sign == "F":
            standing_flag(pen, "black")

    frame = f"rgb{shade(random, random.uniform(0.1, 0.9), 0.2)}"
    return Manner(paint, random.randint(22, 44), frame, random.randint(8, 40))
