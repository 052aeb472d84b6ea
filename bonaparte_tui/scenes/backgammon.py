"""The backgammon board. Each side counts its own places: 0 is borne off, 1 to 24 the points, and 25 the bar."""

from dataclasses import dataclass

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

    def stack(self, seat: int, point: int) -> tuple[int, int]:
        """Whose men stand on `seat`'s point, and how many."""
        own = self.sides[seat][point]
        return (seat, own) if own else (1 - seat, self.sides[1 - seat][BAR - point])

    def lines(self, words: Wording) -> list[str]:
        def row(cells: list[str]) -> str:
            return " |".join("".join(f"{cell:>4}" for cell in half) for half in (cells[:6], cells[6:]))

        def men(seat: int, count: int) -> str:
            return f"{count}{COLOUR_LETTERS[COLOURS[seat]]}" if count else "."

        far, near = range(13, BAR), range(12, OFF, -1)
        stacks = [row([men(*self.stack(self.roller, point)) for point in points]) for points in (far, near)]
        lines = [row(list(map(str, far))), *stacks, row(list(map(str, near)))]
        for place in (BAR, OFF):
            if held := [men(seat, side[place]) for seat, side in enumerate(self.sides) if side[place]]:
                lines.append(f"{place_text(place)}: {' '.join(held)}")
        if self.steps_left:
            faces = [die.face for die in self.dice if not die.spent]
            lines.append(words("common.dice", faces=tuple((faces * 2)[: self.steps_left])))
        if self.cube and self.cube.owner is not None:
            lines.append(words("backgammon.cube", value=self.cube.value, seat=self.cube.owner))
        return lines
