"""A person picks only from the levels that differ in a game, and any other is still taken."""

import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.player import Level, Player
from bonaparte_tui.play.lesson import closing_match
from bonaparte_tui.storage.setups import recall_setup, remember_setup
from bonaparte_tui.storage.store import Store
from bonaparte_tui.storage.tournament import Tournament
from bonaparte_tui.ui.screens.setup import SetupScreen
from bonaparte_tui.ui.widgets.seat_row import SeatRow
from tests.support.pilot import arcade

EVA = Player(name="Eva")


@pytest.mark.parametrize(
    ("game_id", "stored", "seated"),
    [
        ("detske-vrhcaby", "medium", "hard"),
        ("detske-vrhcaby", "easy", "easy"),
        ("detske-vrhcaby", "matched", "matched"),
        ("valka", "hard", "medium"),
        ("valka", "matched", "medium"),
    ],
)
def test_a_stored_level_opens_as_one_on_offer(game_id, stored, seated):
    game, players = find_game(game_id), [EVA, Player(Level(stored))]
    remember_setup(Store(), game, game.setup(2), players)
    assert recall_setup(Store(), game)[1] == [EVA, Player(Level(seated))]
    assert Tournament(players, [game], 1).match_at(Store(), 0).players[1].level == seated


def test_a_lesson_ends_against_a_level_on_offer():
    assert closing_match(find_game("valka")).players[1].level is Level.MEDIUM


@pytest.mark.parametrize("level", Level)
def test_a_program_may_name_any_level(level):
    match = Match("slepa-krava", seed=1)
    assert match.suggest(level) in match.moves()


async def test_the_set_up_offers_them_and_says_why():
    game = find_game("detske-vrhcaby")
    async with arcade(language="en") as person:
        await person.app.push_screen(SetupScreen(game, game.setup(2), [EVA, Player(Level.MEDIUM)], []))
        await person.sees("computer, hard", "There are fewer levels")
        row, kinds = person.app.screen.query(SeatRow).last(), []
        for _ in range(6):
            row.kind.action_step(1)
            kinds.append(row.player.kind)
        assert kinds == ["matched", "guest", "human", "random", "easy", "hard"]
