"""Parking: ludo with eight safe squares, which the players choose."""

from collections.abc import Hashable, Sequence
from typing import Any

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import require
from bonaparte_tui.games.track.clovece_nezlob_se import Ludo
from bonaparte_tui.games.track.common import board
from bonaparte_tui.games.track.common.board import MEN, RESERVE, RING
from bonaparte_tui.games.track.common.marks import Marking, Marks
from bonaparte_tui.games.track.common.throwing import Action, Move
from bonaparte_tui.scenes.track import Ground

EVERY_FIFTH = tuple(range(3, RING, 5))


class Parking(Marking, Ludo):
    """A car park is marked by a move that starts and ends on its square of the ring."""

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self._lay_out(Marks.at_start(EVERY_FIFTH, setup.revision))
        super().__init__(setup, referee)

    def _lay_out(self, marks: Marks) -> None:
        self.marks = marks
        self.squares = board.with_ground(board.SQUARES, marks.laid, Ground.SAFE, "P")

    def room(self, square: int) -> int:
        return MEN if square in self.marks.laid else 1

    def may_meet(self, square: int, seat: int, other: int) -> bool:
        return square in self.marks.laid

    def actions(self) -> Sequence[Action]:
        return [Move(square, square) for square in self.marks.free()] if self.marks.in_hand else super().actions()

    def apply(self, action: Action, referee: Referee) -> None:
        if action != "roll" and self.marks.in_hand:
            self._mark(action.end, "parkovani.marks_park", referee)
        else:
            super().apply(action, referee)

    def text(self, action: Action) -> str:
        return f"@{action.end}" if action != "roll" and self.marks.in_hand else super().text(action)

    def gesture(self, action: Action) -> Gesture:
        return (str(action.end),) if action != "roll" and self.marks.in_hand else super().gesture(action)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return msg("parkovani.park_rule") if self.marks.in_hand else super().refusal(picks)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        left = self.marks.in_hand
        return Prompt(msg("parkovani.mark_park", count=left)) if left else super().prompt(picks)

    def key(self) -> Hashable:
        return super().key(), self.marks.laid

    def _read(self, values: dict[str, Any]) -> None:
        super()._read(values)
        has_begun = self.dice or self.tries or any(man != RESERVE for men in self.men for man in men)
        require(not (self.marks.in_hand and has_begun), "men", "dice", "hand")


start = Parking
