"""Jack Pot: draw poker that only a pair of jacks or better may open."""

from functools import partial

from bonaparte_tui.games.cards.poker.common.betting import Rules
from bonaparte_tui.games.cards.poker.common.ladder import Kind, Strength
from bonaparte_tui.games.cards.poker.poker import DrawPoker
from bonaparte_tui.kit.cards import Rank


def jacks_or_better(hand: Strength) -> bool:
    return (hand.kind, hand.ranks[0]) >= (Kind.PAIR, Rank.JACK)


start = partial(DrawPoker, rules=Rules(opener=jacks_or_better))
