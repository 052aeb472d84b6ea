from tests.support.matches import log_of, play
from tests.support.track import refused, thrown


class TestPairs:
    def test_partners_share_a_square(self):
        assert play(thrown("dvojice", "men=2//5/", 3), "2-5").position().count("5") == 2

    def test_an_opponent_must_take_and_takes_both(self):
        match = thrown("dvojice", "men=2,20/5//5", 3)
        refused(match, "20-23", "must be taken")
        assert play(match, "2-5").position() == "turn=1 men=a,a,5,20/b,b,b,b/c,c,c,c/d,d,d,d"

    def test_a_finished_player_sits_out(self):
        assert play(thrown("dvojice", "turn=3 men=a1,a2,a3,a4///5", 1), "5-6").to_move == 1

    def test_a_pair_wins_when_all_eight_are_home(self):
        match = thrown("dvojice", "men=a1,a2,a3,a4//19,c2,c3,c4/d1", 1)
        assert match.to_move == 2
        assert tuple(play(match, "19-c1").outcome()) == ((0, 2), (8, 1, 8, 1))
        assert "all four men home" in str(log_of(match)) and "place" not in str(log_of(match))
