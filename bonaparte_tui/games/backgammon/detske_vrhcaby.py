"""Children's backgammon: each side stays at home, takes its towers down and bears off."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.backgammon.common.rules import HOME, MEN, OFF, Rules, rearmost, side_of
from bonaparte_tui.games.backgammon.common.state import Backgammon
from bonaparte_tui.games.backgammon.common.towers import BEAR_OFF, POINTS, STAGE_NAMES, UNSTACK, by_point, less
from bonaparte_tui.games.common.fields import FACE, Field, PerSeat, Several, require
from bonaparte_tui.scenes.backgammon import Tables, place_pick

RAISED = (1, 2, 3, 4, 4, 5, 5, 6, 6)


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

    @property
    def topic(self) -> str:
        return "unstack" if self.towers[self.roller] else super().topic

    def _use_throw(self, referee: Referee) -> None:
        seat, taken = self.roller, []
        while face := next((face for face in self.dice if face in self.towers[seat]), 0):
            self.towers[seat], self.dice = less(self.towers[seat], face), less(self.dice, face)
            taken.append(face)
            referee.mark([place_pick(seat, face)])
            referee.show(self, Beat.STEP)
        if taken:
            referee.say("detske_vrhcaby.takes_down", seat=seat, points=tuple(dict.fromkeys(taken)))
            if not self.towers[seat]:
                referee.say("detske_vrhcaby.towers_down", seat=seat)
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
        return scene._replace(layout=replace(scene.layout, towers=tuple(map(by_point, self.towers))))

    def _score(self, seat: int) -> Message:
        stage = STAGE_NAMES[UNSTACK if self.towers[seat] else BEAR_OFF]
        return msg(f"backgammon.stage.{stage}", count=len(self.towers[seat]) or MEN - self.sides[seat][OFF])


start = ChildrensBackgammon
