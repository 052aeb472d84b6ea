"""Sorting a hand and moving its cards."""

import pytest
from textual import events

from bonaparte_tui import Match
from bonaparte_tui.engine.gesture import meaning
from bonaparte_tui.games.cards.melding.common.melds import Melding, melds_in_hand
from bonaparte_tui.kit.cards import DOUBLE_PACK, FRENCH_PACK, card_named
from bonaparte_tui.play.hands import Arrangement
from bonaparte_tui.scenes.cardtable import CardTable
from bonaparte_tui.storage.settings import HandOrder
from bonaparte_tui.storage.settings_file import load_settings
from bonaparte_tui.ui.widgets.table_view import UNVEIL, Phase
from tests.support.pilot import arcade, visible_cell


def cards(text, pack=FRENCH_PACK):
    return tuple(card_named(name, pack) for name in text.split())


def held(arrangement, text, deal=0):
    return " ".join(map(str, arrangement.hand(CardTable((), hand=cards(text)), deal)))


def on_screen(person):
    spots = person.table.board.canvas.spots
    return sorted(person.table.hand, key=lambda pick: spots[pick].x)


@pytest.mark.parametrize(("order", "hand"), [("game", "KD 2C 9H 2S"), ("suit", "9H 2S KD 2C"), ("rank", "2S 2C 9H KD")])
def test_the_orders(order, hand):
    assert held(Arrangement(HandOrder(order)), "KD 2C 9H 2S") == hand


def test_a_moved_card_keeps_its_place_until_the_next_deal():
    arrangement = Arrangement(HandOrder.RANK)
    arrangement.move(CardTable((), hand=cards("2H 5H 9H")), 0, "9H", "2H")
    assert held(arrangement, "2H 3H 5H") == "2H 3H 5H"
    assert held(arrangement, "2H 3H 5H 9H") == "9H 2H 3H 5H"
    assert held(arrangement, "2H 5H 9H", deal=1) == "2H 5H 9H"


def test_a_run_gives_up_a_card_to_make_a_set():
    melds = melds_in_hand(Melding(), cards("4H 5H 6H 7H 7S 7C KD", DOUBLE_PACK))
    assert sorted(" ".join(map(str, meld)) for meld in melds) == ["4H 5H 6H", "7H 7S 7C"]


@pytest.mark.parametrize("game", ["prsi", "skat", "casino", "cribbage", "kanasta", "bergen", "sto", "poker"])
async def test_a_card_is_moved_by_keys_and_a_sort_is_remembered(game):
    match = Match(game, seed=1)
    async with arcade(match) as person:
        if person.table.phase is Phase.CURTAIN:
            await person.pick(UNVEIL, "keys")
        first, second, *rest = on_screen(person)
        person.table.cursor = first
        await person.press("shift+right")
        assert on_screen(person) == [second, first, *rest]
        assert person.table.cursor == first
        await person.press("<")
        assert on_screen(person) == [first, second, *rest]
        await person.press("s", "s")
        assert load_settings()[0].hand_order is HandOrder.RANK
        assert not person.match.steps


async def test_a_dragged_card_is_not_played_and_stays_through_the_curtain_and_undo():
    async with arcade(Match("srdce", seed=1)) as person:
        await person.pick(UNVEIL, "keys")
        first, second, third, *rest = on_screen(person)
        board = person.table.board
        start, end = (visible_cell(board.canvas, pick) for pick in (first, third))
        for kind, (x, y) in ((events.MouseDown, start), (events.MouseMove, end), (events.MouseUp, end)):
            y += board.region.y
            person.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, screen_x=x, screen_y=y))
            await person.settle()
        assert on_screen(person) == [second, third, first, *rest]
        assert not person.match.steps
        assert not person.table.picker.picks
        await person.play(person.match.moves()[0])
        await person.press("u")
        await person.pick(UNVEIL, "keys")
        assert on_screen(person) == [second, third, first, *rest]


async def test_cards_are_moved_out_of_turn():
    async with arcade(Match("prsi", seed=1), ["human", "easy", "easy"]) as person:
        await person.wait_for_turn()
        person.app.routes.table.controller.hold("test")
        await person.play("draw")
        assert person.table.phase is Phase.WAITING
        first, second, *rest = on_screen(person)
        await person.press("right", ">")
        assert on_screen(person) == [second, first, *rest]


async def test_the_melds_in_a_hand_lie_together_under_brackets():
    match = Match("rummy", seed=1)
    match._live.state.hands[0] = list(cards("2C 4H 5H 6H 9D 9S 9C KD", DOUBLE_PACK))
    async with arcade(match, ["human"] + ["easy"] * (match.record()["players"] - 1)) as person:
        hand = list(map(meaning, on_screen(person)))
        assert {frozenset(hand[:3]), frozenset(hand[3:6])} == {
            frozenset(("4H", "5H", "6H")),
            frozenset(("9D", "9S", "9C")),
        }
        canvas = person.table.board.canvas
        assert str(canvas).splitlines()[canvas.spots[person.table.hand[0]].y - 1].count("╭") == 2
