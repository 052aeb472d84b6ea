"""Messages in a language.

The key `draughts.crowned` stands in the file `draughts.toml`, in whichever folder of `messages`, as `crowned.cs` and
`crowned.en`. A part of a file at the top of `messages` may have its own beside it, as `ui.key.toml`. In a text:

    {count}                      a value; a tuple reads "a, b and c"
    {count:karta|karty|karet}    the form that goes with a number: one, two to four, the rest (English has two)
    {items:or}  {items:row}      a tuple as "a, b or c", or with spaces alone
    {thing:cap}                  with a capital letter
"""

import locale
import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from bonaparte_tui.engine.message import SEAT_VALUE, Message, Value
from bonaparte_tui.engine.player import Player

LANGUAGES = ("cs", "en")
SPOKEN = {"cs": "cs", "czech": "cs", "sk": "cs", "slovak": "cs", "en": "en"}  # Windows spells the names out
MESSAGES = Path(__file__).parent / "messages"
GENERAL, OF_GAMES = "*.toml", "*/**/*.toml"
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]*))?\}")


def system_language() -> str:
    """Czech for a Czech or Slovak locale, and English for any other.

    As in gettext, the list in LANGUAGE goes before the locale, unless that is "C".
    """
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    wishes = [] if name in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    for wish in (*wishes, name or locale.getlocale()[0] or ""):
        if language := SPOKEN.get(re.split(r"[-_.@]", wish.lower())[0]):
            return language
    return "en"


def harmless(text: str) -> str:
    """What a file or a person supplied cannot steer the terminal."""
    return "".join(letter if letter.isprintable() or letter == "\N{NO-BREAK SPACE}" else "?" for letter in text)


@cache
def _files(pattern: str) -> dict[str, Path]:
    return {path.stem: path for path in MESSAGES.glob(pattern)}


@cache
def _namespace(key: str) -> str:
    part = ".".join(key.split(".")[:2])
    return part if part in _files(GENERAL) else key.partition(".")[0]


@cache
def templates(namespace: str) -> dict[str, dict[str, str]]:
    """One file's messages: each whole key with its text in each language."""
    found: dict[str, dict[str, str]] = {}

    def collect(key: str, table: dict[str, Any]) -> None:
        for name, entry in table.items():
            if isinstance(entry, dict):
                collect(f"{key}.{name}", entry)
            else:
                found.setdefault(key, {})[name] = entry

    if path := _files(GENERAL).get(namespace) or _files(OF_GAMES).get(namespace):
        collect(namespace, tomllib.loads(path.read_text(encoding="utf-8")))
    return found


def exists(key: str) -> bool:
    return key in templates(_namespace(key))


class Words:
    """`words("key", count=2)` gives a message's text, and `words.of(value)` that of any value."""

    def __init__(self, language: str, players: Sequence[Player] = (), *, french_suits: bool = False) -> None:
        self.language = language
        self.players = players
        self.french_suits = french_suits

    def __call__(self, key: str, /, **values: Value) -> str:
        return self._fill(key, values)

    def of(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, int | float):
            return self._number(value)
        if isinstance(value, Message):
            return self._fill(value.key, value.values)
        if hasattr(value, "message"):
            return self.of(value.message())
        return self._listed([self.of(item) for item in value], "")

    def name(self, seat: int) -> str:
        if not self.players:
            return self("common.seat_number", number=seat)
        player = self.players[seat]
        if player.name:
            return player.name
        is_person = player.level is None
        alike = [place for place, other in enumerate(self.players) if (other.level is None) == is_person]
        title = self("common.person" if is_person else "common.computer")
        return title if len(alike) == 1 else f"{title}\N{NO-BREAK SPACE}{alike.index(seat) + 1}"

    def _fill(self, key: str, values: Mapping[str, Value]) -> str:
        if self.french_suits and exists(f"french.{key}"):
            key = f"french.{key}"
        template = templates(_namespace(key))[key][self.language]
        return PLACEHOLDER.sub(lambda found: self._placed(found[1], values[found[1]], found[2] or ""), template)

    def _placed(self, name: str, value: Value, form: str) -> str:
        if "|" in form:
            return self._plural(len(value) if isinstance(value, tuple) else value, form.split("|"))
        if isinstance(value, tuple) and not hasattr(value, "message"):
            return self._listed([self._placed(name, item, "") for item in value], form)
        text = self.name(value) if isinstance(value, int) and SEAT_VALUE.fullmatch(name) else self.of(value)
        return text[:1].upper() + text[1:] if form == "cap" else text

    @staticmethod
    def _plural(count: Value, forms: list[str]) -> str:
        if count in (1, -1):
            return forms[0]
        return forms[1] if count in (2, 3, 4, -2, -3, -4) else forms[-1]

    def _listed(self, items: list[str], form: str) -> str:
        if form == "row" or len(items) < 2:
            return " ".join(items)
        return self("common.or" if form == "or" else "common.and", first=", ".join(items[:-1]), last=items[-1])

    def _number(self, number: float) -> str:
        text = f"{number:,.2f}".rstrip("0").rstrip(".")
        return text.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",") if self.language == "cs" else text
