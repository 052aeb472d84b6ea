import pytest

from bonaparte_tui import Match
from bonaparte_tui.text import rulebook
from tests.games.cards.melds import hand, moment, moves, table
from tests.support.matches import bot_move, play, state_of, wins

KINGS = "KH KH KD KD KS KS KC"


def canasta(*hands, **table):
    return moment("kanasta", *hands, **table)


@pytest.mark.parametrize(("players", "size"), [(2, 15), (3, 13), (4, 11)])
def test_the_deal_has_no_red_threes_in_hand(players, size):
    state = state_of(Match("kanasta", players, seed=2))
    assert [*map(len, state.hands)] == [size] * players
    assert any(state.aside)
    assert not {"3H", "3D"} & {str(card) for held in state.hands for card in held}


@pytest.mark.parametrize(
    ("score", "limit"), [(-200, 50), (1495, 50), (1500, 90), (2495, 90), (2500, 120), (4995, 120), (5000, 150)]
)
def test_the_opening_rises_with_the_score(score, limit):
    match = canasta("4H 4D 4S 9C 8C")
    state_of(match).tally[0] = score
    with pytest.raises(ValueError, match=f"at least {limit}; you have 15"):
        play(match, "meld 4H 4D 4S", "discard 9C")


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        (KINGS, 570),
        ("AH AH AD AD AS 2H 2S", 440),
        ("2H 2H 2D 2D JK JK JK", 800 + 230),
        ("2H 2H 2D JK JK JK JK", 1000 + 260),
        ("2H 2H 2D 2D JK JK JK JK", 800 + 280),
    ],
)
def test_what_a_canasta_scores(meld, points):
    match = play(canasta("4C", "5H 8H AC 3S", melds=[meld]), "discard 4C")
    assert state_of(match).tally == [points + 100, -135]


@pytest.mark.parametrize(("aside", "points"), [("3H 3D", -200), ("3H 3H 3D", 300), ("3H 3H 3D 3D", 800)])
def test_red_threes_of_the_player_who_goes_out(aside, points):
    assert state_of(play(canasta("4C", "5H", melds=[KINGS], aside=aside), "discard 4C")).tally[0] == 670 + points


def test_at_most_half_is_wild_and_threes_are_never_melded():
    match = canasta("9H 9D 2H 2S JK 3S 3S 3C 5C", melds=["KH KD KS"])
    assert not [move for move in moves(match, "meld") if "3" in move]
    play(match, "meld 9H 9D 2H 2S")
    assert moves(match, "add") == ["add JK m1"]


def test_a_clean_canasta_takes_only_naturals_and_opponents_melds_nothing():
    match = canasta("KC 2H 9H 5C", melds=[KINGS], theirs=["9D 9S 9C"])
    assert moves(match, "add") == ["add KC m1"]


def test_a_side_has_one_meld_of_a_rank():
    assert moves(canasta("KH KD KS 5C 6C", melds=["KH KD KS"]), "meld") == []


@pytest.mark.parametrize(
    ("held", "top", "may"),
    [("9H 9D", "9S", True), ("9H JK", "9S", False), ("2H 2D", "2S", False), ("3S 3S", "3C", False)],
)
def test_the_pile_needs_a_natural_pair(held, top, may):
    match = canasta(f"{held} 5C 6C", melds=["9C 9C 9S"], pile=f"4H {top}", drawn=False)
    assert ("take" in match.moves()) == may


def test_only_the_top_card_of_the_pile_counts_toward_the_opening():
    match = play(canasta("9H 9D 2H 5C", pile="AH AD AS 9S", drawn=False), "take")
    assert (hand(match), match.moves()) == ("2H 5C", ["add 2H m1", "back"])
    assert hand(play(match, "add 2H m1")) == "AH AD AS 5C"


def test_taking_back_returns_the_top_card_to_the_pile():
    match = play(canasta("9H 9D 5C 6C", pile="4H 9S", drawn=False), "take", "back")
    assert (hand(match), table(match), str(state_of(match).pile[-1])) == ("9H 9D 5C 6C", [], "9S")


def test_a_drawn_red_three_is_replaced():
    match = play(canasta("5C", stock="3H 3D KH", drawn=False), "draw")
    assert (hand(match), len(state_of(match).aside[0])) == ("KH 5C", 2)


def test_a_red_three_freezes_the_pile_until_its_players_next_turn():
    match = canasta("8H 8D 5C", "6C 9C", "9H 9D 7C", aside="3H", stock="4H 8S", players=3)
    play(match, "discard 3H", "draw", "discard 9C")
    assert (hand(match), match.moves()) == ("8H 8D 5C", ["draw"])
    assert play(match, "draw", "discard 8S").moves() == ["draw", "take"]


def test_without_a_canasta_two_cards_are_kept():
    assert moves(canasta("KC 5C", melds=["KH KD KS"]), "add") == []
    assert moves(canasta("KC 5C", melds=["KH KH KD KD KS KS"]), "add") == ["add KC m1"]


def test_an_empty_stock_ends_the_deal_without_the_bonus():
    match = canasta("5C 6C", "9H", melds=["KH KD KS"])
    state_of(match).stock.clear()
    assert state_of(play(match, "discard 5C")).tally == [25, -10]


@pytest.mark.parametrize(("teams", "adds"), [(True, ["add KC m1"]), (False, [])])
def test_partners_share_their_melds(teams, adds):
    match = canasta("4H 5H", "6H", "KC 7H 8H", melds=["KH KD KS"], stock="9H 10H", players=4, options={"teams": teams})
    assert moves(play(match, "discard 4H", "draw", "discard 6H", "draw"), "add") == adds


@pytest.mark.parametrize(("before", "is_over"), [(9325, False), (9330, True)])
def test_the_match_goes_to_ten_thousand(before, is_over):
    match = canasta("4C", "5H", melds=[KINGS])
    state_of(match).tally[0] = before
    assert (play(match, "discard 4C").outcome() is not None) == is_over


def test_the_bot_finishes_a_canasta_and_goes_out():
    match = canasta("2H JK 5C", melds=["KH KH KD KD KS"])
    for _ in range(3):
        match.play(bot_move(match))
    assert match.moves() == ["deal"]


def in_pairs(*hands, **table):
    return canasta(*hands, players=4, **table)


def test_in_pairs_hard_gives_a_wild_card_to_a_meld_that_the_partner_may_finish():
    match = in_pairs("2H 5C 8D 9S", melds=["KH KH KD KD KS"])
    assert bot_move(match) == "add 2H m1"


def test_in_pairs_hard_does_not_hurry_to_open_with_a_wild_card_on_a_pair():
    match = in_pairs("AH AD 2H 5C 8D 9S")
    assert bot_move(match) == "meld AH AD 2H"
    state_of(match).turns = 0
    assert bot_move(match) in ("discard 5C", "discard 8D", "discard 9S")


def test_in_pairs_hard_throws_the_rank_of_which_the_next_player_can_hold_no_pair():
    match = in_pairs("5C 8D 9S", "4H 4D 6H 6D 7H 7D", melds=["KH KH KD"], pile="5H 5H 5D 5D 5S 5S JC")
    assert bot_move(match) == "discard 5C"


@pytest.mark.parametrize(("theirs", "goes_out"), [(0, True), (9990, False)])
def test_in_pairs_hard_goes_out_unless_that_loses_the_match(theirs, goes_out):
    match = in_pairs("KC 5C", melds=[KINGS], theirs=["AH AH AD"])
    state_of(match).tally = [0, theirs, 0, theirs]
    assert (bot_move(match) == "add KC m1") is goes_out


def test_hard_beats_random():
    hard, random = wins("kanasta", ["hard", "random"], 10, options={"target": 2500})
    assert hard > random


def test_the_slovak_text_has_the_sections_of_the_czech():
    czech, slovak = ((rulebook.FOLDER / name / "cards/kanasta.md").read_text(encoding="utf-8") for name in ("cs", "sk"))
    assert slovak.count("\n## ") == czech.count("\n## ")
