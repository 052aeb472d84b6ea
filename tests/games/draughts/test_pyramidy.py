from bonaparte_tui import Match
from tests.support.matches import bot_move, play
from tests.support.races import ends_from, race


def test_pyramid_men_go_forward_only():
    match = play(Match("pyramidy"), "d4-c5", "e5-f4")
    assert ends_from(match, "c5") == {"b6"}
    assert ends_from(match, "e3") == {"d4", "g5"}


def test_the_pyramid_bot_does_not_walk_past_the_last_free_place():
    match = race("pyramidy", "b8 d8 f8 h8 c7 e7 g7 d6 f6 f4", "a1 c1 e1 g1 b2 d2 f2 c3 a5 h4")
    assert bot_move(match, "easy") == "f4-e5"
    match = race("pyramidy", "b8 d8 f8 h8 c7 e7 g7 d6 f6 g3", "a1 c1 e1 g1 b2 d2 f2 c3 a5 a7")
    assert {bot_move(match, "easy", seed=seed) for seed in range(5)} == {"g3-f4"}


def test_nobody_has_to_leave_the_yard():
    white, black = "a1 b8 d8 f8 c7 e7 g7 b4 d4 f4", "c1 e1 g1 d2 f2 h2 a3 h4 h6 a7"
    match = race("pyramidy", white, black, move=90)
    assert {"a1-b2", "b4-c5"} <= set(match.moves())
    assert Match.load(race("pyramidy", white, black, move=30).record() | {"revision": 1}).moves() == ["a1-b2", "d4-e5"]


def test_a_stranger_does_not_complete_the_pyramid():
    match = race("pyramidy", "b8 d8 f8 h8 c7 e7 g7 d6 g5 a3", "a1 c1 e1 g1 b2 d2 f2 h2 h4 e5")
    assert Match.load(play(match, "g5-f6").record() | {"revision": 1}).outcome().winners == (0,)
    assert match.outcome() is None
