from bonaparte_tui import Match
from bonaparte_tui.engine.player import Player
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.settings_file import load_settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text import rulebook
from bonaparte_tui.ui.screens.home import HomeScreen
from tests.support.matches import play
from tests.support.pilot import arcade


def kinds(person):
    return [player.kind for player in person.table.view.players]


async def test_enter_starts_the_first_game_against_a_bot_and_q_comes_back():
    async with arcade() as person:
        await person.sees("Přeskakuj soupeřovy kameny")
        await person.press("enter")
        assert (person.match.game.id, kinds(person)) == ("dama", ["human", "medium"])
        await person.play("c3-d4")
        await person.wait_for_turn()
        await person.press("q")
        await person.sees("Pokračovat: Dáma, na tahu Hráč")


async def test_a_click_on_the_search_field_lets_one_type():
    async with arcade() as person:
        await person.click_text("hledat hru")
        await person.type("vrhcaby")
        await person.sees("Nalezené", "vrhcaby")


async def test_search_ignores_accents_and_case():
    async with arcade() as person:
        await person.press("/", *"CLOVECE nezl")
        await person.sees("Člověče, nezlob se!")
        await person.press("q")
        await person.sees("Žádná taková hra")
        await person.press("enter", "/", *"prsi", "enter")
        assert person.match.game.id == "prsi"


async def test_the_mouse_alone_picks_a_game():
    async with arcade() as person:
        await person.click_text("♞ Šachy")
        await person.click(25, 4)
        assert person.match.game.id == "sachy"
        await person.click_text("q konec")
        await person.sees("BONAPARTE")


async def test_the_arrows_run_from_one_family_into_the_next():
    async with arcade() as person:
        await person.click_text("● Dáma")
        await person.press("right", "end", "down")
        assert person.app.screen.game.id == "sachy"
        await person.press("left", "down", "right")
        assert person.app.screen.game.id == "mlyn"


async def test_filters_leave_the_solo_games_without_luck():
    async with arcade() as person:
        await person.press("f", "right", "down", "right", "enter")
        shown = {game.id for shelf in person.app.screen._shelves for game in shelf.games}
        assert "samotar" in shown and not shown & {"solitaire", "dama"}
        assert "1 hráč · bez náhody" in person.screen_text().splitlines()[0]


async def test_continue_comes_first():
    match = play(Match("sachy"), "e4", "e5")
    Store().save(StoredMatch(match._live, [Player(name="[bold]Eva[/]"), Player.of_kind("easy")]))
    async with arcade(language="en") as person:
        await person.sees("Continue: Chess, [bold]Eva[/] to move")
        await person.sees("Recent")
        await person.press("enter")
        assert person.match.state.position() == match.position()
        await person.sees("[bold]Eva[/]: ")


async def test_the_set_up_is_used_and_remembered():
    async with arcade() as person:
        await person.press("s", "down", *"Jana", "down", "right", "down", "down", "right", "enter")
        await person.press("q", "enter")
        assert (kinds(person), person.match.setup.options["huffing"]) == (["human", "hard"], True)
        await person.sees("Jana: ", "foukání")


async def test_an_option_brings_its_players_and_goes_when_they_do():
    async with arcade() as person:
        await person.press("/", *"halma", "down", "up", "s")
        await person.click_text(" ne ")
        await person.sees("4. místo")
        await person.click(29, 2)
        await person.click_text("Hrát")
        setup = person.match.setup
        assert (setup.players, setup.options["teams"]) == (3, False)


async def test_the_language_is_one_key_away_and_is_remembered():
    async with arcade() as person:
        await person.press("l")
        await person.sees("Draughts", "Enter play")
        await person.press("?")
        await person.sees("browse the families")
    assert load_settings()[0].language == "en"


async def test_the_rule_browser_searches_follows_links_and_plays():
    async with arcade() as person:
        await person.press("r", "/", *"ROSAD")
        await person.sees("ošád")
        assert person.app.screen.game.id == "sachy"
        await person.press("escape", "/", *"halma ve trech", "enter")
        browser = person.app.screen
        assert browser.game.id == "halma-ve-trech"
        assert "(halma.md)" in rulebook.rules_of(browser.game, "cs")
        await person.press("o")
        assert browser.game.id == "halma"
        await person.press("backspace", "p")
        assert person.match.game.id == "halma-ve-trech"
        await person.press("q")
        assert isinstance(person.app.screen, HomeScreen)


async def test_a_numbered_deal_is_chosen_and_started_again_and_the_first_try_stays_saved():
    opening = Match("solitaire", seed=417, options={"winnable": True}).moves()
    async with arcade() as person:
        await person.press("/", *"solitaire", "down", "up", "s")
        await person.click_text("náhodné")
        await person.press(*"4x17", "enter")
        await person.sees("hra č. 417")
        await person.play(opening[0])
        first_try = person.table
        await person.press("n")
        await person.until(lambda: person.table is not first_try)
        state = person.match.state
        assert sorted(map(state.text, state.actions())) == sorted(opening)
        assert [summary.moves for summary in Store().summaries()] == [1]


async def test_a_match_of_two_cannot_be_started_again_by_a_stray_key():
    async with arcade(Match("dama")) as person:
        await person.play("c3-d4")
        await person.press("n")
        assert len(person.match.steps) == 1


async def test_canasta_can_be_read_in_slovak():
    async with arcade(Match("kanasta", seed=1), ["human", "easy"]) as person:
        await person.press("r")
        await person.sees("Průběh hry", "s slovensky")
        await person.press("s")
        await person.sees("Hráči a pomôcky")
        await person.press("s")
        await person.sees("Hráči a pomůcky")
