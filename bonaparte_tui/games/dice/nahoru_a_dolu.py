"""Nahoru a dolů: seven throws are added and taken away, and a total below zero is out."""

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.dice.common.series import Series
from bonaparte_tui.games.dice.common.table import MOST


class UpAndDown(Series):
    dice_count = 1
    least_score = -MOST
    signs = (1, 1, -1, 1, -1, 1, -1)
    plan = (1,) * len(signs)
    holds_dice = len(signs) - 1

    def terms(self) -> list[int]:
        return [sign * face for sign, face in zip(self.signs, self.dice, strict=False)]

    def is_in(self, seat: int) -> bool:
        return self.scores[seat] >= 0

    def request(self) -> Message:
        made = self.throws_made
        return msg("dice.throw_to_add" if self.signs[made] > 0 else "dice.throw_to_subtract", number=made + 1)


start = UpAndDown
