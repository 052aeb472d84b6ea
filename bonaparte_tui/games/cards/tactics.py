"""How bots play cards: rules of thumb for the playouts, which end with the deal."""

import random
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking
from bonaparte_tui.games.cards.prsi import Lay, Prsi
from bonaparte_tui.games.cards.sedma import COUNTING, Sedma
from bonaparte_tui.games.cards.table import CardGame
from bonaparte_tui.kit.cards import Card, Rank

G = TypeVar("G", bound=CardGame[Any])
MARGIN_WEIGHT = 0.3  # keeps a bot playing for points once the deal is won or lost
HABIT_WEIGHT = 0.5  # in deals won: what trials must show to overrule a point of liking
TRIALS = {Level.MEDIUM: 12, Level.HARD: 1000}


class DealTactics(Tactics[G, Any]):
    def liking(self, state: G, move: Any) -> float:
        """How good a move looks at a glance. Moves less than 1 apart are taken by turns."""
        return 0.0

    def share(self, state: G, seat: int) -> float:
        """How well a finished deal went apart from who won it, from 0 to 1."""
        return 0.0

    def habit(self, state: G, actions: Sequence[Any], rng: random.Random) -> Any:
        if len(actions) == 1:
            return actions[0]
        return max(actions, key=lambda move: self.liking(state, move) + rng.random())

    def rewards(self, state: G, start: G) -> Sequence[float] | None:
        if state.result is None:
            return None
        winners = state.result.winners
        return [
            (1 - MARGIN_WEIGHT) * (seat in winners if winners else 0.5) + MARGIN_WEIGHT * self.share(state, seat)
            for seat in range(state.players)
        ]

    def best_by_trial(self, state: G, moves: Sequence[Any], thinking: Thinking) -> Any:
        """Plays every move out on the same guesses, so that the luck of the cards mostly cancels."""
        totals = {move: HABIT_WEIGHT * self.liking(state, move) for move in moves}
        with suppress(OutOfTime):
            for _ in range(TRIALS[thinking.level] * (len(moves) > 1)):
                guess, seed = state.resample(state.to_move, LooseChance(thinking.rng)), thinking.rng.getrandbits(32)
                totals = {move: totals[move] + self._played_out(guess, move, seed, thinking) for move in moves}
        return max(moves, key=totals.__getitem__)

    def _played_out(self, start: G, move: Any, seed: int, thinking: Thinking) -> float:
        state, rng = start.copy(), random.Random(seed)
        referee = Referee(LooseChance(rng))
        state.apply(move, referee)
        while (rewards := self.rewards(state, start)) is None:
            thinking.spend()
            state.apply(self.habit(state, state.actions(), rng), referee)
        return rewards[start.to_move]


class PrsiTactics(DealTactics[Prsi]):
    def choose(self, state: Prsi, thinking: Thinking) -> Any:
        """No level draws while a card fits, except that the hard one may think it worth it to keep a svršek."""
        moves = state.moves()
        lays = [move for move in moves if isinstance(move, Lay)]
        if thinking.level is Level.EASY:
            card = thinking.rng.choice(lays).card
            return self.habit(state, [lay for lay in lays if lay.card == card], thinking.rng)
        may_draw = thinking.level is Level.HARD and all(lay.named is not None for lay in lays)
        return self.best_by_trial(state, moves if may_draw else lays, thinking)

    def liking(self, state: Prsi, move: Any) -> float:
        if not isinstance(move, Lay):
            return -20
        suit = move.card.suit if move.named is None else move.named
        followers = sum(card.suit is suit and card.rank is not Rank.QUEEN for card in state.hands[state.to_move])
        return followers - 10 * (move.named is not None)

    def share(self, state: Prsi, seat: int) -> float:
        return 1 / (1 + state.out.index(seat)) if seat in state.out else 0.2 / len(state.hands[seat])


class SedmaTactics(DealTactics[Sedma]):
    def liking(self, state: Sedma, move: Any) -> float:
        if not isinstance(move, Card):
            return 0
        counts, is_seven = move.rank in COUNTING, move.rank is Rank.SEVEN
        if not state.trick:
            backing = sum(card.rank in (move.rank, Rank.SEVEN) for card in state.hands[state.to_move]) - 1
            return -4 if is_seven else 3 * backing - 2.5 if counts else backing
        is_ours = state.allied(state.to_move, state.taker)
        if not state.beats(move):
            return (2 if is_ours else -3) if counts else 0
        if is_ours:
            return -4 if is_seven else -1 if state.may_pass else 0.5
        at_stake = any(play.card.rank in COUNTING for play in state.trick)
        return (3 if at_stake else -2) if is_seven else 5 if at_stake else 1

    def share(self, state: Sedma, seat: int) -> float:
        return state.side_points(seat) / sum(state.points)
