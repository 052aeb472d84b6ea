"""The controller's `Scheduler` inside a Textual app."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

from textual.dom import DOMNode

from bonaparte_tui.play.scheduler import TimedScheduler

T = TypeVar("T")


class Pending(TimedScheduler):
    def __init__(self, node: DOMNode) -> None:
        super().__init__()
        self._node = node

    def set_timer(self, seconds: float, ring: Callable[[], None]) -> Callable[[], None]:
        # Textual skips a timer that is overdue when it starts, and after a stall the match would wait for ever.
        return asyncio.get_running_loop().call_later(seconds, self._node.call_later, ring).cancel

    def work(self, work: Callable[[threading.Event], T], then: Callable[[T], None]) -> None:
        dropped = self.dropped

        def run() -> None:
            result = work(dropped)
            self._node.call_later(lambda: None if dropped.is_set() else then(result))

        self._node.run_worker(run, thread=True)
