"""A board of points joined by lines, on a 7×7 grid. Each point's pick is its name."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bonaparte_tui.engine.message import Wording, msg
from bonaparte_tui.kit.grid import square_name
from bonaparte_tui.kit.points import GRID
from bonaparte_tui.scenes.pieces import Piece

Link = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Reserve:
    """Men that wait beside the board, in a tray with room for `room`."""

    piece: Piece
    count: int
    room: int


@dataclass(frozen=True, slots=True)
class PointBoard:
    links: tuple[Link, ...]
    pieces: Mapping[str, Piece]
    reserves: tuple[Reserve, ...] = ()  # on the left, and on the right
    tinted: frozenset[str] = frozenset()  # a rectangle of points that is somebody's goal
    lit: frozenset[Link] = frozenset()  # lines that stand out, such as mills
    doomed: frozenset[str] = frozenset()  # jumped, and to be lifted when the move ends
    holes: bool = False  # a pegboard, whose lines are not drawn
    towers: Mapping[str, tuple[Piece, ...]] = field(default_factory=dict)  # men on top of each other, the lowest first

    @property
    def points(self) -> list[str]:
        """In reading order."""
        return sorted({point for link in self.links for point in link}, key=lambda name: (-int(name[1]), name[0]))

    def lines(self, words: Wording) -> list[str]:
        rows = [[" "] * (4 * GRID.files - 3) for _ in range(2 * GRID.ranks - 1)]
        cells = {
            square_name(file, rank): (4 * file, 2 * (GRID.ranks - 1 - rank))
            for file in range(GRID.files)
            for rank in range(GRID.ranks)
        }
        for link in () if self.holes else self.links:
            (left, y), (right, other_y) = sorted(cells[point] for point in link)
            if y == other_y:
                rows[y][left:right] = "-" * (right - left)
            elif left == right:
                for row in rows[y:other_y]:
                    row[left] = "|"
            else:
                rows[(y + other_y) // 2][(left + right) // 2] = "\\" if y < other_y else "/"
        for point in self.points:
            x, y = cells[point]
            men = self.towers.get(point) or ([self.pieces[point]] if point in self.pieces else [])
            letters = "".join(man.letter for man in men) or "."
            rows[y][x : x + len(letters)] = letters
        text = [f"{' ' if y % 2 else GRID.ranks - y // 2}  {''.join(row)}".rstrip() for y, row in enumerate(rows)]
        waiting = [
            words("points.reserve", colour=msg(f"common.colour.{reserve.piece.colour}"), count=reserve.count)
            for reserve in self.reserves
            if reserve.count
        ]
        return [*filter(None, text), "   " + "   ".join("abcdefg"), *waiting]
