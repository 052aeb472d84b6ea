"""Each game of chess, as what sets it apart."""

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.games.chess.fen import OPENING, read_fen, refuse_impossible
from bonaparte_tui.games.chess.state import Chess


def sachy(setup: Setup, referee: Referee) -> Chess:
    fen = read_fen(OPENING if setup.position is None else setup.position)
    refuse_impossible(fen, Chess.movement)
    return Chess(fen)
