"""Who sits in a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bonaparte_tui.engine.message import WrongUse


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MATCHED = "matched"

    @classmethod
    def named(cls, name: str) -> "Level":
        try:
            return cls(name)
        except ValueError:
            raise WrongUse("error.level", name=str(name), choices=tuple(cls)) from None


LADDER = (Level.RANDOM, Level.EASY, Level.MEDIUM, Level.HARD)
HUMAN, GUEST = "human", "guest"
KINDS = (HUMAN, *Level, GUEST)
NAME_LENGTH = 14


@dataclass(frozen=True, slots=True)
class Player:
    """A person when `level` is None. Without a name, a seat is called after its kind, in the screen's language."""

    level: Level | None = None
    name: str = ""
    strength: float | None = None  # of a matched bot, in the match that it sits at
    is_guest: bool = field(default=False, compare=False)  # at a device of their own, and the same person for all that

    @property
    def kind(self) -> str:
        return str(self.level or (GUEST if self.is_guest else HUMAN))

    @classmethod
    def of_kind(cls, kind: str, name: str = "") -> "Player":
        if kind not in KINDS:
            raise WrongUse("error.seat_kind", name=kind, choices=KINDS)
        printable = "".join(letter for letter in name if letter.isprintable())
        return cls(None if kind in (HUMAN, GUEST) else Level(kind), printable.strip(), is_guest=kind == GUEST)


def usual_players(count: int, name: str = "") -> list[Player]:
    return [Player.of_kind(HUMAN, name), *[Player(Level.MEDIUM)] * (count - 1)]


def people(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if player.level is None]
