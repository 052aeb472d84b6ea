"""Whatever is typed or loaded is either taken whole, or refused with a ValueError that changes nothing."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bonaparte_tui import IllegalMove, Match
from bonaparte_tui.engine.catalogue import FAMILIES, games

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=2),
    max_leaves=4,
)
FIRST_OF_EACH_FAMILY = [next(game.id for game in games() if game.family == family) for family in FAMILIES]
few_examples = settings(max_examples=25, deadline=None, derandomize=True, database=None)


def every(chosen):
    return pytest.mark.parametrize(
        "game",
        [pytest.param(game.id, marks=[pytest.mark.slow] * (game.id not in FIRST_OF_EACH_FAMILY)) for game in chosen],
    )


@st.composite
def mangled(draw, text):
    start = draw(st.integers(0, len(text)))
    end = draw(st.integers(start, min(start + 4, len(text))))
    return text[:start] + draw(st.text(text + "-x:/ =,0²٣", max_size=4) | st.text(max_size=2)) + text[end:]


def begun(game):
    match = Match(game, seed=1)
    for _ in range(3):
        if len(moves := match.moves()) and moves != ["resign"]:
            match.play(moves[0])
    return match


@every(games())
@few_examples
@given(data=st.data())
def test_a_mangled_move(game, data):
    match = begun(game)
    moves, before = match.moves(), match.record()
    try:
        match.play(data.draw(st.sampled_from(moves or ["pass"]).flatmap(mangled)))
    except IllegalMove:
        assert match.record() == before
    else:
        assert match.record()["moves"][-1] in moves


@every([game for game in games() if not game.hidden])
@few_examples
@given(data=st.data())
def test_a_mangled_position(game, data):
    text = data.draw(mangled(begun(game).position()))
    try:
        match = Match(game, position=text)
    except ValueError as error:
        assert "position" in str(error)
        return
    assert Match(game, position=match.position()).moves() == match.moves()
    assert match.view(0) and bool(match.moves()) == (match.outcome() is None)


@pytest.mark.parametrize("game", ["sachy", "prsi", "backgammon"])
@settings(few_examples, max_examples=80)
@given(data=st.data())
def test_a_record_with_a_strange_field(game, data):
    record = begun(game).record() | {"format": 2, "ending": {"way": "resigned", "loser": 0}}
    record[data.draw(st.sampled_from(sorted(record)))] = data.draw(JSON)
    loaded = None
    with suppress(ValueError):
        loaded = Match.load(record)
    if loaded:
        assert Match.load(loaded.record()).view(0) == loaded.view(0)
