import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.exchange.playout import BITS, SwappingPlayout
from bonaparte_tui.games.cards.exchange.swapping import MOST_ROUNDS
from bonaparte_tui.kit.cards import GERMAN_PACK, card_named
from tests.support.matches import bot_move, play, rigged, state_of, wins


def dealt(game, first, second, table, stock="", **options):
    by_turns = " ".join(card for pair in zip(first.split(), second.split(), strict=True) for card in pair)
    return rigged(game, stacks=[f"{by_turns} {table} {stock}"], players=2, options={"deals": 1} | options)


def names(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize(
    ("game", "hand", "score"),
    [
        ("vymena", "AH KH 9H 10S", 30),
        ("plavani", "AH KH QH 10H", 41),
        ("plavani", "AH AS AD AC", 11),
        ("spinave-plavani", "7H 7S 7D 7C", 41),
        ("spinave-plavani", "AH AS KD 10C", 42),
        ("spinave-plavani", "7H 7S 7D 8C", 29),
    ],
)
def test_what_a_hand_is_worth(game, hand, score):
    assert state_of(Match(game)).score([card_named(name, GERMAN_PACK) for name in hand.split()]) == score


def test_stop_needs_one_suit_and_need_not_win():
    match = dealt("vymena", "7H 8H 9H 7C", "AS KS QS JS", "10H 7D 8D 9D", "8C")
    with pytest.raises(ValueError, match="stop"):
        match.play("stop")
    play(match, "10H:7C", "draw", "8C")
    assert names(state_of(match).tops) == "7C 8C 8D 9D"
    assert [list(part) for part in play(match, "stop").outcome()] == [[1], [34, 41]]


def test_the_last_card_of_the_stock_ends_an_exchange():
    match = Match("vymena", 4, 1)
    for _ in range(32 - 16 - 4):
        assert match.outcome() is None
        play(match, "draw").play(match.moves()[0])
    assert match.outcome()


@pytest.mark.parametrize("game", ["vymena", "plavani"])
def test_thirty_rounds_end_a_deal(game):
    match = dealt(game, "9H 9S 9D 9C", "10H 10S 10D 10C", "JH JS JD JC")
    for _ in range(60):
        assert match.outcome() is None
        match.play(next(move for move in match.moves() if ":" in move))
    assert match.outcome()


@pytest.mark.parametrize(
    ("game", "players", "size"), [("plavani", 3, 24), ("plavani", 4, 32), ("spinave-plavani", 2, 32)]
)
def test_few_swimmers_use_a_short_pack(game, players, size):
    assert state_of(Match(game, players)).equipment().total() == size


def test_41_ends_the_deal_at_once_and_the_bot_sees_it():
    match = dealt("plavani", "AH KH QH 9S", "AS KS QS 9D", "10H 9C JC 10D")
    assert len(match.moves()) == 4 * 4 + 2
    assert bot_move(match, effort=100) == "9S:10H"
    assert list(play(match, "9S:10H").outcome().winners) == [0]


def test_only_passes_in_a_row_end_the_deal():
    match = play(dealt("plavani", "AH KH QH 9S", "AS KS QS 9D", "9H 9C JC 10D"), "pass", "all", "pass")
    assert (match.outcome(), names(state_of(match).tops)) == (None, "9D QS KS AS")
    assert [list(part) for part in play(match, "pass").outcome()] == [[0], [31, 19]]


def test_nobody_is_dealt_the_win():
    state = state_of(dealt("spinave-plavani", "AH AS KD 10C", "7H 8H 9H 7S", "8S 9S 7D 8D"))
    assert max(map(state.score, state.hands)) < 41


@pytest.mark.slow
@pytest.mark.parametrize("game", ["vymena", "plavani", "spinave-plavani"])
def test_hard_beats_random(game):
    hard, random = wins(game, ["hard", "random"], 12, effort=20, options={"deals": 1})
    assert hard > 3 * random


@pytest.mark.parametrize("game", ["vymena", "plavani", "spinave-plavani"])
def test_a_playout_of_the_last_turn_scores_what_the_rules_do(game):
    for seed in range(5):
        state = state_of(Match(game, 2, seed=seed)).copy()
        state.turns = MOST_ROUNDS * 2 - 1
        hands, stock = [BITS.of(hand) for hand in state.hands], [BITS.bit[card] for card in state.stock]
        for move in (move for move in state.moves() if move != "draw"):
            after = state.copy()
            after.apply(move, Referee(RecordedChance(seed)))
            assert SwappingPlayout(state).played_out(hands, stock, move) == list(after.result.scores)


def test_hard_does_not_hand_the_next_player_41():
    """The rival is seen to hold three hearts. Of two swaps that gain alike, one would put out the fourth."""
    match = dealt("plavani", "KH QH 9D 9C", "AS KS JH JD", "AH 10S JC 10C")
    state = state_of(play(match, "9D:AH"))
    state.shown |= set(state.hands[0])
    assert bot_move(match, effort=600) == "JD:10S"
