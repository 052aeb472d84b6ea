"""The federations' games against pydraughts, over seeded random play."""

import random
import re

import draughts
import pytest

from bonaparte_tui import Match
from tests.support.matches import state_of

STANDARD = {"rules": "standard"}
GAMES = {
    "english": ("anglicka-dama", STANDARD),
    "italian": ("italska-dama", STANDARD),
    "russian": ("ruska-dama", STANDARD),
    "standard": ("mezinarodni-dama", STANDARD),
    "brazilian": ("mezinarodni-dama", STANDARD | {"board": 8}),
}
COUNTED_FROM_WHITE = ("russian", "brazilian")


def square_numbers(variant, rules):
    """The peer numbers the playing squares from 1, row by row."""
    upward = 1 if variant in COUNTED_FROM_WHITE else -1
    ordered = sorted(rules.squares, key=lambda square: (upward * rules.grid.rank(square), square))
    return {square: number for number, square in enumerate(ordered, start=1)}


def peer_at(variant, match, numbers):
    by_name = state_of(match).rules.grid.by_name
    if variant in COUNTED_FROM_WHITE:
        return draughts.Board(variant, match.position())
    return draughts.Board(variant, re.sub(r"[a-j]\d+", lambda name: str(numbers[by_name[name[0]]]), match.position()))


@pytest.mark.parametrize("variant", GAMES)
@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 21))])
def test_legal_moves_agree(variant, seed):
    game, options = GAMES[variant]
    match, rng = Match(game, options=options), random.Random(seed)
    numbers = square_numbers(variant, state_of(match).rules)
    while match.moves():
        ours = {
            (numbers[move.path[0]], numbers[move.path[-1]], frozenset(numbers[square] for square in move.taken))
            for move in state_of(match).actions()
        }
        theirs = peer_at(variant, match, numbers).legal_moves()
        assert ours == {(m.steps_move[0], m.steps_move[-1], frozenset(m.captures)) for m in theirs}, match.position()
        match.play(rng.choice(match.moves()))
