"""A game of backgammon under some `Rules`, or a match of them."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Die, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.backgammon.common.refusals import why_not
from bonaparte_tui.games.backgammon.common.rules import BAR, HOME, Board, Dice, Rules, Step, dice_of, rearmost, without
from bonaparte_tui.games.backgammon.common.stakes import Stakes
from bonaparte_tui.games.backgammon.common.stepping import Action, Stepping
from bonaparte_tui.games.backgammon.common.written import Notation
from bonaparte_tui.games.common.fields import Field
from bonaparte_tui.scenes.backgammon import COLOURS, Cube, Tables, place_pick

ROLL, DONE, DOUBLE, TAKE, DROP = "roll", "done", "double", "take", "drop"
WINS = {1: "backgammon.single", 2: "backgammon.gammon", 3: "backgammon.backgammon"}


def worded(step: str) -> Message | str:
    """Move text is English, and the log need not be."""
    if step.startswith("bar/"):
        return msg("backgammon.from_bar", rest=step.removeprefix("bar/"))
    start, off, rest = step.partition("/off")
    return msg("backgammon.borne_off", start=start, rest=rest) if off else step


class Backgammon(Stepping):
    """`roller` is the seat whose turn it is; the other one is to move only while it answers a double."""

    players = 2
    own_fields: ClassVar[Mapping[str, tuple[Field, Any]]] = {}
    """A variant's attributes in the written position: the kind of each, and its value when it is left out."""

    def __init__(self, rules: Rules, setup: Setup) -> None:
        self.rules = rules
        self.notation = Notation(rules, int(setup.options.get("points", 0)), self.own_fields)
        self.stakes = Stakes(self.notation.usual_length or 1)
        self.ending = msg("backgammon.single")
        self._set_up()
        if setup.position is not None:
            self._read(setup.position)

    def _set_up(self) -> None:
        self.board: Board = (self.rules.set_up, self.rules.set_up)  # the roller's side first
        self.to_move = self.roller = self.thrower = 0
        self.is_opening = self.rules.opening_throw
        self.dice: Dice = ()
        self.may_stop = False
        self.thrown: tuple[int, ...] = ()  # stays in sight until the next throw
        self.is_tumbling = False
        self.played: tuple[str, ...] = ()

    def _read(self, position: str) -> None:
        self.board, self.dice, self.stakes, values = self.notation.read(position)
        self.roller, self.may_stop, self.is_opening = values["turn"], values["stop"], values["opening"]
        self.thrown, self.thrower, self.to_move = self.dice[:2], self.roller, self.roller ^ values["doubled"]
        for name in self.own_fields:
            setattr(self, name, copy(values[name]))
        self.check_position()

    def check_position(self) -> None:
        """Refuse a written position that a variant's own rules cannot lead to."""

    # The rules

    @property
    def is_over(self) -> bool:
        return self.stakes.is_decided

    @property
    def topic(self) -> str:
        side = self.board[0]
        return "bar" if side[BAR] else "bear_off" if rearmost(side) <= HOME else ""

    def actions(self) -> Sequence[Action]:
        if self.is_over:
            return ()
        if self.to_move != self.roller:
            return TAKE, DROP
        if not self.dice:
            return (ROLL, DOUBLE) if self.stakes.may_double(self.roller) and not self.is_opening else (ROLL,)
        steps = self.steps()
        # Only a written position can hold dice that allow no step.
        return [*steps, DONE] if self.may_stop or not steps else steps

    def steps(self) -> list[Step]:
        return self.rules.legal_steps(self.board, self.dice) if self.dice else []

    def apply(self, action: Action, referee: Referee) -> None:
        if isinstance(action, Step):
            self._step(action, referee)
        elif action == ROLL:
            self._roll(referee)
        elif action == DONE:
            self._end_turn(referee)
        elif action == DOUBLE:
            referee.say("backgammon.doubles", seat=self.roller, stake=2 * self.stakes.cube)
            self.to_move = 1 - self.roller
        elif action == TAKE:
            referee.say("backgammon.takes", seat=self.to_move)
            self.stakes, self.to_move = self.stakes.taken_by(self.to_move), self.roller
        else:
            referee.say("backgammon.drops", seat=self.to_move)
            self.to_move = self.roller
            self._end_game(1, msg("backgammon.dropped"), referee)

    def _roll(self, referee: Referee) -> None:
        chance = referee.chance
        self.thrown = (chance.die(), chance.die()) if self.is_opening else chance.dice(2)
        self.thrower, self.is_tumbling = self.roller, True
        referee.show(self, Beat.THROW)
        self.is_tumbling = False
        if self.is_opening:
            first, second = self.thrown
            referee.say("backgammon.opening", first_seat=0, first=first, second_seat=1, second=second)
            if first == second:
                return
            if self.roller != (second > first):
                self._hand_over()
            self.is_opening, self.thrower = False, self.roller
        else:
            referee.say("backgammon.throws", seat=self.roller, high=max(self.thrown), low=min(self.thrown))
        self.dice = dice_of(self.thrown)
        self._use_throw(referee)

    def _use_throw(self, referee: Referee) -> None:
        if not self.steps():
            self._end_turn(referee)

    def _step(self, step: Step, referee: Referee) -> None:
        self.played += (self.text(step) + "*" * self.rules.hits(self.board, step),)
        referee.mark(place_pick(self.roller, place) for place in (step.start, step.end))
        self.may_stop = self.rules.may_stop(self.board, self.dice, step)
        self.board = self.rules.after(self.board, step)
        self._use_die(step.die, referee)

    def _use_die(self, die: int, referee: Referee) -> None:
        self.dice = without(self.dice, die)
        if not self.steps():
            self._end_turn(referee)

    def _end_turn(self, referee: Referee) -> None:
        self._put_dice_down(referee)
        self._close_turn(referee)

    def _put_dice_down(self, referee: Referee) -> None:
        steps = tuple(map(worded, self.played))
        referee.say("backgammon.plays" if steps else "common.passes", seat=self.roller, steps=steps)
        if struck := sum(step.endswith("*") for step in self.played):
            referee.say("backgammon.hits", seat=self.roller, count=struck)
        self.dice, self.may_stop, self.played = (), False, ()

    def _close_turn(self, referee: Referee) -> None:
        if not self.rules.has_won(self.board[0]):
            self._hand_over()
        else:
            worth = self.rules.worth(self.board[1])
            self._end_game(worth, msg(WINS[worth]), referee)

    def _hand_over(self) -> None:
        self.board = self.board[1], self.board[0]
        self.to_move = self.roller = 1 - self.roller

    def _end_game(self, worth: int, ending: Message, referee: Referee) -> None:
        if self.stakes.target > 1:
            referee.say("backgammon.scores", ending=ending, seat=self.roller, points=worth * self.stakes.cube)
        self.stakes, self.ending = self.stakes.won_by(self.roller, worth), ending
        if not self.stakes.is_decided:
            referee.show(self, Beat.LOOK)
            self._set_up()

    def outcome(self) -> Outcome | None:
        if not self.stakes.is_decided:
            return None
        low, high = sorted(self.stakes.score)
        reason = msg("backgammon.match_won", high=high, low=low) if self.stakes.target > 1 else self.ending
        return Outcome.by_score(self.stakes.score, reason)

    @property
    def sides(self) -> Board:
        """The men by seat."""
        return self.board[self.roller], self.board[1 - self.roller]

    def equipment(self) -> Counter[int]:
        return Counter(dict(enumerate(map(sum, self.sides))))

    @property
    def mid_turn(self) -> bool:
        return bool(self.dice)

    def position(self) -> str:
        length, score, cube, owner, crawford = self.stakes
        values: dict[str, Any] = {"turn": self.roller, "stop": self.may_stop, "opening": self.is_opening}
        values |= {"length": length, "score": list(score), "cube": cube, "owner": owner}
        values |= {"doubled": self.to_move != self.roller, "crawford": crawford}
        values |= {name: getattr(self, name) for name in self.own_fields}
        return self.notation.write(self.board, self.dice, values)

    def key(self) -> Hashable:
        own = tuple(repr(getattr(self, name)) for name in self.own_fields)
        return self.board, self.roller, self.to_move, self.dice, self.may_stop, self.is_opening, self.stakes, own

    # Refusals

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if self.to_move != self.roller:
            return msg("backgammon.answer_first")
        if picks[-1] == DOUBLE:
            return msg("backgammon.crawford_rule" if self.stakes.crawford else "backgammon.no_double")
        if not self.dice:
            return msg("backgammon.roll_first")
        if picks[-1] == DONE:
            return msg("backgammon.higher_only" if self.rules.may_stop_after_higher else "backgammon.all_dice")
        return self._step_refusal(picks)

    def _why_not(self, start: int, end: int | None = None) -> Message:
        return why_not(self.rules, self.board, self.dice, start, end)

    # What is seen

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        stakes, cube = self.stakes, None
        if self.to_move != self.roller:
            cube = Cube(2 * stakes.cube, self.to_move, is_offered=True)
        elif stakes.has_cube:
            cube = Cube(stakes.cube, stakes.owner)
        return Scene(
            Tables(self.sides, seat or 0, self.roller, self._dice_shown(), self.thrower, len(self.dice), cube),
            tuple(Standing(self._score(side), colour) for side, colour in enumerate(COLOURS)),
            notes=self._notes(),
        )

    def _score(self, seat: int) -> Message:
        return msg("backgammon.pips", count=self.rules.pips(self.sides[seat]))

    def _notes(self) -> tuple[Message, ...]:
        (first, second), target = self.stakes.score, self.stakes.target
        score = msg("backgammon.score", first=first, second=second, target=target)
        return (score, *[msg("backgammon.crawford")] * self.stakes.crawford) if target > 1 else ()

    def _dice_shown(self) -> tuple[Die, ...]:
        if self.is_tumbling:
            return tuple(Die(face, fresh=True) for face in self.thrown)
        return tuple(Die(face, spent=face not in self.dice) for face in self.thrown)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        labels = {ROLL: msg("common.roll"), DOUBLE: msg("backgammon.double", stake=2 * self.stakes.cube)}
        buttons = tuple(
            Button(action, labels.get(action) or msg(f"backgammon.{action}"))
            for action in self.actions()
            if isinstance(action, str)
        )
        return Prompt(self._question(picks), buttons, self._previews(picks))

    def _question(self, picks: Sequence[str]) -> Message:
        if self.to_move != self.roller:
            return msg("backgammon.take_or_drop", stake=2 * self.stakes.cube, points=self.stakes.cube)
        if self.is_opening:
            return msg("backgammon.roll_to_start")
        if not self.dice:
            return msg("backgammon.roll_or_double" if DOUBLE in self.actions() else "backgammon.roll")
        if picks:
            return msg("backgammon.where")
        if not self.steps():
            return msg("backgammon.stuck")
        key = "backgammon.enter" if self.board[0][BAR] else "backgammon.pick"
        return msg("backgammon.pick_or_stop" if self.may_stop else key, dice=self.dice)
