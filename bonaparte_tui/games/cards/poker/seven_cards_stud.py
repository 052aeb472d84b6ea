"""Seven Cards Stud: stud with seven cards, of which the best five count."""

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.poker.stud_poker import Stud

STREETS = {5: ((2, 1), (0, 1), (0, 1), (0, 1), (1, 0)), 2: ((2, 4), (1, 0))}


def start(setup: Setup, referee: Referee) -> Stud:
    return Stud(setup, referee, STREETS[setup.number("streets")])
