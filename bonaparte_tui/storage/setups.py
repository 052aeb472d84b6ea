"""The company, and each game's seats and house rules. Where they cannot be read, that is told and the usual ones do."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.player import HUMAN, Level, Player, usual_players
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.storage.database import StorageError
from bonaparte_tui.storage.rows import listed, players_from, seats_data
from bonaparte_tui.storage.store import Store

T = TypeVar("T")
COMPANY = "company"
NAMES_FROM_MATCHES = 2000


def _read_or(store: Store, read: Callable[[], T], usual: T) -> T:
    try:
        return read()
    except StorageError as error:
        store.report(error.message)
        return usual


def _names(players: Sequence[Player]) -> list[str]:
    return [player.name for player in players if not player.level]


def _stored_company(store: Store) -> list[str]:
    return listed(_read_or(store, lambda: store.recall(COMPANY), None), str)


def company(store: Store) -> list[str]:
    """The people who are playing; "" is one without a name. A home of the first release has only its last name."""
    return _stored_company(store) or [str(_read_or(store, lambda: store.recall("name"), None) or "")]


def remember_company(store: Store, players: Sequence[Player]) -> None:
    if names := _names(players):
        store.remember(COMPANY, names)


def remember_setup(store: Store, game: Game, setup: Setup, players: Sequence[Player]) -> None:
    """Those for whom the game has no seat stay in the company. Hosting is never remembered: it has to be asked for."""
    players = [replace(player, is_guest=False) for player in players]
    store.remember(f"setup:{game.id}", {"seats": seats_data(players), "options": dict(setup.options)})
    seated, present = _names(players), company(store)
    is_full = len(seated) == max(game.players) and set(seated) <= set(present)
    waiting = [Player(name=name) for name in present if is_full and name not in seated]
    remember_company(store, [*players, *waiting])


def _remembered(store: Store, game: Game) -> dict[str, Any]:
    stored = _read_or(store, lambda: store.recall(f"setup:{game.id}"), None)
    return stored if isinstance(stored, dict) and isinstance(stored.get("options"), dict) else {"options": {}}


def house_rules(store: Store, game: Game) -> Mapping[str, object]:
    return _with_preferred(game, _remembered(store, game)["options"])


def _with_preferred(game: Game, options: Mapping[str, object]) -> Mapping[str, object]:
    """The remembered come first, so that `fitted` drops a preferred option that clashes with them."""
    return {**options, **{name: value for name, value in game.preferred.items() if name not in options}}


def fitted(game: Game, count: int, options: Mapping[str, object]) -> Setup:
    """With those of the options that a table of that size allows."""
    kept: dict[str, object] = {}
    for name, value in options.items():
        with suppress(BadInput):
            game.setup(count, kept | {name: value})
            kept[name] = value
    return game.setup(count, kept)


def recall_setup(store: Store, game: Game, count: int | None = None) -> tuple[Setup, list[Player]]:
    """The company at a table for `count`, with the game's house rules. Bots of the level last used fill it up."""
    remembered, present = _remembered(store, game), company(store)
    last: list[Player] = []
    with suppress(BadInput):
        last = players_from(remembered.get("seats"))
    count = count if count in game.players else None
    is_same_company = sorted(_names(last)) == sorted(present[: max(game.players)]) or not _stored_company(store)
    if len(last) not in game.players or not is_same_company or count not in (None, len(last)):
        usual = len(last) if len(last) in game.players and len(_names(last)) == 1 else game.default_players
        roomy = min((size for size in game.players if size >= len(present)), default=max(game.players))
        count = count or (usual if len(present) == 1 else roomy)
        bot = Player(next((player.level for player in last if player.level), Level.MEDIUM))
        last = [*(Player.of_kind(HUMAN, name) for name in present), *[bot] * count][:count]
    return fitted(game, len(last), _with_preferred(game, remembered["options"])), list(map(game.seated, last))


def usual_table(store: Store, count: int) -> list[Player]:
    """The first of the company against bots."""
    return usual_players(count, company(store)[0])


def known_names(store: Store) -> list[str]:
    """The company, and then whoever has played, the latest first."""
    tables: list[tuple[Player, ...]] = _read_or(store, lambda: store.companies(NAMES_FROM_MATCHES), [])
    return list(filter(None, dict.fromkeys([*company(store), *(name for table in tables for name in _names(table))])))
