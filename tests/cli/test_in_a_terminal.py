"""The program in a pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys

import pytest

from bonaparte_tui.storage.store import Store
from tests.support.terminal import COMMAND, terminal

HOT_SEAT = ("play", "dama", "--seats", "human,human")
# What Windows lacks is taken away before the program is imported. Textual's own drivers are chosen by platform.
WITHOUT_POSIX = """
import os, pkgutil, signal, sys, subprocess, asyncio, importlib, textual.app
for name in ("termios", "fcntl", "tty", "pty", "pwd", "grp", "resource", "curses", "readline"):
    sys.modules[name] = None
for module, names in ((signal, "SIGHUP SIGKILL SIGWINCH SIGPIPE alarm"), (os, "fork getuid openpty killpg fchmod")):
    for name in names.split():
        delattr(module, name)
import bonaparte_tui.cli, bonaparte_tui.ui.terminal
for package in ("cli", "ui", "storage", "exchange", "text", "search", "coach", "play"):
    for module in pkgutil.walk_packages([f"{bonaparte_tui.__path__[0]}/{package}"], f"bonaparte_tui.{package}."):
        if module.name != "bonaparte_tui.ui.driver":  # for Unix terminals alone
            importlib.import_module(module.name)
async def main():
    bonaparte_tui.ui.terminal.leave_on_signals(textual.app.App(driver_class=object), lambda: None)
asyncio.run(main())
sys.exit(bonaparte_tui.cli.main(["play", "dama", "--plain", "--seats", "human,easy"]))
"""


def environment(**changes):
    return {name: value for name, value in (os.environ | changes).items() if value is not None}


def move_once(screen):
    screen.wait_for("pick the piece")
    screen.type("\r\r")
    screen.wait_for("Player\xa02: ")


def test_a_killed_match_resumes_where_it_was():
    with terminal("play", "dama", "--seats", "human,human") as screen:
        screen.wait_for("pick the piece")
        for keys, next_player in (("\r\r", 2), ("  ", 1), ("\r\r", 2)):  # one key again and again is a held one
            screen.type(keys)
            screen.wait_for(f"Player\xa0{next_player}: ")
        screen.wait_until(lambda: screen.text.count(" plays ") + screen.text.count(" takes ") == 3)
        screen.wait_until(lambda: Store().summaries()[0].moves == 3)
        screen.process.kill()
        assert screen.exit_status() == -9
        before = screen.text
    assert [summary.moves for summary in Store().summaries()] == [3]
    with terminal("resume") as screen:
        screen.wait_until(lambda: screen.text == before)
        screen.type("q")
        assert screen.exit_status() == 0


def test_keys_that_are_not_utf_8_are_ignored():
    with terminal(*HOT_SEAT) as screen:
        screen.wait_for("pick the piece")
        screen.type("ěščř", encoding="iso-8859-2")
        move_once(screen)
        screen.type("q")
        assert screen.exit_status() == 0


def test_a_key_that_is_read_along_with_foreign_ones_counts():
    with terminal(*HOT_SEAT) as screen:
        screen.wait_for("pick the piece")
        screen.type("ěščřqě", encoding="iso-8859-2")
        assert (screen.exit_status(), screen.is_as_it_was_found()) == (0, True)


def test_a_window_that_shrinks_and_grows_again_loses_nothing():
    with terminal(*HOT_SEAT) as screen:
        move_once(screen)
        screen.type(" ")
        screen.wait_until(lambda: "pick the piece" not in screen.text)
        screen.resize(20, 5)
        screen.wait_for("Please make", "80×24")
        screen.type("\r")
        for columns in (30, 40, 50):  # a resize can overtake a key, so the window stays small for a few more frames
            screen.resize(columns, 8)
            screen.wait_for("Please make", "80×24")
        screen.resize(80, 24)
        screen.wait_for("Player\xa02: ", "q leave")
        assert [summary.moves for summary in Store().summaries()] == [1]
        screen.type("\r")
        screen.wait_for("Player\xa01: ")
        screen.type("q")
        assert (screen.exit_status(), screen.is_as_it_was_found()) == (0, True)


@pytest.mark.parametrize(
    ("changes", "foreign"),
    [
        ({"TERM": "xterm"}, rb"[34]8;[25];"),
        ({"TERM": "xterm-256color"}, rb"[34]8;2;"),
        ({"TERM": "linux", "LC_ALL": "C", "LANG": "C"}, rb"[34]8;[25];|" + "♞".encode()),
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, rb"[34]8;2;(\d+);(?!\1;\1[;m])\d+;\d+[;m]"),
    ],
    ids=["16 colours", "256 colours", "console in the C locale", "NO_COLOR"],
)
def test_a_poorer_terminal_gets_a_board_and_only_codes_that_it_knows(changes, foreign):
    with terminal("play", "sachy", env=environment(**{"COLORTERM": None} | changes)) as screen:
        screen.wait_for("Player: ", "q leave")
        squares = [screen.paper_at(x, 10) for x in (7, 12)]
        assert squares[0] != squares[1]
        assert not re.search(foreign, screen.output)


@pytest.mark.parametrize(("stop", "status"), [("\x03", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129)])
def test_stopping_while_a_bot_thinks_leaves_the_terminal_as_it_was(stop, status):
    with terminal("play", "sachy", "--seats", "hard,hard") as screen:
        screen.wait_for(" plays ")
        assert not screen.is_as_it_was_found()
        (screen.type if isinstance(stop, str) else screen.process.send_signal)(stop)
        assert (screen.exit_status(), screen.is_as_it_was_found()) == (status, True)


def test_a_hang_up_ends_the_program_and_keeps_the_match():
    with terminal(*HOT_SEAT) as screen:
        move_once(screen)
        screen.hang_up()
        assert screen.exit_status() != 0
    assert [summary.moves for summary in Store().summaries()] == [1]


def test_without_a_terminal_it_points_to_plain_mode():
    result = subprocess.run([*COMMAND, *HOT_SEAT], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (result.returncode, result.stdout, "--plain" in result.stderr) == (2, "", True)


def test_a_dumb_terminal_plays_line_by_line():
    with terminal(*HOT_SEAT, env=environment(TERM="dumb")) as screen:
        screen.wait_for("1) a3-b4")
        screen.type("\x03")
        assert (screen.exit_status(), b"\x1b" in screen.output) == (130, False)


def test_nothing_needs_posix():
    result = subprocess.run([sys.executable, "-c", WITHOUT_POSIX], input="1\n", capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    assert [summary.moves for summary in Store().summaries()] == [2]
