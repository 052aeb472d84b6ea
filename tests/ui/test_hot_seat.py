"""With several people at one screen, nothing on it may depend on the hand of a player who is not to move."""

import random

import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.ui.widgets.table_view import UNVEIL, Phase, TableView
from tests.conformance.checks import check_not_shown
from tests.support.matches import bot_move
from tests.support.pilot import arcade, in_loop


def cells(table):
    return [view.canvas.rows for view in (table.title_bar, table.board, table.side, table.prompt_line)]


@pytest.fixture
def watched(monkeypatch):
    """Checks every picture that a table draws: it must stay the same when the others' hands are dealt anew."""
    draw, phases = TableView._draw, []

    def draw_and_check(table):
        match = table.match
        truth = match.state
        draw(table)
        phases.append(table.phase)
        check_not_shown(list(truth.secrets(None)), table._log[-1:])
        if table.phase is Phase.PICKING:
            shown = cells(table)
            match.state = truth.resample(truth.to_move, LooseChance(random.Random(len(phases))))
            draw(table)
            assert cells(table) == shown
            match.state = truth
        else:
            assert table.seating.viewer is None or table.seating.viewer == match.to_move

    monkeypatch.setattr(TableView, "_draw", draw_and_check)
    return phases


@pytest.mark.parametrize("game", ["prsi", "domino"])
@pytest.mark.parametrize("seats", [["human"] * 2, ["human", "easy", "human"]], ids=["two", "with-a-bot"])
@in_loop
async def test_no_hand_is_shown_during_anothers_turn(watched, game, seats):
    match = Match(game, len(seats), seed=3)
    async with arcade(match, seats) as person:
        last_mover = None
        while await person.wait_for_turn() or match.outcome() is None:
            if match.to_move != last_mover:
                assert person.table.phase is Phase.CURTAIN
                assert list(person.table.spots()) == [UNVEIL]
            last_mover = match.to_move
            await person.play(bot_move(match, "easy"))
    assert watched.count(Phase.CURTAIN) > 4


@in_loop
async def test_undo_brings_the_curtain_back():
    match = Match("prsi", 2, seed=3)
    async with arcade(match) as person:
        await person.play("draw")
        await person.press("enter", "u")
        assert (match.to_move, person.table.phase) == (0, Phase.CURTAIN)


@in_loop
async def test_a_doubled_key_does_not_lift_the_curtain():
    async with arcade(Match("prsi", 2, seed=3), pace=1000) as person:
        await person.press("enter")
        assert person.table.phase is Phase.CURTAIN


@pytest.mark.parametrize(("game", "seats"), [("prsi", ["human", "easy"]), ("pexeso", ["human", "human"])])
@in_loop
async def test_one_person_and_pexeso_need_no_curtain(game, seats):
    async with arcade(Match(game, 2, seed=3), seats) as person:
        await person.wait_for_turn()
        assert person.table.phase is Phase.PICKING
