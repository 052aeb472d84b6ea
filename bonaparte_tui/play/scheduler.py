"""How the controller waits: for a pause to pass, or for slow work such as a bot's."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Scheduler(Protocol):
    """Every `then` is called later, on the thread that drives the controller."""

    def pause(self, seconds: float, then: Callable[[], None]) -> None: ...

    def skip_pause(self) -> None: ...

    def work(self, work: Callable[[threading.Event], T], then: Callable[[T], None]) -> None:
        """`work` is handed an event that is set once its answer is no longer wanted."""

    def drop(self) -> None:
        """Nothing that was being waited for will be acted on."""


class TimedScheduler(ABC):
    """Real pauses, on the timers of whatever drives the match."""

    def __init__(self) -> None:
        self.dropped = threading.Event()  # tells work that is under way to stop
        self.stop_timer: Callable[[], None] | None = None
        self._after_pause: Callable[[], None] | None = None

    @abstractmethod
    def set_timer(self, seconds: float, ring: Callable[[], None]) -> Callable[[], None]:
        """Returns what stops it."""

    def pause(self, seconds: float, then: Callable[[], None]) -> None:
        def ring() -> None:
            if self._after_pause is then:
                self.skip_pause()

        self._after_pause = then
        self.stop_timer = self.set_timer(max(seconds, 0.001), ring)

    def skip_pause(self) -> None:
        if then := self._after_pause:
            self.drop()
            then()

    def drop(self) -> None:
        self.dropped.set()
        self.dropped = threading.Event()
        if self.stop_timer:
            self.stop_timer()
        self.stop_timer = self._after_pause = None


class InlineScheduler:
    """Without threads or pauses: `run` does what is due until the match waits for a person."""

    def __init__(self) -> None:
        self._due: Callable[[], None] | None = None

    def run(self) -> None:
        while due := self._due:
            self._due = None
            due()

    def pause(self, seconds: float, then: Callable[[], None]) -> None:
        self._due = then

    def skip_pause(self) -> None:
        self.run()

    def work(self, work: Callable[[threading.Event], T], then: Callable[[T], None]) -> None:
        self._due = lambda: then(work(threading.Event()))

    def drop(self) -> None:
        self._due = None
