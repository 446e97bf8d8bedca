"""Classic: grey bevels, a face and red counter digits, as pixel art."""

from PIL import Image, ImageDraw

TILE, FACE, DIGIT = 16, 26, (13, 23)
GREY, LIGHT, SHADE, FLOOR, RULE = "#bcbcbc", "#ffffff", "#747474", "#d8d8d8", "#9c9c9c"
PALETTE = dict(zip("#wgrdy", ["#101010", LIGHT, "#606060", "#e01818", "#a00c0c", "#ffdc28"]))
NUMBERS = "#1c1cdd #145e00 #ba040b #101070 #601010 #116579 #111010 #595753".split()

# The pictures of a sheet stand side by side.
NUMERALS = """
...###.. .######. .######. ....###. ######## ..#####. ######## .######.
..####.. ###..### ###..### ...####. ###..... .###.... ######## ###..###
.#####.. ###..### .....### ..#####. ###..... ###..... .....### ###..###
...###.. .....### .....### .##.###. #######. #######. ....###. ###..###
...###.. ....###. ..#####. ##..###. .....### ###..### ....###. .######.
...###.. ...###.. .....### ##..###. .....### ###..### ...###.. ###..###
...###.. ..###... .....### ######## .....### ###..### ...###.. ###..###
...###.. .###.... .....### ######## ###..### ###..### ..###... ###..###
.####### ######## ###..### ....###. ###..### ###..### ..###... ###..###
.####### ######## .######. ....###. .######. .######. ..###... .######.
"""
MARKS = """
............ .....##..... ............ ..#gg.......
...#rr...... ....#yy#.... ...######... ..#gggg.....
...#rrrr.... ...#yyyy#... ..###..###.. ..#gggggg...
...#rrrrrr.. ..#yyyyyy#.. ..##....##.. ..#gggg.....
...#rrrrddd. .#yy#yy#yy#. .......###.. ..#ggrr...rr
...#rdddd... #yyyy##yyyy# ......###... ..#..rrr.rrr
...#ddd..... #yyyy##yyyy# .....###.... ..#...rrrrr.
...#........ .#yy#yy#yy#. .....##..... ..#....rrr..
...#........ ..#yyyyyy#.. ............ .###..rrrrr.
..###....... ...#yyyy#... .....##..... ####.rrr.rrr
.######..... ....#yy#.... .....##..... .....rr...rr
............ .....##..... ............ ............
"""
MINES = """
............... .......y.......
.......#....... .y....y#y....y.
..#....#....#.. ..yyyyy#yyyyy..
...#.#####.#... ..y#y#####y#y..
....#######.... ..yy#######yy..
...##ww#####... ..y##yy#####y..
...#ww######... .yy#yy######yy.
.###w#########. y###y#########y
...#######g#... .yy#########yy.
...######gg#... ..y#########y..
....####gg#.... ..yy#######yy..
...#.#####.#... ..y#y#####y#y..
..#....#....#.. ..yyyyy#yyyyy..
.......#....... .y....y#y....y.
............... .......y.......
"""
EXPRESSIONS = """
................ ................ ................ ................
................ ...###....###... ................ ................
................ ................ ...#.#....#.#... ................
....##....##.... ....##....##.... ....#......#.... ################
....##....##.... ....##....##.... ...#.#....#.#... .##w###..##w###.
....##....##.... ....##....##.... ................ .#w####..#w####.
................ ................ ................ ..####....####..
................ ................ ................ ................
..#..........#.. .......##....... ................ ................
..##........##.. ......#dd#...... .....######..... ...##########...
...##......##... ......#dd#...... ....##..rr##.... ....#wwwwww#....
.....######..... ......#dd#...... ...#....rr..#... .....######.....
................ .......##....... ................ ................
................ ................ ................ ................
"""
# The corners of the seven segments, and the ones that each of 0 to 9 and minus lights.
SEGMENTS = {
    "a": [(3, 2), (9, 2), (8, 3), (4, 3)],
    "b": [(10, 3), (10, 10), (9, 9), (9, 4)],
    "c": [(10, 12), (10, 19), (9, 18), (9, 13)],
    "d": [(3, 20), (9, 20), (8, 19), (4, 19)],
    "e": [(2, 12), (2, 19), (3, 18), (3, 13)],
    "f": [(2, 3), (2, 10), (3, 9), (3, 4)],
    "g": [(3, 11), (4, 10), (8, 10), (9, 11), (8, 12), (4, 12)],
}
LIT = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g".split()


def pictures(sheet):
    return list(zip(*(row.split() for row in sheet.strip().splitlines())))


def stamp(image, picture, palette=PALETTE, shift=0):
    """A copy of `image` with `picture` in its middle."""
    image = image.copy()
    left = (image.width - len(picture[0])) // 2 + shift
    top = (image.height - len(picture)) // 2 + shift
    for y, row in enumerate(picture):
        for x, key in enumerate(row):
            if key != ".":
                ImageDraw.Draw(image).point((left + x, top + y), palette[key])
    return image


def raised(side):
    image = Image.new("RGBA", (side, side), GREY)
    pen = ImageDraw.Draw(image)
    for near, (light, shade) in enumerate([(LIGHT, SHADE), ("#e4e4e4", "#949494")]):
        far = side - 1 - near
        pen.line([(near, far - 1), (near, near), (far - 1, near)], light)
        pen.line([(near + 1, far), (far, far), (far, near + 1)], shade)
    return image


def flat(side, fill, edge):
    image = Image.new("RGBA", (side, side), fill)
    ImageDraw.Draw(image).line([(0, side), (0, 0), (side, 0)], edge)
    return image


def face(button, expression, shift=0):
    bounds = [3 + shift, 3 + shift, FACE - 4 + shift, FACE - 4 + shift]
    ImageDraw.Draw(button).ellipse(bounds, PALETTE["y"], PALETTE["#"])
    return stamp(button, expression, shift=shift)


def digit(lit):
    image = Image.new("RGBA", DIGIT, "#140404")
    for name, corners in SEGMENTS.items():
        ImageDraw.Draw(image).polygon(corners, "#ff3b2a" if name in lit else "#360c0a")
    return image


def strip(cells):
    image = Image.new("RGBA", (cells[0].width * len(cells), cells[0].height))
    for index, cell in enumerate(cells):
        image.paste(cell, (index * cell.width, 0))
    return image


CLEAR = Image.new("RGBA", (TILE, TILE))
FLAG, DIAMOND, QUESTION, WRONG_FLAG = pictures(MARKS)
MINE, BLAST = pictures(MINES)
MOODS = pictures(EXPRESSIONS)

SPRITES = {
    "covered": raised(TILE),
    "pressed": flat(TILE, "#b0b0b0", SHADE),
    "open": flat(TILE, FLOOR, RULE),
    "exploded": stamp(flat(TILE, PALETTE["r"], RULE), BLAST, shift=1),
    "mine": stamp(CLEAR, MINE, shift=1),
    "flag": stamp(CLEAR, FLAG),
    "mine_mark": stamp(CLEAR, DIAMOND),
    "question": stamp(CLEAR, QUESTION),
    "wrong_flag": stamp(CLEAR, WRONG_FLAG),
    **{
        str(n): stamp(CLEAR, numeral, {"#": color})
        for n, (numeral, color) in enumerate(zip(pictures(NUMERALS), NUMBERS), 1)
    },
    "faces": strip(
        [face(raised(FACE), mood) for mood in MOODS]
        + [face(flat(FACE, GREY, SHADE), MOODS[0], shift=1)]
    ),
    "digits": strip([digit(lit) for lit in LIT]),
}
