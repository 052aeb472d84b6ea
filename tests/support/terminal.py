"""The installed program in a pseudo-terminal, for what only a real process can show."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pyte
import pytest

fcntl, termios = pytest.importorskip("fcntl"), pytest.importorskip("termios")

ON_BY_DEFAULT = {b"7", b"25"}  # wrapping and the cursor
SIZE_NAMES = ("COLUMNS", "LINES")
PATIENCE_SECONDS = 90
COMMAND = (sys.executable, "-m", "bonaparte_tui")


class Terminal:
    def __init__(self, process, line, modes_before):
        self.process, self._line, self._modes_before = process, line, modes_before
        self.output = b""
        self._screen = pyte.Screen(80, 24)
        self._parser = pyte.ByteStream(self._screen)

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def type(self, keys, encoding="utf-8"):
        os.write(self._line, keys.encode(encoding))

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        self._screen.reset()
        termios.tcsetwinsize(self._line, (rows, columns))

    def hang_up(self):
        """Closes the line, and keeps its number in use."""
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), self._line)

    def paper_at(self, x, y):
        return self._screen.buffer[y][x].bg

    def is_as_it_was_found(self):
        """The line's modes are back, and so is each of the terminal's own that was switched."""
        for _ in range(5):
            self._read()
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.output))
        on = {mode for mode, switch in last.items() if switch == b"h"}
        return termios.tcgetattr(self._line) == self._modes_before and on == ON_BY_DEFAULT & set(last)

    def _read(self):
        if select.select([self._line], [], [], 0.05)[0]:
            try:
                self._parser.feed(data := os.read(self._line, 65536))
                self.output += data
            except OSError:  # the program has closed its end
                time.sleep(0.05)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting at:\n{self.text}"
            self._read()

    def wait_for(self, *texts):
        self.wait_until(lambda: all(text in self.text for text in texts))

    def exit_status(self):
        self.wait_until(lambda: self.process.poll() is not None)
        return self.process.returncode


@contextmanager
def terminal(*arguments, command=COMMAND, **how):
    line, far_end = os.openpty()
    termios.tcsetwinsize(far_end, (24, 80))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), far_end)
    how["env"] = {name: value for name, value in (how.get("env") or os.environ).items() if name not in SIZE_NAMES}
    modes = termios.tcgetattr(line)

    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # tests run in the background inherit an ignored one

    process = subprocess.Popen(
        [*command, *arguments], start_new_session=True, preexec_fn=take_terminal, **streams, **how
    )
    os.close(far_end)
    try:
        yield Terminal(process, line, modes)
    finally:
        process.kill()
        process.wait()
        os.close(line)
