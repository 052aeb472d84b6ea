"""How a bot plays dominoes: it plays the deal out over many guesses at the other hands."""

import random
from collections.abc import Sequence

from bonaparte_tui.engine.tactics import Tactics
from bonaparte_tui.games.domino.moves import DRAW, Action, Lay
from bonaparte_tui.games.domino.scoring import EndScoring
from bonaparte_tui.games.domino.stakes import PRIZES, Barrier, Italian, Staked
from bonaparte_tui.games.domino.state import Dominoes
from bonaparte_tui.kit.tiles import DOUBLE_SIX, pips_of

DOUBLE = 4  # a double fits only one number, so it should go early
FOLLOW_UP = 3  # for each other tile in hand that fits the end left open
WHIM = 6
BIG_WIN = 40  # pips
LIGHT_TILE = 4  # pips, against an average of six


class DominoTactics(Tactics[Dominoes, Action]):
    def habit(self, state: Dominoes, actions: Sequence[Action], rng: random.Random) -> Action:
        def appeal(action: Action) -> float:
            return self.liking(state, action) + WHIM * rng.random() if isinstance(action, Lay) else -(action != DRAW)

        return actions[0] if len(actions) == 1 else max(actions, key=appeal)

    def liking(self, state: Dominoes, lay: Lay) -> float:
        follow_ups = sum(lay.laid.outer in tile for tile in state.hands.held[state.to_move])
        return lay.tile.pips / 2 + DOUBLE * lay.tile.is_double + FOLLOW_UP * follow_ups

    def rewards(self, state: Dominoes, start: Dominoes) -> Sequence[float] | None:
        """A playout stops with the deal. Short of the target, the size of the win counts too."""
        if not state.deal_winners or state.outcome():
            return super().rewards(state, start)
        swing = 0.15 + 0.35 * min(sum(map(pips_of, state.hands.held)) / BIG_WIN, 1)
        return [0.5 + (swing if seat in state.deal_winners else -swing) for seat in range(state.players)]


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
