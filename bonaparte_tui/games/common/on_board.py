"""A state whose pieces stand in one array of bytes."""

from typing import Self

from bonaparte_tui.engine.gesture import A
from bonaparte_tui.engine.state import State


class OnBoard(State[A]):
    """Fields other than the board are replaced and never changed in place, which makes a copy cheap."""

    board: bytearray

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {**self.__dict__}  # unlike `copy`, this gives a dict whose attributes Python reads quickly
        twin.board = self.board[:]
        return twin
