"""The games of mill that end with the first mill."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.scene import Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.mill.common.rules import Move, Rules
from bonaparte_tui.games.mill.common.state import Mill
from bonaparte_tui.kit.square_sets import points_in
from bonaparte_tui.scenes.points import PointBoard


class FirstMill(Mill):
    """The men start on the board, none is ever taken, and the first mill wins."""

    def __init__(self, men: int, opening: str, setup: Setup) -> None:
        position = opening if setup.position is None else setup.position
        super().__init__(Rules(men=men), setup._replace(position=position))

    def _moves(self) -> list[Move]:
        return [Move(start, end) for start, ends in self._slides() for end in points_in(ends)]

    def outcome(self) -> Outcome | None:
        mover = 1 - self.to_move
        if self.rules.in_mills(self.men[mover]):
            return Outcome.won([mover], 2, msg("mill.first_mill", seat=mover))
        return super().outcome()

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = super().scene(seat, picks)
        assert isinstance(scene.layout, PointBoard)
        return scene._replace(
            layout=replace(scene.layout, reserves=()),
            standings=tuple(standing._replace(score="") for standing in scene.standings),
            notes=(msg("mill.first_wins"), *scene.notes),
        )

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return None if len(picks) > 2 else super().refusal(picks)

    def _finish_reading(self, extras: Mapping[str, str]) -> None:
        if any(self.in_hand) or any(self.count(side) != self.rules.men for side in range(2)):
            raise bad_position("mill.all_on_board", count=self.rules.men)
        if self.rules.in_mills(self.men[self.to_move]):
            raise bad_position("mill.already_over")
