"""What a lesson and the practice of mistakes share: a row of tables, with a word on each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, Value
from bonaparte_tui.play.controller import MatchController
from bonaparte_tui.play.hot_seat import HotSeat
from bonaparte_tui.play.pacing import Pacing
from bonaparte_tui.play.scheduler import Scheduler
from bonaparte_tui.storage.settings import Autoplay


class Page(NamedTuple):
    title: Message
    text: Value
    marks: Sequence[str] = ()  # what the text is about
    move: Sequence[str] = ()  # the picks of the move that is asked for, once it is to be shown
    answer: Sequence[str] = ()  # those picks until then


class Coaching(ABC):
    """Nothing that is played here is saved. `seats` is replaced whenever another table is laid."""

    seats: HotSeat

    def __init__(self, scheduler: Scheduler, pacing: Pacing) -> None:
        self._scheduler = scheduler
        self._pacing = pacing._replace(autoplay=Autoplay.OFF, timing=False, skips_races=False)
        self._on_change: Callable[[], None] = lambda: None
        self.is_over = False

    @abstractmethod
    def page(self, language: str) -> Page: ...

    @abstractmethod
    def turn_page(self) -> None:
        """Once the learner has read it."""

    @abstractmethod
    def show_move(self) -> str | None:
        """Gives away the move that is asked for."""

    def start(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self.seats.start(self._changed)

    def _changed(self) -> None:
        self._on_change()

    def _lay(self, controller: MatchController) -> None:
        self._scheduler.drop()
        self.seats = HotSeat(controller)
