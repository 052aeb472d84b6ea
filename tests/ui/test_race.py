import pytest

from bonaparte_tui.engine.player import Player
from bonaparte_tui.play import heat
from bonaparte_tui.storage.settings_editing import save_settings
from tests.support.matches import log_of, play, rigged
from tests.support.pilot import arcade

SLOW_MOTION = 1000  # no bot reacts and no race runs out while a test looks at it


@pytest.fixture
def pair_on_the_table(monkeypatch):
    monkeypatch.setattr(heat, "TOO_SOON_SECONDS", 0)
    return play(rigged("dama-kral-eso", players=2, stacks=["10H 10S"]), "turn")


async def test_each_person_has_a_key(pair_on_the_table):
    async with arcade(pair_on_the_table, [Player(name="Eva"), Player(name="Jan")], pace=SLOW_MOTION) as person:
        await person.sees("Zavolej!", "Eva\xa0S, Jan\xa0K", "10♥", "10♠")
        await person.press("space", "k", "s")
        await person.until(lambda: log_of(pair_on_the_table))
    assert log_of(pair_on_the_table) == ["Seat 1 is the quickest."]


async def test_one_person_clicks_and_may_take_a_break(pair_on_the_table):
    async with arcade(pair_on_the_table, ["human", "hard"], pace=SLOW_MOTION) as person:
        await person.press("escape")
        await person.sees("Přestávka")
        await person.press("enter")
        await person.click_text("Zavolej!")
        await person.until(lambda: log_of(pair_on_the_table))
    assert log_of(pair_on_the_table)[0].startswith("Seat 0 is the quickest")


async def test_a_bot_calls_when_the_person_does_not(pair_on_the_table, monkeypatch):
    monkeypatch.setattr(heat, "LONGEST_SECONDS", 1e6)
    async with arcade(pair_on_the_table, ["human", "hard"], pace=0.01) as person:
        await person.until(lambda: log_of(pair_on_the_table))
    assert log_of(pair_on_the_table)[0].startswith("Seat 1 is the quickest")


async def test_without_timing_the_race_is_a_button(pair_on_the_table):
    save_settings(timing=False)
    async with arcade(pair_on_the_table, ["human", "hard"], pace=SLOW_MOTION) as person:
        await person.click_text("Kdo dřív?")
    assert "is the quickest" in log_of(pair_on_the_table)[0]
