"""Barricade: two men bar the way, but must move on after three turns."""

from collections.abc import Hashable, Sequence
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.common.fields import Field, Number, Several, require
from bonaparte_tui.games.track.clovece_nezlob_se import Ludo
from bonaparte_tui.games.track.common.board import RING
from bonaparte_tui.games.track.common.throwing import Move

TURNS_STANDING = 3
WALL = 2


class Walled(Ludo):
    def room(self, square: int) -> int:
        return WALL

    def walls(self) -> dict[int, int]:
        """The owner of each barricade, by its square, in the order of the ring."""
        pairs = [
            (self.square(seat, man), seat) for seat, men in enumerate(self.men) for man in men if men.count(man) > 1
        ]
        return dict(
            sorted((square, seat) for square, seat in pairs if square is not None and self.room(square) == WALL)
        )

    def obstacle(self, start: int, end: int) -> str | None:
        if reason := super().obstacle(start, end):
            return "track.two_at_most" if end < RING else reason
        walls = {square for square, seat in self.walls().items() if seat != self.side}
        is_barred = walls and any(self.square(self.side, steps) in walls for steps in range(start + 1, end + 1))
        return "track.barred" if is_barred else None

    def _walk(self, move: Move, referee: Referee) -> None:
        super()._walk(move, referee)
        if self.square(self.side, move.end) in self.walls():
            referee.say("track.builds", seat=self.to_move)

    def _walls(self) -> tuple[str, ...]:
        return tuple(map(str, self.walls()))


class Barricade(Walled):
    def _set_up(self) -> None:
        self.ages: dict[int, int] = {}  # by square: how many turns its owner has begun since building it

    def _is_due(self, move: Move) -> bool:
        square = self.square(self.side, move.start)
        return square is not None and self.ages.get(square) == TURNS_STANDING

    def moves(self) -> list[Move]:
        moves = super().moves()
        return [move for move in moves if self._is_due(move)] or moves

    def _walk(self, move: Move, referee: Referee) -> None:
        super()._walk(move, referee)
        self.ages = {square: self.ages.get(square, 0) for square in self.walls()}

    def _pass_turn(self) -> None:
        super()._pass_turn()
        for square, seat in self.walls().items():
            self.ages[square] = min(self.ages[square] + (seat == self.to_move), TURNS_STANDING)

    def _duty(self) -> str:
        return "barikada.must_open" if any(map(self._is_due, self.moves())) else super()._duty()

    def _question(self, moves: Sequence[Move]) -> Message:
        return msg("barikada.open_now") if self._is_due(moves[0]) else super()._question(moves)

    def _notes(self) -> tuple[Message, ...]:
        walls = self.walls()
        ages = [age for square, age in self.ages.items() if walls.get(square) == self.to_move]
        if not ages:
            return ()
        left = TURNS_STANDING - max(ages)
        return (msg("barikada.opens_in", count=left) if left else msg("barikada.opens_now"),)

    def key(self) -> Hashable:
        return super().key(), tuple(self.ages.values())

    def _fields(self) -> dict[str, Field]:
        return super()._fields() | {"ages": Several(Number(0, TURNS_STANDING), 2 * self.players)}

    def _values(self) -> dict[str, Any]:
        return super()._values() | {"ages": tuple(self.ages.values())}

    def _read(self, values: dict[str, Any]) -> None:
        super()._read(values)
        walls = self.walls()
        ages = values.get("ages", (0,) * len(walls))
        require(len(ages) == len(walls), "men", "ages")
        self.ages = dict(zip(walls, ages, strict=True))


start = Barricade
