"""Makes the test set of the screenshot reader. Run by scripts/bench.

Usage: make.py FOLDER PROGRAM SEED [LOOK]...

FOLDER/windows keeps the pictures of real windows, which are slow to take. FOLDER/SEED gets the set, with a line of
truth for each picture in truth.jsonl.
"""

import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import windows
from boards import BEGINNER, DENSE, EXPERT, INTERMEDIATE, PACKED, Level, Shot
from drawn import MANNERS, drawn
from invented import FACES, invented
from PIL import Image
from scenes import SCENES
from variants import Variant, variants

Taker = Callable[[Random], Shot]
THEMES = ["classic", "contrast", "dark", "light", "meadow", "night-sea"]


def real_windows(program: str) -> Iterator[tuple[str, list[Taker]]]:
    for theme in THEMES:
        levels = [BEGINNER, INTERMEDIATE, EXPERT, DENSE]
        yield f"ours-{theme}", [partial(windows.ours, program, theme, level) for level in levels]
    sizes = [(BEGINNER, 48), (INTERMEDIATE, 20), (EXPERT, 20), (DENSE, 32)]
    yield "sgt-mines", [partial(windows.tatham, level, tile) for level, tile in sizes]
    themes = ["bgcolors", "default", "classic"]
    levels = [INTERMEDIATE, Level(8, 8, 10)]
    yield "gnome-mines", [partial(windows.gnome, theme, level) for theme in themes for level in levels]
    games = [("default", BEGINNER), ("default", INTERMEDIATE), ("default", EXPERT)]
    games += [("classic", INTERMEDIATE)]
    yield "kmines", [partial(windows.kmines, theme, level) for theme, level in games]
    # This theme has pictures in place of digits.
    yield "kmines-green", [partial(windows.kmines, "green", INTERMEDIATE)]
    levels = [Level(12, 9, 14), INTERMEDIATE, Level(16, 16, 46), Level(30, 16, 75)]
    yield "xdemineur", [partial(windows.xdemineur, level) for level in levels]
    # No threshold or shape of the reader is to be chosen by these pictures.
    yield "ace-minesweeper", [windows.ace] * 3


def kept(file: Path, take: Taker) -> Shot:
    facts = file.with_suffix(".json")
    if not facts.exists():
        print(f"Taking {file.name}.", file=sys.stderr)
        fields = vars(take(Random(file.name)))
        fields.pop("image").save(file)
        facts.write_text(json.dumps(fields))
    return Shot(Image.open(file).convert("RGB"), **json.loads(facts.read_text()))


def save(folder: Path, look: str, index: int, variant: Variant, random: Random) -> str:
    """Writes a picture, and gives its line of truth."""
    name, shot = f"{look}-{index}-{variant.name}.{variant.extension}", variant.shot
    shot.image.save(folder / name, quality=random.randint(60, 92), compress_level=1, method=0)
    area = [shot.left, shot.top, shot.tile_width, shot.tile_height]
    sides = {"cut": variant.cut, "flush": variant.flush}
    return json.dumps(
        {"file": name, "look": look, "variant": variant.name, "rows": shot.rows, "first_tile": area} | sides
    )


def pictures(cache: Path, program: str, seed: str, wanted: list[str]) -> Iterator[tuple[str, int, Variant]]:
    def is_wanted(look: str) -> bool:
        return not wanted or look.startswith(tuple(wanted))

    for look, takers in real_windows(program):
        for index, take in enumerate(takers if is_wanted(look) else []):
            shot = kept(cache / f"{look}-{index}.png", take)
            yield from ((look, index, it) for it in variants(shot, index == 0, Random(f"{seed} {look} {index}")))
    for look in filter(is_wanted, MANNERS):
        sizes = (
            [Level(10, 8, 10), Level(18, 14, 40), Level(24, 20, 99)]
            if look == "google"
            else [BEGINNER, INTERMEDIATE, EXPERT]
        )
        for index, level in enumerate([*sizes, DENSE]):
            random = Random(f"{seed} {look} {index}")
            yield from ((look, index, it) for it in variants(drawn(MANNERS[look], level, random), index == 0, random))
    for index in range(len(FACES) if is_wanted("invented") else 0):
        random = Random(f"{seed} invented {index}")
        shot = drawn(invented(index, random), random.choice([BEGINNER, INTERMEDIATE, DENSE, PACKED]), random)
        yield from (("invented", index, it) for it in variants(shot, False, random))
    random = Random(seed)
    for index, look in enumerate(["xp", "seven", "online"] * 2 if is_wanted("lost") else []):
        yield (
            "lost",
            index,
            Variant(look, drawn(MANNERS[look], INTERMEDIATE, random, is_lost=True), ["png", "jpg"][index % 2]),
        )
    for index, scene in enumerate(SCENES * 2 if is_wanted("no-board") else []):
        shot = Shot(scene((1280, 800), random), [], 0, 0, 0, 0)
        yield "no-board", index, Variant(scene.__name__, shot, ["png", "jpg"][index // len(SCENES)])


def main(root: str, program: str, seed: str, *wanted: str) -> None:
    cache, folder = Path(root, "windows"), Path(root, seed)
    for made in cache, folder:
        made.mkdir(parents=True, exist_ok=True)
    lines = [
        save(folder, look, index, variant, Random(f"{seed} {look} {index} {variant.name}"))
        for look, index, variant in pictures(cache, program, seed, list(wanted))
    ]
    (folder / "truth.jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
