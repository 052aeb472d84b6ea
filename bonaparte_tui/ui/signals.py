"""Leaving the terminal as it was found when the program is told to stop. Textual does that only for its own keys."""

import asyncio
import os
import signal
import sys
import threading

from textual.app import App


def leave_on_signals(app: App[None]) -> None:
    """Every move is saved as it is made, so there is nothing else to see to."""
    loop = asyncio.get_running_loop()

    def leave(number: int, _frame: object) -> None:
        if not sys.__stdout__ or not sys.__stdout__.isatty():
            os._exit(128 + number)  # the terminal is gone, and writing to it would never end
        loop.call_soon_threadsafe(lambda: app.exit(return_code=128 + number))

    if app.is_headless or threading.current_thread() is not threading.main_thread():
        return
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if number := getattr(signal, name, None):  # Windows has no SIGHUP
            signal.signal(number, leave)
