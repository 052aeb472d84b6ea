"""The games marked with a star."""

from bonaparte_tui.storage.store import Store


def favourites(store: Store) -> list[str]:
    stored = store.recall("favourites")
    return [game_id for game_id in stored if isinstance(game_id, str)] if isinstance(stored, list) else []


def toggle_favourite(store: Store, game_id: str) -> None:
    before = favourites(store)
    store.remember("favourites", [other for other in before if other != game_id] + [game_id] * (game_id not in before))
