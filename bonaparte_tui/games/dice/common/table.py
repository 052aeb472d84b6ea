"""What all dice games share: turns in rounds, a score sheet, throwing, and the written position."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Die, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import A, State
from bonaparte_tui.games.common.fields import FACE, Field, Number, PerSeat, Several, read_fields, write_fields
from bonaparte_tui.scenes.tray import Row, Sheet, Tray

MOST = 10**9  # bounds a written number that the rules leave open
BLANK_ROWS = 10
ROLL, BANK = "roll", "bank"
ROLL_BUTTON = Button(ROLL, msg("common.roll"))


def without(dice: Iterable[int], faces: Iterable[int]) -> tuple[int, ...]:
    rest = list(dice)
    for face in faces:
        rest.remove(face)
    return tuple(rest)


def face_picks(faces: Iterable[int]) -> tuple[str, ...]:
    return tuple(map(str, faces))


def faces_and_words(text: str) -> list[str]:
    """The picks of a typed move, such as `1 5 roll`."""
    return re.findall(r"[a-z]+|[^\s,]", text.lower())


def joined_by_plus(terms: Sequence[Value]) -> tuple[Value, ...]:
    return *terms[:1], *(msg("dice.plus", term=term) for term in terms[1:])


FACES = face_picks(range(1, 7))


class DiceGame(State[A]):
    """A game sets its own attributes before it calls `__init__`, and names them in `fields` to have them written."""

    dice_count: ClassVar[int]
    opening_score: ClassVar[int] = 0

    def __init__(self, setup: Setup) -> None:
        self.players = setup.players
        self.to_move = 0
        self.round = 1
        self.scores = [self.opening_score] * setup.players
        self.dice: tuple[int, ...] = ()  # the throw that waits for a decision
        self.tumbling = 0  # how many of them are still rolling
        self.entries: tuple[tuple[int, int, Value], ...] = ()  # round, seat and what the sheet says
        if setup.position is not None:
            for name, value in read_fields(self.fields(), setup.position, self.position()).items():
                setattr(self, self.attribute(name), value)
            self.check_position()

    # Turns

    def throw(self, count: int, referee: Referee, beside: tuple[int, ...] = ()) -> None:
        """Throw `count` dice; those `beside` them stay as they lie."""
        self.dice = beside + referee.chance.dice(count)
        self.tumbling = count
        referee.show(self, Beat.THROW)
        self.tumbling = 0
        referee.say("dice.throws", seat=self.to_move, faces=self.dice[-count:])

    def write_down(self, points: int, entry: Value = "") -> None:
        self.scores[self.to_move] += points
        self.entries += ((self.round, self.to_move, entry or points),)

    def pass_dice(self) -> None:
        self.dice = ()
        self.to_move = (self.to_move + 1) % self.players
        self.round += self.to_move == 0

    def equipment(self) -> Counter[str]:
        return Counter(die=self.dice_count)

    # What is seen

    def pickable_dice(self) -> tuple[Die, ...]:
        still = len(self.dice) - self.tumbling
        return tuple(Die(face, f"{face}#{place}", fresh=place >= still) for place, face in enumerate(self.dice))

    def sheet(self) -> Sheet:
        """A row for each round."""
        rounds: dict[int, list[Value]] = {}
        for number, seat, entry in self.entries:
            rounds.setdefault(number, [""] * self.players)[seat] = entry
        rows = tuple(Row(f"{number}.", tuple(cells)) for number, cells in rounds.items())
        return Sheet(rows, Row(msg("dice.total"), self.shown_scores()), self.to_move, self.blank_rows(rounds))

    def blank_rows(self, written: Collection[int]) -> tuple[Row, ...]:
        numbers = (number for number in self.rounds_ahead() if number not in written)
        return tuple(Row(f"{number}.", ("",) * self.players) for number in numbers)

    def rounds_ahead(self) -> range:
        return range(self.round, self.round + BLANK_ROWS)

    def shown_scores(self) -> tuple[Value, ...]:
        return tuple(self.scores)

    def scene_of(self, tray: Tray, *notes: Message) -> Scene:
        return Scene(tray, tuple(map(Standing, self.scores)), msg("common.round_number", number=self.round), notes)

    # The written position

    def fields(self) -> dict[str, Field]:
        """Each holds an `attribute`. One that a position leaves out is as in a new game."""
        return {
            "turn": Number(0, self.players - 1),
            "round": Number(1, MOST),
            "scores": PerSeat(Number(-MOST, MOST), self.players),
            "dice": Several(FACE, self.dice_count),
        }

    def attribute(self, field: str) -> str:
        return "to_move" if field == "turn" else field

    def check_position(self) -> None:
        """Refuse, with `require`, fields that cannot arise together."""

    def position(self) -> str:
        fields = self.fields()
        values: dict[str, Any] = {name: getattr(self, self.attribute(name)) for name in fields}
        return write_fields(fields, values)
