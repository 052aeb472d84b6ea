from itertools import product

import pytest

from bonaparte_tui import IllegalMove, Match
from bonaparte_tui.games.dice.lists import sums
from tests.support.dice import played, scores
from tests.support.matches import log_of, play


def test_men_go_right_on_a_one_left_on_a_two_and_to_the_middle_on_a_six():
    after = {face: scores(played("jedna-doprava", face)) for face in "123456"}
    assert after == {"1": [4, 5, 6], "2": [4, 6, 5], "6": [4, 5, 5]} | {face: [5, 5, 5] for face in "345"}


def test_a_player_without_men_is_skipped_until_given_one():
    assert played("jedna-doprava", "3", position="scores=2/0/2").to_move == 2
    assert played("jedna-doprava", "2", position="scores=2/0/2").to_move == 1


def test_the_holder_of_the_last_man_loses():
    assert played("jedna-doprava", "6", position="scores=1/0/1").outcome().winners == (0, 1)


def test_a_number_thrown_twice_is_written_back():
    assert "struck=/2,4" in played("sem-a-tam", "3 4 3 2").position()
    assert played("sem-a-tam", "6", position="struck=1,2,3,4,5/").outcome().winners == (0,)


def test_the_twenty_first_one_wins_whoever_threw_the_others():
    assert played("dvacet-jedna", "2 1", position="scores=20/0").outcome().winners == (1,)
    assert played("dvacet-jedna", "1", position="scores=19/0").outcome() is None


def test_all_or_nothing_banks_53_or_nothing():
    assert scores(played("vsechno-nebo-nic", "5 3", "roll, roll, bank")) == [53, 0]
    lost = played("vsechno-nebo-nic", "5 3 1")
    assert (scores(lost), lost.to_move) == ([0, 0], 1)


def test_all_or_nothing_needs_302_banked():
    assert played("vsechno-nebo-nic", "5", "roll, bank", position="scores=251/0").outcome() is None
    match = played("vsechno-nebo-nic", "5", position="scores=252/0")
    assert match.outcome() is None
    assert play(match, "bank").outcome().winners == (0,)


def test_jule_takes_numbers_in_order_and_only_the_first_six_earns_a_throw():
    assert scores(played("jule", "2 1 1 3")) == [1, 1]
    assert played("jule", "6", position="scores=5/0").to_move == 0
    assert [played("jule", face, position="scores=6/0").to_move for face in "63"] == [1, 1]
    assert played("jule", "1", position="scores=11/0").outcome().winners == (0,)


def test_silent_julie_has_one_six_and_goes_to_the_furthest():
    assert scores(played("nema-julka", "5", position="scores=6/0")) == [7, 0]
    assert played("nema-julka", "1", position="scores=10/0").outcome().winners == (0,)
    assert played("nema-julka", "6 6", position="round=12 scores=1/2").outcome().winners == (1,)


def test_a_talker_starts_again_only_with_the_penalty():
    assert Match("nema-julka", position="scores=0/3").moves() == ["roll"]
    match = Match("nema-julka", options={"silence": True}, position="scores=0/3")
    assert match.moves() == ["roll", "spoke 1"]
    assert {match.suggest("random") for _ in range(20)} == {"roll"}
    assert (scores(play(match, "spoke 1")), match.to_move) == ([0, 0], 0)


def test_slow_peter_is_the_last_to_throw_their_number():
    match = played("pomaly-petr", "4 1 1", "4, 2, 2, roll, roll, roll")
    assert match.to_move == 1
    assert played("pomaly-petr", "4 1 2", "4, 2, 2, roll, roll, roll").outcome().winners == (0, 2)


def test_the_deadly_number_is_named_by_one_player_and_thrown_at_by_the_next():
    match = Match("hod-smrti")
    assert match.moves() == [str(number) for number in range(20, 61)]
    assert (play(match, "20").to_move, match.moves()) == (1, ["one", "two"])


@pytest.mark.parametrize(
    ("throw", "move", "winners"), [("4", "one", None), ("5", "one", (1, 2)), ("66", "two", (1, 2))]
)
def test_reaching_the_deadly_number_loses(throw, move, winners):
    outcome = played("hod-smrti", throw, move, players=3, position="scores=5/5/5 deadly=20").outcome()
    assert (outcome and outcome.winners) == winners


def test_the_titles_come_in_either_order_and_are_kept():
    assert played("trdlo-a-xantipa", "33 12 12 12 16").outcome().winners == (0,)
    assert played("trdlo-a-xantipa", "25 12 44").outcome().winners == (0,)
    assert played("trdlo-a-xantipa", "25 11 34 22").outcome() is None


def test_one_three_and_six_make_one_to_ten():
    match = played("jedna-az-sestnact", "136")
    assert scores(match) == [10, 0]
    assert "8=" in match.view(0)
    assert log_of(match)[-1] == "Seat 0 strikes out 1 to 10."


def test_the_sums_are_those_that_signs_can_make_and_are_spelled_out_truly():
    for dice in product(range(1, 7), repeat=3):
        signed = {
            sum(sign * face for sign, face in zip(signs, dice, strict=True)) for signs in product((-1, 0, 1), repeat=3)
        }
        assert {number for number in sums(dice, False) if number > 0} == {number for number in signed if number > 0}
        for number, working in sums(dice, True).items():
            assert eval(working.replace("−", "-").replace("×", "*")) == number
            assert all(working.count(face) <= dice.count(int(face)) for face in "123456")


def test_products_count_only_with_the_option():
    outcomes = [
        played("jedna-az-sestnact", "441", position="scores=15/0", options={"multiply": on}).outcome()
        for on in (False, True)
    ]
    assert outcomes[0] is None
    assert outcomes[1].winners == (0,)


@pytest.mark.parametrize(("throw", "winners"), [("111112", (0,)), ("111111", (0,)), ("555555", (0,)), ("555551", None)])
def test_five_ones_or_six_fives_win_at_once(throw, winners):
    outcome = played("tri-tisice", throw, position="scores=0/2950").outcome()
    assert (outcome and outcome.winners) == winners


@pytest.mark.parametrize(
    ("game", "throw", "position"), [("stovka", "12", "scores=97/99"), ("tri-tisice", "523346", "scores=2950/2950")]
)
def test_reaching_the_goal_ends_the_match_at_once(game, throw, position):
    assert played(game, throw, position=position).outcome().winners == (0,)


def test_a_guess_under_the_cup_scores_and_swaps_the_roles():
    match = played("slepa-krava", "34 12 66", "roll, under")
    assert (scores(match), match.to_move) == ([0, 1], 1)
    assert "The cup hides 1 and 2." in log_of(match)
    assert (scores(play(match, "roll", "under")), match.to_move) == ([0, 1], 0)


def test_the_cup_gives_nothing_away():
    low, high = played("slepa-krava", "12"), played("slepa-krava", "66")
    assert [(low.view(seat), log_of(low, seat)) for seat in (0, 1)] == [
        (high.view(seat), log_of(high, seat)) for seat in (0, 1)
    ]


def test_87_means_six_and_two():
    match = played("kouzlo", "62", "ask")
    assert log_of(match) == ["The result is 87."]
    assert scores(play(match.copy(), "26")) == [0, 0]
    assert scores(play(match, "62")) == [1, 0]
    assert "87 − 25 = 62" in match.view(0)


def test_nothing_can_be_banked_before_a_throw():
    with pytest.raises(IllegalMove, match="throw first"):
        Match("vsechno-nebo-nic").play("bank")
