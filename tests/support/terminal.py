"""The installed program in a pseudo-terminal, for what only a real process can show."""

import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager

import pyte
import pytest

PATIENCE_SECONDS = 90
COMMAND = (sys.executable, "-m", "bonaparte_tui")


class Terminal:
    def __init__(self, process, line):
        self.process, self._line = process, line
        self._screen = pyte.Screen(80, 24)
        self._parser = pyte.ByteStream(self._screen)

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def type(self, keys):
        os.write(self._line, keys.encode())

    def _read(self):
        if select.select([self._line], [], [], 0.05)[0]:
            try:
                self._parser.feed(os.read(self._line, 65536))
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
    termios = pytest.importorskip("termios")
    line, far_end = os.openpty()
    termios.tcsetwinsize(far_end, (24, 80))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), far_end)
    how["env"] = (how.get("env") or os.environ) | {"COLUMNS": "80", "LINES": "24"}
    process = subprocess.Popen([*command, *arguments], start_new_session=True, **streams, **how)
    os.close(far_end)
    try:
        yield Terminal(process, line)
    finally:
        process.kill()
        process.wait()
        os.close(line)
