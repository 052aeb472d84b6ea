"""From a cursor key to the last byte of the repaint, on the heaviest boards and in a minimal Textual grid.

Also the processor time that each uses while it waits for a person, which needs Linux.
"""

import os
import select
import statistics
import sys
import time
from pathlib import Path

from pseudo_terminal import BONAPARTE, running, wait_for

PRESSES, TARGET = 30, 2.0
QUIET_SECONDS, IDLE_SECONDS = 0.12, 3
SIZES = ((80, 24), (140, 45))
GAMES = ("halma", "halma-ve-trech", "mezinarodni-dama", "sachy", "go-bang", "mlyn", "mikado", "pexeso", "kanasta")
KEYS = (b"\x1b[C", b"\x1b[D")
GRID = """
from textual.app import App
from textual.widgets import Footer, Static

class Grid(App):
    CSS = "Screen { layout: grid; grid-size: 8 8; } Static { height: 100%; } .cursor { background: orange; }"
    BINDINGS = [("right", "step(1)", "leave"), ("left", "step(-1)")]
    place = 0

    def compose(self):
        self.cells = [Static(str(number)) for number in range(64)]
        yield from (*self.cells, Footer())

    def action_step(self, step):
        self.cells[self.place].remove_class("cursor")
        self.place = (self.place + step) % 64
        self.cells[self.place].add_class("cursor")

Grid().run()
"""


def last_output(line: int) -> float | None:
    moment = None
    while select.select([line], [], [], QUIET_SECONDS if moment else 0.5)[0]:
        os.read(line, 1 << 20)
        moment = time.perf_counter()
    return moment


def processor_seconds(pid: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def measure(command: tuple[str, ...], size: tuple[int, int]) -> tuple[float, float]:
    """The median repaint in milliseconds, and the share of a core used while waiting."""
    with running(*command, size=size) as (line, pid):
        wait_for(line, b"leave")
        while last_output(line):
            pass
        delays = []
        for press in range(PRESSES):
            started = time.perf_counter()
            os.write(line, KEYS[press % 2])
            if finished := last_output(line):
                delays.append(1000 * (finished - started))
        if len(delays) < PRESSES / 2:
            sys.exit(f"the cursor does not move in {command[-3:]}")
        before = processor_seconds(pid)
        time.sleep(IDLE_SECONDS)
        return statistics.median(delays), (processor_seconds(pid) - before) / IDLE_SECONDS


def main() -> int:
    ratios = []
    for size in SIZES:
        grid, idle = measure((sys.executable, "-c", GRID), size)
        print(f"{size[0]}×{size[1]}: grid {grid:.1f} ms, waiting {idle:.2%} of a core")
        for game in sys.argv[1:] or GAMES:
            delay, idle = measure((*BONAPARTE, "play", game, "--seed", "1"), size)
            ratios.append(delay / grid)
            print(f"  {game}: {delay:.1f} ms, {delay / grid:.2f} times; waiting {idle:.2%}")
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
