"""Contrast: white-edged plates on black, with the largest and plainest shapes that fit."""

from .shapes import SIDE, cross, disc, letter, placed, plate, shape, spokes, star, stroke

BLACK, WHITE, YELLOW, BLUE = "#000", "#fff", "#ffe600", "#1238c4"
NUMBERS = "#46b0f8 #48ff6e #ff7060 #dab7ff #f9da03 #54decf #ff72cb #ffffff".split()


def chamfered(inset, cut, fill):
    near, far = inset, SIDE - inset
    return shape(
        f"M{near + cut} {near}H{far - cut}L{far} {near + cut}V{far - cut}L{far - cut} {far}"
        f"H{near + cut}L{near} {far - cut}V{near + cut}Z",
        fill,
    )


def flag(pole, cloth):
    return shape("M70 34L156 72L70 110Z", cloth) + shape("M54 34H72V138H100V156H40V138H54Z", pole)


def mine(body, glint):
    return (
        stroke(spokes(4, 80) + cross(74), body, 14, cap="butt")
        + disc(96, 96, 50, body)
        + shape("M70 70h22v22h-22z", glint)
    )


SPRITES = {
    "covered": chamfered(6, 24, WHITE) + chamfered(15, 19, BLUE),
    "pressed": chamfered(6, 24, YELLOW) + chamfered(24, 14, BLACK),
    "open": plate(0, 0, "#484848") + plate(3, 0, BLACK),
    "exploded": plate(3, 0, "#e00000")
    + shape(star(8, 96, 62), YELLOW)
    + placed(mine(BLACK, YELLOW), 0.76),
    "mine": mine(WHITE, BLACK),
    "flag": flag(WHITE, YELLOW),
    "mine_mark": shape(star(2, 72), YELLOW) + stroke(spokes(6, 36), BLACK, 15, cap="butt"),
    "question": letter("?", WHITE, 160, 900),
    "wrong_flag": chamfered(15, 19, BLACK)
    + placed(flag(WHITE, WHITE), 0.9, x=-18, y=-6)
    + placed(stroke(cross(40), BLACK, 36, cap="square"), x=28, y=28)
    + placed(stroke(cross(40), "#ff5c5c", 21, cap="square"), x=28, y=28),
    **{str(n): letter(n, color, 180, 900) for n, color in enumerate(NUMBERS, 1)},
}
