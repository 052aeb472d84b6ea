"""What a game has to say for itself. Screens, bots, saves and tests are built on this alone."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any, Generic, Self, TypeVar

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.gesture import Forfeit, Gesture, in_order
from bonaparte_tui.engine.message import Message, Value
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.race import Race
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt, Scene

A = TypeVar("A", bound=Hashable)


class State(ABC, Generic[A]):
    """A match at one moment. An action is any hashable value that means the same after `resample`."""

    players: int
    to_move: int
    loses_equipment = False  # whether `equipment()` may shrink, as by captures

    # The rules

    @abstractmethod
    def actions(self) -> Sequence[A]:
        """What the seat to move may do, in a stable order; empty exactly when the match is over."""

    @abstractmethod
    def apply(self, action: A, referee: Referee) -> None:
        """Carry out one of `actions()`, and all that follows by itself up to the next decision."""

    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @abstractmethod
    def equipment(self) -> Counter[Any]:
        """Everything in play, counted where it lies. Tests check that no action adds to it or loses any."""

    @property
    def mid_turn(self) -> bool:
        """Whether the last action left its turn unfinished."""
        return False

    @property
    def is_interval(self) -> bool:
        """Whether the one action only clears the table, so that any person takes it once they have seen enough."""
        return False

    @property
    def actions_are_turns(self) -> bool:
        """Whether each of `actions()` is a whole turn with a result of its own, which lets perft count in bulk."""
        return False

    @property
    def in_play(self) -> "State[Any]":
        """What bots think about: the state itself, or the present leg of a match of two."""
        return self

    def partners(self, seat: int) -> Collection[int]:
        """The seats that win or lose the whole match together with `seat`, which may be among them."""
        return ()

    def without_draw(self) -> Self | None:
        """A drawn state with its draw not claimed, as at a tournament, where play may go on past a repetition."""
        return None

    def copy(self) -> Self:
        """Copies lists, dicts and sets at any depth and shares the rest. Games that search deeply override it."""
        twin = object.__new__(type(self))
        twin.__dict__ = {name: _copied(value) for name, value in self.__dict__.items()}
        return twin

    # Moves as text and as picks

    def text(self, action: A) -> str:
        """Short ASCII that a person would type. Records hold it, so it never changes."""
        return str(action)

    def published(self, action: A) -> str:
        """The move as books and other programs write it."""
        return self.text(action)

    def spoken(self, action: A) -> Value:
        """The move in a sentence, where that depends on the language."""
        return self.published(action)

    def gesture(self, action: A) -> Gesture:
        """The picks that make the action."""
        return (self.text(action),)

    def parse(self, text: str) -> A | None:
        """The action that a person means by another spelling than `text(action)`."""
        alike = [action for action in self.actions() if self.text(action).casefold() == text.casefold()]
        return alike[0] if len(alike) == 1 else None

    def picks_in(self, text: str) -> Sequence[str]:
        """The picks that a refused move's text seems to stand for, so that `refusal` can explain it."""
        return re.split(r"[-x/: ]+", text)

    def picked_in(self, text: str) -> A | None:
        """The action whose gesture the text spells: a `parse` for games in which any separator will do."""
        picks = list(self.picks_in(text))
        return next((action for action in self.actions() if in_order(self.gesture(action)) == picks), None)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        """The rule that forbids the last of `picks`, which may be any text; those before it were accepted."""
        return None

    def forfeit(self, action: A) -> Forfeit | None:
        """The cursor never starts on an action that has one."""
        return None

    def steady_hand(self, action: A) -> float | None:
        """The odds of an action that takes a steady hand; `apply` compares them with `chance.tremor()`."""
        return None

    def race(self) -> Race | None:
        """The race whose signal is now on the table. The one action then runs it, with `Race.run`."""
        return None

    # What is seen

    @property
    def topic(self) -> str:
        """The phase or the contract, as all can see it. The guide may give it an aim and a place in the rules."""
        return ""

    @abstractmethod
    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        """What `seat` sees, or an onlooker for None, with the mover's unfinished `picks` if they are given."""

    @abstractmethod
    def prompt(self, picks: Sequence[str]) -> Prompt:
        """What the seat to move is asked, after `picks`. Only that seat sees it."""

    # Games without secrets

    def position(self) -> str:
        """Text that `Setup.position` takes back."""
        raise NotImplementedError

    def key(self) -> Hashable:
        """Equal for states that play the same from here."""
        return self.position()

    # Games with secrets

    def resample(self, seat: int, chance: Chance) -> Self:
        """A copy that looks the same to `seat`, with all that it cannot know dealt anew."""
        return self.copy()

    def secrets(self, seat: int | None) -> Iterable[Value]:
        """The things that `seat` has not been shown. Tests look for them in its scenes and events."""
        return ()

    def holding(self, seat: int) -> Sequence[Value]:
        """The seat's hand, which a replay shows to everybody once the match is over."""
        return ()


def _copied(value: Any) -> Any:
    kind = type(value)
    if kind is list:
        return [_copied(item) if type(item) in _CONTAINERS else item for item in value]
    if kind is dict:
        return {key: _copied(item) for key, item in value.items()}
    return value.copy() if kind in _CONTAINERS else value


_CONTAINERS = frozenset({list, dict, set, Counter, bytearray})
