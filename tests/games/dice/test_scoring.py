"""Every throw, against the rules put another way."""

from fractions import Fraction
from itertools import combinations, combinations_with_replacement, groupby, pairwise, product

import pytest

from bonaparte_tui import Match
from bonaparte_tui.games.dice.marathon import ROWS, row_points
from tests.support.dice import first_turn, played, scores
from tests.support.matches import state_of

SIDES = range(1, 7)


def in_runs(throws):
    rises = [after == before + 1 for before, after in pairwise(throws)]
    return sum(face for face, *near in zip(throws, [False, *rises], [*rises, False], strict=True) if any(near))


def ones_and_fives(dice):
    ones, fives = dice.count(1), dice.count(5)
    if ones > 4 or fives > 5:
        return 0
    return (100 * ones if ones < 3 else 1000 * (ones - 2)) + (50 * fives if fives < 3 else 500 * (fives - 2))


def every_order(count):
    return list(product(SIDES, repeat=count))


def every_hand(count):
    return list(combinations_with_replacement(SIDES, count))


@pytest.mark.parametrize(
    ("game", "throws", "rule", "average"),
    [
        ("nebe-a-peklo", every_order(2), lambda dice: 9 * sum(dice) + 14, 77),
        ("stovka", every_order(2), lambda dice: dice[0] ** 2 if len({*dice}) == 1 else sum(dice), Fraction(301, 36)),
        ("o-kolik", every_order(4), lambda dice: sum(dice[:2]) - sum(dice[2:]), 0),
        ("dvanact-minus-devet", every_hand(6), lambda dice: sum(face * (-1) ** face for face in dice), 3),
        ("tri-tisice", every_hand(6), ones_and_fives, None),
        pytest.param("ciselna-rada", every_order(6), in_runs, None, marks=pytest.mark.slow),
        ("ciselna-rada", every_order(6)[::47], in_runs, None),
    ],
)
def test_every_throw(game, throws, rule, average):
    found = [first_turn(game, dice).scores[0] for dice in throws]
    assert found == list(map(rule, throws))
    assert average in (None, Fraction(sum(found), len(found)))


@pytest.mark.parametrize(("small", "count"), [(9, 81), (10, 108)])
def test_how_many_throws_are_small(small, count):
    throws = ("".join(map(str, dice)) for dice in every_order(3))
    assert (
        sum(scores(played("mala-velka", dice, "small", options={"small": small}))[0] == 5 for dice in throws) == count
    )


def test_every_poker_hand():
    state = state_of(Match("kostkovy-poker"))
    for hand in every_hand(5):
        shape = "".join(sorted(str(len(list(alike))) for _, alike in groupby(hand)))
        extra = {"5": 50, "14": 50, "23": 30}.get(shape)
        expected = extra + sum(hand) if extra else {(1, 2, 3, 4, 5): 20, (2, 3, 4, 5, 6): 25}.get(hand, 0)
        assert state.rate(hand).points == expected


def test_every_hand_of_pairs():
    def most(dice):
        rests = (
            most(dice[:at] + dice[at + 2 :]) + 100 + 2 * dice[at]
            for at in range(len(dice) - 1)
            if dice[at] == dice[at + 1]
        )
        return max(rests, default=0)

    state = state_of(Match("trikrat-pas"))
    assert [state.rate(hand).points for hand in every_hand(6)] == list(map(most, every_hand(6)))


def test_every_morocco_is_in_its_place():
    pairs = [tuple(sorted((face, face, odd))) for face in SIDES for odd in SIDES if odd != face]
    ladder = [(4, 5, 6), *pairs, *((face,) * 3 for face in SIDES)]
    ranks = [state_of(Match("maroko")).rate(hand).points for hand in ladder]
    assert ranks == sorted(set(ranks))


def test_every_marathon_row_takes_the_best_dice_that_fit():
    def best(hand, count, fits):
        return max((sum(part) for part in combinations(hand, count) if fits(part)), default=0)

    def alike(part):
        return part[0] == part[-1]

    for hand in every_hand(6):
        expected = [sum(die for die in hand if die == face) for face in SIDES]
        expected += [best(hand, 2, alike), best(hand, 4, lambda part: part[0] == part[1] != part[2] == part[3])]
        expected += [best(hand, 3, alike), best(hand, 4, alike)]
        expected += [15 * ((1, 2, 3, 4, 5) in combinations(hand, 5)), 25 * ((2, 3, 4, 5, 6) in combinations(hand, 5))]
        expected += [sum(hand), 50 * alike(hand)]
        assert dict(zip(ROWS, row_points(hand), strict=True)) == dict(zip(ROWS, expected, strict=True))
