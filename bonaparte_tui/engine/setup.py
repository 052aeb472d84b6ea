"""How a match starts."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

OptionValue: TypeAlias = bool | int | str


class Setup(NamedTuple):
    """Players and options are already checked, and every option has a value.

    `revision` is that of the rules: lower than the game's present one only when an old record is opened.
    """

    players: int
    options: Mapping[str, OptionValue]
    position: str | None = None
    revision: int = 1

    @property
    def has_two_legs(self) -> bool:
        return self.options.get("legs") == 2

    def switch(self, name: str) -> bool:
        """An option that is off unless the game offers it."""
        return bool(self.options.get(name))

    def number(self, name: str) -> int:
        return int(self.options[name])
