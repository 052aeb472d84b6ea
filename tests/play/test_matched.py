import json
import random

from bonaparte_tui import Match
from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.player import Level, Player
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.matching import level_for_one_move, next_strength
from bonaparte_tui.search.thinking import Thinking
from bonaparte_tui.storage.matched import match_bots_to_people, percentages
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.store import Store
from tests.support.matches import play, state_of
from tests.support.pilot import arcade

BOT, MATE = Player(Level.MATCHED), ("f3", "e5", "g4", "Qh4")


def strength_met(name, game="sachy", wins=None, hints=0):
    """Sits down against the bot, and with `wins` plays the match to its end."""
    players = [BOT, Player(name=name)][:: -1 if wins is False else 1]
    stored = StoredMatch(Match(game)._live, players, hints=hints)
    match_bots_to_people(Store(), stored)
    if wins is not None:
        play(Match._around(stored.match), *MATE)
        Store().save(stored)
    return next(player.strength for player in stored.players if player.level)


def test_it_follows_each_person_in_each_game():
    first, second, third = (strength_met("Eva", wins=wins) for wins in (True, True, False))
    assert first == 1 and first < second < third
    assert second < strength_met("eva") < third
    assert strength_met("Jan") == strength_met("Eva", "dama") == 1


def test_a_win_with_hints_does_not_raise_it():
    strength_met("Eva", wins=True, hints=1)
    assert strength_met("Eva") == 1


def test_a_resumed_match_keeps_its_strength(run):
    strength_met("", wins=True)
    run("play", "sachy", "--plain", "--seats", "human,matched", typed="e4\n")
    strength_met("", wins=True)
    resumed = Store().open(2)
    match_bots_to_people(Store(), resumed)
    assert resumed.players[1].strength == 1.45
    assert json.loads(run("history", "--json"))[1]["seats"][1]["kind"] == "matched"


def test_at_its_weakest_it_still_takes_a_queen_that_is_left_hanging():
    match = Match("sachy", position="4k3/pppp4/8/3q4/4P3/8/PPP5/RN2K3 w - - 0 1")
    game, state = match._live.game, state_of(match)
    thinkings = (Thinking(Level.MATCHED, random.Random(seed), effort=500, strength=0) for seed in range(10))
    assert {state.text(decide(game, state, thinking)) for thinking in thinkings} == {"e4d5"}


async def test_the_statistics_show_the_progress():
    for wins in (False, True, True, True):
        strength_met("Eva", wins=wins)
    async with arcade(language="en") as person:
        await person.press("p")
        await person.sees("Your level", "▂▃▄▅")


def test_it_moves_only_among_the_levels_that_a_game_has():
    game = find_game("detske-vrhcaby")
    assert level_for_one_move(game.levels, 2, random.Random(0)) is Level.HARD
    assert next_strength(game.levels, 1.9, 1, 0) == 2
    assert percentages(game, [1, 2]) == [50, 100] and percentages(find_game("valka"), [1]) == []


def test_a_careless_move_is_never_better_than_the_beginners(monkeypatch):
    match = Match("sachy", position="4k3/pppp4/8/3q4/4P3/8/PPP5/RN2K3 w - - 0 1")
    game, state = match._live.game, state_of(match)
    moves = {Level.RANDOM: state.parse("e4d5"), Level.EASY: state.parse("a2a3")}
    monkeypatch.setattr("bonaparte_tui.search.levels.decide", lambda game, state, thinking: moves[thinking.level])
    assert state.text(decide(game, state, Thinking(Level.MATCHED, random.Random(0), effort=5000, strength=0))) == "a2a3"
