"""Moves typed at the table."""

import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.ui.screens.crib import CribScreen
from bonaparte_tui.ui.screens.export import ExportDialog
from bonaparte_tui.ui.wishes import Learn
from tests.support.pilot import arcade


def played(person):
    return [step.text for step in person.match.steps]


@pytest.mark.parametrize(
    ("game", "keys", "move"),
    [
        ("sachy", "e4", "e2e4"),
        ("sachy", "eč", "e2e4"),
        ("sachy", "Nf3", "g1f3"),
        ("sachy", "/g1h", "g1h3"),
        ("sachy", ("N", "tab", "tab"), "b1c3"),
        ("dama", "c3-d4", "c3-d4"),
    ],
)
async def test_a_typed_move_is_played(game, keys, move):
    async with arcade(Match(game), pace=50) as person:
        await person.press(*keys, "enter")
        assert played(person) == [move]


async def test_a_refusal_names_the_rule_and_esc_leaves():
    match = Match("dama")
    async with arcade(match, language="en") as person:
        await person.press(*"/c3-c4", "enter")
        await person.sees("c3-c4_", person.table.words.of(person.match.state.refusal(["c3", "c4"]))[:40])
        await person.press("escape")
        assert "c3-c4" not in person.screen_text()
        assert not played(person)


@pytest.mark.parametrize("pace", [0, 0.05])
async def test_a_letter_alone_is_still_its_command(pace):
    async with arcade(Match("sachy"), pace=pace) as person:
        await person.press("e")
        await person.until(lambda: isinstance(person.app.screen, ExportDialog))


async def test_a_key_that_spells_no_square_lets_the_command_run_at_once():
    async with arcade(Match("sachy"), pace=500) as person:
        await person.press("c", "down")
        assert isinstance(person.app.screen, CribScreen)


async def test_typing_to_give_up_asks_first():
    async with arcade(Match("monte-carlo", seed=4), language="en") as person:
        await person.press(*"/res", "enter")
        assert not played(person)
        await person.press("tab", "enter")
        await person.sees("Really give up?")
        await person.press("enter")
        assert not played(person)


async def test_a_lesson_takes_typed_moves():
    async with arcade() as person:
        person.app.routes.follow(Learn(find_game("dama")))
        await person.pilot.pause()
        screen = person.app.screen
        while not screen.seats.asked:
            await person.press("enter")
        lesson, place = screen.coaching, screen.coaching.place
        await person.press("/", *"-".join(lesson.page("cs").move), "enter")
        await person.until(lambda: lesson.place > place or screen.seats.onlooker.steps)
