"""The wooden board of points and lines, for the mill and the cross."""

from typing import NamedTuple

from textual.geometry import Offset, Region

from bonaparte_tui.kit.points import GRID
from bonaparte_tui.scenes.points import Link, PointBoard, Reserve
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas
from bonaparte_tui.ui.view import Mark, View
from bonaparte_tui.ui.widgets.discs import paint_disc
from bonaparte_tui.ui.widgets.men import paint_piece

LINE = "#4d3619"
LIT_LINE = "#b3341f"
GOAL = "#9fae6b"
TARGET = "#12703c"
LAST_PLACE = "#8f7f2a"
TRAY = palette.DARK_SQUARE
DIAGONAL_SHARE = 0.3  # blocks are thicker than the straight lines, so they are paler
SPAN = GRID.files - 1


class Scale(NamedTuple):
    """The rows from point to point, which are twice as many columns, and the size of a man."""

    pitch: int
    width: int
    height: int

    @property
    def board(self) -> tuple[int, int]:
        return 2 * SPAN * self.pitch + self.width, SPAN * self.pitch + self.height


SCALES = (Scale(8, 13, 7), Scale(6, 9, 5), Scale(5, 7, 3), Scale(4, 7, 3), Scale(3, 5, 3), Scale(2, 3, 1))


def paint(canvas: Canvas, board: PointBoard, view: View) -> None:
    tray_width = 0 if not board.reserves else 7 if canvas.width >= 100 else 4 if canvas.width >= 54 else 2
    room = canvas.width - 2 * (tray_width + bool(tray_width))
    scale = next((s for s in SCALES if s.board[0] + 3 <= room and s.board[1] <= canvas.height), SCALES[-1])
    width, height = scale.board
    wood_width, wood_height = min(width + 8, room), min(height + 2, canvas.height)
    wood = Region((canvas.width - wood_width) // 2, (canvas.height - wood_height) // 2, wood_width, wood_height)
    field = Region(wood.x + (wood_width - width + 1) // 2, wood.y + (wood_height - height) // 2, width, height)
    places = {name: _place(field, scale, name) for name in board.points}

    canvas.fill(wood, palette.WOOD)
    if board.tinted:
        goal = Region.from_union([places[name] for name in board.tinted])
        canvas.fill(goal.grow((0, 1, 0, 1)), GOAL)
    for link in () if board.holes else board.links:
        _paint_link(canvas, link, places, lit=link in board.lit)
    for name, place in places.items():
        _paint_point(canvas, place, name, board, view)
    _paint_coordinates(canvas, wood, field, scale, board)
    for reserve, x in zip(board.reserves, (wood.x - tray_width - 1, wood.right + 1), strict=False):
        _paint_reserve(canvas, Region(x, wood.y, tray_width, wood.height), reserve, view)


def _place(field: Region, scale: Scale, name: str) -> Region:
    point = GRID.by_name[name]
    x, y = 2 * scale.pitch * GRID.file(point), scale.pitch * (SPAN - GRID.rank(point))
    return Region(field.x + x, field.y + y, scale.width, scale.height)


def _middle(place: Region) -> Offset:
    return Offset(place.x + place.width // 2, place.y + place.height // 2)


def _paint_link(canvas: Canvas, link: Link, places: dict[str, Region], *, lit: bool) -> None:
    top, bottom = sorted((_middle(places[name]) for name in link), key=lambda end: (end.y, end.x))
    ink = LIT_LINE if lit else LINE
    if top.y == bottom.y:
        canvas.text(top.x, top.y, ("━" if lit else "─") * (bottom.x - top.x), ink)
        return
    lean = (bottom.x - top.x) // (bottom.y - top.y)
    stroke = ("┃" if lit else "│") if not lean else "▝▚▖" if lean > 0 else "▗▞▘"
    if lean and bottom.y - top.y == 2:
        stroke = "╲" if lean > 0 else "╱"
    for y in range(top.y + 1, bottom.y):
        x = top.x + lean * (y - top.y)
        shade = ink if len(stroke) == 1 or lit else palette.blend(canvas.paper_at(x, y), ink, DIAGONAL_SHARE)
        canvas.text(x - len(stroke) // 2, y, stroke, shade)


def _paint_point(canvas: Canvas, place: Region, name: str, board: PointBoard, view: View) -> None:
    canvas.spot(name, place)
    piece, marks = board.pieces.get(name), view.marks(name)
    if marks and (piece or marks[0] is not Mark.LEGAL):
        plain = canvas.paper_at(place.x, place.y)
        # The usual tints of these two are too close to the wood's own colour.
        stronger = {Mark.LAST: LAST_PLACE, Mark.LEGAL: palette.blend(plain, palette.LEGAL, 0.7)}
        canvas.fill(place, stronger.get(marks[0]) or marks[0].on(plain))
    if piece:
        paint_piece(canvas, place, piece, view, faded=name in board.doomed)
        return
    ink = TARGET if Mark.LEGAL in marks else LINE
    if board.holes and place.height > 3:
        paint_disc(canvas, place, ink, share=0.4)
    elif Mark.LEGAL in marks:
        canvas.centred(place, "◉", ink, bold=True)
    else:
        canvas.centred(place, "○" if not board.holes else "●" if place.height > 1 else "·", ink)


def _paint_coordinates(canvas: Canvas, wood: Region, field: Region, scale: Scale, board: PointBoard) -> None:
    ink = palette.blend(palette.WOOD, LINE, 0.75)
    cramped = field.bottom == wood.bottom
    for index, letter in enumerate("abcdefg"):
        middle = _middle(_place(field, scale, f"{letter}{index + 1}"))
        canvas.text(max(field.x - 3, wood.x), middle.y, str(index + 1), ink)
        # With no row to spare, a letter moves into the corner of the place above it.
        aside = scale.width // 2 if cramped and f"{letter}1" in board.points else 0
        canvas.text(middle.x + aside, wood.bottom - 1, letter, ink)


def _paint_reserve(canvas: Canvas, tray: Region, reserve: Reserve, view: View) -> None:
    height = max(min(tray.height // reserve.room, tray.width // 2), 1)
    tray = Region(tray.x, tray.y + (tray.height - reserve.room * height) // 2, tray.width, reserve.room * height)
    canvas.fill(tray, TRAY)
    for number in range(reserve.count):
        paint_piece(
            canvas, Region(tray.x, tray.bottom - (number + 1) * height, tray.width, height), reserve.piece, view
        )
