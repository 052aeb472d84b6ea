"""How the hard level plays ferbl: it takes each chip that a rival has paid as news of the hand."""

from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.stakes.bots.pay_or_fold import PayOrFoldTactics
from bonaparte_tui.games.cards.stakes.common.pots import FOLD, PAY, SHOW, PayOrFold
from bonaparte_tui.games.cards.stakes.ferbl import Ferbl

# A hand is told by its odds of beating a random one. Rivals are taken to hold more than a floor.
TILT = 1.35  # those who paid for two cards end with better than random hands
FIRST_RESPECT = 1.5  # the same, in the odds of two cards
PAID_FLOOR, CALLED_FLOOR = 0.25, 0.4
RAISED_FLOOR, PER_RAISE, PER_CHIP, HIGHEST_FLOOR = 0.45, 0.1, 0.035, 0.92
BLUFFING = 0.1  # the share of raises that say nothing
CALLERS_CAUTION = 0.15  # by how much a caller's odds exceed those of the pot
RISK = 0.05  # of each chip of a raise, for the one that may answer it


def _beats(odds: float, floor: float) -> float:
    """The odds against a rival above the `floor`."""
    return float(max(odds**TILT - floor**TILT, 0) / (1 - floor**TILT))


class FerblTactics(PayOrFoldTactics):
    def gains(self, state: PayOrFold, odds: float, level: Level) -> dict[str, float]:
        assert isinstance(state, Ferbl)
        if level is not Level.HARD:
            return super().gains(state, odds, level)
        rivals, pot, stake = len(state.live) - 1, state.chips.pot, state.stake
        if len(state.hands[state.to_move]) < state.hand_size:
            chance = odds / (odds + FIRST_RESPECT * rivals * (1 - odds))
            return {PAY: chance * (pot + stake * len(state.waiting)) - stake, FOLD: 0}
        # After a raise, the last to have raised is always a rival.
        floors = [(CALLED_FLOOR if state.raises else PAID_FLOOR, 0.0)] * rivals
        if state.raises:
            floors[0] = min(RAISED_FLOOR + PER_RAISE * state.raises + PER_CHIP * (stake - 2), HIGHEST_FLOOR), BLUFFING
        chance = 1.0
        for floor, bluffs in floors:
            chance *= (1 - bluffs) * _beats(odds, floor) + bluffs * _beats(odds, PAID_FLOOR)
        if state.waiting:
            return {PAY: chance * (pot + stake * len(state.waiting)) - stake, FOLD: 0}

        def raising(price: int) -> float:
            wins, called = 1.0, 0.0  # the odds of taking the pot, and those times the number of callers
            for floor, _ in floors:
                least = max(price / (pot + 2 * price) + CALLERS_CAUTION, floor)
                folds = _beats(least, floor)
                loses = (1 - folds) * _beats(odds, least)
                wins, called = wins * (folds + loses), called * (folds + loses) + wins * loses
            return wins * pot + (called - (1 - wins) - RISK) * price

        return {SHOW: chance * pot} | {step: raising(stake + int(step)) for step in state.moves()[1:]}
