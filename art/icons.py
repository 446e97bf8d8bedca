"""The interface icons, as round strokes on a 24-unit grid, and the application's icon."""

from math import cos, radians, sin

from PIL import Image

from render import ART, ASSETS, save_svg, svg


def line(d):
    return f'<path d="{d}"/>'


def solid(d):
    return f'<path d="{d}" fill="#fff"/>'


def ring(x, y, r):
    return f'<circle cx="{x}" cy="{y}" r="{r}"/>'


def dot(x, y, r=1.25):
    return f'<circle cx="{x}" cy="{y}" r="{r}" fill="#fff" stroke="none"/>'


def box(x, y, width, height, radius=2.5):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>'


def mirrored(body):
    return f'<g transform="matrix(-1 0 0 1 24 0)">{body}</g>'


def around(points, y=12):
    """A closed outline through (degrees from the top, radius) pairs."""
    corners = (f"{12 + r * sin(radians(a)):.2f} {y - r * cos(radians(a)):.2f}" for a, r in points)
    return line("M" + "L".join(corners) + "Z")


TOOTH = [(-19, 7), (-11, 9.6), (11, 9.6), (19, 7)]
LENS = ring(10.5, 10.5, 7) + line("M16 16l5 5M7.5 10.5h6")
TURN = line("M19.4 15A8 8 0 1 1 17.9 6.6L20 9M20 4v5h-5")
STEP = solid("M6 6l9 6-9 6z") + line("M19 5.5v13")

ICONS = {
    "back": line("M15 5l-7 7 7 7"),
    "forward": line("M9 5l7 7-7 7"),
    "up": line("M5 15l7-7 7 7"),
    "down": line("M5 9l7 7 7-7"),
    "close": line("M6 6l12 12M18 6L6 18"),
    "check": line("M4.5 12.5l5 5 10-11"),
    "plus": line("M12 5v14M5 12h14"),
    "minus": line("M5 12h14"),
    "play": solid("M7.5 5l12 7-12 7z"),
    "pause": solid("M7 5.5h2v13H7zM15 5.5h2v13h-2z"),
    "restart": TURN,
    "retry": line("M4 11.5V10a4 4 0 0 1 4-4h12M17 3l3 3-3 3M20 12.5V14a4 4 0 0 1-4 4H4M7 15l-3 3 3 3"),
    "home": line("M4 10.5L12 3.5l8 7V20h-5.5v-6h-5v6H4z"),
    "settings": around((a + 60 * i, r) for i in range(6) for a, r in TOOTH) + ring(12, 12, 2.8),
    "help": ring(12, 12, 9.5) + line("M9.3 9.5a2.7 2.6 0 1 1 4.2 2.2c-.9.6-1.5 1-1.5 1.8") + dot(12, 17),
    "learn": line("M12 4.5L2 9.5l10 5 10-5zM6 11.8v4.7c3.3 3 8.7 3 12 0v-4.7M22 9.5v5.5"),
    "quit": line("M12 3v9M7 6.2a8.2 8.2 0 1 0 10 0"),
    "hint": line("M9 17c0-3-3.5-3.7-3.5-7.8a6.5 6.5 0 0 1 13 0c0 4.1-3.5 4.8-3.5 7.8zM10 21h4"),
    "odds": ring(7, 7, 2.8) + ring(17, 17, 2.8) + line("M18.5 5l-13 14"),
    "flag": line("M7 3v18M4 21h6") + solid("M7 4l12 4.5L7 13z"),
    "dig": '<g transform="rotate(45 12 12)">'
    + line("M9 .5h6M12 .5V13")
    + solid("M8 14h8v3.5c0 2.5-2 4.2-4 5.3-2-1.1-4-2.8-4-5.3z")
    + "</g>",
    "clock": ring(12, 13.5, 8) + line("M12 9.5v4l2.5 2M9.5 2h5"),
    "mine": line("M12 2.5V6M12 18v3.5M2.5 12H6M18 12h3.5M5.5 5.5l2 2M16.5 16.5l2 2M18.5 5.5l-2 2M7.5 16.5l-2 2")
    + '<path d="M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M8.3 10a1.7 1.7 0 1 1 3.4 0 1.7 1.7 0 1 1-3.4 0" fill="#fff" stroke="none"/>',
    "records": line("M7 3.5h10V10a5 5 0 0 1-10 0zM7 5.5H3c0 3.5 1.5 5.5 4 5.8M17 5.5h4c0 3.5-1.5 5.5-4 5.8M12 15v5M8 20.5h8"),
    "calendar": box(3.5, 5, 17, 16) + line("M3.5 10h17M8 3v3.5M16 3v3.5") + dot(15.5, 16, 1.6),
    "list": line("M9.5 6H21M9.5 12H21M9.5 18H21") + dot(4.5, 6, 1.6) + dot(4.5, 12, 1.6) + dot(4.5, 18, 1.6),
    "sliders": line("M3 7h9.5M18 7h3M3 17h3M11.5 17H21") + ring(15.3, 7, 2.7) + ring(8.7, 17, 2.7),
    "share": ring(6, 12, 2.7) + ring(17.5, 5.5, 2.7) + ring(17.5, 18.5, 2.7) + line("M8.5 10.6l6.5-3.7M8.5 13.4l6.5 3.7"),
    "link": '<g transform="rotate(-45 12 12)">'
    + line("M9.5 7.5H6a4.5 4.5 0 0 0 0 9h3.5M14.5 7.5H18a4.5 4.5 0 0 1 0 9h-3.5M8 12h8")
    + "</g>",
    "paste": line("M8.5 5H7a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2h-1.5M9 12h6M9 16h4") + box(8.5, 3, 7, 4, 1.2),
    "open": line("M3 7a2 2 0 0 1 2-2h4l2.5 3H19a2 2 0 0 1 2 2v7.5a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z"),
    "download": line("M12 3.5V15M7.5 10.5L12 15l4.5-4.5M4 16v2.5a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V16"),
    "edit": line("M4 20l1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5"),
    "undo": line("M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.3 5.3 0 0 1 0 10.6H10"),
    "replay": box(2.5, 4.5, 19, 15, 3.5) + solid("M10.3 9.5l4.4 2.5-4.4 2.5z"),
    "step-back": mirrored(STEP),
    "step-forward": STEP,
    "zoom-in": LENS + line("M10.5 7.5v6"),
    "zoom-out": LENS,
    "fit": line("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
    "star": around(((36 * i, 4.7 if i % 2 else 9.6) for i in range(10)), y=12.8),
    "warning": line("M12 3.5l9.5 16.5h-19zM12 10v3.5") + dot(12, 16.8),
    "squares": box(3.5, 3.5, 17, 17, 2) + line("M12 3.5v17M3.5 12h17"),
    "hexagons": line("M12 3.6L7.2 .9 2.4 3.6v5.6L7.2 12 12 9.2l4.8 2.8 4.8-2.8V3.6L16.8.9zM12 3.6v5.6"
                     "M7.2 12v5.5l4.8 2.8 4.8-2.8V12").replace("<path", '<path transform="matrix(.94 0 0 .94 .7 2)"'),
    "knight": line("M6 21h13c0-9-1.5-15.5-8-16.5L9.5 2.5 8.5 5.5 3.5 12l2.5 2.5 3-2 2.5-.5C11 16 6 16.5 6 21z") + dot(9.8, 8.8, 1),
    "cross": line("M9 2.5h6V9h6.5v6H15v6.5H9V15H2.5V9H9z") + dot(12, 12),
    "wrap": line("M7 7.5V6a2 2 0 0 1 2-2h6a2 2 0 0 1 2 2v1.5M7 16.5V18a2 2 0 0 0 2 2h6a2 2 0 0 0 2-2v-1.5"
                 "M1.5 12H9M7 9.8L9.3 12 7 14.2M14.5 12H22M20 9.8l2.3 2.2-2.3 2.2"),
    "scribble": line("M3 15c3-8 6-11 7-8s-3 11 0 11 5-9 8-9c2 0 0 6 3 5"),
    "eraser": line("M9 20l-5.5-5.5L14 4l7 7-9 9zM9 20h12M8.5 9.5l7 7"),
    "puzzle": line("M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4.5a2.7 2.7 0 1 1 0 4V21h-4.5a2.4 2.4 0 1 0-4 0H4z"),
    "versus": line("M4 4l16 16M20 4L4 20M13.5 18.5l5-5M10.5 18.5l-5-5") + solid("M3 3h5L3 8zM21 3h-5l5 5z"),
    "bolt": line("M13.5 2.5L5 13.5h6l-.5 8 8.5-11h-6z"),
    "disc": dot(12, 12, 9.5),
    "diamond": solid("M12 1.5L22.5 12 12 22.5 1.5 12z"),
    "picture": box(3, 4.5, 18, 15) + line("M3.5 17l5-5 4 4 2.5-2.5 5.5 5") + dot(15.5, 9, 1.6),
    "fill": line("M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4") + solid("M9 9h6v6H9z"),
    "target": ring(12, 12, 7.5) + dot(12, 12, 2.2) + line("M12 2v4M12 18v4M2 12h4M18 12h4"),
}  # fmt: skip

PEN = 'fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'


def build():
    for name, body in ICONS.items():
        save_svg(svg(f"<g {PEN}>{body}</g>", 24), ASSETS / "icons" / f"{name}.png", 96, colors=16)

    icon = (ART / "icon.svg").read_text("utf-8")
    save_svg(icon, ASSETS / "icons" / "app.png", 128)
    # Phones cut their own shape out of a maskable icon, so its plate runs to the edges.
    maskable = icon.replace('id="plate" rx="112"', 'id="plate"')
    for pixels in (192, 512):
        save_svg(maskable, ART / "app" / f"icon-{pixels}.png", pixels)
    # Windows takes the program's icon from this, in whichever size it needs.
    sides = [(side, side) for side in (16, 24, 32, 48, 64, 128)]
    Image.open(ASSETS / "icons" / "app.png").convert("RGBA").save(ART / "app" / "icon.ico", sizes=sides)
