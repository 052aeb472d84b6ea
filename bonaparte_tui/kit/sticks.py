"""Pick-up sticks, and the geometry of a heap. All of it is in whole numbers, so it is the same on every machine."""

from enum import Enum
from functools import lru_cache
from math import isqrt
from typing import NamedTuple, TypeAlias

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, msg

Point: TypeAlias = tuple[int, int]

REACH_X, REACH_Y = 260, 185  # the table, from its centre; y grows downward
HALF_LENGTH = 100
NEAR = 10
TURNS = 36  # directions, five degrees apart
SLIDE = 8
_SINES = (0, 9, 17, 26, 34, 42, 50, 57, 64, 71, 77, 82, 87, 91, 94, 97, 98, 100, 100)  # of HALF_LENGTH, to 90°


class Sort(Enum):
    WHITE = ("w", 1, 20)
    YELLOW = ("y", 5, 10)
    BLUE = ("b", 5, 5)
    RED = ("r", 15, 3)
    GREEN = ("g", 15, 2)

    def __init__(self, letter: str, count: int, points: int) -> None:
        self.letter = letter
        self.count = count
        self.points = points

    def message(self) -> Message:
        return msg(f"common.colour.{self.name.lower()}")


class Stick(NamedTuple):
    sort: Sort
    number: int

    def __str__(self) -> str:
        return f"{self.sort.letter}{self.number}"


STICKS = tuple(Stick(sort, number) for sort in Sort for number in range(1, sort.count + 1))


def _half(turn: int) -> Point:
    """From a stick's middle to its lower end."""
    quarter = TURNS // 2
    across = _SINES[quarter - turn] if turn <= quarter else -_SINES[turn - quarter]
    return across, _SINES[min(turn, TURNS - turn)]


def _room(turn: int) -> Point:
    """How far from the centre a stick's middle can be."""
    across, down = _half(turn)
    return REACH_X - abs(across), REACH_Y - down


class Lie(NamedTuple):
    """Where a stick's middle is, and which way it points."""

    x: int
    y: int
    turn: int

    @classmethod
    def dropped(cls, chance: Chance, spread: int) -> "Lie":
        """Somewhere in an oval around the centre, which takes `spread` per cent of the table."""
        turn = chance.number(0, TURNS - 1)
        room_x, room_y = _room(turn)
        across, down = chance.number(-100, 100), chance.number(-100, 100)
        down = down * isqrt(100**2 - across**2 * 2 // 3) // 100
        return cls(across * room_x * spread // 100**2, down * room_y * spread // 100**2, turn)

    def nudged(self, chance: Chance) -> "Lie":
        x, y = self.x + chance.number(-SLIDE, SLIDE), self.y + chance.number(-SLIDE, SLIDE)
        return Lie(x, y, self.turn + chance.number(-1, 1)).on_the_table()

    def on_the_table(self) -> "Lie":
        turn = self.turn % TURNS
        room_x, room_y = _room(turn)
        return Lie(max(-room_x, min(self.x, room_x)), max(-room_y, min(self.y, room_y)), turn)

    @property
    def ends(self) -> tuple[Point, Point]:
        across, down = _half(self.turn)
        return (self.x - across, self.y - down), (self.x + across, self.y + down)


class Contact(Enum):
    APART = 0
    NEAR = 1
    CROSSING = 2


def _aside(point: Point, lie: Lie) -> int:
    """How far `point` is from the stick's line, times HALF_LENGTH; the sign tells the side."""
    across, down = _half(lie.turn)
    return (point[0] - lie.x) * down - (point[1] - lie.y) * across


def _is_near(point: Point, lie: Lie) -> bool:
    across, down = _half(lie.turn)
    along = (point[0] - lie.x) * across + (point[1] - lie.y) * down
    return abs(_aside(point, lie)) <= NEAR * HALF_LENGTH and abs(along) <= (HALF_LENGTH + NEAR) * HALF_LENGTH


@lru_cache(maxsize=1 << 14)
def contact(one: Lie, other: Lie) -> Contact:
    pairs = ((one.ends, other), (other.ends, one))
    if all(_aside(first, lie) * _aside(second, lie) < 0 for (first, second), lie in pairs):
        return Contact.CROSSING
    return Contact.NEAR if any(_is_near(end, lie) for ends, lie in pairs for end in ends) else Contact.APART
