"""A shared match's `Scheduler`. It stands on the event loop itself, since any one app may come and go."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bonaparte_tui.play.scheduler import TimedScheduler

T = TypeVar("T")
# A thinking bot takes half the interpreter's time, so the screens first get this long to show the last move.
HEAD_START_SECONDS = 0.1


class LoopScheduler(TimedScheduler):
    def __init__(self, failed: Callable[[Exception], None], pace: float) -> None:
        super().__init__()
        self._loop = asyncio.get_running_loop()
        self._failed = failed
        self._head_start = HEAD_START_SECONDS * pace

    def set_timer(self, seconds: float, ring: Callable[[], None]) -> Callable[[], None]:
        return self._loop.call_later(seconds, self._guarded, ring).cancel

    def work(self, work: Callable[[threading.Event], T], then: Callable[[T], None]) -> None:
        dropped = self.dropped

        def deliver(answer: "asyncio.Future[T]") -> None:
            if not dropped.is_set():
                then(answer.result())

        def begin() -> None:
            answer = self._loop.run_in_executor(None, work, dropped)
            answer.add_done_callback(lambda answer: self._guarded(partial(deliver, answer)))

        self.stop_timer = self.set_timer(self._head_start, begin)

    def _guarded(self, act: Callable[[], None]) -> None:
        try:
            act()
        except Exception as error:
            self._failed(error)
