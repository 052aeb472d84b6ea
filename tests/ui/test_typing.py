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


def is_at_the_table(person):
    return hasattr(person.app.screen, "table")


@pytest.mark.parametrize("text", ["e5", "exd5", "Qxd5", "h6"])
@pytest.mark.parametrize("seats", [["human", "easy"], ["easy", "human"]])
async def test_a_move_typed_out_of_turn_is_no_command(seats, text):
    async with arcade(Match("sachy"), seats, language="en", pace=500) as person:
        if seats[0] == "human":
            await person.press(*"e4", "enter")
        assert not person.app.screen.seats.asked
        await person.type(text)
        assert is_at_the_table(person) and f"{text}_" in person.screen_text()
        await person.press("enter")
        await person.sees("only on your turn")


async def test_a_move_that_is_begun_out_of_turn_is_played_in_turn():
    async with arcade(Match("sachy"), ["easy", "human"], pace=500) as person:
        await person.press("e")
        seats = person.app.screen.seats
        await person.until(lambda: seats.hurry() or seats.asked)
        await person.press("6", "enter")
        assert played(person)[1] == "e7e6"


@pytest.mark.parametrize("text", ["Bxd5", "exd5"])
async def test_an_illegal_move_is_no_command(text):
    async with arcade(Match("sachy"), pace=500) as person:
        await person.press(*text, "enter")
        assert is_at_the_table(person) and not played(person)


@pytest.mark.parametrize(("game", "seed"), [("maraton", 1), ("poker", 1), ("prsi", 4), ("casino", 2)])
async def test_words_and_numbered_moves_are_typed_like_squares(game, seed):
    match = Match(game, seed=seed)
    seats = ["human" if seat == match.to_move else "easy" for seat in range(find_game(game).default_players)]
    async with arcade(match, seats, pace=500) as person:
        for move in match.moves():
            await person.type(move)
            assert is_at_the_table(person) and f"{move}_" in person.screen_text()
            await person.press("escape")
        assert not played(person)


async def test_a_digit_that_may_begin_a_move_still_picks():
    match = Match("casino", seed=2)
    assert "2S" in match.moves()
    async with arcade(match, ["human", "easy"], pace=0.05) as person:
        second = person.table.hand[1]
        await person.press("2")
        await person.until(lambda: second in (*played(person), *person.table.picker.picks))
