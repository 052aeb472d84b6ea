"""Madness: a double brings all the lower doubles with it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.backgammon.common.refusals import why_not
from bonaparte_tui.games.backgammon.common.rules import MEN, Dice, Rules, Step, side_of
from bonaparte_tui.games.backgammon.common.state import Backgammon
from bonaparte_tui.games.common.fields import FACE, Field, Several, Switch, require

MADNESS = Rules(side_of({24: MEN}), falling_doubles=True)
DOUBLE = 4  # dice
LOOSE_DICE = Several(FACE, 5 * DOUBLE)


def doubles_below(face: int) -> Counter[int]:
    return Counter(dict.fromkeys(range(face - 1, 0, -1), DOUBLE))


class Madness(Backgammon):
    """Of all the doubles, the highest that can be played lies on the table as `dice`. The rest are `spare`."""

    own_fields: ClassVar[Mapping[str, tuple[Field, Any]]] = {
        "falling": (Switch(), False),
        "early": (LOOSE_DICE, ()),
        "skipped": (LOOSE_DICE, ()),
    }

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.in_any_order = setup.revision >= 2  # the first went strictly down, and lost a number that it skipped
        self.falling = False  # whether lower doubles follow the dice that lie there
        self.early: Dice = ()  # those of them that have been played already
        self.skipped: Dice = ()  # higher dice that cannot be played for now
        super().__init__(MADNESS, setup)

    def check_position(self) -> None:
        face = self.dice[0] if len(set(self.dice)) == 1 and not self.may_stop else 0
        self.falling |= face > 1 and len(self.dice) > 1
        require(not self.falling or face > 1, "falling")
        require(not self.early or (self.falling and Counter(self.early) <= doubles_below(face)), "early")
        require(all(0 < face < die and self.skipped.count(die) <= DOUBLE for die in self.skipped), "skipped")

    @property
    def lower(self) -> Dice:
        return tuple((doubles_below(self.dice[0]) - Counter(self.early)).elements()) if self.falling else ()

    @property
    def spare(self) -> Dice:
        return self.skipped + self.lower

    def steps(self) -> list[Step]:
        steps = super().steps()
        if steps and self.in_any_order:
            steps += [step for die in dict.fromkeys(self.lower) for step in self.rules.steps(self.board, die)]
        return steps

    def _use_throw(self, referee: Referee) -> None:
        self.falling = self.dice[0] == self.dice[-1] > 1
        super()._use_throw(referee)

    def _use_die(self, die: int, referee: Referee) -> None:
        if self.spare:
            self._go_on(Counter(self.dice + self.spare) - Counter([die]), referee)
        else:
            self.falling &= len(self.dice) > 1
            super()._use_die(die, referee)

    def _end_turn(self, referee: Referee) -> None:
        self._go_on(Counter(self.dice + self.spare if self.spare else ()), referee)

    def _go_on(self, left: Counter[int], referee: Referee) -> None:
        """Lay out the highest of the dice `left` that can be played, or end the turn."""
        face = max((die for die in left if any(self.rules.steps(self.board, die))), default=0)
        self.falling, self.early = face > 1, tuple((doubles_below(face) - left).elements())
        higher = sorted((die for die in left.elements() if die > face), reverse=True)
        self.skipped = tuple(higher) if face and self.in_any_order else ()
        if not face:
            super()._end_turn(referee)
            return
        is_another = face != self.thrown[0]
        if is_another and self.played:
            self._put_dice_down(referee)
        self.thrown, self.dice = (face, face), (face,) * left[face]
        if is_another:
            referee.say("blazneni.falls_to", seat=self.roller, face=face)
            referee.show(self, Beat.STEP)

    def _why_not(self, start: int, end: int | None = None) -> Message:
        return why_not(self.rules, self.board, self.dice + (self.lower if self.in_any_order else ()), start, end)

    def _notes(self) -> tuple[Message, ...]:
        spare = tuple(f"{count}×{face}" for face, count in Counter(self.spare).items())
        return (msg("blazneni.also_left", dice=spare),) if spare else ()


start = Madness
