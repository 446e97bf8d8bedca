"""Cuts Noto Sans CJK SC down to the characters that the game can show."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from render import ASSETS

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-{weight}.ttc"
# Bevy blends in linear light, which thins dark text on a light ground.
SOURCE_WEIGHTS = {"Regular": "Medium", "Bold": "Bold"}
SIMPLIFIED_CHINESE = 2  # Its place in the collection.
PACKAGE_LICENCE = Path("/usr/share/doc/fonts-noto-cjk/copyright")
PUNCTUATION = "×·–—…“”‘’•→←↑↓−≈�，。、：；？！（）"
# The source's lines are 1.45 em tall. These are 1.25 em, with capitals and digits in the middle.
ASCENT, DESCENT = 990, 260


def characters():
    latin = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
    messages = "".join(path.read_text("utf-8") for path in (ASSETS / "locales").glob("*.ftl"))
    return {*latin, *(ord(c) for c in PUNCTUATION + messages if c >= " ")}


def use_western_punctuation(font):
    """Takes the narrow quotes and dots, as the full-width ones leave holes in English."""
    features = font["GSUB"].table.FeatureList.FeatureRecord
    lookups = font["GSUB"].table.LookupList.Lookup
    narrow = {}
    variants = [record.Feature for record in features if record.FeatureTag in ("locl", "pwid")]
    for index in sorted({index for feature in variants for index in feature.LookupListIndex}):
        for table in lookups[index].SubTable:
            narrow.update(getattr(getattr(table, "ExtSubTable", table), "mapping", {}))
    for table in font["cmap"].tables:
        for code in map(ord, "“”‘’·•…"):
            if code in table.cmap:
                table.cmap[code] = narrow.get(table.cmap[code], table.cmap[code])


def add_replacement_character(font):
    """The source has no U+FFFD, which stands for unprintable text: it borrows a diamond."""
    for table in font["cmap"].tables:
        if ord("◆") in table.cmap:
            table.cmap.setdefault(ord("�"), table.cmap[ord("◆")])


def set_line_height(font):
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = -DESCENT
    os2.usWinDescent = DESCENT
    hhea.lineGap = os2.sTypoLineGap = 0


def rename(font, weight):
    """Keeps the subset apart from a full copy of the font on the player's system."""
    names = {1: "Minesweeper Sans", 2: weight, 4: f"Minesweeper Sans {weight}"}
    names[3] = names[6] = f"MinesweeperSans-{weight}"
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font["CFF "].cff.fontNames = [names[6]]


def cut(weight):
    font = TTFont(
        SOURCE.format(weight=SOURCE_WEIGHTS[weight]),
        fontNumber=SIMPLIFIED_CHINESE,
        recalcTimestamp=False,
        recalcBBoxes=False,
    )
    use_western_punctuation(font)
    add_replacement_character(font)
    options = subset.Options(
        layout_features=["kern"],
        hinting=False,
        desubroutinize=True,
        notdef_outline=True,
        name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14],
    )
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters())
    subsetter.subset(font)
    set_line_height(font)
    rename(font, weight)
    font.save(ASSETS / "fonts" / f"{weight.lower()}.otf")
    return font["name"].getDebugName(0)


def licence():
    """The Open Font License, out of Debian's record for the package."""
    text = PACKAGE_LICENCE.read_text("utf-8").split("\n\nLicense: SIL-1.1\n")[1].split("\n\n")[0]
    return "\n".join("" if line == " ." else line[1:] for line in text.splitlines())


def build():
    cut("Bold")
    notice = cut("Regular")
    (ASSETS / "fonts" / "LICENSE.txt").write_text(
        f"regular.otf and bold.otf are subsets of Noto Sans CJK SC.\n{notice}\n\n{licence()}\n",
        "utf-8",
    )
