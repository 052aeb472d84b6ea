"""Maroko: the best two or three alike take the round."""

from collections import Counter

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.dice.common.combinations import Faces
from bonaparte_tui.games.dice.common.rethrows import NO_HAND, Hand, Rethrowing


class Morocco(Rethrowing):
    dice_count = holds_dice = 3
    best_rank = 266

    def rate(self, dice: Faces) -> Hand:
        (face, count), *others = Counter(dice).most_common()
        if count == 1:
            return NO_HAND
        odd = others[0][0] if others else face
        name = msg("maroko.great_morocco" if count == 3 else "maroko.morocco", face=face, odd=odd)
        return Hand(100 * (count - 1) + 10 * face + odd, (name,), f"{face}-{face}-{odd}")

    def aim(self) -> Message:
        return msg("maroko.aim.morocco")


start = Morocco
