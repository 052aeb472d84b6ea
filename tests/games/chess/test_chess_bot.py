import pytest

from bonaparte_tui import Match
from tests.support.matches import bot_move, wins


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8"),
        ("r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1", "d5c7"),
        ("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", "e2e8"),
    ],
    ids=["mate", "fork", "mate in two"],
)
def test_hard_finds_the_blow(position, move):
    assert bot_move(Match("sachy", position=position), effort=5000) == move


def test_hard_leaves_a_guarded_pawn_alone():
    assert bot_move(Match("sachy", position="4k3/8/4p3/3p4/8/8/3Q4/4K3 w - - 0 1"), effort=200) != "d2d5"


@pytest.mark.parametrize(
    ("position", "effort", "moves"),
    [
        ("8/8/8/4k3/8/8/8/3QK3 w - - 0 1", 2000, 20),
        pytest.param("8/8/8/4k3/8/8/8/3QK3 w - - 0 1", 20_000, 12, marks=pytest.mark.slow),
        pytest.param("8/8/8/4k3/8/8/8/R3K3 w - - 0 1", 20_000, 22, marks=pytest.mark.slow),
    ],
    ids=["queen at a glance", "queen", "rook"],
)
def test_hard_mates_a_bare_king(position, effort, moves):
    match = Match("sachy", position=position)
    while match.outcome() is None:
        match.play(bot_move(match, effort=500 if match.to_move else effort))
    assert match.outcome().winners == (0,)
    assert len(match.record()["moves"]) < 2 * moves


@pytest.mark.slow
@pytest.mark.parametrize("levels", [("hard", "easy"), ("medium", "easy"), ("easy", "random")])
def test_the_better_level_wins(levels):
    better, worse = wins("sachy", levels, 4, effort=3000)
    assert better >= 3
    assert worse == 0
