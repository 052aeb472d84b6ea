"""The board of a race game: tiles in a small terminal, and round squares in a large one."""

from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Region

from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.scenes.track import Square, Track
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas
from bonaparte_tui.ui.view import Mark, View
from bonaparte_tui.ui.widgets.discs import paint_disc

BOARD = "#e8d8a8"
PLAIN = "#fffdf6"
LINE = "#8d7b55"
CAPTURE = "#c21807"
TINTS = {colour: palette.blend(side.colour, PLAIN, 0.58) for colour, side in palette.SIDES.items()}
TINTS[Colour.YELLOW] = "#ffe87c"  # the blend is too like the board
# The usual colours of marks are too pale for so light a board.
EDGES = {
    Mark.CURSOR: palette.INK,
    Mark.SELECTED: palette.SELECTION,
    Mark.HINTED: "#8a3fd0",
    Mark.PREVIEWED: palette.LEGAL,
    Mark.LEGAL: "#1f9d55",
    Mark.LAST: "#bfae62",
}


class Scale(NamedTuple):
    width: int
    height: int
    across: int
    down: int


SCALES = (
    Scale(11, 5, 12, 6), Scale(7, 3, 9, 4), Scale(7, 3, 8, 3), Scale(7, 3, 7, 3),
    Scale(3, 1, 5, 2), Scale(3, 1, 4, 2), Scale(1, 1, 3, 1),
)  # fmt: skip


def paint(canvas: Canvas, track: Track, view: View) -> None:
    for scale in SCALES:
        width = (track.columns - 1) * scale.across + scale.width
        height = (track.rows - 1) * scale.down + scale.height
        if width + 4 <= canvas.width and height <= canvas.height:
            break
    left, top = (canvas.width - width) // 2, (canvas.height - height) // 2
    canvas.fill(Region(left, top, width, height).grow((1, 3, 1, 3)).intersection(canvas.area), BOARD)
    regions = {
        square: Region(left + square.column * scale.across, top + square.row * scale.down, scale.width, scale.height)
        for square in track.squares
    }
    for one, other in pairwise(track.path):
        _paint_link(canvas, regions[one], regions[other])
    places: dict[str, list[Square]] = {}
    for square in track.squares:
        places.setdefault(square.name, []).append(square)
    for name, squares in places.items():
        canvas.spot(name, Region.from_union([regions[square] for square in squares]))
        men = track.men.get(name, ())
        mark = next((mark for mark in EDGES if mark in view.marks(name)), None)
        for index, square in enumerate(squares):
            is_next_out = index == max(min(len(men), len(squares)) - 1, 0)
            here = men if len(squares) == 1 else men[index : index + 1]
            _paint_square(canvas, regions[square], square, here, mark if is_next_out else None)


def _paint_link(canvas: Canvas, one: Region, other: Region) -> None:
    first, second = sorted((one, other))
    if first.y == second.y:
        canvas.text(first.right, first.y + first.height // 2, "─" * (second.x - first.right), LINE)
    for y in range(first.bottom, second.y):
        canvas.text(first.x + first.width // 2, y, "│", LINE)


def _paint_square(canvas: Canvas, region: Region, square: Square, men: tuple[Colour, ...], mark: Mark | None) -> None:
    colour = TINTS[square.tint] if square.tint else PLAIN
    sign, ink = square.sign, palette.INK
    if men:
        colour, ink = palette.SIDES[men[-1]].colour, PLAIN
        sign = "".join(palette.SIDES[man].shape for man in men[-min(region.width, 3) :])
    elif mark is Mark.PREVIEWED:
        colour, sign = palette.LEGAL, "◌"
    if region.width == 1:
        canvas.centred(region, sign or ("●" if square.tint else "○"), colour if square.tint or men else LINE, bold=True)
        return
    edge = CAPTURE if men and mark is Mark.PREVIEWED else EDGES[mark] if mark else None
    if region.height == 1:
        canvas.fill(region, colour)
        if edge:
            _paint_edges(canvas, region, edge)
    else:
        if edge:
            canvas.fill(region, edge)
        paint_disc(canvas, region, colour, share=0.92 if men else 0.8)
    canvas.centred(region, f"×{sign}×" if edge == CAPTURE and len(men) == 1 else sign, ink, colour, bold=True)


def _paint_edges(canvas: Canvas, tile: Region, colour: str) -> None:
    """Half a cell on either side. The other half may be a neighbour's edge."""
    for x, half, other_half in ((tile.x - 1, "▐", "▌"), (tile.right, "▌", "▐")):
        old = canvas.rows[tile.y][x]
        canvas.text(x, tile.y, half, colour, old.ink if old.glyph == other_half else BOARD)
