import pytest

from tests.games.cards.reaction.positions import deck_sizes, raced, turned


@pytest.mark.parametrize(
    ("reacted", "sizes"),
    [((0,), [7, 9, 8, 8]), ((1, 0), [9, 7, 8, 8]), ((), [8, 8, 8, 8]), ((2,), [7, 7, 11, 7])],
    ids=["silent", "slower", "nobody", "false"],
)
def test_in_zoo_the_slowest_owner_or_a_false_caller_takes(reacted, sizes):
    assert deck_sizes(raced(turned("zoo", "10H 10S KD 7C"), *reacted)) == sizes


@pytest.mark.parametrize(("reacted", "sizes"), [((1, 2, 0), [9, 7, 8, 8]), ((1,), [8, 7, 9, 8])], ids=["all", "one"])
def test_of_three_alike_only_the_first_caller_is_rid_of_a_card(reacted, sizes):
    assert deck_sizes(raced(turned("zoo", "10H 10S 10D 7C"), *reacted)) == sizes
