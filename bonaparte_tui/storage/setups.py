"""The seats and options last chosen for each game."""

from collections.abc import Sequence
from contextlib import suppress

from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.player import Player, people, usual_players
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.storage.store import Store, players_from, seats_data

NAMES_FROM_MATCHES = 2000


def remember_setup(store: Store, game: Game, setup: Setup, players: Sequence[Player]) -> None:
    store.remember(f"setup:{game.id}", {"seats": seats_data(players), "options": dict(setup.options)})
    if persons := people(players):
        store.remember("name", players[persons[0]].name)


def recall_setup(store: Store, game: Game) -> tuple[Setup, list[Player]]:
    remembered = store.recall(f"setup:{game.id}")
    if isinstance(remembered, dict) and isinstance(remembered.get("options"), dict):
        with suppress(BadInput):
            players = players_from(remembered.get("seats"))
            return game.setup(len(players), remembered["options"]), players
    return game.setup(), usual_table(store, game.default_players)


def usual_table(store: Store, count: int) -> list[Player]:
    """One person, under the name last used, against bots."""
    return usual_players(count, str(store.recall("name") or ""))


def known_names(store: Store) -> list[str]:
    """The latest first."""
    names = (player.name for table in store.seatings(NAMES_FROM_MATCHES) for player in table if not player.level)
    return list(filter(None, dict.fromkeys([*names, str(store.recall("name") or "")])))
