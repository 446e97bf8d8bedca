"""Light: sky-blue sweets on squared paper, with round pen numerals and a cartoon bomb."""

from .shapes import cross, disc, placed, plate, shape, spokes, star, stroke

INK = "#22304d"
PAPER = "#fffdf8"
NUMBERS = "#1c6add #158041 #cc302e #54269b #803e00 #136379 #a51f6a #2a3242".split()
NUMERALS = [
    "M76 66L102 50V142",
    "M68 70C72 44 123 40 123 76C123 98 88 116 69 141H126",
    "M69 62C82 42 121 46 121 72C121 86 108 94 92 94C112 94 124 103 124 118C124 147 80 150 67 129",
    "M112 142V50L60 118H132",
    "M120 51H76L72 94C92 80 124 88 124 114C124 146 82 151 68 130",
    "M114 53C84 42 66 70 66 110C66 154 126 152 126 114C126 80 74 78 67 110",
    "M66 51H126C108 78 94 108 88 142",
    "M96 93C62 93 62 49 96 49S130 93 96 93C56 93 56 143 96 143S136 93 96 93",
]
BANNER = "M66 44C92 30 112 58 146 44L130 73L146 100C112 114 92 86 66 100Z"
SPARK = shape(star(6, 20, 9), "#f59a23", 2) + disc(96, 96, 6, "#ffe08a")


def flag(pole, cloth):
    return (
        stroke(BANNER, PAPER, 14)
        + shape(BANNER, cloth, 2)
        + stroke("M62 40V146", pole, 12)
        + disc(62, 36, 10, pole)
    )


def bomb(body):
    return (
        stroke("M116 72L130 56Q136 48 144 46", "#9a7248", 8)
        + stroke("M104 86L124 63", body, 30, cap="butt")
        + disc(88, 108, 50, body)
        + stroke("M58 104A31 31 0 0 1 82 78", "#fff", 10)
    )


def paper(fill):
    return plate(0, 0, "#e2dccd") + plate(3, 0, fill)


SPRITES = {
    "covered": plate(6, 40, "#6a9fdd")
    + plate(6, 40, "#96c2f2", bottom=14)
    + stroke("M25 54Q25 25 54 25", "#cbe2fc", 9),
    "pressed": plate(12, 36, "#8db5e5") + plate(12, 36, "#c2dbf7", top=10),
    "open": paper(PAPER),
    "exploded": paper("#e5483f")
    + shape(star(10, 86, 56, 74, 56), "#ffd95e", 2)
    + placed(bomb(INK), 0.74, x=4, y=-6),
    "mine": bomb(INK) + placed(SPARK, x=52, y=-54),
    "flag": flag(INK, "#dc3535"),
    "mine_mark": placed(
        shape(star(2, 50), INK, 18)
        + shape(star(2, 50), "#ffd95e", 10)
        + stroke(spokes(6, 25), INK, 12),
        y=-6,
    ),
    "question": stroke("M70 64C74 36 124 36 124 66C124 86 96 86 96 106", INK, 21)
    + disc(96, 139, 13, INK),
    "wrong_flag": placed(flag(INK, "#4c5f85"), 0.94, x=-14, y=-6)
    + placed(stroke(cross(42), PAPER, 32) + stroke(cross(42), "#c9252d", 19), x=26, y=22),
    **{
        str(n): stroke(numeral, color, 23)
        for n, (numeral, color) in enumerate(zip(NUMERALS, NUMBERS), 1)
    },
}
