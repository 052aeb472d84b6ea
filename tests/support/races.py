"""Crossing races for tests: run by bots, or against a side that only wants to spoil them."""

from bonaparte_tui import Match
from tests.support.matches import bot_move, state_of


def race(game, *sides, seat=0, move=1):
    """Each side is its squares, as a collection or with spaces between."""
    men = "/".join(",".join(sorted(side.split() if isinstance(side, str) else side)) for side in sides)
    return Match(game, len(sides), position=f"{men} {seat} {move}")


def ends_from(match, start):
    return {move.split("-")[1] for move in match.moves() if move.startswith(f"{start}-")}


def run(game, players, level, spoiler=None):
    """The final state. The spoiler moves a man in its yard only when it must, and then keeps it in if it can."""
    match, turn = Match(game, players), 0
    while match.outcome() is None:
        state, turn = state_of(match), turn + 1
        if state.to_move == spoiler:
            yard = state.course.lanes[spoiler].yard
            keeps = min(state.actions(), key=lambda move: ((move[0] in yard) - (move[1] in yard), move[0] in yard))
            match.play(state.text(keeps))
        else:
            match.play(bot_move(match, level, effort=100, seed=turn))
    return state_of(match)
