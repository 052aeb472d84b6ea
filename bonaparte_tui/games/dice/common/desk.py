"""What the games with one row of dice and a paper share. Their actions are their own move texts."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Die, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import FACE, Field, Number, PerSeat, Several
from bonaparte_tui.games.dice.common.table import FACES, MOST, ROLL, ROLL_BUTTON, DiceGame
from bonaparte_tui.scenes.desk import Box, Desk, Lane, Throw, Tone
from bonaparte_tui.scenes.tray import Sheet

STOP = "stop"
NOTHING = "–"


def plain(faces: Iterable[int]) -> tuple[Die, ...]:
    return tuple(map(Die, faces))


def counting(faces: Sequence[int], counts: Iterable[object]) -> tuple[Die, ...]:
    """Dice of which those that do not count are dimmed."""
    return tuple(Die(face, spent=not does) for face, does in zip(faces, counts, strict=True))


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def added(terms: Sequence[int]) -> tuple[Value, ...]:
    """`3 + 5 − 2 = 6`, in parts."""
    if len(terms) < 2:
        return ()
    rest = (f"{'−' if term < 0 else '+'} {abs(term)}" for term in terms[1:])
    return (minus(terms[0]), *rest, f"= {minus(sum(terms))}")


def minus(number: int) -> str:
    return str(number).replace("-", "−")


class DeskGame(DiceGame[str]):
    working_rows: ClassVar[int] = 2
    least_score: ClassVar[int] = 0
    holds_dice: ClassVar[int] = 0  # how many dice can lie on the table between two actions

    def __init__(self, setup: Setup, referee: Referee) -> None:
        # The last turn's end stays in sight until the next throw.
        self.left_behind = Throw(tuple(Die(6 - place, spent=True) for place in range(self.dice_count)))
        super().__init__(setup)

    # The rules

    def actions(self) -> Sequence[str]:
        return () if self.outcome() else self.choices()

    def choices(self) -> Sequence[str]:
        return (ROLL,)

    def is_in(self, seat: int) -> bool:
        """Whether the seat still takes turns."""
        return True

    def seats_in(self) -> list[int]:
        return [seat for seat in range(self.players) if self.is_in(seat)]

    def conclude(self, throw: Throw, referee: Referee) -> None:
        """Leave a finished throw on the table, and tell what has come of it."""
        self.left_behind, self.dice = throw, ()
        if throw.result and throw.tone is not Tone.MISS:
            referee.say(throw.result.key, **throw.result.values)
            referee.show(self, Beat.LOOK)

    def news(self, key: str, /, **values: Value) -> Message:
        return msg(key, seat=self.to_move, **values)

    @property
    def mid_turn(self) -> bool:
        return bool(self.dice)

    # Moves as text and as picks

    def gesture(self, action: str) -> Gesture:
        return tuple(action.split())

    # What is seen

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        throw = self.rolling() if self.tumbling else self.on_table(picks)
        desk = Desk(throw, self.lanes(), self.paper(), self.to_move, self.working_rows)
        status = msg("common.round_number", number=self.round)
        return Scene(desk, tuple(map(Standing, self.shown_scores())), self.status() or status, (self.aim(),))

    def on_table(self, picks: Sequence[str]) -> Throw:
        return self.in_hand(picks) if self.mid_turn else self.left_behind

    def rolling(self) -> Throw:
        """The dice in the air, with no arithmetic to give them away."""
        return Throw(tuple(Die(die.face, fresh=die.fresh) for die in self.pickable_dice()))

    def in_hand(self, picks: Sequence[str]) -> Throw:
        """The turn so far."""
        return Throw(plain(self.dice))

    def lanes(self) -> tuple[Lane, ...]:
        return ()

    def paper(self) -> Sheet | None:
        return None

    def status(self) -> Message | None:
        return None

    @abstractmethod
    def aim(self) -> Message:
        """What the players are after, in a line or two beside the table."""

    def prompt(self, picks: Sequence[str]) -> Prompt:
        return Prompt(self.request(), (ROLL_BUTTON,))

    def request(self) -> Message:
        return msg("dice.throw" if self.dice_count > 1 else "dice.throw_die")

    # The written position

    def fields(self) -> dict[str, Field]:
        fields = super().fields() | {"dice": Several(FACE, self.holds_dice), "scores": self.score_field()}
        return {name: field for name, field in fields.items() if name != "dice" or self.holds_dice}

    def score_field(self) -> Field:
        return PerSeat(Number(*self.score_range()), self.players)

    def score_range(self) -> tuple[int, int]:
        return self.least_score, MOST


MEN = 5
FACE_BUTTONS = tuple(Button(face, msg("dice.label", text=face)) for face in FACES)


def men(count: int, room: int) -> tuple[Box, ...]:
    """A row of men that keeps its width as they come and go."""
    return (Box((" " if room <= 2 * MEN else "").join("●" * count + "·" * (room - count))),)
