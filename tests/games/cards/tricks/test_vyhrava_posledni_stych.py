import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.player import Level
from bonaparte_tui.search.analysis import after
from bonaparte_tui.search.thinking import Thinking
from tests.games.cards.deals import Deal, cards, dealt
from tests.support.matches import play, state_of


@pytest.mark.parametrize(("lead", "answer", "taker"), [("QH", "7H", 1), ("10H", "KH", 1), ("7H", "JH", 0)])
def test_the_jack_and_queen_are_lowest(lead, answer, taker):
    assert play(dealt("vyhrava-posledni-stych", lead, answer), lead, answer).to_move == taker


def test_another_suit_never_wins_and_the_last_trick_decides():
    match = Match("vyhrava-posledni-stych", 2, 1)
    state_of(match).hands = [cards(match, "JH 7C"), cards(match, "AS 8C")]
    assert play(match, "JH", "AS").to_move == 0
    assert play(match, "7C", "8C").outcome().winners == (1,)


def test_the_solver_agrees_with_trying_every_line_by_the_rules():
    found = []
    for seed in range(30):
        deal = Deal("vyhrava-posledni-stych", seed, 2)
        for _ in range(24 + seed % 2):
            deal.play_any()
        state, seat = deal.state, deal.state.to_move
        for card, wins in deal.tactics.verdicts(state, state.moves(), Thinking(Level.HARD, deal.rng, effort=10_000)):
            assert wins == deal.minimax(
                after(state, card), lambda end, seat=seat: seat in end.result.winners, seat.__eq__
            )
            found.append(wins)
    assert set(found) == {False, True}
