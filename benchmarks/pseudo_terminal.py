"""A program on an 80×24 pseudo-terminal, with an empty data folder."""

import os
import select
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterator
from contextlib import contextmanager

BONAPARTE = (sys.executable, "-m", "bonaparte_tui", "--lang", "en")


@contextmanager
def running(*command: str) -> Iterator[int]:
    """Yields the terminal's file descriptor."""
    line, far_end = os.openpty()
    termios.tcsetwinsize(far_end, (24, 80))
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"BONAPARTE_HOME": home, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
        process = subprocess.Popen(command, stdin=far_end, stdout=far_end, stderr=far_end, env=environment)
        try:
            yield line
        finally:
            process.kill()
            process.wait()
            os.close(line)
            os.close(far_end)


def wait_for(line: int, *signs: bytes) -> None:
    output = b""
    while not all(sign in output for sign in signs):
        if not select.select([line], [], [], 30)[0]:
            sys.exit(f"the screen never showed {signs}")
        output += os.read(line, 65536)
