"""Each game of draughts, as what sets it apart."""

from dataclasses import replace

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.games.draughts.rules import Rules
from bonaparte_tui.games.draughts.state import Draughts

DAMA = Rules()
CZECH_FEDERATION = replace(DAMA, king_captures_first=True, quiet_moves=15)


def dama(setup: Setup, referee: Referee) -> Draughts:
    return Draughts(CZECH_FEDERATION if setup.options["rules"] == "standard" else DAMA, setup)
