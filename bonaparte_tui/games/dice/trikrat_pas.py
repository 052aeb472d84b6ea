"""Třikrát paš: the most pairs among six dice take the round."""

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.dice.common.combinations import Faces
from bonaparte_tui.games.dice.common.rethrows import NO_HAND, Hand, Rethrowing


class ThreePairs(Rethrowing):
    dice_count = holds_dice = 6
    best_rank = 336

    def rate(self, dice: Faces) -> Hand:
        pairs = [face for face in range(6, 0, -1) for _ in range(dice.count(face) // 2)]
        if not pairs:
            return NO_HAND
        pips = 2 * sum(pairs)
        working = msg("trikrat_pas.pairs", count=len(pairs), pairs=tuple(f"{face}-{face}" for face in pairs), pips=pips)
        return Hand(100 * len(pairs) + pips, (working,), f"{len(pairs)}/{pips}")

    def aim(self) -> Message:
        return msg("trikrat_pas.aim.pairs")


start = ThreePairs
