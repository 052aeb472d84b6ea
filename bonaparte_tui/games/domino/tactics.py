"""How a bot plays dominoes: it plays the deal out over many guesses at the other hands."""

import random
from collections.abc import Sequence

from bonaparte_tui.engine.tactics import Tactics
from bonaparte_tui.games.domino.state import Action, Dominoes
from bonaparte_tui.kit.tiles import pips_of

DOUBLE = 4  # a double fits only one number, so it should go early
FOLLOW_UP = 3  # for each other tile in hand that fits the end left open
WHIM = 6
BIG_WIN = 40  # pips


class DominoTactics(Tactics[Dominoes, Action]):
    def habit(self, state: Dominoes, actions: Sequence[Action], rng: random.Random) -> Action:
        hand = state.hands.held[state.to_move]

        def appeal(action: Action) -> float:
            if isinstance(action, str):
                return 0
            follow_ups = sum(action.laid.outer in tile for tile in hand)
            return action.tile.pips / 2 + DOUBLE * action.tile.is_double + FOLLOW_UP * follow_ups + WHIM * rng.random()

        return actions[0] if len(actions) == 1 else max(actions, key=appeal)

    def rewards(self, state: Dominoes, start: Dominoes) -> Sequence[float] | None:
        """A playout stops with the deal. Short of the target, the size of the win counts too."""
        if not state.deal_winners or state.outcome():
            return super().rewards(state, start)
        swing = 0.15 + 0.35 * min(sum(map(pips_of, state.hands.held)) / BIG_WIN, 1)
        return [0.5 + (swing if seat in state.deal_winners else -swing) for seat in range(state.players)]
