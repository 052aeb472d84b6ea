"""Seeded random keys, clicks and resizes, also while bots think and animations run."""

import random

import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.catalogue import FAMILIES, games
from bonaparte_tui.engine.record import from_record, to_record
from tests.support.pilot import arcade, in_loop

TABLE_KEYS = (
    ["enter"] * 8
    + ["tab"] * 4
    + ["shift+tab", "left", "right", "up", "down", "escape", "space", "pageup", "u", "h", "l", "a", "?", "1", "ě"]
)
MENU_KEYS = [*TABLE_KEYS, *"/sfrqpco", "backspace", "end"]
SIZES = [(80, 24), (80, 24), (140, 45), (100, 30), (20, 5)]
FIRST_OF_EACH_FAMILY = [next(game.id for game in games() if game.family == family) for family in FAMILIES]


async def fool_around(person, keys, steps, rng):
    for _ in range(steps):
        draw = rng.random()
        if draw < 0.02:
            await person.pilot.resize_terminal(*rng.choice(SIZES))
        elif draw < 0.25:
            await person.click(rng.randrange(person.app.size.width), rng.randrange(person.app.size.height - 1))
        elif (key := rng.choice(keys)) != "q" or len(person.app.screen_stack) > 2:
            await person.press(key)


@pytest.mark.parametrize(
    "game",
    [pytest.param(game.id, marks=[pytest.mark.slow] * (game.id not in FIRST_OF_EACH_FAMILY)) for game in games()],
)
@in_loop
async def test_at_the_table(game):
    match = Match(game, seed=1)
    async with arcade(match, ["human"] + ["medium"] * (match.record()["players"] - 1), pace=0.02) as person:
        await fool_around(person, TABLE_KEYS, 60, random.Random(game))
        assert person.app.is_running
    assert from_record(to_record(match._live)).state.scene(0) == match._live.state.scene(0)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))])
@in_loop
async def test_from_the_menu(seed):
    async with arcade(pace=0.02) as person:
        await fool_around(person, MENU_KEYS, 100, random.Random(seed))
        assert person.app.is_running
