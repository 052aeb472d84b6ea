"""What Textual leaves undone at a real terminal: signals to stop, and the depth of its colours."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable

from rich.console import Console
from textual import constants
from textual.app import App

from bonaparte_tui.ui.art.depth import Depth


def own_depth() -> Depth:
    """Of this process's terminal, found as Textual's console will find it."""
    system = constants.COLOR_SYSTEM
    return Depth.of(Console(force_terminal=True, legacy_windows=False).color_system if system == "auto" else system)


def leave_on_signals(app: App[None], finish_saving: Callable[[], None]) -> None:
    """This leaves the terminal as it was found."""
    loop = asyncio.get_running_loop()

    def leave(number: int) -> None:
        if not sys.__stdout__ or not sys.__stdout__.isatty():
            finish_saving()
            os._exit(128 + number)  # the terminal is gone, and writing to it would never end
        loop.call_soon_threadsafe(lambda: app.exit(return_code=128 + number))

    if app.is_headless or threading.current_thread() is not threading.main_thread():
        return
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if number := getattr(signal, name, None):  # Windows has no SIGHUP
            signal.signal(number, lambda number, _frame: leave(number))
