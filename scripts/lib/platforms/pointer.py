"""A mouse for a headless compositor, which has none: a client of wlr-virtual-pointer."""

import socket
import struct
import time

DISPLAY, REGISTRY, CALLBACK, MANAGER, POINTER = range(1, 6)
INTERFACE = b"zwlr_virtual_pointer_manager_v1\0"
BUTTONS = {"left": 0x110, "right": 0x111}


def words(*numbers):
    return struct.pack(f"={len(numbers)}I", *numbers)


class Pointer:
    def __init__(self, path, screen):
        self.screen = screen
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(str(path))
        self.send(DISPLAY, 1, words(REGISTRY))  # get_registry
        self.send(DISPLAY, 0, words(CALLBACK))  # sync
        name = next(body[:4] for body in self.globals() if INTERFACE in body)
        # The interface's name is 32 bytes long, and so needs no padding.
        self.send(REGISTRY, 0, name + words(len(INTERFACE)) + INTERFACE + words(1, MANAGER))  # bind
        self.send(MANAGER, 0, words(0, POINTER))  # create_virtual_pointer

    def send(self, target, request, body=b""):
        self.socket.sendall(words(target, (8 + len(body)) << 16 | request) + body)

    def globals(self):
        with self.socket.makefile("rb") as events:
            while True:
                sender, size_and_event = struct.unpack("=2I", events.read(8))
                if sender == CALLBACK:
                    return
                yield events.read((size_and_event >> 16) - 8)

    def click(self, x, y, button):
        now = int(time.monotonic() * 1000) % 2**32
        self.send(POINTER, 1, words(now, x, y, *self.screen))  # motion_absolute
        self.send(POINTER, 4)  # frame
        for is_down in (1, 0):
            self.send(POINTER, 2, words(now, BUTTONS[button], is_down))  # button
            self.send(POINTER, 4)
