"""Reads and works the window through AT-SPI, as a screen reader does. Usage: reader.py PROGRAM"""

import sys

import pyatspi
from game import click_under_x11, expect, game, output, until
from gi.repository import GLib


def take_events():
    while GLib.MainContext.default().iteration(False):
        pass


def descendants(parent):
    for child in parent:
        if child is not None:
            yield child
            yield from descendants(child)


def nodes():
    """All that is in the window, in reading order."""
    take_events()
    desktop = pyatspi.Registry.getDesktop(0)
    desktop.clearCache()
    return [node for program in desktop for window in program for node in descendants(window)]


def find(role, name):
    def look():
        try:
            return [node for node in nodes() if (node.getRole(), node.name) == (role, name)]
        except GLib.Error:
            # The page changed while it was being read.
            return None

    return until(f"{name} among what a screen reader finds", look)[0]


def press(name, role=pyatspi.ROLE_PUSH_BUTTON):
    find(role, name).queryAction().doAction(0)


def check_page(play, page, button):
    """Everything has a name, and each control has bounds where it is drawn."""
    drawn = play.until_page(page)["controls"].values()
    find(pyatspi.ROLE_PUSH_BUTTON, button)
    found = nodes()
    nameless = [node.getRoleName() for node in found if not node.name]
    expect(not nameless, f"a name on each of {nameless} on {page}")
    placed = [node for node in found if "Component" in node.get_interfaces()]
    boxes = [node.queryComponent().getExtents(pyatspi.WINDOW_COORDS) for node in placed]
    for place in drawn:
        width, height = place["width"], place["height"]
        wanted = (place["x"] - width / 2, place["y"] - height / 2, width, height)
        is_there = any(all(abs(a - b) <= 1 for a, b in zip(box, wanted)) for box in boxes)
        expect(is_there, f"a control with the bounds {wanted} on {page}")
    return [node.name for node in found]


def check_menu_and_form(play):
    names = check_page(play, "menu", "Custom")
    order = ["Play", "Learn", "Rules: Ordinary", "Beginner", "Expert", "Records", "Settings"]
    expect([name for name in names if name in order] == order, f"the order {order} in {names}")
    press("Custom")
    check_page(play, "custom", "Less: Width")
    slider = find(pyatspi.ROLE_SLIDER, "Width").queryValue()
    expect((slider.minimumValue, slider.maximumValue) == (2, 1000), "a slider from 2 to 1000")
    slider.currentValue = 45
    play.until("the width to be set", lambda shown: "45" in shown["text"])
    press("More: Width")
    until("the slider to follow", lambda: slider.currentValue == 46)
    expect(find(pyatspi.ROLE_ENTRY, "Width").queryText().getText(0, -1) == "46", "46 in the field")
    check_page(play, "custom", "Less: Width")


def check_game(play):
    names = check_page(play, "playing", "Pause")
    order = ["Menu", "Mines left: 3", "New game", "Time (s): 0", "Pause", "Hint", "Odds"]
    expect(names[: len(order)] == order, f"the order {order} in {names}")

    heard = []
    pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
    play.click_tile(0, 0)
    for losses in (1, 2):
        play.click_tile(3, 0)
        words = "You hit a mine. The game is over."
        until(f"loss {losses} to be announced", lambda: take_events() or heard[-losses:] == [words] * losses)
        check_page(play, "result", "Undo")
        press("Undo")


def main(program):
    output(
        *("dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"),
        *("org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"),
        *("string:ScreenReaderEnabled", "variant:boolean:true"),
    )
    with game(program, click_under_x11, board=False) as play:
        check_menu_and_form(play)
    with game(program, click_under_x11) as play:
        check_game(play)


main(*sys.argv[1:])
