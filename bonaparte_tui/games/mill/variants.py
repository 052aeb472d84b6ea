"""Each game of mill, as what sets it apart."""

from dataclasses import replace

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.games.mill.rules import Rules
from bonaparte_tui.games.mill.state import Mill

MLYN = Rules()


def mlyn(setup: Setup, referee: Referee) -> Mill:
    return Mill(replace(MLYN, flying=setup.switch("flying")), setup)
