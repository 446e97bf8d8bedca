"""SVG shapes that the smooth themes share. A tile is 192 units across."""

from math import cos, radians, sin

SIDE = 192
MIDDLE = SIDE // 2


def polar(degrees, radius):
    angle = radians(degrees)
    return f"{MIDDLE + radius * sin(angle):.1f} {MIDDLE - radius * cos(angle):.1f}"


def plate(inset, radius, fill, top=0, bottom=0):
    """A rounded square, which `top` and `bottom` shorten."""
    width = SIDE - 2 * inset
    return (
        f'<rect x="{inset}" y="{inset + top}" width="{width}" height="{width - top - bottom}"'
        f' rx="{radius}" fill="{fill}"/>'
    )


def disc(x, y, radius, fill):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def stroke(d, color, width, cap="round"):
    return (
        f'<path d="{d}" fill="none" stroke="{color}" stroke-width="{width}"'
        f' stroke-linecap="{cap}" stroke-linejoin="round"/>'
    )


def shape(d, fill, rounding=0):
    """A filled outline, grown by `rounding` with round corners."""
    return f'<path d="{d}" fill="{fill}"/>' + (stroke(d, fill, 2 * rounding) if rounding else "")


def spokes(count, radius, turn=0):
    """Path data for lines that leave the middle."""
    ends = (polar(turn + 360 * i / count, radius) for i in range(count))
    return "".join(f"M{MIDDLE} {MIDDLE}L{end}" for end in ends)


def star(points, *radii):
    """Path data for an outline whose corners take `radii` in turn."""
    corners = (polar(180 * i / points, radii[i % len(radii)]) for i in range(2 * points))
    return "M" + "L".join(corners) + "Z"


def cross(reach):
    return spokes(4, reach, turn=45)


def placed(body, scale=1, x=0, y=0, opacity=1):
    """Scales about the middle, then moves."""
    shift = MIDDLE * (1 - scale)
    move = f"translate({shift + x} {shift + y}) scale({scale})"
    return f'<g transform="{move}" opacity="{opacity}">{body}</g>'


def gradient(name, top, bottom):
    stops = f'<stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


def letter(character, color, size, weight):
    """A character of the Inter typeface, centred by its capital height."""
    return (
        f'<text x="{MIDDLE}" y="{MIDDLE + size * 0.364:.1f}" text-anchor="middle" fill="{color}"'
        f' font-family="Inter" font-size="{size}" font-weight="{weight}">{character}</text>'
    )
