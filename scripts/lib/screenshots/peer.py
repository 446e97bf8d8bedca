"""Has ms_toollib read a test set of screenshots. Run by scripts/bench, in a folder with its params.onnx.

It is made for a picture of a board and little else, so it is also given each picture cropped to its tiles. It cannot
say that a side is cut, and is not asked to. A flag counts as right if it is read as covered.
"""

import json
import os
import sys
import time
from collections import Counter
from pathlib import Path

import ms_toollib
from PIL import Image

COVERED = {10: ".", 11: "."}  # How ms_toollib writes a covered tile, and a flag.
MARGIN = 0.25  # The tiles' worth of frame that a crop keeps.


def outcome(image: Image.Image, rows: list[str]) -> str:
    pixels = image.convert("RGBA").tobytes("raw", "BGRA")
    try:
        board = ms_toollib.obr_board(pixels, image.height, image.width)
    except KeyboardInterrupt:
        raise
    except BaseException:  # noqa: BLE001 - A panic in Rust is no Exception.
        return "refused"
    read = ["".join(COVERED.get(tile, str(tile)) for tile in row) for row in board]
    if read == [row.replace("F", ".") for row in rows]:
        return "exact"
    return "refused" if len(read) <= 1 else "misread"


def main(folder: Path) -> None:
    # It prints each of its panics.
    os.dup2(os.open(folder / "peer.log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), sys.stderr.fileno())
    tallies: dict[str, Counter[str]] = {}
    slowest = 0.0
    for truth in map(json.loads, (folder / "truth.jsonl").read_text().splitlines()):
        if truth["look"] in ("lost", "no-board"):
            continue
        image, rows = Image.open(folder / truth["file"]), truth["rows"]
        left, top, width, height = truth["first_tile"]
        box = (
            max(0, round(left - MARGIN * width)),
            max(0, round(top - MARGIN * height)),
            min(image.width, round(left + (len(rows[0]) + MARGIN) * width)),
            min(image.height, round(top + (len(rows) + MARGIN) * height)),
        )
        for given, picture in ("as it is", image), ("cropped", image.crop(box)):
            since = time.process_time()
            result = outcome(picture, rows)
            slowest = max(slowest, time.process_time() - since)
            for group in "all", truth["look"]:
                tallies.setdefault(f"{given}: {group}", Counter())[result] += 1
    print(f"\n{'ms_toollib':<26}pictures   exact refused misread")
    for group, tally in sorted(tallies.items()):
        print(f"{group:<26}{tally.total():>8}{tally['exact']:>8}{tally['refused']:>8}{tally['misread']:>8}")
    print(f"The slowest took {slowest * 1000:.0f} ms.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
