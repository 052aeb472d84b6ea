"""The two games in which each side stays at home and takes towers of men apart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Die, Prompt, Scene, Standing
from bonaparte_tui.engine.state import Outcome, Setup, State
from bonaparte_tui.games.backgammon.rules import BAR, HOME, MEN, OFF, Rules, Side, rearmost, side_of
from bonaparte_tui.games.backgammon.state import ROLL, Backgammon
from bonaparte_tui.games.fields import FACE, Field, Number, PerSeat, Several, read_fields, require, write_fields
from bonaparte_tui.scenes.backgammon import COLOURS, Tables, place_pick

POINTS = tuple(range(1, HOME + 1))
RAISED = (1, 2, 3, 4, 4, 5, 5, 6, 6)
UNSTACK, RESTACK, BEAR_OFF = 1, 2, 3
TASKS = {UNSTACK: POINTS, RESTACK: POINTS, BEAR_OFF: tuple(sorted(POINTS * 2))}
STAGE_NAMES = {UNSTACK: "unstack", RESTACK: "restack", BEAR_OFF: "bear_off"}
DOUBLET_FIELDS: dict[str, Field] = {
    "turn": Number(0, 1),
    "stages": PerSeat(Number(UNSTACK, BEAR_OFF), 2),
    "left": PerSeat(Several(FACE, len(TASKS[BEAR_OFF])), 2),
}


def _less(faces: tuple[int, ...], face: int) -> tuple[int, ...]:
    index = faces.index(face)
    return faces[:index] + faces[index + 1 :]


def _by_point(faces: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(faces.count, POINTS))


class Doublets(State[str]):
    """`left` holds the numbers that each seat has still to throw in its stage."""

    players = 2

    def __init__(self, setup: Setup, referee: Referee) -> None:
        values = {} if setup.position is None else read_fields(DOUBLET_FIELDS, setup.position, "stages=2/1 left=3,5/6")
        self.to_move = self.thrower = values.get("turn", 0)
        self.stages: list[int] = values.get("stages", [UNSTACK, UNSTACK])
        self.left = [tuple(sorted(left)) for left in values.get("left", map(TASKS.get, self.stages))]
        self.lying: tuple[Die, ...] = ()
        for stage, left in zip(self.stages, self.left, strict=True):
            require(Counter(left) <= Counter(TASKS[stage]) and (left or stage == BEAR_OFF), "stages", "left")
        require(any(self.left), "left")

    def actions(self) -> Sequence[str]:
        return (ROLL,) if all(self.left) else ()

    def apply(self, action: str, referee: Referee) -> None:
        seat, thrown = self.to_move, referee.chance.dice(2)
        self.thrower, self.lying = seat, tuple(Die(face, fresh=True) for face in thrown)
        referee.show(self, Beat.THROW)
        referee.say("backgammon.throws", seat=seat, high=max(thrown), low=min(thrown))
        unused = sorted(set(thrown))
        while face := next((face for face in unused if face in self.left[seat]), 0):
            unused.remove(face)
            self._act(face, referee)
            self.lying = tuple(Die(face, spent=face not in unused) for face in thrown)
            referee.show(self, Beat.STEP)
        if unused == sorted(set(thrown)):
            referee.say("backgammon.throw_lost")
        self.lying = tuple(Die(face, spent=True) for face in thrown)
        if thrown[0] != thrown[1] and self.left[seat]:
            self.to_move = 1 - seat

    def _act(self, face: int, referee: Referee) -> None:
        seat = self.to_move
        referee.say(f"backgammon.acts.{STAGE_NAMES[self.stages[seat]]}", seat=seat, point=face)
        referee.mark([place_pick(seat, face)])
        self.left[seat] = _less(self.left[seat], face)
        if not self.left[seat] and self.stages[seat] < BEAR_OFF:
            self.stages[seat] += 1
            self.left[seat] = TASKS[self.stages[seat]]
            referee.say("backgammon.next_stage", seat=seat)

    def outcome(self) -> Outcome | None:
        return None if all(self.left) else Outcome.won([self.left.index(())], 2, msg("backgammon.single"))

    def _side(self, seat: int) -> Side:
        home = _by_point(self.left[seat] if self.stages[seat] == BEAR_OFF else TASKS[BEAR_OFF])
        return len(TASKS[BEAR_OFF]) - sum(home), *home, *[0] * (BAR - HOME)

    def _towers(self, seat: int) -> tuple[int, ...]:
        left, stage = _by_point(self.left[seat]), self.stages[seat]
        return tuple({UNSTACK: due, RESTACK: 1 - due, BEAR_OFF: due // 2}[stage] for due in left)

    def equipment(self) -> Counter[int]:
        return Counter({seat: sum(self._side(seat)) for seat in (0, 1)})

    def position(self) -> str:
        return write_fields(DOUBLET_FIELDS, {"turn": self.to_move, "stages": self.stages, "left": self.left})

    def text(self, action: str) -> str:
        return action

    def gesture(self, action: str) -> Gesture:
        return (action,)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return msg("backgammon.dice_decide")

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        sides, towers = (self._side(0), self._side(1)), (self._towers(0), self._towers(1))
        return Scene(
            Tables(sides, seat or 0, self.to_move, self.lying, self.thrower, 0, towers=towers),
            tuple(
                Standing(msg(f"backgammon.stage.{STAGE_NAMES[stage]}", count=len(left)), colour)
                for stage, left, colour in zip(self.stages, self.left, COLOURS, strict=True)
            ),
        )

    def prompt(self, picks: Sequence[str]) -> Prompt:
        seat = self.to_move
        key = "backgammon.roll_again_for" if self.lying and self.thrower == seat else "backgammon.roll_for"
        return Prompt(msg(key, faces=tuple(sorted(set(self.left[seat])))), (Button(ROLL, msg("common.roll")),))


class ChildrensBackgammon(Backgammon):
    """`towers` holds, for each seat, the point of every man that is still to be taken down."""

    own_fields: ClassVar[Mapping[str, tuple[Field, Any]]] = {
        "towers": (PerSeat(Several(FACE, len(RAISED)), 2), [(), ()])
    }

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.towers: list[tuple[int, ...]] = [RAISED, RAISED]
        super().__init__(Rules(side_of(Counter(POINTS + RAISED))), setup)

    def check_position(self) -> None:
        require(all(rearmost(side) <= HOME for side in self.board), "men")
        for side, towers in zip(self.sides, self.towers, strict=True):
            require(not towers or (side == self.rules.set_up and Counter(towers) <= Counter(RAISED)), "men", "towers")
        require(not (self.dice and self.towers[self.roller]), "dice", "towers")

    def _use_throw(self, referee: Referee) -> None:
        seat, taken = self.roller, []
        while face := next((face for face in self.dice if face in self.towers[seat]), 0):
            self.towers[seat], self.dice = _less(self.towers[seat], face), _less(self.dice, face)
            taken.append(face)
            referee.mark([place_pick(seat, face)])
            referee.show(self, Beat.STEP)
        if taken:
            referee.say("backgammon.takes_down", seat=seat, points=tuple(dict.fromkeys(taken)))
            if not self.towers[seat]:
                referee.say("backgammon.towers_down", seat=seat)
        elif self.towers[seat]:
            referee.say("backgammon.throw_lost")
        if self.towers[seat] or not self.dice:
            self.dice = ()
            self._hand_over()
        else:
            super()._use_throw(referee)

    def _question(self, picks: Sequence[str]) -> Message:
        faces = tuple(sorted(set(self.towers[self.roller])))
        return msg("backgammon.roll_for", faces=faces) if faces else super()._question(picks)

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = super().scene(seat, picks)
        assert isinstance(scene.layout, Tables)
        standings = tuple(
            Standing(
                msg(
                    f"backgammon.stage.{STAGE_NAMES[UNSTACK if towers else BEAR_OFF]}",
                    count=len(towers) or MEN - side[OFF],
                ),
                colour,
            )
            for side, towers, colour in zip(self.sides, self.towers, COLOURS, strict=True)
        )
        return replace(
            scene, layout=replace(scene.layout, towers=tuple(map(_by_point, self.towers))), standings=standings
        )
