"""The Cat's Game: once round the ring, past cats that the players lay and that send a man back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Layout, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import FACE, require
from bonaparte_tui.games.track.common import board
from bonaparte_tui.games.track.common.board import COLOURS, RING
from bonaparte_tui.games.track.common.marks import Marking, Marks
from bonaparte_tui.games.track.common.races import Race
from bonaparte_tui.scenes.track import Ground, Man
from bonaparte_tui.scenes.trail import Course, Jump, Way

BARE_RING = (board.CIRCUIT[0], *(replace(square, tint=None, sign="") for square in board.CIRCUIT[1:]))


def _can_be_passed(marks: Marks) -> bool:
    """No cat lies on the start, and no six lie in a row, which no throw would clear."""
    laid = set(marks.laid)
    return 0 not in laid and not any(laid.issuperset(range(first, first + FACE.high)) for first in laid)


class CatsGame(Marking, Race):
    """While cats are in hand, an action is the square that gets the next."""

    def __init__(self, setup: Setup, referee: Referee) -> None:
        gaps = setup.number("marks") + 1
        even = tuple((2 * RING * mark + gaps) // (2 * gaps) for mark in range(1, gaps))  # to the nearest square
        self._lay_out(Marks.at_start(even, setup.revision))
        super().__init__(setup, referee)

    def _lay_out(self, marks: Marks) -> None:
        self.marks = marks
        self.course = Course(0, RING, RING, dict.fromkeys(marks.laid, Jump(Way.RED_NUMBER, 0)))
        self.squares = board.with_ground(BARE_RING, marks.laid, Ground.TRAP, "^.^")

    def actions(self) -> Sequence[int | str]:
        if not self.marks.in_hand:
            return super().actions()
        return [square for square in self.marks.free() if _can_be_passed(self.marks.with_one_on(square))]

    def _move(self, end: int, referee: Referee) -> None:
        if self.marks.in_hand:
            self._mark(end, "kocici_hra.lays_cat", referee)
        else:
            super()._move(end, referee)

    def square(self, place: int) -> int:
        return place % RING

    def _tell_jump(self, jump: Jump, referee: Referee) -> None:
        referee.say("kocici_hra.meets_cat", seat=self.to_move)

    def _layout(self) -> Layout:
        men = ((str(self.square(man)), Man(COLOURS[seat])) for seat, man in enumerate(self.men))
        return board.layout(self.squares, men)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return msg("kocici_hra.cat_rule") if self.marks.in_hand else super().refusal(picks)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        left = self.marks.in_hand
        return Prompt(msg("kocici_hra.lay_cat", count=left)) if left else super().prompt(picks)

    def _read(self, values: dict[str, Any]) -> None:
        super()._read(values)
        require(_can_be_passed(self.marks), "marks")
        require(not (self.marks.in_hand and any(self.men)), "men", "hand")


start = CatsGame
