import pytest

from bonaparte_tui import IllegalMove, Match
from tests.support.matches import bot_move, count_turns, play, wins
from tests.support.races import ends_from, race, run

RACES = ["cetnici-a-zlodeji", "halma-dama", "rohova-dama", "pyramidy", "zaby-a-ropuchy"]


def test_halma_draughts_move_count():
    assert count_turns("halma-dama", 3) == 3584


@pytest.mark.parametrize(
    ("game", "white", "black"),
    [
        ("cetnici-a-zlodeji", "a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3", "b8 d8 f8 h8 a7 c7 e7 g7 b6 d6 f6 h6"),
        ("halma-dama", "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4", "h8 g8 f8 e8 h7 g7 f7 h6 g6 h5"),
        ("rohova-dama", "a1 c1 b2 a3 e1 d2 c3 b4 a5", "h8 f8 g7 h6 d8 e7 f6 g5 h4"),
        ("pyramidy", "a1 c1 e1 g1 b2 d2 f2 c3 e3 d4", "b8 d8 f8 h8 c7 e7 g7 d6 f6 e5"),
        ("zaby-a-ropuchy", "a1 a2 a3", "a6 a7 a8"),
    ],
)
def test_the_set_up(game, white, black):
    assert Match(game).position() == race(game, white, black).position()


def test_cops_step_back_and_jump_either_colour_without_taking():
    match = play(Match("cetnici-a-zlodeji"), "c3-d4", "f6-e5")
    assert ends_from(match, "d4") == {"c3", "c5", "f6"}
    assert ends_from(match, "e3") == {"c5", "f4"}
    assert play(match, "d4-f6").position().count(",") == 22


def test_a_side_that_is_shut_in_loses():
    # The corner men have one way out each, and the men behind them jump nowhere.
    white, black = "a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3", "b4 d4 f4 h4 a5 c5 e5 g5 b8 d8 f8 h8"
    assert race("cetnici-a-zlodeji", white, black).outcome().winners == (1,)
    assert race("cetnici-a-zlodeji", white, black.replace("a5", "a7")).moves() == ["c3-a5"]


def test_halma_draughts_has_no_diagonals():
    match = Match("halma-dama")
    assert ends_from(match, "b2") == {"d2", "b4"}
    with pytest.raises(IllegalMove, match="never goes diagonally"):
        match.play("b3-c4")


def test_corner_men_never_go_back_and_jump_only_enemies():
    match = race("rohova-dama", "a1 c1 b2 a3 e1 d2 a5 d4 e4", "h8 f8 g7 h6 d8 e7 h4 d5 e6")
    assert ends_from(match, "d4") == {"c5", "e3", "e5", "d6", "f6"}
    assert ends_from(match, "a1") == {"a2", "b1"}


def test_pyramid_men_go_forward_only():
    match = play(Match("pyramidy"), "d4-c5", "e5-f4")
    assert ends_from(match, "c5") == {"b6"}
    assert ends_from(match, "e3") == {"d4", "g5"}


def test_the_pyramid_bot_does_not_walk_past_the_last_free_place():
    match = race("pyramidy", "b8 d8 f8 h8 c7 e7 g7 d6 f6 f4", "a1 c1 e1 g1 b2 d2 f2 c3 a5 h4")
    assert bot_move(match, "easy") == "f4-e5"
    match = race("pyramidy", "b8 d8 f8 h8 c7 e7 g7 d6 f6 g3", "a1 c1 e1 g1 b2 d2 f2 c3 a5 a7")
    assert {bot_move(match, "easy", seed=seed) for seed in range(5)} == {"g3-f4"}


def test_a_frog_jumps_one_enemy_and_no_friend():
    match = race("zaby-a-ropuchy", "a1 a2 a3", "a4 a6 a8")
    assert match.moves() == ["a3-a5"]
    assert ends_from(race("zaby-a-ropuchy", "a1 a2 a5", "a4 a7 a8"), "a5") == {"a3", "a6"}


@pytest.mark.parametrize("level", ["easy", "medium", pytest.param("hard", marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", RACES[:4])
def test_bots_fill_the_target(game, level):
    assert run(game, 2, level).outcome().reason.key in ("crossing.all_home", "crossing.filled")


@pytest.mark.parametrize("spoiler", [0, 1])
@pytest.mark.parametrize("game", RACES)
def test_staying_in_the_yard_loses(game, spoiler):
    assert run(game, 2, "medium", spoiler).outcome().winners == (1 - spoiler,)


@pytest.mark.parametrize("game", RACES)
def test_a_bot_beats_chance(game):
    assert wins(game, ["medium", "random"], 2) == [2, 0]
