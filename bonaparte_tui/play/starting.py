"""New matches, ready for a controller."""

from collections.abc import Sequence
from dataclasses import replace

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch, seed_for
from bonaparte_tui.engine.player import Player
from bonaparte_tui.engine.scene import Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.storage.rows import StoredMatch


def new_match(game: Game, setup: Setup, players: Sequence[Player], seed: int | None = None) -> StoredMatch:
    chance = RecordedChance(seed_for(game, setup) if seed is None else seed)
    return StoredMatch(LiveMatch(game, setup._replace(revision=game.revision), chance), players)


def rematch(stored: StoredMatch) -> StoredMatch:
    """The start moves on to the next player."""
    return new_match(stored.match.game, stored.match.setup, [*stored.players[1:], *stored.players[:1]])


def restart(stored: StoredMatch) -> StoredMatch:
    """The same deal as a new match, so that the old one stays saved. Knowing the deal is as good as an undo."""
    match = stored.match
    again = new_match(match.game, match.setup, stored.players, match.chance.seed)
    return replace(again, undos=int(match.game.chance), occasion=stored.occasion)


def opening_scene(game: Game) -> Scene:
    """As the first seat sees a usual match."""
    return LiveMatch(game, game.setup(), RecordedChance(1)).state.scene(0)
