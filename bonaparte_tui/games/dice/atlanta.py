"""Atlanta: three dice, of which a one is 100 and a six 60."""

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.dice.common.combinations import Faces
from bonaparte_tui.games.dice.common.desk import added
from bonaparte_tui.games.dice.common.rethrows import Hand, Rethrowing


def points_of(dice: Faces) -> Hand:
    terms = [{1: 100, 6: 60}.get(face, face) for face in dice]
    return Hand(sum(terms), added(terms))


class Atlanta(Rethrowing):
    dice_count = holds_dice = 3
    rounds = 7

    def rate(self, dice: Faces) -> Hand:
        return points_of(dice)

    def aim(self) -> Message:
        return msg("atlanta.aim.atlanta")


start = Atlanta
