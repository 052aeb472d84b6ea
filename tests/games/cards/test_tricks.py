import random

import pytest

from bonaparte_tui import IllegalMove, Match
from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.text.words import Words
from tests.games.cards.deals import cards, dealt, played_out
from tests.support.matches import play, state_of, wins


@pytest.mark.parametrize(("lead", "answer", "taker"), [("QH", "7H", 1), ("10H", "KH", 1), ("7H", "JH", 0)])
def test_the_jack_and_queen_are_lowest(lead, answer, taker):
    assert play(dealt("vyhrava-posledni-stych", lead, answer), lead, answer).to_move == taker


def test_another_suit_never_wins_and_the_last_trick_decides():
    match = Match("vyhrava-posledni-stych", 2, 1)
    state_of(match).hands = [cards(match, "JH 7C"), cards(match, "AS 8C")]
    assert play(match, "JH", "AS").to_move == 0
    assert play(match, "7C", "8C").outcome().winners == (1,)


@pytest.mark.parametrize(("game", "gone"), [("vyhrava-posledni-stych", "JC JS"), ("trumfy", "7C 7S")])
def test_three_leave_out_the_lowest_cards(game, gone):
    held = {str(card) for hand in state_of(Match(game, 3)).hands for card in hand}
    assert len(held) == 30
    assert held.isdisjoint(gone.split())


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("game", "total"), [("trumfy", 16), ("jedenactky", 20)])
def test_the_scores_add_up(game, total, players):
    assert sum(played_out(game, players, 1).outcome().scores) == total


def test_in_elevens_the_first_of_the_highest_rank_takes_and_draws_first():
    match = dealt("jedenactky", "9H 8H 7H 7D 8D 9D", "KS 8S 9S 10S JS QS", "KH 8C 9C 10C JC QC", then="AH")
    state = state_of(play(match, "9H", "KS", "KH"))
    assert (state.points_taken, match.to_move) == ([0, 2, 0], 1)
    assert cards(match, "AH")[0] in state.hands[1]
    assert "Before: 9♥ K♠ K♥" in map(Words("en").of, state.scene(0).notes)


def commando(second, then="7C"):
    return dealt("komando", "10H 8S 9S 10S", second, "7D 8D 9D 10D", then=then)


@pytest.mark.parametrize(
    ("hand", "legal", "wrong", "duty"),
    [
        ("8H KH 8C AS", ["KH"], "8H", "You can beat 10♥"),
        ("8H 9H 8C AS", ["8H", "9H"], "8C", "follow suit"),
        ("8C 9C KS AS", ["8C", "9C"], "AS", "must trump"),
    ],
)
def test_the_duties_and_their_refusals(hand, legal, wrong, duty):
    match = play(commando(hand), "10H")
    assert match.moves() == legal
    with pytest.raises(IllegalMove, match=duty):
        match.play(wrong)


def test_not_heading_shows_only_that_no_higher_card_of_the_suit_is_held():
    match = play(commando("8H 9H 8C AS"), "10H", "8H")
    assert state_of(match).lacks[1] == set(cards(match, "JH QH KH AH"))


def test_a_void_is_remembered_in_every_guess():
    state = state_of(play(commando("JS QS KS AS"), "10H", "JS"))
    guesses = (state.resample(2, LooseChance(random.Random(seed))) for seed in range(20))
    assert {card.suit.letter for guess in guesses for card in guess.hands[1]} == {"S", "D"}


def test_a_court_is_offered_round_and_its_taker_discards_and_leads():
    match = play(commando("8H 9H 8C AS", then="JC"), "pass", "take")
    assert match.moves() == ["discard:8H", "discard:9H", "discard:AS", "discard:8C"]
    assert (play(match, "discard:8H").to_move, match.moves()) == (1, ["9H", "AS", "8C", "JC"])
    assert play(commando("8H 9H 8C AS", then="JC"), "pass", "pass", "pass").moves()[0] == "10H"


def test_the_commander_wins_a_tie():
    match = play(dealt("komando", "AH 7S 7D 8S", "7H 8H AS AD", then="JC"), "take", "discard:8S")
    assert play(match, "AH", "7H", "JC", "8H", "7S", "AS", "AD", "7D").outcome() == ((0,), (2, 2))


def test_a_commander_with_one_trick_loses_even_to_single_tricks():
    match = dealt("komando", "7H 7D 7S 8C", "AH 8D 8S 9H", "8H AD 9S 10H", "JH 9D AS QH", then="JC")
    play(match, "take", "discard:8C", "7H", "AH", "8H", "JH", "8D", "AD", "9D", "7D", "9S", "AS", "7S", "8S")
    assert play(match, "QH", "JC", "9H", "10H").outcome() == ((1, 2, 3), (1, 1, 1, 1))


def seven_up(tally=(0, 0)):
    match = dealt("seven-up", "AH KH 10S 3S 4S 5S", "2H JH AS KS QS 9S", then="9H 2C 2D 3C 3D 4C 4D")
    state_of(match).tally = list(tally)
    return match


DISCARDS = ("discard:4C+2C+3C", "discard:2D+3D+4D")
TRICKS = ("AH", "2H", "KH", "JH", "10S", "AS", "KS", "3S", "QS", "4S", "9S", "5S")


def test_high_and_low_go_to_their_players_and_the_jack_to_its_taker():
    state = state_of(play(seven_up(), "beg", "insist", *DISCARDS, *TRICKS))
    assert state.scene(0).layout.lines(Words("en"))[1:] == [
        "Refusal: - | +1",
        "High: A♥ +1 | -",
        "Low: - | 2♥ +1",
        "Jack: J♥ +1 | -",
        "Game: 8 | 19 +1",
        "This deal: 2 | 3",
        "In all: 2 | 3",
    ]


def test_points_count_in_order_so_that_only_one_reaches_seven():
    assert play(seven_up((5, 5)), "stand", *DISCARDS, *TRICKS).outcome() == ((0,), (7, 6))
    assert play(seven_up((6, 6)), "beg", "insist").outcome() == ((1,), (6, 7))


def test_changed_trumps_are_another_suit():
    match = dealt("seven-up", "AH KH 10S 3S 4S 5S", "2H JH AS KS QS 9S", then="9H 8H 7H 2C")
    assert state_of(play(match, "beg", "change")).trump.letter == "C"


def test_a_trump_may_be_played_instead_of_following_and_gives_nothing_away():
    match = play(seven_up(), "stand", "discard:2C+3C+9S", DISCARDS[1], "3S")
    assert match.moves() == ["2H", "JH", "QS", "KS", "AS"]
    with pytest.raises(IllegalMove, match="or play a trump"):
        match.play("4C")
    assert not state_of(play(match, "2H")).lacks[1]


def test_partners_win_together():
    assert played_out("seven-up", 4, 1, teams=True).outcome().winners in [(0, 2), (1, 3)]


def test_the_bot_beats_random_play():
    hard, chance = wins("jedenactky", ["hard", "random"], 20, effort=30)
    assert hard > 2 * chance
