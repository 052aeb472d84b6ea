from tests.games.cards.stakes.positions import dealt
from tests.support.matches import play


def test_each_player_turns_the_heap_that_lies_before_them():
    match = dealt("hromadky", "9H AS KS", players=3, deals=1)
    assert match.moves() == ["turn"]
    assert list(play(match, "turn").outcome().winners) == [1]


def test_those_tied_for_the_highest_heap_play_again():
    match = play(dealt("hromadky", "KH 7H KS", "9H 10C", players=3, deals=1), "turn", "cut", "turn")
    assert list(match.outcome().winners) == [2]


def test_twenty_ties_share_the_win():
    match = play(dealt("hromadky", *["KH KS"] * 20, deals=1), *["turn", "cut"] * 19, "turn")
    assert list(match.outcome().winners) == [0, 1]
