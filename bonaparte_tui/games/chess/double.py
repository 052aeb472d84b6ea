"""Chess with two moves in a turn. In its FEN, `w2` or `b2` is a side with only its second move to make."""

import re
from collections.abc import Hashable
from typing import Self

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.games.chess.fen import Fen, read_fen
from bonaparte_tui.games.chess.impossible import is_passed, refuse_impossible_armies
from bonaparte_tui.games.chess.men import NAMES
from bonaparte_tui.games.chess.state import Chess
from bonaparte_tui.games.placement import bad_position


class DoubleMove(Chess):
    def __init__(self, fen: Fen, second: bool = False, passed: tuple[int, ...] = ()) -> None:
        self.second = second
        self.passed = passed  # by a double step in the first move of this turn
        super().__init__(fen)

    @classmethod
    def start(cls, setup: Setup, referee: Referee) -> Self:
        if setup.position is None:
            return cls(read_fen(cls.opening), second=setup.switch("balanced"))
        text, second = re.subn(r"(?<= [wb])2(?= )", "", setup.position)
        fen = read_fen(text)
        if second:
            return cls._halfway(fen)
        cls._refuse_impossible(fen)
        return cls(fen)

    @classmethod
    def _halfway(cls, fen: Fen) -> Self:
        bare = fen._replace(en_passant=())
        cls._refuse_impossible(bare)
        if cls.movement.in_check(fen.board, fen.side):
            raise bad_position("chess.position.second_in_check")
        for square in fen.en_passant:
            if len(fen.en_passant) > 1 or not is_passed(fen.board, fen.side, square):
                raise bad_position("chess.position.en_passant", place=NAMES[square])
        return cls(bare, second=True, passed=fen.en_passant)

    @classmethod
    def _refuse_impossible(cls, fen: Fen) -> None:
        refuse_impossible_armies(fen.board)
        super()._refuse_impossible(fen)

    def _hand_over(self, passed: tuple[int, ...]) -> None:
        side = self.to_move
        if self.second or self.movement.in_check(self.board, 1 - side):
            super()._hand_over((*(square for square in self.passed if is_passed(self.board, side, square)), *passed))
            self.second, self.passed = False, ()
        else:
            self.second, self.passed, self.en_passant = True, passed, ()

    @property
    def mid_turn(self) -> bool:
        return self.second

    @property
    def actions_are_turns(self) -> bool:
        return False

    def _identity(self) -> Hashable:
        return super()._identity(), self.second, self.passed

    def position(self) -> str:
        ranks, side, rights, passed, *counters = super().position().split()
        if self.second:
            side, passed = f"{side}2", "".join(NAMES[square] for square in self.passed) or "-"
        return " ".join([ranks, side, rights, passed, *counters])

    def _notes(self) -> tuple[Message, ...]:
        return msg("chess.double.left", count=2 - self.second), *super()._notes()

    def _opening_question(self) -> Message:
        if self.in_check:
            return super()._opening_question()
        return msg("chess.double.last" if self.second else "chess.double.first")
