"""The backgammon board. Each side counts its own places: 0 is borne off, 1 to 24 the points, and 25 the bar."""

from dataclasses import dataclass
from typing import NamedTuple

from bonaparte_tui.engine.message import Wording
from bonaparte_tui.engine.scene import Colour, Die
from bonaparte_tui.scenes.pieces import COLOUR_LETTERS

COLOURS = (Colour.WHITE, Colour.BLACK)
OFF, BAR = 0, 25
PLACES = range(OFF, BAR + 1)


def place_text(place: int) -> str:
    return {OFF: "off", BAR: "bar"}.get(place, str(place))


def place_pick(seat: int, place: int) -> str:
    """A point has one pick, whichever side names it, so that the last move stays marked when the turn passes."""
    return f"{place_text(place)}{seat}" if place in (OFF, BAR) else f"point{BAR - place if seat else place}"


class Stack(NamedTuple):
    seat: int
    men: int
    raised: int = 0  # of them, those on top of the first


@dataclass(frozen=True, slots=True)
class Cube:
    value: int
    owner: int | None
    is_offered: bool = False


@dataclass(frozen=True, slots=True)
class Tables:
    sides: tuple[tuple[int, ...], tuple[int, ...]]  # by seat, the men in each place
    near: int  # the seat whose home is at the bottom right
    roller: int  # the seat whose numbers the points bear
    dice: tuple[Die, ...]
    thrower: int
    steps_left: int
    cube: Cube | None = None
    towers: tuple[tuple[int, ...], ...] = ((), ())  # by seat, from its point 1 up, the men that lie on top of another
    niche: int | None = None  # a point of each side that is set apart

    def label(self, point: int) -> int:
        """The number written by the near side's point. Sides that stay by their towers each keep their own."""
        if any(self.towers):
            return min(point, BAR - point)
        return point if self.roller == self.near else BAR - point

    def written(self, pick: str) -> str:
        """What `lines` calls the place of a pick."""
        points = (point for point in range(1, BAR) if place_pick(self.roller, point) == pick)
        return next(map(self._number, points), pick.rstrip("01"))

    def _number(self, point: int) -> str:
        """Of the roller's point."""
        return str(self.label(point if self.roller == self.near else BAR - point))

    def stacks(self, seat: int, point: int) -> list[Stack]:
        """The men on `seat`'s point, by colour."""
        return [
            Stack(side, self.sides[side][place], sum(self.towers[side][place - 1 : place]))
            for side, place in sorted([(seat, point), (1 - seat, BAR - point)], key=lambda own: -own[1])
            if self.sides[side][place]
        ]

    def lines(self, words: Wording) -> list[str]:
        def row(cells: list[str]) -> str:
            return " |".join("".join(f" {cell:>3}" for cell in half) for half in (cells[:6], cells[6:]))

        def men(seat: int, count: int, raised: int = 0) -> str:
            return f"{count}{COLOUR_LETTERS[COLOURS[seat]]}{'^' * raised}"

        def stacked(point: int) -> str:
            return "+".join(men(*stack) for stack in self.stacks(self.roller, point)) or "."

        far, near = range(13, BAR), range(12, OFF, -1)
        stacks = [row(list(map(stacked, points))) for points in (far, near)]
        lines = [row(list(map(self._number, far))), *stacks, row(list(map(self._number, near)))]
        for place in (BAR, OFF):
            if held := [men(seat, side[place]) for seat, side in enumerate(self.sides) if side[place]]:
                lines.append(f"{place_text(place)}: {' '.join(held)}")
        if self.steps_left:
            faces = [die.face for die in self.dice if not die.spent]
            lines.append(words("common.dice", faces=tuple((faces * 2)[: self.steps_left])))
        if self.cube and self.cube.owner is not None:
            lines.append(words("backgammon.cube", value=self.cube.value, seat=self.cube.owner))
        return lines
