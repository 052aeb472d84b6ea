import pytest

from bonaparte_tui import IllegalMove, Match
from tests.support.dice import played, scores
from tests.support.matches import play, state_of


@pytest.mark.parametrize(
    ("game", "throws", "moves", "points"),
    [
        ("ciselna-rada", "5 2 3 4 1 6", None, 9),
        ("ciselna-rada", "1 2 6 4 5 5", None, 12),
        ("ciselna-rada", "1 2 3 4 5 6", None, 21),
        ("nahoru-a-dolu", "6 5 1 4 2 3 6", None, 9),
        ("nebe-a-peklo", "53", None, 86),
        ("suda-nebo-licha", "62 13 45", None, 8),
        ("stovka", "11", None, 1),
        ("stovka", "66", None, 36),
        ("stovka", "16", None, 7),
        ("stovka", "33", None, 9),
        ("o-kolik", "32 66", None, -7),
        ("dvanact-minus-devet", "123456", None, 3),
        ("tri-tisice", "113562", None, 250),
        ("oci", "1 22 333 4444 55555 666666", None, 91),
        ("general", "4 6 1", "roll, tens, roll, hundreds, roll", 641),
        ("sestkova-hra", "6", "roll, 6", 36),
        ("sestkova-hra", "6", "roll, 2", 12),
        ("atlanta", "164", "roll, stop", 164),
        ("atlanta", "164 23 5", "roll, 14 again, 2 again", 68),
        ("atlanta-nahoru-dolu", "164", "roll, down, stop", 11),
        ("atlanta-nahoru-dolu", "164", "roll, up, stop", 164),
        ("kostkovy-poker", "33355", "roll, stop", 49),
        ("kostkovy-poker", "66662", "roll, stop", 76),
        ("tisic-vyhrava", "423", "roll, 342", 342),
        ("maraton", "225566", "roll, pair", 12),
        ("maraton", "225566", "roll, pairs", 22),
        ("maraton", "225566", "roll, chance", 26),
        ("maraton", "225566", "roll, quad", 0),
    ],
)
def test_a_worked_turn(game, throws, moves, points):
    match = played(game, throws, moves)
    assert (scores(match), match.to_move) == ([points, 0], 1)


def test_oko_goes_to_the_nearest_that_is_not_over():
    assert scores(played("oko", "2 6 6 6 6", "roll, stop, roll, roll, roll, roll")) == [1, 0]
    assert scores(played("oko", "1 1 1 1 1 6", "roll, roll, roll, roll, roll, roll, stop")) == [0, 1]
    assert scores(played("oko", "3 3", "roll, stop, roll, stop")) == [1, 1]
    assert scores(played("oko", "6 6 6 6 6 6 6 4")) == [0, 0]


def test_666_wins_at_once_even_from_behind():
    match = played("general", "666", "roll, units, roll, tens, roll", position="round=4 scores=400/1900")
    assert match.outcome().winners == (0,)


def test_the_longest_run_breaks_a_tie():
    assert played("ciselna-rada", "4 5 1 1 1 1 2 3 4 1 1 1", options={"rounds": 1}).outcome() == ((1,), (9, 9))


def test_a_total_below_zero_is_out_and_the_last_one_in_wins():
    bad, good = "1 1 6 1 6 1 6", "6 5 1 4 2 3 6"
    assert played("nahoru-a-dolu", f"{bad} {good}").outcome().winners == (1,)
    assert played("nahoru-a-dolu", f"{bad} {bad}").outcome().winners == ()
    assert played("nahoru-a-dolu", f"{bad} {good} {good}", players=3).to_move == 1
    assert played("nahoru-a-dolu", f"{bad} {good}", position="round=2 scores=14/0").outcome() is None


def test_in_the_odd_round_both_dice_must_be_odd():
    assert scores(played("suda-nebo-licha", "35 34 26", position="round=2")) == [8, 0]


def test_the_second_round_of_pips_starts_with_six_dice():
    assert "dice=1,2,3,4,5,6" in played("oci", "123456", position="round=2").position()


@pytest.mark.parametrize(
    ("game", "better", "worse"),
    [
        ("maroko", "111", "665"),
        ("maroko", "665", "664"),
        ("maroko", "221", "116"),
        ("maroko", "112", "654"),
        ("trikrat-pas", "112233", "665512"),
        ("trikrat-pas", "111123", "666123"),
        ("trikrat-pas", "662213", "334456"),
    ],
)
def test_the_better_hand_takes_the_round(game, better, worse):
    assert scores(played(game, better + worse, "roll, stop, roll, stop")) == [1, 0]
    assert scores(played(game, worse + better, "roll, stop, roll, stop")) == [0, 1]


def test_the_call_comes_once_and_down_makes_the_lowest_win():
    match = played("atlanta-nahoru-dolu", "164")
    assert match.moves() == ["up", "down"]
    assert "up" not in play(match, "down", "stop", "roll").moves()
    last = "turn=1 round=7 scores=50/40 call=down"
    assert played("atlanta-nahoru-dolu", "111", "roll, stop", position=last).outcome().winners == (1,)


def test_a_wrong_guess_loses_a_man_and_ten_is_big_unless_the_option_says_small():
    assert scores(played("mala-velka", "334 333", "small, small")) == [4, 5]
    assert scores(played("mala-velka", "334 335", "small, small", options={"small": 10})) == [5, 4]
    assert played("mala-velka", "666 666", "small, big", position="round=6 scores=1/1").outcome().winners == (1,)


def test_three_digits_offer_each_of_their_numbers_once():
    assert played("tisic-vyhrava", "423").moves() == ["234", "243", "324", "342", "423", "432"]
    assert played("tisic-vyhrava", "442").moves() == ["244", "424", "442"]


@pytest.mark.parametrize(("before", "winners"), [("999/889", (1,)), ("400/890", (0,)), ("1001/890", ())])
def test_a_thousand_must_not_be_passed(before, winners):
    match = played("tisic-vyhrava", "111", "roll, 111", position=f"turn=1 round=3 scores={before}")
    assert match.outcome().winners == winners


def test_va_banque_runs_from_left_to_right():
    assert "scores=44/0" in played("vabank", "35614", "roll, roll, plus, roll, times, roll, divide, roll").position()


def test_only_the_last_division_may_leave_a_fraction():
    with pytest.raises(IllegalMove, match="remainder"):
        played("vabank", "35", "roll, roll, divide")
    with pytest.raises(IllegalMove, match="only once"):
        played("vabank", "356", "roll, roll, plus, roll, plus")
    turn = "roll, roll, plus, roll, times, roll, minus, roll"
    assert "scores=47:3/0" in played("vabank", "35613", turn).position()
    assert "scores=16/0" in played("vabank", "35613", turn, position="round=2 scores=1:3/0").position()


def test_the_voyage_sets_aside_only_in_order():
    assert state_of(played("cesta-do-ameriky", "124556")).kept == (1, 2)
    assert played("cesta-do-ameriky", "124556 6543 123456").outcome() == ((1,), (2, 1))


def test_every_pair_that_makes_seven_goes_aside():
    assert state_of(played("sedmicky", "166125")).scores == [1, 0]
    assert played("sedmicky", "166125").to_move == 1
    assert sorted(state_of(played("sedmicky", "116344")).kept) == [1, 3, 4, 6]


def test_kept_dice_may_be_picked_up_again_but_there_is_no_fourth_throw():
    match = played("maraton", "112345 2345 66", "roll, 2345 again, 1 1 again")
    assert "dice=2,3,4,5,6,6" in match.position()
    with pytest.raises(IllegalMove, match="three throws"):
        match.play("6 again")


@pytest.mark.parametrize(("ones", "total"), [("111234", 88), ("112234", 62)])
def test_the_bonus_comes_with_63(ones, total):
    position = "round=6 rows=-,6,9,12,15,18,-,-,-,-,-,-,-,-"
    assert scores(played("maraton", ones, "roll, ones", players=1, position=position)) == [total]


def test_a_row_is_written_once():
    with pytest.raises(IllegalMove, match="only once"):
        played("maraton", "111111 111111", "roll, game, roll, game", players=1)


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("oko", "dice=6,6,6,6"),
        ("oko", "turn=1"),
        ("general", "digits=1,2,3"),
        ("sem-a-tam", "struck=1,1/"),
        ("jule", "scores=12/12"),
        ("hod-smrti", "deadly=10"),
        ("vabank", "dice=3,5 used=divide"),
        ("atlanta-nahoru-dolu", "round=2"),
        ("cesta-do-ameriky", "scores=1/0 kept=2"),
        ("tisicovka", "dice=2,2,2,2,1,5"),
        ("maraton", "turn=1 rows=7,-,-,-,-,-,-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-,-,-,-,-,-,-"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(game, position):
    with pytest.raises(ValueError, match="no game can arrive"):
        Match(game, position=position)
