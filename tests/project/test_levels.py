"""The levels that a game offers are those that docs/strength.csv shows to differ."""

import csv
from itertools import pairwise
from pathlib import Path

from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.engine.player import LADDER
from bonaparte_tui.text.words import exists

TABLE = Path(__file__).parents[2] / "docs" / "strength.csv"

# These offer a level that is not shown to beat the one below, and docs/strength.md says so.
MISSED_WITH_CARDS_OR_DOMINOES = "high-low-poker italske-domino otevreny-dudak tajny-dudak"

MISSED_ELSEWHERE = """
    anglicky-ovcinec dve-kocky-a-devatenact-mysi osm-proti-sestnacti velka-dama
"""


def is_shown(row, lower, upper):
    """Across levels that are left out, one step will do if no other goes down."""
    steps = pairwise(LADDER[LADDER.index(lower) : LADDER.index(upper) + 1])
    cells = [row[f"{above}-{below}"] for below, above in steps]
    return any(cell.startswith("shown") for cell in cells) and not any(cell.startswith("inverted") for cell in cells)


def test_each_level_on_offer_is_shown_to_beat_the_one_below():
    with TABLE.open(encoding="utf-8") as file:
        rows = {row["game"]: row for row in csv.DictReader(file)}
    missed = {game.id for game in games() if not all(is_shown(rows[game.id], *pair) for pair in pairwise(game.levels))}
    assert missed == {*MISSED_WITH_CARDS_OR_DOMINOES.split(), *MISSED_ELSEWHERE.split()}


def test_a_game_with_opponents_says_why_it_has_fewer_levels():
    for game in games():
        assert game.levels and game.levels == tuple(level for level in LADDER if level in game.levels), game.id
        assert bool(game.fewer_levels) == (game.levels != LADDER and game.players != (1,)), game.id
        assert not game.fewer_levels or exists(f"ui.setup.fewer_levels.{game.fewer_levels}"), game.id


def test_a_game_of_quick_reactions_has_every_level():
    """Reaction times differ at each level, whatever the moves."""
    assert all(game.levels == LADDER for game in games() if game.races)
