import random
from collections import Counter

import pytest

from bonaparte_tui import IllegalMove, Match
from tests.support.matches import bot_move, golden, play, state_of

SQUARES = ("00112233", "00112233", " 224455 ", " 224455 ", " 663300 ", " 663300 ", "55114466", "55114466")


def coverings(numbers, used=frozenset()):
    """Counts by plain backtracking from the top left, and shares nothing with the game's solver."""
    if not numbers:
        return 1
    row, column = first = min(numbers)
    total = 0
    for second in ((row, column + 1), (row + 1, column)):
        if second in numbers and (tile := frozenset((numbers[first], numbers[second]))) not in used:
            total += coverings({cell: n for cell, n in numbers.items() if cell not in (first, second)}, used | {tile})
    return total


def follow_hints(match, most):
    for _ in range(most):
        if match.moves():
            match.play(bot_move(match, effort=200))
    return match.outcome()


def wander(match, moves):
    rng = random.Random(1)
    for _ in range(moves):
        match.play(rng.choice(match.moves()))
    return match


@pytest.mark.parametrize("highest", [3, 4, 5, 6])
def test_every_dominosa_has_exactly_one_solution(highest):
    grids = [state_of(Match("dominosa", seed=seed, options={"highest": highest})).numbers for seed in range(1, 6)]
    assert [coverings(grid) for grid in grids] == [1] * 5
    assert len({tuple(grid.values()) for grid in grids}) == 5
    assert Counter(grids[0].values()) == dict.fromkeys(range(highest + 1), highest + 2)


def test_dominosa_joins_parts_and_replaces():
    match = Match("dominosa", seed=1)
    assert "tiles=a1b1 " in play(match, "b1 a1").position()
    assert "tiles=b1b2 " in play(match, "b1b2").position()
    assert "tiles" not in play(match, "b1b2").position()
    with pytest.raises(IllegalMove, match="share a side"):
        match.play("a1b2")


def test_a_covered_dominosa_with_repeats_is_marked_and_not_won():
    match = play(
        Match("dominosa", seed=1), *(f"{a}{row}{b}{row}" for row in range(1, 8) for a, b in ("ab", "cd", "ef", "gh"))
    )
    assert match.outcome() is None
    assert "!!" in match.view(0)
    assert "Left: " in match.view(0)


def test_a_dominosa_position_with_several_solutions_is_refused():
    rows = ("00011", "00111", "22233", "22333")
    assert coverings({(y, x): n for y, row in enumerate(rows) for x, n in enumerate(row)}) != 1
    with pytest.raises(ValueError, match="grid"):
        Match("dominosa", options={"highest": 3}, position="grid=" + ",".join("".join(rows)))


def test_the_quadrille_figure_can_be_tiled():
    numbers = {(y, x): n for y, row in enumerate(SQUARES) for x, n in enumerate(row) if n != " "}
    assert coverings(numbers) > 0
    assert {cell for cell, _ in state_of(Match("ctvercove-domino")).scene(0).layout.cells} == set(numbers)


def test_a_square_takes_one_number_until_its_tiles_are_lifted():
    match = play(Match("ctvercove-domino"), "5-6b1c1")
    with pytest.raises(IllegalMove, match="must be the same"):
        match.play("4-4a1a2")
    assert play(match, "lift 6-5", "4-4a2a1").position() == "tiles=4-4a1a2 moves=3"


@pytest.mark.parametrize("game", ["dominosa", "ctvercove-domino"])
@pytest.mark.parametrize("mistakes", [0, 12])
def test_hints_lead_to_the_solution(game, mistakes):
    assert follow_hints(wander(Match(game, seed=2), mistakes), 28 + mistakes).winners == (0,)


@pytest.mark.parametrize("game", ["dominosa", "ctvercove-domino"])
def test_the_stored_line_wins_game_1(game):
    assert play(Match(game, seed=1), *golden(game)[0]["record"]["moves"]).outcome().winners == (0,)
