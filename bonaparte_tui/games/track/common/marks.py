"""The squares of the ring that the players mark, each in turn, before the first throw."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.common.fields import Field, Number, Several, require
from bonaparte_tui.games.track.common.board import RING


class Marks(NamedTuple):
    """The first revision had them on the `usual` squares, as does a written position that does not mention them."""

    usual: tuple[int, ...]
    laid: tuple[int, ...] = ()

    @classmethod
    def at_start(cls, usual: tuple[int, ...], revision: int) -> "Marks":
        return cls(usual, usual if revision < 2 else ())

    @property
    def in_hand(self) -> int:
        return len(self.usual) - len(self.laid)

    def free(self) -> list[int]:
        return [square for square in range(RING) if square not in self.laid]

    def with_one_on(self, square: int) -> "Marks":
        return self._replace(laid=tuple(sorted((*self.laid, square))))


class Marking(ABC):
    """Goes before a race or a ludo game among the bases, whose written position it adds to."""

    players: int
    to_move: int
    marks: Marks

    @abstractmethod
    def _lay_out(self, marks: Marks) -> None:
        """Keep the marks, and make the board that has them."""

    def _mark(self, square: int, news: str, referee: Referee) -> None:
        referee.say(news, seat=self.to_move, square=square)
        referee.mark([str(square)])
        self._lay_out(self.marks.with_one_on(square))
        self.to_move = len(self.marks.laid) % self.players if self.marks.in_hand else 0

    @property
    def topic(self) -> str:
        return "marking" if self.marks.in_hand else ""

    @property
    def _game(self) -> Any:
        """The next of the bases. Races and ludo games have no common type."""
        return super()

    def _fields(self) -> dict[str, Field]:
        count = len(self.marks.usual)
        return {**self._game._fields(), "marks": Several(Number(0, RING - 1), count), "hand": Number(0, count)}

    def _values(self) -> dict[str, Any]:
        marks, values = self.marks, dict(self._game._values())
        if marks.laid != marks.usual:
            values["marks"] = marks.laid
        if marks.in_hand:
            values["hand"] = marks.in_hand
        return values

    def _read(self, values: dict[str, Any]) -> None:
        in_hand, usual = values.get("hand", 0), self.marks.usual
        marks = Marks(usual, tuple(sorted(set(values.get("marks", () if in_hand else usual)))))
        require(marks.in_hand == in_hand, "marks", "hand")
        self._lay_out(marks)
        self._game._read(values)
