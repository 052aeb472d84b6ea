"""What a screen is waiting for: the end of a pause, or an answer from another thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

from textual.timer import Timer
from textual.widget import Widget

T = TypeVar("T")


class Pending:
    def __init__(self, screen: Widget) -> None:
        self._screen = screen
        self._timer: Timer | None = None
        self._after_pause: Callable[[], None] | None = None
        self.dropped = threading.Event()  # tells work that is under way to stop

    def pause(self, seconds: float, then: Callable[[], None]) -> None:
        def ring() -> None:
            if self._after_pause is then:
                self.skip_pause()

        self._after_pause = then
        self._timer = self._screen.set_timer(max(seconds, 0.001), ring)

    def skip_pause(self) -> None:
        if then := self._after_pause:
            self.drop()
            then()

    def work(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        dropped = self.dropped

        def run() -> None:
            result = work()
            self._screen.call_later(lambda: None if dropped.is_set() else then(result))

        self._screen.run_worker(run, thread=True)

    def drop(self) -> None:
        """Nothing that was being waited for will be acted on."""
        self.dropped.set()
        self.dropped = threading.Event()
        if self._timer:
            self._timer.stop()
        self._timer = self._after_pause = None
