"""Pairs: ludo for two pairs, in which taking is a duty."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.track.clovece_nezlob_se import Ludo
from bonaparte_tui.games.track.common.board import RESERVE
from bonaparte_tui.games.track.common.throwing import Move

PAIRS = ((0, 2), (1, 3))


class Pairs(Ludo):
    finishers_needed = 3  # at most: both of one pair and one of the other
    throws_for_partner = True  # a seat that has finished did so in the first revision, whose positions still read

    def __init__(self, setup: Setup, referee: Referee) -> None:
        super().__init__(setup, referee)
        if setup.revision > 1:
            self.throws_for_partner, self.to_move = False, self.to_move if self.is_over else self.side

    @property
    def side(self) -> int:
        return (self.to_move + 2) % self.players if self.to_move in self.finished else self.to_move

    def partners(self, seat: int) -> range:
        return range(seat % 2, self.players, 2)

    def may_meet(self, square: int, seat: int, other: int) -> bool:
        return seat % 2 == other % 2

    def moves(self) -> list[Move]:
        moves = super().moves()
        return [move for move in moves if self._takes(move)] or moves

    def _takes(self, move: Move) -> bool:
        return self._takes_at_end(move) or (move.start == RESERVE and bool(self.victims(0)))

    def _duty(self) -> str:
        return "dvojice.must_take"

    def _question(self, moves: Sequence[Move]) -> Message:
        return msg("dvojice.take_now") if self._takes(moves[0]) else super()._question(moves)

    def _call_to_throw(self) -> Message:
        is_helping = self.side != self.to_move and not self.has_thrown
        return msg("dvojice.throw_for_partner") if is_helping else super()._call_to_throw()

    def _tell_finish(self, seat: int, referee: Referee) -> None:
        """Only pairs are placed."""
        referee.say("dvojice.all_home", seat=seat)

    def _seats_playing(self) -> Sequence[int]:
        return range(self.players) if self.throws_for_partner else super()._seats_playing()

    @property
    def is_over(self) -> bool:
        return any(set(pair) <= set(self.finished) for pair in PAIRS)

    def _pair_at_home(self, seat: int) -> int:
        return sum(map(self.at_home, PAIRS[seat % 2]))

    def outcome(self) -> Outcome | None:
        if not self.is_over:
            return None
        return Outcome.by_score([self._pair_at_home(seat) for seat in range(self.players)], msg("dvojice.pair_home"))

    def _notes(self) -> tuple[Message, ...]:
        return (msg("dvojice.pairs_score", first=self._pair_at_home(0), second=self._pair_at_home(1)),)


start = Pairs
