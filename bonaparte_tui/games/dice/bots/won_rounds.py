"""What a turn's rank is worth where rounds are won one by one: for two, the exact odds of the match."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np

from bonaparte_tui.games.dice.bots.duel import POINT, Worth, decided
from bonaparte_tui.games.dice.common.rounds import BUST, Rounds

Turn: TypeAlias = Callable[[Worth], Any]  # what best play makes of a turn, given the worth of each rank


class RoundDuel:
    def __init__(self, turn: Turn, ranks: Iterable[int]) -> None:
        self.turn, self.ranks = turn, sorted(set(ranks))
        self._tables: dict[tuple[int, int], tuple[Any, Any]] = {}
        # By rank, the odds of a player who wants at least that.
        self._reach = dict(zip(self.ranks, turn(lambda rank: 1.0 * (rank >= np.array(self.ranks))), strict=True))

    def _odds(self, rounds_left: int, reach: int) -> tuple[Any, Any]:
        """The first player's, by lead: before the round, and after a turn of each rank."""
        leads = np.arange(2 * reach + 1)
        if not rounds_left:
            return decided(reach), None
        if (rounds_left, reach) not in self._tables:
            later, ranks = self._odds(rounds_left - 1, reach)[0], np.array(self.ranks)
            made = 1 - self.turn(lambda rank: 1 - later.take(leads + np.sign(ranks - rank)[:, None], mode="clip"))
            self._tables[rounds_left, reach] = self.turn(lambda rank: made[self.ranks.index(rank)]), made
        return self._tables[rounds_left, reach]

    def worth(self, state: Rounds, rank: int) -> float:
        """The odds of the round count a little, so that it is still played for once the match is decided."""
        if state.players > 2:
            return self._of_the_round(state, rank)
        later, lead = state.rounds - state.round, state.rounds + state.scores[0] - state.scores[1]
        if state.ranks:
            odds = 1 - self._odds(later, state.rounds)[0][lead + np.sign(state.ranks[0] - rank)]
        else:
            odds = self._odds(later + 1, state.rounds)[1][self.ranks.index(rank), lead]
        return float(odds) + 10 * POINT * self._of_the_round(state, rank)

    def _of_the_round(self, state: Rounds, rank: int) -> float:
        """A tie counts as half."""
        to_beat, later = max(state.ranks, default=BUST), state.players - state.to_move - 1
        if rank < to_beat or rank == BUST:
            return 0.0
        passed = next((odds for higher, odds in self._reach.items() if higher > rank), 0.0)
        return float(1 - (self._reach[rank] + passed) / 2) ** later / (1 + (rank == to_beat))
