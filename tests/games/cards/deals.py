"""Card matches that start from given hands, and random ones played to the end."""

import random

from bonaparte_tui import Match
from tests.support.matches import rigged, state_of


def dealt(game, *hands, then="", **options):
    """`then` are the cards that follow the hands in the pack."""
    round_the_table = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    return rigged(game, stacks=[" ".join([*round_the_table, then])], players=len(hands), options=options)


def cards(match, names):
    pack = {str(card): card for card in state_of(match).pack}
    return [pack[name] for name in names.split()]


def played_out(game, players, seed, **options):
    match, rng = Match(game, players, seed, options), random.Random(seed)
    while match.outcome() is None:
        match.play(rng.choice(match.moves()))
    return match
