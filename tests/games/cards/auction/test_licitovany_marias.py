import random

import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.games.cards.auction.bots.licitovany_marias.holding import Holding, likeliest_plan
from bonaparte_tui.games.cards.auction.licitovany_marias.contracts import CONTRACTS, LADDER, SHARP, Part, contracts
from bonaparte_tui.games.cards.auction.licitovany_marias.pay import Deal, Haul
from bonaparte_tui.kit.cards import GERMAN_PACK, Suit, card_named
from bonaparte_tui.scenes.cardtable import Played
from tests.games.cards.deals import dealt, played_out
from tests.support.matches import bot_move, log_of, play, state_of, wins

GAME = "licitovany-marias"
REDS = "AH 10H KH JH 9H 8H 7H AS 9S 7C"
MIDDLE = "QH 10S KS 8S AD KD QD 9D AC 8C"
DEALER = "QS JS 7S 10D JD 10C KC QC JC 9C"  # which leaves 7D and 8D for the talon
LOW = "7H 8H 9H 7S 8S 9S 7C 8C 7D 8D", "10H JH QH 10S JS 9C 10C JC 9D 10D", "KH AH QS KS AS QC KC AC JD QD"


def declared(*calls, hands=(REDS, MIDDLE, DEALER), discard="7D+8D"):
    return play(dealt(GAME, *hands), "pass", "pass", f"discard:{discard}", *calls)


def finished(match):
    while not state_of(match).result:
        match.play(bot_move(match, "easy"))
    return state_of(match)


def trick(taker, names):
    return taker, tuple(Played(seat, card_named(name, GERMAN_PACK)) for seat, name in enumerate(names.split()))


def pay(name, own, defence, *tricks, more=()):
    contract = CONTRACTS[name]
    stakes = dict.fromkeys(contract.parts, 0) | dict(more)
    deal = Deal(contract, stakes, 0, tricks or [trick(0, "AS 8D 9D")], Haul(*own), Haul(*defence))
    return sum(charge.amount for charge in deal.charges())


def test_the_dealer_bids_to_forehand_and_the_middle_player_to_the_survivor():
    match, speakers = dealt(GAME, REDS, MIDDLE, DEALER), []
    for call in ("bid", "hold", "bid", "pass", "bid", "hold", "pass"):
        speakers.append(state_of(match).to_move)
        match.play(call)
    assert speakers == [2, 0, 2, 0, 1, 2, 1]
    assert "holds red seven" in log_of(match)[-3]
    assert len(state_of(match).hands[2]) == 12


def test_the_contract_is_no_lower_than_the_bid_and_a_seven_must_be_held():
    match = play(dealt(GAME, REDS, MIDDLE, DEALER), *["bid", "hold"] * 2, "pass", "pass", "discard:7D+8D")
    assert [move for move in match.moves() if move.startswith(("game", "seven:"))] == ["seven:H", "seven:C"]


def test_an_ace_in_the_talon_leaves_only_betl_and_durch():
    assert declared(discard="AS+7D").moves() == ["betl", "durch"]


def test_giving_up():
    mistake = play(dealt(GAME, REDS, MIDDLE, DEALER), *["bid", "hold"] * 2, "pass", "pass", "fold")
    assert state_of(mistake).tally == [-12, 6, 6]
    no_sevens = play(dealt(GAME, MIDDLE, REDS, DEALER), *["bid", "hold"] * 8, "pass", "pass")
    assert no_sevens.moves() == ["fold"]
    assert state_of(play(no_sevens, "fold")).tally == [-80, 40, 40]


def test_a_red_seven_with_the_game_doubled_pays_eight_from_each():
    assert pay("seven:H", (60,), (30,), trick(0, "7H 8D 9D"), more={Part.GAME: 1}) == 8


@pytest.mark.parametrize(
    ("contract", "own", "defence", "expected"),
    [
        ("game:S", (50,), (40,), 1),
        ("game:S", (50,), (40, (20,)), -1),
        ("game:H", (50,), (40,), 2),
        ("game:S", (60, (20, 20)), (30,), 2),
        ("game:S", (80, (40,)), (10,), 6),
        ("game:S", (20,), (70, (40,)), -4),
        ("hundred:S", (60, (40,)), (30,), 4),
        ("hundred:H", (70, (40, 20)), (20,), 32),
        ("hundred:S", (70, (20, 20)), (20,), -4),
        ("hundred:S", (40, (40,)), (50, (20,)), -16),
    ],
)
def test_games_and_hundreds(contract, own, defence, expected):
    assert pay(contract, own, defence) == expected


@pytest.mark.parametrize(
    ("last", "expected"),
    [(trick(0, "7S 8D 9D"), 1), (trick(1, "7S 8S 9D"), -1), (trick(1, "8D 7S 9D"), -1), (trick(2, "8D 7S 9S"), 1)],
)
def test_a_quiet_seven_is_one_won_or_beaten(last, expected):
    assert pay("game:S", (50,), (40,), last) == 1 + expected


def test_parts_against_are_paid_to_the_defence():
    assert pay("game:S", (50,), (40,), trick(1, "8D 7S 9D"), more={Part.SEVEN_AGAINST: 0}) == 1 - 2
    assert pay("game:S", (30,), (60, (40,)), more={Part.HUNDRED_AGAINST: 1}) == -1 - 8


def test_two_sevens_need_both_tricks():
    last = trick(0, "7S 8D 9D")
    assert pay("sevens:S:C", (0,), (90,), trick(0, "7C 10D JD"), last) == 40
    assert pay("sevens:S:C", (0,), (90,), trick(1, "7C 8C JD"), last) == -40


def test_each_part_is_doubled_by_turns_at_most_four_times():
    match = declared("seven:H", "double:game", "pass")
    assert match.moves() == ["double:seven", "hundred-against", "pass"]
    assert play(match, "pass").moves() == ["double:game", "pass"]
    state = state_of(play(match, "double:game", "pass", "double:game", "double:game"))
    assert state.stakes == {Part.GAME: 4, Part.SEVEN: 0}
    assert (state.to_move, "AH" in match.moves()) == (0, True)


def test_only_its_holder_announces_a_seven_against():
    match = declared("game:S")
    assert "seven-against" not in match.moves()
    assert play(match, "pass", "seven-against", "pass").moves() == ["double:seven-against", "pass"]


def test_follow_head_and_trump():
    assert declared("game:H", "pass", "pass", "9S").moves() == ["10S", "KS"]
    assert set(declared("game:C", "pass", "pass", "9H", "QH").moves()) == {"10C", "KC", "QC", "JC", "9C"}


def test_announced_sevens_wait_for_their_tricks():
    match = declared("sevens:H:C", "pass", "pass")
    assert not {"7H", "7C"} & set(match.moves())
    assert "7C" in declared("seven:H", "pass", "pass").moves()


def test_a_marriage_is_announced_once_with_its_first_card():
    match = declared("game:D", "pass", "pass", "7C", "AC", "9C", "QD")
    assert state_of(match).marriages == [[], [40], []]
    assert finished(match).marriages == [[], [40], [20]]


def test_a_suit_game_has_ninety_points_without_marriages():
    state = finished(declared("game:H", "pass", "pass"))
    assert state.haul([0]).in_tricks + state.haul([1, 2]).in_tricks == 90


def test_betl_and_durch_are_led_by_the_declarer_and_end_when_lost():
    match = play(dealt(GAME, LOW[1], LOW[2], LOW[0]), "bid", "pass", "pass", "discard:KD+AD", "durch", "pass", "pass")
    assert state_of(play(match, "9S", "10S", "QS")).tally == [30, 30, -60]
    assert finished(declared("betl", "pass", "pass", hands=LOW, discard="KD+AD")).tally == [30, -15, -15]


@pytest.mark.parametrize("seed", range(4))
def test_payments_add_up_to_nought(seed):
    scores = played_out(GAME, 3, seed, deals=3).outcome().scores
    assert any(scores)
    assert sum(scores) == 0


def test_a_guess_never_puts_an_ace_or_a_ten_in_the_talon_of_a_suit_game():
    state, chance = state_of(declared("game:H")), LooseChance(random.Random(1))
    assert all(SHARP.isdisjoint(state.resample(1, chance).talon) for _ in range(30))


def test_the_bot_bids_and_names_what_it_holds():
    assert bot_move(dealt(GAME, DEALER, MIDDLE, REDS)) == "bid"
    assert bot_move(dealt(GAME, REDS, MIDDLE, DEALER)) == "pass"
    assert bot_move(declared(hands=LOW, discard="KD+AD"), effort=300) == "betl"
    assert bot_move(play(dealt(GAME, *LOW), "pass", "pass")) == "discard:KD+AD"


def test_a_quick_plan_can_always_be_laid_away_and_named():
    rng = random.Random(1)
    for step in list(range(len(LADDER))) * 20:
        cards = rng.sample(GERMAN_PACK, 12)
        plan, _ = likeliest_plan(cards, step)
        if plan is None:
            assert LADDER[step][0].startswith("sevens")
        else:
            kept = set(cards) - set(plan.laid_away)
            assert len(kept) == 10
            assert plan.contract in contracts(step, kept, plan.laid_away)


def without_a_seven(*hands):
    return bot_move(play(dealt(GAME, *hands), "bid", "hold", "bid", "hold", "pass", "pass"), effort=300)


def test_hard_gives_up_a_seven_that_it_has_no_cards_for():
    hands = "KH 9H QS 10S QC KC 9C AD JD 9D", "7H 10H JH QH 8H AH 7S 8S 9S 7C", "JS KS AS 10C JC 8C AC 7D KD 10D"
    assert without_a_seven(*hands) == "fold"


def test_hard_finds_the_betl_in_a_hand_that_is_too_weak_for_a_seven():
    """Two of its three high cards go to the talon, and the third is led."""
    hands = "7H 8H 9H QS AS 7C 8C KC 7D 9D", "10H JH QH KH AH 7S 8S 9S 10D JD", "JS KS 10S 10C JC QC AC QD KD AD"
    assert without_a_seven(*hands) in ("discard:QS+AS", "discard:AS+KC")


def test_hard_plays_no_betl_with_a_hole_under_every_suit():
    hands = "8H 9H QS 10S 8C KC 9C 10D JD 9D", "7H 10H JH QH KH AH 7S 8S 9S 7C", "JS KS AS 10C JC QC AC 7D KD AD"
    assert without_a_seven(*hands) == "fold"


@pytest.mark.parametrize("seed", range(3))
def test_hard_does_not_hold_a_red_game_on_two_hearts(seed):
    match = play(Match(GAME, 3, 26), "bid")
    assert [str(card) for card in state_of(match).hands[0] if card.suit is Suit.HEARTS] == ["10H", "JH"]
    assert bot_move(match, effort=400, seed=seed) == "pass"


def test_a_betl_counts_on_its_lead_to_be_rid_of_one_high_card_but_not_of_an_ace():
    def margin(last):
        hand = [card_named(name, GERMAN_PACK) for name in f"7H 8H 9H 7S 8S 9S 7C 8C 9C {last}".split()]
        return Holding(hand).margin(Part.BETL, ())

    assert margin("KD") == margin("7D") > 0 > margin("AD")


@pytest.mark.parametrize(
    ("defender", "partner", "doubles"),
    [
        ("AC 10C KC QC JC QH 10S KS AD KD", "8H 7H AS QD 9D QS JS 7S 10D JD", True),
        ("AC 10C KC QH 8H 10S AS AD KD 10D", "QC JC 7H KS QD 9D QS JS 7S JD", True),
        ("KC QC JC QH 8H 7H QS JS 7S JD", "AC 10C 10S KS AD KD AS QD 9D 10D", False),
    ],
    ids=["five trumps", "three trumps with the lead to come", "three trumps and nothing else"],
)
def test_hard_doubles_a_seven_on_long_trumps_or_strong_ones(defender, partner, doubles):
    match, said = declared("seven:C", hands=("7C 8C 9C AH 10H KH 8S 9S JH 9H", defender, partner)), []
    while state_of(match).to_move == 1 and "pass" not in said:
        said.append(bot_move(match, effort=200))
        match.play(said[-1])
    assert ("double:seven" in said) is doubles


@pytest.mark.slow
def test_hard_beats_random():
    assert wins(GAME, ["hard", "random", "random"], 10, effort=50, options={"deals": 3})[0] >= 6
