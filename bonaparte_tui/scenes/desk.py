"""A desk for the dice games that live on paper: one row of dice, its arithmetic, and the players' lists or sheet."""

from dataclasses import dataclass
from enum import Enum, auto

from bonaparte_tui.engine.message import Message, Value, Wording
from bonaparte_tui.engine.scene import Die
from bonaparte_tui.scenes.tray import COVERED, VACANT, Sheet


class Tone(Enum):
    GAIN = auto()
    MISS = auto()  # nothing has come of it
    LOSS = auto()


@dataclass(frozen=True, slots=True)
class Throw:
    dice: tuple[Die, ...]
    working: tuple[Value, ...] = ()  # the arithmetic, in parts that are never split between lines
    result: Message | None = None
    tone: Tone = Tone.GAIN
    captions: tuple[Value, ...] = ()  # one under each die

    def lines(self, words: Wording) -> list[str]:
        if not (self.working or self.result) and all(die.spent for die in self.dice):
            return []  # the dice only lie ready for the first throw
        faces = ({COVERED: "?", VACANT: "_"}.get(die.face, str(die.face)) for die in self.dice)
        shown = (f"({face})" if die.spent else face for die, face in zip(self.dice, faces, strict=True))
        parts = (*self.working, self.result) if self.result else self.working
        return [f"{words('dice.thrown')}: {' '.join(shown)}", *[" ".join(map(words.of, parts))] * bool(parts)]


class Ink(Enum):
    """How a box is written; the value is its form in plain text."""

    PLAIN = "{}"
    WANTED = "[{}]"
    STRUCK = "-{}-"
    WON = "*{}*"


@dataclass(frozen=True, slots=True)
class Box:
    label: Value
    ink: Ink = Ink.PLAIN
    pick: str | None = None


@dataclass(frozen=True, slots=True)
class Gauge:
    reached: int
    goal: int
    at_stake: int = 0


@dataclass(frozen=True, slots=True)
class Lane:
    """A seat's line on the paper, or the whole table's if `seat` is None."""

    seat: int | None
    boxes: tuple[Box, ...] = ()
    gauge: Gauge | None = None
    note: Value = ""
    pick: str | None = None

    def line(self, words: Wording) -> str:
        parts = [] if self.seat is None else [f"{words.name(self.seat)}:"]
        parts += [box.ink.value.format(words.of(box.label)) for box in self.boxes]
        parts += [f"{self.gauge.reached}/{self.gauge.goal}"] if self.gauge else []
        return " ".join([*parts, words.of(self.note)]).rstrip()


@dataclass(frozen=True, slots=True)
class Desk:
    """The lanes go before the sheet, which is left out where there is no room for both."""

    throw: Throw
    lanes: tuple[Lane, ...] = ()
    sheet: Sheet | None = None
    mover: int | None = None
    working_rows: int = 2

    def lines(self, words: Wording) -> list[str]:
        sheet = self.sheet.lines(words) if self.sheet else []
        return [*sheet, *(lane.line(words) for lane in self.lanes), *self.throw.lines(words)]
