from collections import Counter

import pytest

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.message import BadInput

CHI_SQUARED_LIMIT = 20.5  # five degrees of freedom, exceeded once in a thousand times


def chi_squared(samples):
    counts = Counter(samples)
    assert len(counts) == 6
    return sum((count - len(samples) / 6) ** 2 / (len(samples) / 6) for count in counts.values())


def test_dice_are_fair():
    assert chi_squared(RecordedChance(1).dice(6000)) < CHI_SQUARED_LIMIT


def test_shuffles_are_fair_from_seed_to_seed():
    assert chi_squared([tuple(RecordedChance(seed).shuffled("abc")) for seed in range(6000)]) < CHI_SQUARED_LIMIT


def test_a_rewound_source_repeats_itself():
    chance = RecordedChance(5)
    chance.die()
    first = chance.shuffled(range(20)), chance.dice(9)
    chance.rewind(1)
    assert (chance.shuffled(range(20)), chance.dice(9)) == first


def test_a_measured_hand_goes_into_the_record():
    chance = RecordedChance(5)
    chance.measured = 0.25
    assert (chance.tremor(), chance.draws) == (0.25, [250])


@pytest.mark.parametrize("draw", [0, 7, [1]])
def test_an_impossible_throw_is_refused(draw):
    with pytest.raises(BadInput):
        RecordedChance(1, [draw]).die()


@pytest.mark.parametrize("draw", [[0, 0, 1], [0, 1], 2])
def test_an_impossible_shuffle_is_refused(draw):
    with pytest.raises(BadInput):
        RecordedChance(1, [draw]).shuffled("abc")
