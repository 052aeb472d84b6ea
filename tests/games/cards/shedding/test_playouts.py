from itertools import product

import pytest

from bonaparte_tui.engine.catalogue import find_game, games
from bonaparte_tui.games.cards.shedding.bots import dudak_playout, prsi_playout
from bonaparte_tui.games.cards.shedding.bots.chain_playout import ChainPlayout
from bonaparte_tui.games.cards.shedding.bots.dudak_playout import bagpiper_winner
from bonaparte_tui.games.cards.shedding.bots.rows_playout import BITS as ROW_BITS
from bonaparte_tui.games.cards.shedding.bots.rows_playout import RowsPlayout
from bonaparte_tui.games.cards.shedding.prsi import Lay
from bonaparte_tui.games.common.masks import lowest
from bonaparte_tui.kit.cards import Card, Suit
from tests.games.cards.arranged import arranged, cards
from tests.games.cards.deals import Deal
from tests.support.matches import state_of


def set_ups(bot):
    return [(game.id, players) for game in games() if game.bot == bot for players in game.players]


@pytest.mark.parametrize(("game", "players"), set_ups("dudak:BagpiperTactics"))
def test_a_dudak_playout_has_the_winner_that_the_rules_give(game, players):
    bits, compared = prsi_playout.BITS, 0

    def policy(state, whims):
        hand, following = bits.of(state.hand), state.after(state.to_move)
        trumps = [0 if suit is None else prsi_playout.SUITS[suit] for suit in state.trumps]
        if state.lays_freely:
            theirs = bits.of(state.hands[following]), trumps[following]
            return bits.thing[dudak_playout._laid(hand, trumps[state.to_move], *theirs, whims[state.turns])]
        if beating := state.covering_cards():
            return min(beating, key=lambda card: (card.suit is not state.pile[-1].suit, card.rank))
        return max(state.moves(), key=lambda move: sum(move == f"trump:{card.suit.letter}" for card in state.hand))

    for seed in range(8):
        deal = Deal(game, seed, players)
        state, whims = deal.state, deal.rng.randbytes(1000)
        winner = bagpiper_winner(state, whims)
        while not state.result:
            deal.play(policy(state, whims))
        if not all(state.hands):  # a playout knows no repetition
            assert (winner,) == state.result.winners
            compared += 1
    assert compared > 3


@pytest.mark.parametrize(("game", "players"), set_ups("rows:RowTactics"))
def test_a_playout_of_the_rows_has_the_winner_that_the_rules_give(game, players):
    for seed in range(4):
        deal = Deal(game, seed, players)
        state = deal.state

        def policy(state=state, tactics=deal.tactics):
            return max(state.moves(), key=lambda move: tactics.liking(state, move))

        stock, first = [ROW_BITS.bit[card] for card in state.stock], ROW_BITS.bit.get(policy(), 0)
        winner = RowsPlayout(state).winner(deal.masks(ROW_BITS), stock, first, bytes(52))
        while not state.result:
            deal.play(policy())
        assert (winner,) == state.result.winners


def test_in_a_dudak_playout_the_pile_is_taken_down_to_a_card_that_can_be_beaten():
    match = arranged("otevreny-dudak", "8H", "7C", pile="7H AS", trumps=[Suit.DIAMONDS, Suit.CLUBS])
    assert bagpiper_winner(state_of(match), bytes(9)) == 0
    state_of(match).pile = cards(match, "9H AS")
    assert bagpiper_winner(state_of(match), bytes(9)) == 1


@pytest.mark.parametrize(("game", "players"), set_ups("rows:RowTactics"))
def test_on_masks_the_same_cards_fit_the_rows_as_by_the_rules(game, players):
    for seed in range(4):
        deal = Deal(game, seed, players)
        state = deal.state
        while not state.result:
            playout = RowsPlayout(state)
            assert ROW_BITS.things(playout.fitting(ROW_BITS.of(state.hand), playout.laid)) == state.fitting(state.hand)
            deal.play_any()


def test_the_end_of_the_rows_is_solved_as_by_the_rules():
    verdicts = []
    for seed in range(25):
        deal = Deal("barevne-domino", seed, 2)
        state = deal.state
        while not state.result and len(state.pile) < 43:
            deal.play_any()
        if not state.result:
            seat = state.to_move
            hands = (ROW_BITS.of(state.hands[place]) for place in state.round_from(seat))
            verdicts.append(deal.minimax(state, lambda end, seat=seat: seat in end.result.winners, seat.__eq__))
            assert RowsPlayout(state).solver(lambda: None)(*hands) == verdicts[-1]
    assert set(verdicts) == {False, True}


@pytest.mark.parametrize(
    ("players", "stacking"), list(product(find_game("prsi").players, find_game("prsi").options["stacking"]))
)
def test_a_prsi_playout_has_the_winner_that_the_rules_give(players, stacking):
    bits, compared = prsi_playout.BITS, 0

    def policy(state):
        *lays, otherwise = state.moves()
        if not lays:
            return otherwise
        hand, is_close = bits.of(state.hands[state.to_move]), len(state.hands[state.after(state.to_move)]) == 1
        card, suit = prsi_playout._policy(hand, bits.of({lay.card for lay in lays}), is_close)
        lay = Lay(bits.thing[card], bits.thing[lowest(suit)].suit)
        return lay if lay in lays else Lay(lay.card)

    for seed in range(25):
        deal = Deal("prsi", seed, players, stacking=stacking)
        state, stock = deal.state, [bits.bit[card] for card in deal.state.stock]
        winner = prsi_playout.PrsiPlayout(state, deal.rng).winner(deal.masks(bits), stock, policy(state))
        while not state.result:
            deal.play(policy(state))
        if not state.batch:  # a new stock is shuffled differently
            assert (winner,) == state.result.winners
            compared += 1
    assert compared > 3


@pytest.mark.parametrize(
    ("players", "dead_end"), list(product((2, 3, 6), find_game("karetni-domino").options["dead_end"]))
)
def test_a_playout_of_the_chain_leaves_the_hands_that_the_rules_do(players, dead_end):
    for seed in range(12):
        deal = Deal("karetni-domino", seed, players, dead_end=dead_end)
        state = deal.state
        for _ in range(3 * seed):
            deal.play_any()
        while not state.result and not isinstance(state.moves()[0], Card):
            deal.play_any()
        if state.result:
            continue
        first, stock = state.moves()[-1], [ROW_BITS.bit[card] for card in state.stock]
        left = ChainPlayout(state).cards_left(deal.masks(ROW_BITS), stock, first)
        deal.play(first)
        while not state.result:
            moves = sorted(state.moves(), key=lambda move: getattr(move, "rank", 0))
            deal.play(max(moves, key=lambda move: deal.tactics.liking(state, move)))
        assert left == list(map(len, state.hands))
