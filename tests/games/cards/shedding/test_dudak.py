import pytest

from bonaparte_tui import IllegalMove, Match
from tests.games.cards.arranged import cards
from tests.games.cards.shedding.positions import covering
from tests.support.matches import play, state_of


def test_two_dudak_players_who_only_take_and_lead_are_stopped_by_repetition():
    match = covering("dudak", "7H 8H", "7S 8S 9S", pile="")
    play(match, "7H", *["take", "7H"] * 3)
    assert match.outcome() is None
    assert list(play(match, "take", "7H").outcome()[0]) == [0]


def test_with_hearts_named_the_seven_beats_an_ace_of_leaves_but_not_the_eight_of_hearts():
    match = covering("dudak", "7H 7S 9D", "7C 8C", pile="8H AS")
    assert match.moves() == ["trump:H", "trump:D", "take"]
    assert play(match, "trump:H").moves() == ["7H", "take"]
    assert play(match, "take").moves() == ["take"]
    with pytest.raises(IllegalMove, match="already have a trump"):
        match.play("trump:D")


def test_no_trump_is_named_while_the_card_can_be_beaten_and_taking_is_free():
    assert covering("dudak", "7H 7S KS", "7C", pile="9S").moves() == ["KS", "take"]


def last_of_three_deals(game, tally, *, has_decider):
    """Seat 0 wins it."""
    hands = ["7H", "7S 8S", "7C 8C", "7D 8D"][: len(tally)]
    return play(covering(game, *hands, pile="", deals=3, deal_number=3, tally=tally, has_decider=has_decider), "7H")


@pytest.mark.parametrize(
    ("tally", "has_decider", "winners"),
    [([0, 1, 1], False, []), ([1, 1, 0], True, [0]), ([0, 2, 0], True, [1])],
)
def test_there_is_no_deciding_deal_without_the_option_or_with_one_leader(tally, has_decider, winners):
    assert list(last_of_three_deals("dudak", tally, has_decider=has_decider).outcome().winners) == winners


@pytest.mark.parametrize("tally", [[0, 1, 1], [0, 1, 1, 0]])
def test_a_tie_for_first_place_calls_for_another_deal(tally):
    assert last_of_three_deals("dudak", tally, has_decider=True).moves() == ["deal"]


@pytest.mark.parametrize("game", ["dudak", "tajny-dudak", "otevreny-dudak"])
def test_the_winner_of_the_deciding_deal_takes_the_match_and_its_first_player_is_drawn(game):
    starters = set()
    for seed in range(12):
        match = Match(game, 3, seed, options={"decider": True})
        state = state_of(match)
        state.deal_number, state.tally, state.to_move, state.hands[0] = 3, [0, 1, 1], 0, cards(match, "7H")
        starter = play(match, "7H", "deal").to_move
        starters.add(starter)
        state_of(match).hands[starter] = cards(match, "7H")
        outcome = play(match, "7H").outcome()
        assert (list(outcome.winners), sorted(outcome.scores)) == ([starter], [1, 1, 2])
    assert starters == {0, 1, 2}
