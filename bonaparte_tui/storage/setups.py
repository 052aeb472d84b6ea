"""The seats and options last chosen for each game."""

from collections.abc import Sequence
from contextlib import suppress

from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.player import Player, people, usual_players
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.storage.store import Store, players_from, seats_data


def remember_setup(store: Store, game: Game, setup: Setup, players: Sequence[Player]) -> None:
    store.remember(f"setup:{game.id}", {"seats": seats_data(players), "options": dict(setup.options)})
    if persons := people(players):
        store.remember("name", players[persons[0]].name)


def recall_setup(store: Store, game: Game) -> tuple[Setup, list[Player]]:
    """For a game never set up: one person, under the name last used, against bots."""
    remembered = store.recall(f"setup:{game.id}")
    if isinstance(remembered, dict) and isinstance(remembered.get("options"), dict):
        with suppress(BadInput):
            players = players_from(remembered.get("seats"))
            return game.setup(len(players), remembered["options"]), players
    return game.setup(), usual_players(game.default_players, str(store.recall("name") or ""))
