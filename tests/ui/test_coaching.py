"""The aim, the crib sheet, lessons, reviews and puzzles, on screen."""

from bonaparte_tui import Match
from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.gesture import in_order
from bonaparte_tui.engine.player import Level
from bonaparte_tui.storage.learning import lessons_done, open_puzzles
from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.screens.coaching import CoachingScreen
from bonaparte_tui.ui.screens.table import TableScreen
from tests.support.pilot import arcade


async def go_through_lesson(person, until=lambda screen: False):
    while isinstance(screen := person.app.screen, CoachingScreen):
        await person.wait_for_turn()
        if until(screen):
            return
        move = screen.coaching.move_asked_for
        for pick in in_order(screen.seats.asked.gestures()[move]) if move else ["@turn_page"]:
            await person.pick(pick, "keys")


async def test_a_lesson_goes_on_at_a_table_with_fewer_seats():
    async with arcade(Match("zoo"), language="en") as person:
        await person.press("g")
        await person.sees("Lesson 1/")
        await go_through_lesson(person)
    assert lessons_done(Store()) == ["zoo"]


async def test_the_cursor_does_not_give_away_a_quiz():
    async with arcade(Match("sedma"), language="en") as person:
        await person.press("g")
        await person.sees("Lesson 1/")
        await go_through_lesson(person, until=lambda screen: screen.coaching.move_asked_for == "7C")
        table = person.app.screen.table
        assert table.cursor in set(table.legal_spots()) - {"7C"}
        await person.press("h")
        assert table.cursor == "7C"


async def test_the_aim_is_in_sight_and_the_crib_sheet_a_key_away():
    async with arcade(Match("prsi", seed=3, options={"places": True}), ["human", "easy", "easy"], "en") as person:
        await person.sees("Be the first with no cards left.", "play for places")
        await person.press("c")
        await person.sees("Crib sheet", "same suit or rank", "In force")


async def test_the_rules_open_at_the_play_and_stand_beside_a_wide_table():
    async with arcade(Match("dama"), language="en", size=(150, 30)) as person:
        await person.press("r")
        await person.sees("steps one square diagonally", "pick the piece to move")
        assert "Two play on an 8×8 board" not in person.screen_text()
        await person.play("c3-d4")


async def test_a_second_hint_is_the_next_best_move():
    async with arcade(Match("dama"), language="en") as person:
        await person.press("h")
        await person.sees("Hint: ")
        await person.press("h")
        await person.sees("Choice 2: ")
        assert person.app.routes.table.controller.stored.hints == 1


async def test_a_new_game_offers_its_lesson_which_ends_in_a_match_that_is_not_kept():
    async with arcade(Match("dama"), ["human", "medium"], "en") as person:
        await person.sees("New to this game?")
        await person.press("g")
        await person.sees("Lesson 1/8")
        await person.pick("a3", "mouse")
        await person.pick("b4", "mouse")
        await person.sees("Lesson 1/8", "Not now.")
        await go_through_lesson(person)
        await person.sees("Now it is your turn")
        assert [player.level for player in person.app.routes.table.controller.stored.players] == [None, Level.EASY]
        await person.play("c3-d4")
        await person.press("q")
    assert (lessons_done(Store()), Store().summaries()) == (["dama"], [])
    async with arcade(Match("dama"), language="en") as person:
        assert isinstance(person.app.screen, TableScreen)
        assert "New to this game?" not in person.screen_text()
    async with arcade(language="en") as person:
        assert person.app.screen.game is find_game("dama")
        await person.sees("✓")


async def test_a_mistake_is_found_comes_back_as_a_puzzle_and_leaves_once_solved():
    async with arcade(Match("sachy"), language="en", effort=1500) as person:
        for move in ("f2f3", "e7e5", "g2g4", "d8h4"):
            await person.play(move)
        await person.click_text("Review")
        await person.sees("1 blunder", "prospects")
        await person.press("n")
        await person.sees("Blunder: g4", "Better is")
        await person.until(lambda: open_puzzles(Store()))
    async with arcade(language="en", effort=1500) as person:
        await person.press("e")
        await person.sees("Puzzle 1/1")
        for move, answer in (("g2 g4", "Try"), ("e2 e4", "Right.")):
            for pick in move.split():
                await person.pick(pick, "mouse")
            await person.sees(answer)
    assert open_puzzles(Store()) == []
