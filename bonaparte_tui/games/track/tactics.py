"""A ludo player weighs how far each man has come against the odds of its being sent back."""

from collections.abc import Mapping
from typing import ClassVar

from bonaparte_tui.engine.tactics import Level, Search, Tactics
from bonaparte_tui.games.track.board import ARM, RESERVE, RING
from bonaparte_tui.games.track.ludo import SIX, Action, Ludo

# Worth is counted in squares.
ENTERED = 14.0  # the wait for a six
SAFE = 16.0
MOVED_UP = 1.5  # for each square at home, since it makes room for the others
LATE_STEP = 0.008  # a step gains in worth along the way, as fewer chances to be taken remain
THREAT_SHARE = 0.35  # of a capture that is only threatened

# The odds that one man is taken by another so many squares behind: at once, or in the turns after.
REACH = (0.0, *[1 / 6] * 5, 0.1, *[0.06] * 5, 0.03)


def _worth(man: int) -> float:
    if man == RESERVE:
        return 0.0
    way = min(man, RING)
    return ENTERED + way + LATE_STEP * way**2 + (SAFE + MOVED_UP * (man - RING) if man >= RING else 0)


class LudoTactics(Tactics[Ludo, Action]):
    search = Search.EXPECTIMAX
    depths: ClassVar[Mapping[Level, int]] = dict.fromkeys(Level, 0)
    blur: ClassVar[Mapping[Level, float]] = {Level.EASY: 16.0, Level.MEDIUM: 3.5, Level.HARD: 0.0}

    def evaluate(self, state: Ludo, seat: int) -> float:
        worths = [
            sum(
                _worth(man) * (1 - self._danger(state, side, man) * (1 if side == seat else THREAT_SHARE))
                for man in men
            )
            for side, men in enumerate(state.men)
        ]
        own = worths.pop(seat)
        return own - (max(worths) + sum(worths)) / (len(worths) + 1)

    def _danger(self, state: Ludo, seat: int, man: int) -> float:
        if not 0 <= man < RING:
            return 0.0
        safety = 1.0
        for other, hunters in enumerate(state.men):
            if other == seat:
                continue
            target = (man + ARM * (state.corners[seat] - state.corners[other])) % RING
            for hunter in hunters:
                if hunter != RESERVE and 0 < target - hunter < len(REACH):
                    safety *= 1 - REACH[target - hunter]
            if RESERVE in hunters and target < SIX:
                entering = 1 / 6 if any(0 <= hunter < RING for hunter in hunters) else 91 / 216
                safety *= 1 - (entering / 6 if target else entering)
        return 1 - safety
