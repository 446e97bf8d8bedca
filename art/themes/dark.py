"""Dark: softly raised slate keys on a night-blue desk, and a sea mine."""

from .shapes import cross, disc, gradient, letter, placed, plate, shape, spokes, star, stroke

INK = "#14171f"
NUMBERS = "#59a2fa #5fd68a #ff6b6b #ceabff #ffc04d #63e3ea #fd8cca #e8eef5".split()


def flag(pole, cloth, fold):
    return (
        shape("M70 42L144 72L70 102Z", cloth, 5)
        + shape("M70 84L144 73L70 102Z", fold, 5)
        + stroke("M66 38V140M48 142H92", pole, 13)
    )


def raised(draw):
    """A mark that stands on a key, with its shadow. `draw` takes a function that maps colours."""
    return placed(draw(lambda _: INK), y=5, opacity=0.35) + draw(lambda color: color)


def mine(body, glint):
    horns = stroke(spokes(4, 66) + cross(61), body, 11)
    return horns + disc(96, 96, 45, body) + disc(81, 81, 11, glint)


SPRITES = {
    "covered": gradient("key", "#4b5773", "#3d4860")
    + plate(6, 26, "#293044")
    + plate(6, 26, "#606e8e", bottom=30)
    + plate(6, 26, "url(#key)", top=4, bottom=11),
    "pressed": plate(6, 26, "#1b202d") + plate(6, 26, "#2d3548", top=9),
    "open": plate(6, 20, "#1e232f"),
    "exploded": gradient("fire", "#f0564f", "#cf3347")
    + plate(6, 20, "url(#fire)")
    + shape(star(8, 80, 50), "#ffd479", 2)
    + placed(mine(INK, "#ffd479"), 0.8),
    "mine": mine("#a9b5d0", "#fff") + stroke("M127 101A32 32 0 0 1 101 127", "#7886a8", 9),
    "flag": raised(lambda tint: flag(tint("#f1f4fa"), tint("#ff7468"), tint("#ee5253"))),
    "mine_mark": raised(
        lambda tint: placed(
            shape(star(2, 54), tint("#ffc550"), 10) + stroke(spokes(6, 26), tint(INK), 12), y=-5
        )
    ),
    "question": raised(lambda tint: placed(letter("?", tint("#dfe6f5"), 140, 800), y=-5)),
    "wrong_flag": placed(flag("#dfe6f5", "#dfe6f5", "#bcc6db"), x=-14, y=-6)
    + placed(stroke(cross(44), INK, 32) + stroke(cross(44), "#ff7468", 19), x=28, y=22),
    **{str(n): letter(n, color, 146, 800) for n, color in enumerate(NUMBERS, 1)},
}
