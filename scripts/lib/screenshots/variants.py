"""What happens to a screenshot on its way to us."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from boards import Shot
from PIL import Image
from scenes import desktop, text

FILTERS = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS, Image.Resampling.BOX]
SIDES = ["top", "right", "bottom", "left"]


@dataclass
class Variant:
    name: str
    shot: Shot
    extension: str = "png"
    cut: list[str] = field(default_factory=list)  # The sides where the board goes on.
    flush: list[str] = field(default_factory=list)  # The sides where the picture ends just as the board does.


def scaled(shot: Shot, tile: float, random: Random) -> Shot:
    width, height = (round(side * tile / shot.tile_width) for side in shot.image.size)
    across, down = width / shot.image.width, height / shot.image.height
    image = shot.image.resize((width, height), random.choice(FILTERS))
    return Shot(
        image, shot.rows, shot.left * across, shot.top * down, shot.tile_width * across, shot.tile_height * down
    )


def cropped(shot: Shot, lost: dict[str, int], part: float) -> Shot:
    """Drops so many lines of tiles from the named sides, but for a `part` of the innermost one."""
    rows = shot.rows[lost.get("top", 0) : len(shot.rows) - lost.get("bottom", 0)]
    rows = [row[lost.get("left", 0) : len(row) - lost.get("right", 0)] for row in rows]
    left, top = shot.left + lost.get("left", 0) * shot.tile_width, shot.top + lost.get("top", 0) * shot.tile_height
    box = (
        round(left - part * shot.tile_width) if "left" in lost else 0,
        round(top - part * shot.tile_height) if "top" in lost else 0,
        round(left + (len(rows[0]) + part) * shot.tile_width) if "right" in lost else shot.image.width,
        round(top + (len(rows) + part) * shot.tile_height) if "bottom" in lost else shot.image.height,
    )
    return replace(shot, image=shot.image.crop(box), rows=rows, left=left - box[0], top=top - box[1])


def hidden(shot: Shot, side: str, lines: int, part: float, random: Random) -> Shot:
    """Lays a page of text over what `cropped` would drop."""
    seen = cropped(shot, {side: lines}, part)
    x = shot.image.width - seen.image.width if side == "left" else 0
    y = shot.image.height - seen.image.height if side == "top" else 0
    image = text(shot.image.size, random)
    image.paste(seen.image, (x, y))
    return replace(seen, image=image, left=seen.left + x, top=seen.top + y)


def on_desktop(shot: Shot, size: tuple[int, int], random: Random) -> Shot:
    largest = shot.tile_width * min(size[0] / shot.image.width, size[1] / shot.image.height) * 0.95
    shot = scaled(shot, random.uniform(16, min(largest, size[1] / 27)), random)
    image = desktop(size, random)
    x, y = random.randint(0, size[0] - shot.image.width), random.randint(0, size[1] - shot.image.height)
    image.paste(shot.image, (x, y))
    return replace(shot, image=image, left=shot.left + x, top=shot.top + y)


def variants(shot: Shot, is_first: bool, random: Random) -> Iterator[Variant]:
    yield Variant("original", shot)
    yield Variant("small", scaled(shot, random.uniform(12, 18), random))
    yield Variant("jpeg", scaled(shot, random.uniform(14, 48), random), "jpg")
    yield Variant("webp", scaled(shot, random.uniform(14, 48), random), "webp")
    largest = min(120, 3000 * shot.tile_width / shot.image.width)
    yield Variant("large", scaled(shot, random.uniform(48, largest), random), "jpg")
    yield Variant("desktop", on_desktop(shot, (1920, 1080), random), random.choice(["png", "jpg"]))
    if is_first:
        yield Variant("4k", on_desktop(shot, (3840, 2160), random), "jpg")
    resized = scaled(shot, random.uniform(16, 40), random)
    yield Variant("cropped", cropped(resized, dict.fromkeys(SIDES, 0), 0), flush=SIDES)
    lost = {side: random.randint(1, len(shot.rows) // 4) for side in random.sample(SIDES, random.randint(1, 2))}
    part = random.choice([0, random.uniform(0.1, 0.8), random.uniform(0.1, 0.8)])
    yield Variant("cut", cropped(resized, lost, part), random.choice(["png", "jpg"]), cut=list(lost))
    side = random.choice(SIDES)
    yield Variant("hidden", hidden(resized, side, random.randint(1, 2), random.uniform(0, 0.7), random), cut=[side])
