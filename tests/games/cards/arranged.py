"""Card matches set up in the middle of a deal."""

from bonaparte_tui import Match
from bonaparte_tui.kit.cards import card_named
from tests.support.matches import state_of


def cards(match, text):
    return [card_named(name, state_of(match).pack) for name in text.split()]


def names(some):
    return " ".join(map(str, some))


def sizes(match):
    return [len(hand) for hand in state_of(match).hands]


def arranged(game, *hands, pile="", stock="", **fields):
    """Seat 0 is to move. The pile is given from the bottom, and the stock from the top."""
    match = Match(game, len(hands), 1)
    state = state_of(match)
    state.hands = [sorted(cards(match, hand)) for hand in hands]
    state.pile, state.stock = cards(match, pile), cards(match, stock)[::-1]
    state.to_move, state.lacks = 0, [frozenset()] * len(hands)
    vars(state).update(fields)
    return match
