"""A program on a pseudo-terminal, with an empty data folder."""

import os
import select
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

BONAPARTE = (sys.executable, "-m", "bonaparte_tui", "--lang", "en")


class Running(NamedTuple):
    line: int  # the terminal's file descriptor
    pid: int


@contextmanager
def running(*command: str, size: tuple[int, int] = (80, 24)) -> Iterator[Running]:
    line, far_end = os.openpty()
    termios.tcsetwinsize(far_end, size[::-1])
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"BONAPARTE_HOME": home, "TERM": "xterm-256color"}
        environment |= {"COLUMNS": str(size[0]), "LINES": str(size[1])}
        process = subprocess.Popen(command, stdin=far_end, stdout=far_end, stderr=far_end, env=environment)
        try:
            yield Running(line, process.pid)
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
