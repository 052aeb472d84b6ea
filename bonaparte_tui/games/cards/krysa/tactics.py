"""How a bot plays Krysa bere: by a glance one step ahead, and above the easy level by playing the round out."""

import random
from collections.abc import Sequence

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.tactics import Tactics
from bonaparte_tui.games.cards.krysa.game import TARGET, KrysaBere, Picks, Stage
from bonaparte_tui.scenes.rats import DISCARDS, STOCK

MOST_GLANCES = 6
BUST = -30


def _standing(state: KrysaBere, seat: int) -> float:
    """A total is the better the nearer it is to the target, but one just short of it is easily pushed over."""
    total = state.board.total(seat)
    closeness = BUST if total > TARGET else 60 if total == TARGET else min(total, 21)
    return 60 * state.victories[seat] + closeness


class KrysaTactics(Tactics[KrysaBere, Picks]):
    def habit(self, state: KrysaBere, actions: Sequence[Picks], rng: random.Random) -> Picks:
        seat = state.to_move
        if state.stage is Stage.DRAW and (DISCARDS,) in actions and (STOCK,) in actions:
            return (DISCARDS,) if state.board.discards[-1].value + state.board.total(seat) == TARGET else (STOCK,)
        if len(actions) == 1:
            return actions[0]
        referee = Referee(LooseChance(rng))

        def appeal(action: Picks) -> float:
            after = state.copy()
            after.apply(action, referee)
            rivals = [_standing(after, other) for other in range(state.players) if other != seat]
            return _standing(after, seat) - sum(rivals) / len(rivals) + 3 * rng.random()

        return max(rng.sample(actions, min(len(actions), MOST_GLANCES)), key=appeal)

    def rewards(self, state: KrysaBere, start: KrysaBere) -> Sequence[float] | None:
        """A playout ends with the round, and counts the victory tokens gained in it."""
        if state.stage is not Stage.ROUND_OVER:
            return None
        if (final := super().rewards(state, start)) is not None:
            return final
        gains = [now - before for now, before in zip(state.victories, start.victories, strict=True)]
        return [0.4 + 0.2 * gain - 0.2 * (sum(gains) - gain) / (state.players - 1) for gain in gains]
