"""Each game on the cross, as what sets it apart."""

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.games.cross.hunt import Hunt
from bonaparte_tui.games.cross.pegs import CENTRE, Pegs
from bonaparte_tui.games.cross.rules import FOLD, Rules, ranks_up_to
from bonaparte_tui.kit.points import GRID, PLAIN_CROSS, mask_of, named


def _sheep_may_step(start: int, end: int) -> bool:
    return bool(FOLD >> end & 1) if FOLD >> start & 1 else GRID.rank(end) >= GRID.rank(start)


OVCINEC = Rules("sheep", herd=ranks_up_to(4), hunters=mask_of(named("c5 e5")), may_step=_sheep_may_step)


def ovcinec(setup: Setup, referee: Referee) -> Hunt:
    return Hunt(OVCINEC, setup)


def samotar(setup: Setup, referee: Referee) -> Pegs:
    return Pegs(PLAIN_CROSS.mask ^ CENTRE, setup)
