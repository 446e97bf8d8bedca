"""Times other solvers on the work of the solver benchmark, in CPU time. Run by scripts/bench."""

import resource
import subprocess
import sys
import time
from pathlib import Path

import ms_toollib

WIDTH, HEIGHT, MINES = 30, 16, 99
COVERED = 10  # How ms_toollib writes a covered tile.


def report(peer, work, seconds, times):
    print(f"{peer:<14}{work:<36}{seconds * 1000 / times:>10.3f} ms", flush=True)


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def tatham(name, board, count):
    since = children_seconds()
    command = ["sgt-mines", "--generate", str(count), board]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    report("Tatham's", f"no-guess {name}", children_seconds() - since, count)


def toollib_boards(name, height, mines, count):
    since = time.process_time()
    for _ in range(count):
        _, solvable = ms_toollib.laymine_solvable(height, WIDTH, mines, height // 2, WIDTH // 2)
        assert solvable, "ms_toollib gave up"
    report("ms_toollib", f"no-guess {name}", time.process_time() - since, count)


def toollib_probabilities(lines):
    tiles = [[COVERED if tile == "." else int(tile) for tile in line] for line in lines]
    boards = [[each[at : at + WIDTH] for at in range(0, len(each), WIDTH)] for each in tiles]
    since = time.process_time()
    for board in boards:
        ms_toollib.cal_probability_onboard(board, MINES)
    report("ms_toollib", "probabilities, mid-game Expert", time.process_time() - since, len(boards))


tatham("Expert", "30x16n99", 1000)
tatham("Evil", "30x20n130", 300)
tatham("30x16, 170 mines", "30x16n170", 100)
toollib_boards("Expert", HEIGHT, MINES, 200)
toollib_boards("Evil", 20, 130, 50)
toollib_probabilities(Path(sys.argv[1]).read_text().split())
