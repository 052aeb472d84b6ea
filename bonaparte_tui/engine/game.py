"""A game's entry in the catalogue: all that is known of it before its code is loaded."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any, NamedTuple

from bonaparte_tui.engine.legs import TwoLegs
from bonaparte_tui.engine.message import BadInput, WrongUse
from bonaparte_tui.engine.player import LADDER, Level, Player
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import OptionValue, Setup
from bonaparte_tui.engine.state import State

GAMES = "bonaparte_tui.games"
SWITCH_WORDS = {True: ("yes", "true", "on", "1", "ano"), False: ("no", "false", "off", "0", "ne")}


def option_text(value: OptionValue) -> str:
    return SWITCH_WORDS[value][0] if isinstance(value, bool) else str(value)


class Game(NamedTuple):
    """One table of a family's games.toml; docs/adding-a-game.md describes the fields."""

    id: str
    family: str
    package: str  # where its listing lies
    name: str
    name_en: str
    bot: str | None = None
    players: tuple[int, ...] = (2,)
    default_players: int = 2
    chance: bool = False
    hidden: bool = False
    curtain: bool = True
    timing: bool = False
    races: bool = False
    draws: bool = False
    revision: int = 1
    minutes: int = 0
    age: int = 0
    difficulty: int = 0
    tags: Sequence[str] = ()
    aliases: Sequence[str] = ()
    base: str | None = None
    options: Mapping[str, tuple[OptionValue, ...]] = {}
    needs: Mapping[str, Mapping[str, OptionValue | list[OptionValue]]] = {}
    preferred: Mapping[str, OptionValue] = {}
    levels: tuple[Level, ...] = LADDER
    fewer_levels: str | None = None

    @property
    def levels_on_offer(self) -> tuple[Level, ...]:
        """What a person may pick from. `matched` needs two levels to move between."""
        return (*self.levels, Level.MATCHED) if len(self.levels) > 1 else self.levels

    def seated(self, player: Player) -> Player:
        """A bot whose level is not on offer gets the next above it, which plays no better, or else the highest."""
        if player.level is None or player.level in self.levels_on_offer:
            return player
        above = LADDER[LADDER.index(player.level) :] if player.level in LADDER else ()
        return replace(player, level=next((level for level in above if level in self.levels), self.levels[-1]))

    @property
    def has_numbered_deals(self) -> bool:
        """A player alone may know the seed, and choose it."""
        return self.chance and self.players == (1,)

    @property
    def is_played_in_private(self) -> bool:
        """Whether players have secrets from each other, and not only things that lie face down for all."""
        return self.hidden and self.curtain

    def setup(
        self, players: int | None = None, options: Mapping[str, object] | None = None, position: str | None = None
    ) -> Setup:
        """Check a person's choices and fill in the rest. An option brings along what it needs."""
        given = {name: self._option_value(name, value) for name, value in (options or {}).items()}
        if players is not None:
            if type(players) is not int or players not in self.players:
                raise WrongUse("error.players", game=self.id, count=str(players), choices=self.players)
            given["players"] = players
        for name in self.needs:
            if given.get(name, self.options[name][0]) == self.options[name][0]:
                continue
            for needed, values in self.needed_by(name).items():
                if given.setdefault(needed, values[0]) not in values:
                    value = "|".join(map(option_text, values))
                    raise WrongUse("error.option_needs", name=name, needed=needed, value=value)
        if position is not None and self.hidden:
            raise BadInput("error.no_position", game=self.id)
        chosen = {name: given.get(name, choices[0]) for name, choices in self.options.items()}
        return Setup(int(given.get("players", self.default_players)), chosen, position, self.revision)

    def needed_by(self, name: str) -> dict[str, list[OptionValue]]:
        """The values that will do for each choice that an option depends on, the one that it brings along first."""
        return {needed: value if isinstance(value, list) else [value] for needed, value in self.needs[name].items()}

    @property
    def module(self) -> str:
        """The name of its module, which its messages and tests have too."""
        return self.id.replace("-", "_")

    def new_state(self, setup: Setup, referee: Referee) -> State[Any]:
        start = import_module(f"{self.package}.{self.module}").start
        state: State[Any] = TwoLegs(start, setup, referee) if setup.has_two_legs else start(setup, referee)
        return state

    def bot_class(self) -> Any:
        """Its `Tactics`, if it has any. They are in the `bots` beside its listing, unless `bot` gives a longer path."""
        if not self.bot:
            return None
        module, _, name = self.bot.partition(":")
        return getattr(import_module(f"{GAMES}.{module}" if "." in module else f"{self.package}.bots.{module}"), name)

    def _option_value(self, name: str, value: object) -> OptionValue:
        if name not in self.options:
            key = "error.option" if self.options else "error.no_options"
            raise WrongUse(key, game=self.id, name=str(name), choices=tuple(self.options))
        typed = str(value).strip().casefold()
        for choice in self.options[name]:
            if typed in (SWITCH_WORDS[choice] if isinstance(choice, bool) else (str(choice),)):
                return choice
        choices = tuple(map(option_text, self.options[name]))
        raise WrongUse("error.option_value", name=name, value=str(value), choices=choices)
