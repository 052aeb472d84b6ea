"""High Low Poker: draw poker in which the worst hand takes half of the pot."""

from functools import partial

from bonaparte_tui.games.cards.poker.common.betting import Claim, Rules, all_to_the_best
from bonaparte_tui.games.cards.poker.common.ladder import Strength
from bonaparte_tui.games.cards.poker.poker import DrawPoker


def half_to_the_worst(size: int, hands: dict[int, Strength]) -> list[Claim]:
    worst = min(hands.values())
    low = ("poker.log.wins_low", size // 2, [seat for seat, hand in hands.items() if hand == worst])
    return [*all_to_the_best(size - size // 2, hands), low]


HIGH_LOW = Rules(claims=half_to_the_worst)
start = partial(DrawPoker, rules=HIGH_LOW)
