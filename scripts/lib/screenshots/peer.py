"""Has ms_toollib read a test set of screenshots. Run by scripts/bench, in a folder with its params.onnx.

It is made for a picture of a board and little else, so it is also given each picture cropped to its tiles. It cannot
say that a side is cut, and is not asked to. A flag counts as right if it is read as covered.
"""

import json
import os
import sys
from collections import Counter
from pathlib import Path

import ms_toollib
from PIL import Image

COVERED = {10: ".", 11: "."}  # How ms_toollib writes a covered tile, and a flag.
OUTCOMES = {40: "exact", 41: "refused", 42: "misread"}  # By exit code.
MARGIN = 0.25  # The tiles' worth of frame that a crop keeps.


def read(image: Image.Image, rows: list[str]) -> str:
    board = ms_toollib.obr_board(image.convert("RGBA").tobytes("raw", "BGRA"), image.height, image.width)
    seen = ["".join(COVERED.get(tile, str(tile)) for tile in row) for row in board]
    if seen == [row.replace("F", ".") for row in rows]:
        return "exact"
    return "refused" if len(seen) <= 1 else "misread"


def outcome(image: Image.Image, rows: list[str]) -> str:
    """A panic of the peer ends its process, so each picture gets one of its own. That counts as a refusal."""
    if child := os.fork():
        return OUTCOMES.get(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), "refused")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    result = "refused"
    try:
        result = read(image, rows)
    finally:
        os._exit(next(code for code, name in OUTCOMES.items() if name == result))


def main(folder: Path) -> None:
    tallies: dict[str, Counter[str]] = {}
    for truth in map(json.loads, (folder / "truth.jsonl").read_text().splitlines()):
        if truth["look"] in ("lost", "no-board"):
            continue
        image, rows = Image.open(folder / truth["file"]).convert("RGB"), truth["rows"]
        left, top, width, height = truth["first_tile"]
        box = (
            max(0, round(left - MARGIN * width)),
            max(0, round(top - MARGIN * height)),
            min(image.width, round(left + (len(rows[0]) + MARGIN) * width)),
            min(image.height, round(top + (len(rows) + MARGIN) * height)),
        )
        for given, picture in ("as it is", image), ("cropped", image.crop(box)):
            result = outcome(picture, rows)
            for group in "all", truth["look"]:
                tallies.setdefault(f"{given}: {group}", Counter())[result] += 1
    print(f"\n{'ms_toollib':<26}pictures   exact refused misread")
    for group, tally in sorted(tallies.items()):
        print(f"{group:<26}{tally.total():>8}{tally['exact']:>8}{tally['refused']:>8}{tally['misread']:>8}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
