"""Cuts Noto Sans down to the shared font, and one for each CJK language."""

import re
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from render import ASSETS

FONTS, LOCALES = ASSETS / "fonts", ASSETS / "locales"
CJK_SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-{weight}.ttc"
# It has the accented Latin, the Greek and the Cyrillic that the other lacks.
ALPHABET_SOURCE = "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf"
# Bevy blends in linear light, which thins dark text on a light ground.
SOURCE_WEIGHTS = {"Regular": "Medium", "Bold": "Bold"}
# Each language's place in the collection, and what its dates and lists are written with.
CJK_LANGUAGES = {
    "ja": (0, "年月日火水木金土、または"),
    "ko": (1, "년월일화수목금토오전후및또는"),
    "zh-CN": (2, "年月日周一二三四五六和或"),
    "zh-TW": (3, "年月日週一二三四五六和或凌晨清上中下午晚"),
}
SIMPLIFIED_CHINESE = CJK_LANGUAGES["zh-CN"][0]
PACKAGE_LICENCE = Path("/usr/share/doc/fonts-noto-cjk/copyright")
PUNCTUATION = "×·–—…“”„‘’•→←↑↓↘↙−≈�\u202f\u2060"
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
RUSSIAN = [*range(0x410, 0x450), *map(ord, "Ёё")]
# The source's lines are 1.45 em tall. These are 1.25 em, with capitals and digits in the middle.
ASCENT, DESCENT = 990, 260


def messages(tag):
    return re.sub(r"(?m)^#.*", "", (LOCALES / f"{tag}.ftl").read_text("utf-8"))


def characters(text):
    return {*LATIN, *(ord(c) for c in PUNCTUATION + text if c >= " ")}


def shared_characters():
    """Those of the languages with no font of their own, and of every language's name."""
    tags = sorted(path.stem for path in LOCALES.glob("*.ftl"))
    names = (re.search("language-name = (.*)", messages(tag))[1] for tag in tags)
    texts = (messages(tag) for tag in tags if tag not in CJK_LANGUAGES)
    return {*RUSSIAN, *characters("".join([*names, *texts]))}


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


def borrow_missing_characters(font):
    """The source lacks U+FFFD, the narrow space of numbers, and the joiner, which gets no width."""
    for table in font["cmap"].tables:
        for missing, stand_in in ("�◆", "\u202f ", "\u2060 "):
            if ord(stand_in) in table.cmap:
                table.cmap.setdefault(ord(missing), table.cmap[ord(stand_in)])


def set_line_height(font):
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = -DESCENT
    os2.usWinDescent = DESCENT
    hhea.lineGap = os2.sTypoLineGap = 0


def rename(font, family, weight):
    """Keeps the subset apart from the others, and from a full copy on the player's system."""
    names = {1: family, 2: weight, 4: f"{family} {weight}"}
    names[3] = names[6] = f"{family.replace(' ', '')}-{weight}"
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    if "CFF " in font:
        font["CFF "].cff.fontNames = [names[6]]


def cjk_source(weight, place):
    source = CJK_SOURCE.format(weight=SOURCE_WEIGHTS[weight])
    return TTFont(source, fontNumber=place, recalcTimestamp=False, recalcBBoxes=False)


def cut(font, codes):
    options = subset.Options(
        layout_features=["kern"],
        hinting=False,
        desubroutinize=True,
        notdef_outline=True,
        name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14],
    )
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    set_line_height(font)
    return font


def save(font, name, weight, path):
    rename(font, f"Minesweeper Sans {name}".strip(), weight)
    path.parent.mkdir(exist_ok=True)
    font.save(path)


def build_interface_font(name, place, codes):
    for weight in SOURCE_WEIGHTS:
        font = cjk_source(weight, place)
        use_western_punctuation(font)
        borrow_missing_characters(font)
        save(cut(font, codes), name, weight, FONTS / name / f"{weight.lower()}.otf")


def licence():
    """The Open Font License, out of Debian's record for the package."""
    text = PACKAGE_LICENCE.read_text("utf-8").split("\n\nLicense: SIL-1.1\n")[1].split("\n\n")[0]
    return "\n".join("" if line == " ." else line[1:] for line in text.splitlines())


def build():
    build_interface_font("", SIMPLIFIED_CHINESE, shared_characters())
    for tag, (place, conventions) in CJK_LANGUAGES.items():
        build_interface_font(tag, place, characters(messages(tag) + conventions))
    sources = [cjk_source("Regular", SIMPLIFIED_CHINESE), TTFont(ALPHABET_SOURCE)]
    notices = "\n".join(font["name"].getDebugName(0) for font in sources)
    (FONTS / "LICENSE.txt").write_text(
        f"These fonts are subsets of Noto Sans CJK and Noto Sans.\n{notices}\n\n{licence()}\n", "utf-8"
    )
