"""What sets the other hunts, and the small peg puzzle, apart."""

import pytest

from bonaparte_tui import Match
from tests.support.matches import play, state_of, wins
from tests.support.puzzles import follow_hints, successors, verdict_of

BACK_RANKS = "c1,d1,e1,c2,d2,e2"


def ends_from(match, start):
    return sorted(move[3:] for move in match.moves() if move.startswith(f"{start}-"))


@pytest.mark.parametrize(("game", "herd"), [("anglicky-ovcinec", 17), ("hra-kmene-kri", 13), ("loupezni-rytiri", 24)])
def test_the_size_of_the_herd(game, herd):
    assert len(Match(game).position().split(":")[1].split(",")) == herd


@pytest.mark.parametrize("game", ["anglicky-ovcinec", "hra-kmene-kri"])
def test_the_herd_may_go_back_even_out_of_its_goal(game):
    match = Match(game, position=f"W:W{BACK_RANKS},a3,c5,d6:Bg5")
    assert ends_from(match, "c5") == ["b4", "b5", "c4", "c6", "d4", "d5"]
    assert "d5" in ends_from(match, "d6")


@pytest.mark.parametrize(
    ("game", "position", "move", "winners"),
    [
        ("anglicky-ovcinec", f"B:W{BACK_RANKS},a3,b3,d5:Bd4", "d4xd6", (1,)),
        ("anglicky-ovcinec", "W:Wc7,d7,e7,c6,d6,e6,c5,e5,d4:Ba3", "d4-d5", (0,)),
        ("anglicky-ovcinec", "W:Wa4,a5,b3,c3,b4,d5,c1,d1,e1:Ba3", "d5-c5", (0,)),
        ("hra-kmene-kri", "B:Wc1,d1,e1,c2,e2,d5:Bd4", "d4xd6", (1,)),
        ("hra-kmene-kri", "W:Wc7,d7,e7,c6,e6,d5:Ba3", "d5-d6", (0,)),
        ("loupezni-rytiri", "W:Wc5,d5,e5,c6,d6,e6,e7,d4,a4:Bc7,d7", "a4-b4", ()),
        ("loupezni-rytiri", "W:Wc7,d7,e7,c6,d6,e6,c5,e5,d4:Bc1,d1", "d4-d5", (0,)),
    ],
)
def test_the_ends(game, position, move, winners):
    assert play(Match(game, position=position), move).outcome().winners == winners


class TestRobbers:
    def test_the_guards_first_pick_two_points_of_the_castle(self):
        match = Match("loupezni-rytiri")
        assert len(match.moves()) == 9
        assert len(play(match, "@d6").moves()) == 8
        assert play(match, "e7").position().endswith(":Bd6,e7")
        assert match.position().startswith("W:")

    def test_a_robber_steps_sideways_only_towards_the_middle(self):
        match = Match("loupezni-rytiri", position=f"W:W{BACK_RANKS},b5,f3,d4:Bc7,e7")
        assert ends_from(match, "b5") == ["c5"]
        assert ends_from(match, "f3") == ["e3", "f4"]
        assert ends_from(match, "d4") == ["c5", "d5", "e5"]

    def test_a_guard_that_skips_a_capture_is_a_prisoner(self):
        match = Match("loupezni-rytiri", options={"huffing": True}, position=f"B:W{BACK_RANKS},a3,g3,d5:Bd6,e7")
        assert play(match, "d6-c7").position().endswith(":Be7")


class TestTempora:
    @pytest.mark.parametrize(("gap", "holes"), [("bottom", "a5 d2 d5 g5"), ("centre", "a4 d1 d4 d7 g4")])
    def test_where_the_last_peg_can_stand(self, gap, holes):
        states = [state_of(Match("tempora", options={"gap": gap}))]
        for _ in range(11):
            states = {after.key(): after for state in states for after in successors(state)}.values()
        assert sorted(state.position() for state in states) == holes.split()

    @pytest.mark.parametrize("gap", ["bottom", "centre"])
    def test_hints_lead_to_one_peg(self, gap):
        match = Match("tempora", options={"gap": gap})
        assert verdict_of(match) is None
        assert follow_hints(match).outcome() == ((0,), (1,))

    def test_a_lost_position_is_called_so(self):
        assert verdict_of(Match("tempora", position="a3,b3,g5")) == "cross.pegs.lost"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["anglicky-ovcinec", "hra-kmene-kri", "loupezni-rytiri"])
def test_the_bot_beats_random_play_from_either_side(game):
    assert wins(game, ["hard", "random"], games=2, effort=1000) == [2, 0]
