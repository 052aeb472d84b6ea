"""Each person's key in a race."""

from collections.abc import Sequence

from bonaparte_tui.engine.player import Player, people
from bonaparte_tui.text.words import Words

SOLE_KEY = "space"
# Far apart, in the same places on Czech and English keyboards, and without a meaning at the table.
SHARED_KEYS = "skcmwpbt"


def race_keys(players: Sequence[Player]) -> dict[int, str]:
    persons = people(players)
    return {persons[0]: SOLE_KEY} if len(persons) == 1 else dict(zip(persons, SHARED_KEYS, strict=False))


def keys_text(players: Sequence[Player], words: Words) -> str:
    keys = race_keys(players)
    if SOLE_KEY in keys.values():
        return words("ui.race.space")
    return ", ".join(f"{words.name(seat)}\N{NO-BREAK SPACE}{key.upper()}" for seat, key in keys.items())
