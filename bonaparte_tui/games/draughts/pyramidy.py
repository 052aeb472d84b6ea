"""Pyramids: a race of two triangles, diagonally forward."""

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.course import Course
from bonaparte_tui.games.draughts.common.races import BOARD, Race, lanes
from bonaparte_tui.kit.grid import DIAGONALS

LANES = lanes("a1 c1 e1 g1 b2 d2 f2 c3 e3 d4", DIAGONALS[:2])


class Pyramids(Race):
    # Nobody can stall: the two sides have only 120 steps forward in them, so the last move never comes.
    track = Course(BOARD.names, LANES, hurry_from=None, last_move=150)
    move_rule = "pyramidy.forward"

    def has_filled(self, seat: int) -> bool:
        return self.at_home(seat) == len(self.men[seat])


class FirstPyramids(Race):
    """Revision 1, with the rules against spoiling that the other races need."""

    track = Course(BOARD.names, LANES, hurry_from=25, last_move=80)
    move_rule = Pyramids.move_rule


def start(setup: Setup, referee: Referee) -> Race:
    return (Pyramids if setup.revision >= 2 else FirstPyramids)(setup, referee)
