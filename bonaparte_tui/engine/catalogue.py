"""The one place that knows all games. It reads their listings and imports none of them."""

import re
import tomllib
import unicodedata
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from bonaparte_tui.engine.game import GAMES, Game
from bonaparte_tui.engine.message import WrongUse
from bonaparte_tui.engine.player import LADDER, Level

FAMILIES = (
    "draughts", "chess", "mill", "cross", "halma", "track", "backgammon",
    "dice", "cards", "patience", "domino", "mikado", "pexeso",
)  # fmt: skip
KINDS = {
    "cards": (
        "shedding", "tricks", "marriage", "auction", "hearts", "melding", "fishing", "cribbage", "collecting",
        "exchange", "totals", "reaction", "memory", "krysa", "poker", "stakes",
    ),
}  # fmt: skip
LISTING = "games.toml"
GAMES_FOLDER = Path(__file__).parent.parent / "games"


@cache
def games() -> tuple[Game, ...]:
    found = []
    for family in FAMILIES:
        # A large family has a package, with a listing of its own, for each kind of game.
        for folders in ((family,), *((family, kind) for kind in KINDS.get(family, ()))):
            if (listing := GAMES_FOLDER.joinpath(*folders, LISTING)).exists():
                package = ".".join((GAMES, *folders))
                entries = tomllib.loads(listing.read_text(encoding="utf-8"))
                shared = entries.pop("family", {})
                found += [_game(game_id, family, package, shared | entry) for game_id, entry in entries.items()]
    return tuple(found)


def _game(game_id: str, family: str, package: str, entry: dict[str, Any]) -> Game:
    entry["players"] = tuple(entry.get("players", [2]))
    entry.setdefault("default_players", entry["players"][0])
    entry["options"] = {name: tuple(choices) for name, choices in entry.get("options", {}).items()}
    entry["levels"] = tuple(map(Level, entry.get("levels", [Level.HARD] if entry["players"] == (1,) else LADDER)))
    return Game(game_id, family, package, **entry)


def fold(text: str) -> str:
    """Lower case without accents, letter for letter, so that places in the result are places in `text`."""
    return "".join(unicodedata.normalize("NFD", letter)[0].lower()[0] for letter in text)


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", fold(unicodedata.normalize("NFC", name)))


@cache
def _by_name() -> dict[str, Game]:
    """Where names clash, an id goes before a Czech name, and that before an English one."""
    return {_plain(getattr(game, name)): game for name in ("name_en", "name", "id") for game in games()}


def find_game(name: str) -> Game:
    """By id or by name in either language, whatever the case, accents and punctuation."""
    if game := next((game for game in games() if game.id == name), None):
        return game
    wanted = _plain(str(name))
    if game := _by_name().get(wanted):
        return game
    near = get_close_matches(wanted, _by_name(), n=5) + [known for known in _by_name() if wanted and wanted in known]
    if suggestions := tuple(dict.fromkeys(_by_name()[known].id for known in near))[:5]:
        raise WrongUse("error.game_near", name=str(name), choices=suggestions)
    raise WrongUse("error.game", name=str(name), choices=tuple(game.id for game in games()[:: len(games()) // 6 + 1]))
