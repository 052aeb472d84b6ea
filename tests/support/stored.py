"""Matches put straight into the store."""

from bonaparte_tui import Match
from bonaparte_tui.engine.ending import Ending, Way
from bonaparte_tui.engine.player import KINDS, Player
from bonaparte_tui.storage.store import Sitting, Store
from tests.support.matches import play

FOOLS_MATE = ("f3", "e5", "g4", "Qh4")


def seated(*seats):
    """Kinds of seat, or people's names."""
    return [Player.of_kind(seat) if seat in KINDS else Player(name=seat) for seat in seats]


def stored(game, seats, moves=(), *, resigning=None, seed=1, **marks):
    match = play(Match(game, players=len(seats), seed=seed), *moves)._live
    if resigning is not None:
        match.ending = Ending(Way.RESIGNED, resigning)
    sitting = Sitting(match, seated(*seats), **marks)
    Store().save(sitting)
    return sitting
