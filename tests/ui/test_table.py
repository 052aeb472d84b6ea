import random
import threading

import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.player import Player
from bonaparte_tui.play import controller
from bonaparte_tui.storage.settings_editing import save_settings
from bonaparte_tui.storage.settings_file import load_settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.screens.steady_hand import SteadyHandScreen, tremor_of
from bonaparte_tui.ui.widgets.table_view import Phase
from tests.support.matches import bot_move, play, rigged
from tests.support.pilot import arcade

FLAGSHIPS = [
    "dama",
    "sachy",
    "mlyn",
    "ovcinec",
    "samotar",
    "jednicky-a-petky",
    "prsi",
    "sedma",
    "solitaire",
    "domino",
    "mikado",
]
LONG_FLAGSHIPS = ["halma", "halma-ve-trech", "clovece-nezlob-se", "backgammon", "pexeso"]


def prompt(person):
    return person.screen_text().splitlines()[22].strip()


@pytest.mark.parametrize("game", [*FLAGSHIPS, *(pytest.param(game, marks=pytest.mark.slow) for game in LONG_FLAGSHIPS)])
@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_a_person_plays_a_whole_match_against_bots(game, by):
    match = Match(game, seed=1)
    seats = ["human"] + ["easy"] * (match.record()["players"] - 1)
    async with arcade(match, seats) as person:
        await person.wait_for_turn()
        while match.outcome() is None:
            await person.play(bot_move(match, "medium", effort=100, seed=len(match._live.steps)), by)
            await person.wait_for_turn()
        await person.sees("Odveta")
    assert Match.load(Store().exported(1)).outcome() == match.outcome()


async def test_arrows_escape_and_a_refusal():
    match = Match("dama", position="W:Wa1,c3:Bd4,h8")
    async with arcade(match) as person:
        assert person.table.cursor == "c3"
        await person.press("left", "left", "down", "down", "space")
        assert (person.table.cursor, prompt(person)) == ("a1", "Skákání je povinné.")
        await person.press("tab", "enter")
        assert "Kam skočí kámen z c3?" in prompt(person)
        await person.press("escape")
        assert (person.table.picker.picks, match.record()["moves"]) == ((), [])


async def test_undo_goes_back_over_the_bots_reply():
    match = Match("dama", seed=1)
    async with arcade(match, ["human", "easy"]) as person:
        await person.press("u")
        assert prompt(person) == "Není co vracet."
        await person.play("c3-d4")
        await person.wait_for_turn()
        await person.press("u")
        assert match.record()["moves"] == Store().exported(1)["moves"] == []


async def test_enter_alone_follows_a_hint():
    match = play(Match("sachy"), "f3", "e5", "g4")
    async with arcade(match, effort=500) as person:
        await person.press("h")
        await person.sees("Rada: ")
        await person.press("enter", "enter")
        assert match.outcome().winners == (1,)


async def test_keys_work_while_a_bot_thinks_and_undo_stops_it(monkeypatch):
    thinking_began, thinking_ended = threading.Event(), threading.Event()

    def think_until_stopped(game, state, thinking):
        thinking_began.set()
        while not thinking.stop.is_set():
            sum(range(1000))
        thinking_ended.set()
        return state.actions()[0]

    monkeypatch.setattr(controller, "decide", think_until_stopped)
    match = Match("sachy")
    async with arcade(match, ["human", "hard"]) as person:
        await person.play("e2e4")
        await person.until(thinking_began.is_set)
        await person.press("l")
        assert (prompt(person), thinking_ended.is_set()) == ("Computer is to move.", False)
        await person.press("u")
        await person.until(thinking_ended.is_set)
        await person.pilot.pause()
        assert (match.record()["moves"], person.table.phase) == ([], Phase.PICKING)


async def test_a_bot_goes_on_after_the_rules_are_closed():
    match = Match("dama")
    async with arcade(match, ["human", "easy"], pace=1000) as person:
        await person.play("c3-d4")
        await person.press("r")
        await person.sees("Průběh hry")
        person.app.routes.table.controller.pacing = person.app.routes.table.controller.pacing._replace(
            pauses=0, animation=0
        )
        await person.press("escape")
        await person.wait_for_turn()
        assert len(match.record()["moves"]) == 2


async def test_a_key_during_an_animation_skips_it_and_makes_no_move():
    match = rigged("jednicky-a-petky", throws=[1, 2, 3, 4, 6, 6])
    async with arcade(match, pace=1000) as person:
        await person.press("enter")
        assert person.table.phase is Phase.SHOWING
        await person.press("enter")
        assert (person.table.phase, match.record()["moves"]) == (Phase.PICKING, ["roll"])


async def test_forced_moves_play_themselves_but_throws_wait_and_undo_passes_over_them():
    match = rigged("clovece-nezlob-se", players=2, throws=[6, 3])
    async with arcade(match) as person:
        await person.press("a")
        await person.play("roll")
        await person.play("roll")
        await person.until(lambda: match.to_move == 1 and person.table.phase is Phase.PICKING)
        assert match.record()["moves"] == ["roll", "roll", "a-3"]
        await person.press("u")
        assert (match.record()["moves"], person.table.phase) == (["roll"], Phase.PICKING)
    assert load_settings()[0].autoplay == "moves"


async def test_with_throws_automatic_too_play_runs_to_the_next_choice():
    match = Match("clovece-nezlob-se", 2, seed=1)
    async with arcade(match) as person:
        await person.press("a", "a")
        await person.wait_for_turn()
        assert len(match.moves()) > 1 and len(match.record()["moves"]) > 3


@pytest.mark.parametrize(("french", "card", "suit"), [(False, "Sp●", "kuli"), (True, "J♦", "káru")])
async def test_a_setting_shows_french_suits(french, card, suit):
    save_settings(suits="french" if french else "german")
    match = rigged("prsi", players=2, stacks=["8D 8H 9H 10H KH 8S 9S 10S JD"])
    async with arcade(match, ["human", "easy"]) as person:
        assert person.screen_text().count(card) == 2  # on the pile and in the log
        assert f"zahraj {suit}" in prompt(person)


async def test_digits_work_from_a_czech_keyboard():
    async with arcade(play(rigged("jednicky-a-petky", throws=[1, 1, 5, 5, 6, 6]), "roll")) as person:
        await person.press("+", "ě", "3")
        assert person.table.picker.picks == tuple(person.table.pick_for_digit(digit) for digit in (1, 2, 3))


async def test_a_rematch_moves_the_start_on():
    players = [Player(name="Eva"), Player(name="Jan")]
    async with arcade(play(Match("sachy"), "f3", "e5", "g4", "Qh4"), players) as person:
        assert prompt(person).startswith("Vyhrává Jan.")
        await person.click_text("Odveta")
        await person.sees("Jan: ")


async def test_a_small_window_gets_a_notice_and_loses_nothing():
    match = Match("dama")
    async with arcade(match) as person:
        await person.pilot.resize_terminal(20, 5)
        await person.press("tab", "enter")
        await person.pilot.resize_terminal(60, 20)
        await person.sees("Zvětši")
        await person.pilot.resize_terminal(140, 45)
        await person.press("escape")
        await person.play("c3-d4", "mouse")


async def test_play_goes_on_when_nothing_can_be_saved(home):
    home.write_text("")
    async with arcade(Match("dama"), language="en") as person:
        await person.play("c3-d4")
        await person.sees("Cannot save")
        await person.play("b6-a5")


async def test_the_measured_hand_decides(monkeypatch):
    match = Match("mikado", seed=1)
    async with arcade(match) as person:
        for seconds_off, to_move in ((0, 0), (0.3, 1)):
            monkeypatch.setattr(SteadyHandScreen, "_seconds_off", lambda self, off=seconds_off: off)
            await person.play(bot_move(match))
            assert match.to_move == to_move


def test_an_ordinary_hand_meets_the_odds():
    rng = random.Random(1)
    tremors = [tremor_of(rng.gauss(0, 0.06)) for _ in range(4000)]
    assert [sum(t < odds for t in tremors) / 4000 for odds in (0.1, 0.5, 0.95)] == pytest.approx(
        [0.1, 0.5, 0.95], abs=0.03
    )


async def test_new_buttons_start_at_the_first_so_that_a_second_enter_bids_nothing():
    async with arcade(Match("selskych-sestasedesat", seed=1), ["human", "easy", "easy", "easy"]) as person:
        await person.wait_for_turn()
        await person.play(person.match.state.text(person.match.state.actions()[-1]))
        await person.wait_for_turn()
        assert person.table.cursor == "pass"
