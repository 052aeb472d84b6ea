from bonaparte_tui import Match
from bonaparte_tui.games.backgammon.common.rules import pips
from tests.support.backgammon import table, thrown
from tests.support.matches import play, state_of


class TestMadness:
    def test_two_fives_give_twenty_moves_of_sixty_pips(self):
        match, dice = thrown("blazneni", None, 5, 5), []
        while match.to_move == 0:
            start, end = map(int, match.moves()[0].split("/"))
            dice.append(start - end)
            match.play(match.moves()[0])
        assert dice == [5] * 4 + [4] * 4 + [3] * 4 + [2] * 4 + [1] * 4
        assert pips(state_of(match).sides[0]) == 15 * 24 - 60

    def test_the_doubles_go_in_any_order(self):
        match = thrown("blazneni", None, 3, 3)
        assert match.moves() == ["24/21", "24/22", "24/23"]
        play(match, *["24/23"] * 4, *["24/22"] * 4)
        assert match.moves() == Match("blazneni", position=match.position()).moves() == ["24/21", "23/20", "22/19"]
        assert play(match, *["24/21"] * 4).to_move == 1

    def test_a_number_that_could_not_be_played_comes_back(self):
        match = play(table("blazneni", {24: 15}, {24: 11, 5: 2, 6: 2}, throws=[5, 5]), "roll")
        assert match.moves() == ["24/21", "24/22", "24/23"]
        assert {"21/16", "21/17"} <= set(play(match, "24/21").moves())

    def test_the_first_revision_went_strictly_down(self):
        record = table("blazneni", {24: 15}, {24: 11, 5: 2, 6: 2}, "5555").record()
        match = play(Match.load(record | {"revision": 1}), "done")
        assert match.moves() == ["24/21"]
        assert play(match, "24/21").moves() == ["24/21", "21/18"]

    def test_a_hint_weighs_lower_dice_where_the_highest_leaves_no_choice(self):
        assert {choice.move for choice in thrown("blazneni", None, 3, 3).analyse(0.01)} == {"24/21", "24/22", "24/23"}

    def test_a_plain_throw_brings_nothing_more(self):
        assert play(thrown("blazneni", None, 5, 3), "24/19", "24/21").to_move == 1
