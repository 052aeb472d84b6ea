"""The races with one man each. Men share squares, and a throw that leaves no choice plays itself."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Colour, Die, Layout, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import State
from bonaparte_tui.games.common.fields import FACE, Field, Number, PerSeat, Several, read_fields, require, write_fields
from bonaparte_tui.games.track.common.board import COLOURS
from bonaparte_tui.scenes.trail import Course, Jump, Trail

ROLL = "roll"
EXAMPLE = "turn=0 men=12/7"


class Race(State[int | str]):
    """An action is the throw, or the square that a man goes to. `men` are places along the way to `finish`."""

    course: Course
    dice_thrown = 1

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players, self.to_move, self.round = setup.players, 0, 1
        self.men = [self.course.start] * self.players
        self.resting: tuple[int, ...] = ()  # the seats that miss their next turn
        self.dice: tuple[int, ...] = ()  # thrown and not yet played
        self.lying: tuple[Die, ...] = ()
        if setup.position is not None:
            self._read(read_fields(self._fields(), setup.position, EXAMPLE))

    # The rules

    @property
    def finish(self) -> int:
        return self.course.goal

    def square(self, place: int) -> int:
        return place

    def after_jump(self, place: int) -> int:
        return self.course.leads_to(place)

    def landings(self) -> list[int]:
        """The places that the dice allow."""
        return [min(self.men[self.to_move] + sum(self.dice), self.finish)]

    def actions(self) -> Sequence[int | str]:
        if self.finish in self.men:
            return ()
        return self.landings() if self.dice else (ROLL,)

    def apply(self, action: int | str, referee: Referee) -> None:
        if isinstance(action, int):
            self._move(action, referee)
            return
        self.dice = referee.chance.dice(self.dice_thrown)
        self.lying = tuple(Die(face, fresh=True) for face in self.dice)
        referee.show(self, Beat.THROW)
        landings = self.landings()
        referee.say("track.throws" if landings else "track.no_move", seat=self.to_move, throw=self._throw_text())
        if not landings:
            self._end_turn(referee)
        elif len(landings) == 1:
            self._move(landings[0], referee)

    def _move(self, end: int, referee: Referee) -> None:
        seat, start, square = self.to_move, self.men[self.to_move], self.square(end)
        for place in range(start + 1, end):
            self.men[seat] = place
            referee.show(self, Beat.STEP)
        self.men[seat] = end
        if start < self.course.goal <= end < self.finish:
            referee.say("track.turns_back", seat=seat)
        if square in self.course.jumps:
            self._tell_jump(self.course.jumps[square], referee)
            referee.show(self, Beat.LOOK)
            self.men[seat] = self.after_jump(end)
        elif square in self.course.rests:
            self.resting = tuple(sorted((*self.resting, seat)))
            referee.say("track.must_rest", seat=seat)
        referee.mark(str(self.square(place)) for place in (start, end, self.men[seat]))
        self._end_turn(referee)

    def _tell_jump(self, jump: Jump, referee: Referee) -> None:
        referee.say(f"track.jumps.{jump.way}", seat=self.to_move, square=jump.end)

    def _end_turn(self, referee: Referee) -> None:
        self.lying, self.dice = tuple(Die(face, spent=True) for face in self.dice), ()
        while self.finish not in self.men:
            self.to_move = (self.to_move + 1) % self.players
            self.round += self.to_move == 0
            if self.to_move not in self.resting:
                return
            self.resting = tuple(seat for seat in self.resting if seat != self.to_move)
            referee.say("track.rests", seat=self.to_move)

    def outcome(self) -> Outcome | None:
        if self.finish not in self.men:
            return None
        return Outcome.won([self.men.index(self.finish)], self.players, msg("track.first_in"))

    def equipment(self) -> Counter[Colour]:
        return Counter(COLOURS[: len(self.men)])

    @property
    def mid_turn(self) -> bool:
        return bool(self.dice)

    # What is seen and said

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return msg("track.either_die" if self.dice else "track.throw_first")

    def _throw_text(self) -> Message | str:
        return "+".join(map(str, self.dice))

    def _layout(self) -> Layout:
        return Trail(self.course, tuple(zip(COLOURS, map(self.square, self.men), strict=False)))

    def _score(self, seat: int) -> Message | str:
        return msg("common.score.square", count=f"{'! ' * (seat in self.resting)}{self.men[seat]}", goal=self.finish)

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        standings = tuple(Standing(self._score(other), COLOURS[other]) for other in range(self.players))
        return Scene(self._layout(), standings, msg("common.round_number", number=self.round), dice=self.lying)

    def _call_to_throw(self) -> Message:
        return msg("track.throw" if self.dice_thrown == 1 else "track.throw_two")

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if not self.dice:
            return Prompt(self._call_to_throw(), (Button(ROLL, msg("common.roll")),))
        previews = {str(end): (str(self.after_jump(end)),) for end in self.landings() if end in self.course.jumps}
        return Prompt(msg("track.which_die", low=min(self.dice), high=max(self.dice)), previews=previews)

    # The written position

    def _fields(self) -> dict[str, Field]:
        seat = Number(0, self.players - 1)
        return {
            "turn": seat,
            "men": PerSeat(Number(self.course.start, self.finish), self.players),
            "dice": Several(FACE, self.dice_thrown),
            "resting": Several(seat, self.players),
        }

    def _values(self) -> dict[str, Any]:
        return {"turn": self.to_move, "men": self.men, "dice": sorted(self.dice), "resting": self.resting}

    def position(self) -> str:
        return write_fields(self._fields(), self._values())

    def _read(self, values: dict[str, Any]) -> None:
        self.to_move, self.men = values.get("turn", 0), values.get("men", self.men)
        self.dice, self.resting = values.get("dice", ()), tuple(sorted(set(values.get("resting", ()))))
        self.lying = tuple(map(Die, self.dice))
        require(self.men.count(self.finish) < 2, "men")
        require(not any(self.square(man) in self.course.jumps for man in self.men), "men")
        require(all(seat != self.to_move and self.men[seat] in self.course.rests for seat in self.resting), "resting")
        require(not self.dice or len(self.landings()) > 1, "dice")
