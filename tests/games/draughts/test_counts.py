"""Counts from an independent counter, or worked out on paper. Several equal the published perft figures."""

import pytest

from tests.support.matches import count_turns

SLOW_FROM = 20_000
COUNTS = [
    ("dama", None, None, 5, 7361),
    ("dama", None, None, 7, 179740),
    ("dama", None, "W:Wa3,Ka5,Kc3,c5,f2,Kf8,Kh8:Bb6,Kc1,d6,Kd8,e7,g3,g7", 4, 641),
    ("dama", {"rules": "standard"}, None, 5, 7361),
    ("dama", {"rules": "standard"}, None, 7, 179740),
    ("dama", {"rules": "standard"}, "W:Wc5,d6,Kf2,Kf6,g1,g3,g7:Ba5,c3,d2,d8,Ke5,Ke7,g5", 4, 324),
    ("zrava-dama", None, None, 4, 1469),
    ("zrava-dama", None, None, 6, 36768),
    ("zrava-dama", None, "W:WKa3,Kb8,c3,Kd8,e5,Kf8,Kh6:Bb2,Kc1,Kc5,d2,Kg1,g3,Kg5", 4, 3767),
    ("italska-dama", None, None, 5, 7361),
    ("italska-dama", None, None, 7, 177532),
    ("italska-dama", None, "W:Wa7,Kb4,c1,d2,Kd8,f6,Kf8:Bb6,Kd4,e5,Kf2,g5,g7,h2", 4, 419),
    ("italska-dama", {"rules": "standard"}, None, 5, 7361),
    ("italska-dama", {"rules": "standard"}, None, 7, 177532),
    ("italska-dama", {"rules": "standard"}, "W:Wb7,c6,Kc8,Kd7,Ke8,Kf7,h1:Bb3,b5,Kd3,Ke4,g4,g6,h7", 4, 356),
    ("francouzska-dama", None, None, 4, 1469),
    ("francouzska-dama", None, None, 6, 37986),
    ("francouzska-dama", None, "W:Wa1,a3,Kb4,c5,c7,Kd4,e1:BKd2,d6,e5,Kf2,Kg1,g5,g7", 4, 192),
    ("anglicka-dama", None, None, 1, 40),
    ("anglicka-dama", None, None, 3, 62404),
    ("anglicka-dama", None, "W:WKa1,a3,b6,Kc5,f2,f6,g7:Ba5,b2,Kb4,d4,Kg1,g5,h4", 4, 60323),
    ("anglicka-dama", {"rules": "standard"}, None, 5, 7361),
    ("anglicka-dama", {"rules": "standard"}, None, 7, 179740),
    ("anglicka-dama", {"rules": "standard"}, "W:Wa5,c1,d6,Ke5,Kh4,h6,Kh8:Ba3,b4,d2,Ke1,Ke7,Kg1,Kg7", 4, 119),
    ("ruska-dama", None, None, 5, 7482),
    ("ruska-dama", None, None, 7, 190146),
    ("ruska-dama", None, "W:WKa5,Kb8,c3,d2,d4,e1,f4:Bb4,c5,c7,Ke3,Kg1,g5,Kh4", 4, 128),
    ("polska-dama", None, None, 4, 1469),
    ("polska-dama", None, None, 6, 37986),
    ("polska-dama", None, "W:Wa7,Kb6,c1,c3,e5,Kg1,Kh8:Bc5,d4,d8,Kf2,f4,Kg3,g7", 4, 134),
    ("mezinarodni-dama", None, None, 4, 4265),
    ("mezinarodni-dama", None, None, 6, 167140),
    ("mezinarodni-dama", None, "W:Wb8,Kc5,d8,e3,f4,i1,Kj8:Ba9,d6,e9,Kg1,g5,h4,Ki7", 4, 104),
    ("mezinarodni-dama", {"board": "8"}, None, 5, 7473),
    ("mezinarodni-dama", {"board": "8"}, None, 7, 187302),
    ("mezinarodni-dama", {"board": "8"}, "W:Wb2,b6,Kb8,c1,Kd8,e5,Kh4:BKc3,d2,d6,Ke3,e7,f8,Kg1", 4, 85),
    ("staronemecka-dama", None, None, 2, 196),
    ("staronemecka-dama", None, None, 4, 44100),
    ("staronemecka-dama", None, "W:Wa4,Ka5,b6,Kb7,c4,f7,Kf8:BKa1,b5,Kc1,Kd1,Kd2,f4,h4", 4, 8989),
    ("turecka-dama", None, None, 3, 708),
    ("turecka-dama", None, None, 5, 85090),
    ("turecka-dama", None, "W:Wa1,Ka3,b2,Kc1,d4,d5,f7:BKa8,b3,b6,d6,Kf6,g4,h7", 4, 945),
    ("diagonalni-dama", None, None, 1, 6),
    ("hasami-syogi", None, None, 1, 48),
    ("jezdecka-dama", None, None, 1, 40),
    ("zajimani", None, None, 1, 72),
    ("skokan", None, None, 1, 13),
]


@pytest.mark.parametrize(
    ("game", "options", "position", "depth", "count"),
    [pytest.param(*row, marks=[pytest.mark.slow] * (row[-1] >= SLOW_FROM)) for row in COUNTS],
)
def test_turn_counts(game, options, position, depth, count):
    assert count_turns(game, depth, options, position) == count
