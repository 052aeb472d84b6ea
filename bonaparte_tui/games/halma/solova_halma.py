"""Solo Halma: each player in turn crosses an empty board, and the moves are counted."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence

from bonaparte_tui.engine.message import Value, msg
from bonaparte_tui.engine.outcome import Best, Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Colour, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.course import Course
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.halma.common.courses import LARGE_YARD, corner_lane, revised
from bonaparte_tui.games.halma.common.state import BOARD, COLOURS, Halma

EARLIER_RESULT = re.compile(r"[1-9][0-9]{0,2}")


class SoloHalma(Halma):
    def __init__(self, course: Course, colours: Sequence[Colour], position: str | None) -> None:
        self.results: tuple[int, ...] = ()  # of those who have had their go
        super().__init__(course, colours, position)

    @property
    def on_board(self) -> Sequence[int]:
        return (self.to_move,)

    def has_filled(self, seat: int) -> bool:
        return self.at_home(seat) == len(self.men[seat])

    def _finishers(self) -> list[int]:
        """Finishing first ends nothing."""
        return []

    def _next_seat(self) -> None:
        self.move_number += 1

    def _find_mover(self, referee: Referee | None) -> None:
        seat = self.to_move
        self._actions = []
        missing = len(self.men[seat]) - self.at_home(seat)
        if missing and self.move_number <= self.course.last_move:
            self._actions = self.moves(seat)
            return
        self.results += (self.move_number - 1 + missing,)
        if referee:
            referee.say(
                "solova_halma.gives_out" if missing else "solova_halma.crosses", seat=seat, count=self.results[-1]
            )
        if len(self.results) < self.players:
            if referee:
                referee.show(self, Beat.LOOK)
            self.to_move, self.move_number = seat + 1, 1
            self._set_out()
            self._actions = self.moves(self.to_move)

    def outcome(self) -> Outcome | None:
        if self._actions:
            return None
        if self.players > 1:
            return Outcome.by_score(self.results, msg("solova_halma.fewest_moves"), lowest=True)
        if self.has_filled(0):
            return Outcome((0,), self.results, msg("solova_halma.crossed_in", count=self.results[0]), Best.LOWEST)
        return Outcome((), self.results, msg("solova_halma.out_of_moves", count=self.course.last_move), Best.LOWEST)

    def equipment(self) -> Counter[int]:
        return Counter(seat for seat, men in enumerate(self.men) for _ in men)

    def key(self) -> Hashable:
        return super().key(), self.results

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = super().scene(seat, picks)
        scores: list[Value] = [msg("solova_halma.moves", count=count) for count in self.results]
        scores += [
            scene.standings[side].score if side == self.to_move else "" for side in range(len(scores), self.players)
        ]
        played = min(self.move_number, self.course.last_move) - (not self._actions and self.has_filled(self.to_move))
        return scene._replace(
            standings=tuple(map(Standing, scores, self.colours)), status=msg("common.move_number", number=played)
        )

    def position(self) -> str:
        return " ".join([super().position(), *map(str, self.results[: self.to_move])])

    def _read(self, position: str) -> None:
        parts = position.split()
        super()._read(" ".join(parts[:3]))
        if len(parts[3:]) != self.to_move or not all(map(EARLIER_RESULT.fullmatch, parts[3:])):
            raise bad_position("solova_halma.earlier_results")
        self.results = tuple(map(int, parts[3:]))


def start(setup: Setup, referee: Referee) -> Halma:
    course = Course(BOARD.names, (corner_lane(0, LARGE_YARD),) * setup.players, hurry_from=None, last_move=250)
    return SoloHalma(revised(course, setup), COLOURS[: setup.players], setup.position)
