"""How a bot plays dominoes: it plays the deal out over many guesses at the other hands."""

import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bonaparte_tui.engine.tactics import Level, OutOfTime, Tactics, Thinking
from bonaparte_tui.games.domino import playout
from bonaparte_tui.games.domino.moves import DRAW, Action, Lay
from bonaparte_tui.games.domino.scoring import EndScoring
from bonaparte_tui.games.domino.stakes import PRIZES, Barrier, Italian, Staked
from bonaparte_tui.games.domino.state import Dominoes
from bonaparte_tui.games.trials import best_of_trials
from bonaparte_tui.kit.tiles import DOUBLE_SIX, pips_of

GUESSES = {Level.MEDIUM: 20, Level.HARD: 5000}
HEAD_START = 0.1  # in deals won, for a point of liking
WHIM = 6
BIG_WIN = 40  # pips
LIGHT_TILE = 4  # pips, against an average of six


def _swing(pips_left: int) -> float:
    return 0.15 + 0.35 * min(pips_left / BIG_WIN, 1)


class DominoTactics(Tactics[Dominoes, Action]):
    def habit(self, state: Dominoes, actions: Sequence[Action], rng: random.Random) -> Action:
        def appeal(action: Action) -> float:
            return self.liking(state, action) + WHIM * rng.random() if isinstance(action, Lay) else -(action != DRAW)

        return actions[0] if len(actions) == 1 else max(actions, key=appeal)

    def liking(self, state: Dominoes, lay: Lay) -> float:
        follow_ups = sum(lay.laid.outer in tile for tile in state.hands.held[state.to_move])
        return playout.liking(lay.tile, follow_ups)

    def rewards(self, state: Dominoes, start: Dominoes) -> Sequence[float] | None:
        """A playout stops with the deal. Short of the target, the size of the win counts too."""
        if not state.deal_winners or state.outcome():
            return super().rewards(state, start)
        swing = _swing(sum(state.hands.pips()))
        return [0.5 + (swing if seat in state.deal_winners else -swing) for seat in range(state.players)]


class PlainTactics(DominoTactics):
    """The plain game has playouts of its own, which are many times quicker."""

    def choose(self, state: Dominoes, thinking: Thinking) -> Action:
        lays = state.lays(state.hands.held[state.to_move])
        if len(set(state.ends)) == 1:
            lays = [lay for lay in lays if lay.end == 0]
        if thinking.level is Level.EASY:
            # A beginner sheds the heaviest tile, without a thought for what can follow it.
            return max(lays, key=lambda lay: lay.tile.pips + thinking.rng.random())
        quick = playout.DominoPlayout(state, partial(self._worth, state), thinking.rng)
        head_starts = {lay: HEAD_START * self.liking(state, lay) for lay in lays}
        if thinking.level is Level.HARD and state.players == 2 and not state.hands.stock:
            hands, _ = quick.guess()
            with suppress(OutOfTime):
                return max(lays, key=lambda lay: (quick.solved(hands, lay, thinking.spend), head_starts[lay]))

        def trial(lays: Sequence[Lay]) -> list[float]:
            hands, stock = quick.guess()
            return [quick.played_out(hands, stock, lay) for lay in lays]

        return best_of_trials(head_starts, trial, thinking, GUESSES)

    @staticmethod
    def _worth(state: Dominoes, hands: list[int]) -> float:
        if all(hands):
            pips = list(map(playout.pips_in, hands))
            if min(pips) == max(pips):
                return 0.5
            has_won = pips[state.to_move] == min(pips)
        else:
            has_won = not hands[state.to_move]
        swing = _swing(playout.pips_in(sum(hands))) if state.target else 0.5
        return 0.5 + (swing if has_won else -swing)


class PointTactics(DominoTactics):
    """Judges a deal by what each seat gains on the others."""

    big_gain = BIG_WIN  # negative where points count against their holder

    def worth(self, state: Dominoes) -> Sequence[int]:
        return state.scores

    def rewards(self, state: Dominoes, start: Dominoes) -> Sequence[float] | None:
        if not state.deal_winners or state.outcome():
            return super().rewards(state, start)
        gains = [now - before for now, before in zip(self.worth(state), self.worth(start), strict=True)]
        leads = [(gain - (sum(gains) - gain) / (state.players - 1)) / self.big_gain for gain in gains]
        return [0.5 + 0.5 * lead / (1 + abs(lead)) for lead in leads]


class PenaltyTactics(PointTactics):
    big_gain = -25


class EndTactics(PointTactics):
    big_gain = 4

    def liking(self, state: Dominoes, lay: Lay) -> float:
        assert isinstance(state, EndScoring)
        return super().liking(state, lay) + WHIM * state.points_for(lay)


class ChipTactics(PointTactics):
    def worth(self, state: Dominoes) -> Sequence[int]:
        assert isinstance(state, Staked)
        return state.chips.purses


class ItalianTactics(ChipTactics):
    big_gain = 10

    def liking(self, state: Dominoes, lay: Lay) -> float:
        assert isinstance(state, Italian)
        return 2 * WHIM * PRIZES.get(state.total + lay.tile.pips, 0)


class BarrierTactics(ChipTactics):
    def habit(self, state: Dominoes, actions: Sequence[Action], rng: random.Random) -> Action:
        """Bars the chain with a hand that is light for the number of tiles that the others hold."""
        assert isinstance(state, Barrier)
        seat, held = state.to_move, state.hands.held
        if bars := [(tile, move) for move, tile in state.barriers().items() if move in actions]:
            tile, move = max(bars)
            shortest = min(len(held[other]) for other in state.seats if other != seat)
            if pips_of(held[seat]) - tile.pips < LIGHT_TILE * shortest:
                return move
        return super().habit(state, actions, rng)


class SoloTactics(DominoTactics):
    def liking(self, state: Dominoes, lay: Lay) -> float:
        return 2 * (super().liking(state, lay) - lay.tile.pips / 2)

    def rewards(self, state: Dominoes, start: Dominoes) -> Sequence[float] | None:
        outcome = state.outcome()
        return [0.5 * len(outcome.winners) + 0.5 * outcome.scores[0] / len(DOUBLE_SIX)] if outcome else None
