"""A match of two legs with the sides swapped, which makes a fair contest of a lopsided game for two.

A leg is a whole match of the game, and knows only its own seats, here called sides. In the second, seat 0 has side 1.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from copy import copy
from typing import Any, Final, NamedTuple, Self

from bonaparte_tui.engine.gesture import Forfeit, Gesture
from bonaparte_tui.engine.message import SEAT_VALUE, BadInput, Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee, Showable
from bonaparte_tui.engine.scene import Button, Prompt, Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import State

NEXT_LEG: Final = "swap"
POSITION = re.compile(r"(.+) \| ([12]) ([0-9]{1,5})(?: ([01=]) ([0-9]{1,5}) ([0-9]{1,5}))?")


class LegResult(NamedTuple):
    side: int | None  # that won
    margin: int
    moves: int


class TwoLegs(State[Any]):
    """More points win. At one win each the same side has won twice, and the margin or else the length decides."""

    players = 2

    def __init__(self, start: Callable[[Setup, Referee], State[Any]], setup: Setup, referee: Referee) -> None:
        self._start, self._setup = start, setup._replace(position=None)
        self.is_swapped = False
        self.turns = 0
        self.first: LegResult | None = None
        self.leg = start(setup, referee) if setup.position is None else self._read(setup, setup.position, referee)
        self.loses_equipment = self.leg.loses_equipment
        self._settle(referee)

    def copy(self) -> Self:
        twin = copy(self)
        twin.leg = self.leg.copy()
        return twin

    @property
    def in_play(self) -> State[Any]:
        return self if self.is_interval else self.leg

    def seat_of(self, side: int) -> int:
        """Also the side of a seat."""
        return side ^ self.is_swapped

    def reseated(self, message: Message) -> Message:
        """A leg's message, with seats for its sides."""

        def turned(name: str, value: Value) -> Value:
            if isinstance(value, Message):
                return self.reseated(value)
            if type(value) is tuple:
                return tuple(turned(name, item) for item in value)
            return self.seat_of(value) if isinstance(value, int) and SEAT_VALUE.fullmatch(name) else value

        return Message(message.key, {name: turned(name, value) for name, value in message.values.items()})

    # The rules

    @property
    def is_interval(self) -> bool:
        return self.first is not None and not self.is_swapped

    @property
    def mid_turn(self) -> bool:
        return not self.is_interval and self.leg.mid_turn

    def actions(self) -> Sequence[Any]:
        return [NEXT_LEG] if self.is_interval else self.leg.actions()

    def apply(self, action: Any, referee: Referee) -> None:
        if self.is_interval:
            self.is_swapped, self.turns = True, 0
            referee.say("legs.swapped")
            self.leg = self._start(self._setup, _LegReferee(self, referee))
        else:
            mover = self.leg.to_move
            self.leg.apply(action, _LegReferee(self, referee))
            self.turns += self.leg.to_move != mover
        self._settle(referee)

    def _settle(self, referee: Referee) -> None:
        if not self.is_interval and (ended := self.leg.outcome()):
            reason = self.reseated(ended.reason)
            referee.say(reason.key, **reason.values)
            self.first = self.first or self._result(ended)
        self.to_move = 1 if self.is_interval else self.seat_of(self.leg.to_move)

    def _result(self, ended: Outcome) -> LegResult:
        side = ended.winners[0] if len(ended.winners) == 1 else None
        return LegResult(side, ended.margin, (self.turns + 1) // 2)

    def outcome(self) -> Outcome | None:
        ended = self.leg.outcome() if self.is_swapped else None
        if ended is None or self.first is None:
            return None
        first, second = self.first, self._result(ended)
        own = sum(0.5 if leg.side is None else leg.side == side for side, leg in enumerate((first, second)))
        points = (own, 2 - own)
        if own != 1:
            return Outcome((int(own < 1),), points, msg("legs.on_points", seat=int(own < 1)))
        if first.side is None or first == second:
            return Outcome((), points, msg("legs.level"))
        seat = first.side if (first.margin, -first.moves) > (second.margin, -second.moves) else 1 - first.side
        if first.margin != second.margin:
            low, high = sorted((first.margin, second.margin))
            return Outcome((seat,), points, msg("legs.wider", seat=seat, own=high, other=low))
        low, high = sorted((first.moves, second.moves))
        return Outcome((seat,), points, msg("legs.quicker", seat=seat, own=low, other=high))

    def equipment(self) -> Counter[Any]:
        return self.leg.equipment()

    # Moves as text and as picks

    def text(self, action: Any) -> str:
        return NEXT_LEG if self.is_interval else self.leg.text(action)

    def published(self, action: Any) -> str:
        return NEXT_LEG if self.is_interval else self.leg.published(action)

    def gesture(self, action: Any) -> Gesture:
        return (NEXT_LEG,) if self.is_interval else self.leg.gesture(action)

    def parse(self, text: str) -> Any:
        return super().parse(text) if self.is_interval else self.leg.parse(text)

    def picks_in(self, text: str) -> Sequence[str]:
        return [text] if self.is_interval else self.leg.picks_in(text)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        rule = None if self.is_interval else self.leg.refusal(picks)
        return rule and self.reseated(rule)

    def forfeit(self, action: Any) -> Forfeit | None:
        return None if self.is_interval else self.leg.forfeit(action)

    # What is seen

    @property
    def topic(self) -> str:
        return self.leg.topic

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = self.leg.scene(None if seat is None else self.seat_of(seat), () if self.is_interval else picks)
        return scene._replace(
            standings=scene.standings[::-1] if self.is_swapped else scene.standings,
            status=scene.status and self.reseated(scene.status),
            notes=(self._note(), *map(self.reseated, () if self.is_interval else scene.notes)),
        )

    def _note(self) -> Message:
        if self.first is None:
            return msg("legs.first")
        if self.first.side is None:
            return msg("legs.first_drawn")
        if self.first.margin:
            return msg("legs.first_won_by", seat=self.first.side, count=self.first.margin)
        return msg("legs.first_won", seat=self.first.side, count=self.first.moves)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.is_interval:
            return Prompt(msg("legs.ask_swap"), (Button(NEXT_LEG, msg("legs.swap")),))
        asked = self.leg.prompt(picks)
        return asked._replace(text=self.reseated(asked.text))

    # The written position: the leg's own, a bar, the leg, its turns, and the first leg's winning side, margin and moves

    def position(self) -> str:
        return f"{self.leg.position()} | {self._progress()}"

    def key(self) -> Hashable:
        return self.leg.key(), self._progress()

    def _progress(self) -> str:
        fields = (1 + self.is_swapped, self.turns, *(self.first or ()))
        return " ".join("=" if field is None else str(field) for field in fields)

    def _read(self, setup: Setup, position: str, referee: Referee) -> State[Any]:
        found = POSITION.fullmatch(position)
        if not found or (found[2] == "2" and not found[4]):
            raise BadInput("error.position", reason=msg("legs.position_form"))
        self.is_swapped, self.turns = found[2] == "2", int(found[3])
        if found[4]:
            self.first = LegResult(None if found[4] == "=" else int(found[4]), int(found[5]), int(found[6]))
        return self._start(setup._replace(position=found[1]), _LegReferee(self, referee))


class _LegReferee(Referee):
    """Passes on what a leg reports, as the whole match sees it."""

    def __init__(self, match: TwoLegs, referee: Referee) -> None:
        super().__init__(referee.chance)
        self.listening, self._match, self._referee = referee.listening, match, referee

    def say(self, key: str, /, **values: Value) -> None:
        self._referee.say(key, **self._match.reseated(Message(key, values)).values)

    def confide(self, seats: Collection[int], secret: Message, public: Message) -> None:
        match = self._match
        self._referee.confide([*map(match.seat_of, seats)], match.reseated(secret), match.reseated(public))

    def mark(self, picks: Iterable[str]) -> None:
        self._referee.mark(picks)

    def show(self, state: Showable, beat: Beat) -> None:
        if self.listening:
            moment = copy(self._match)
            moment.leg = state.copy()
            self._referee.show(moment, beat)
