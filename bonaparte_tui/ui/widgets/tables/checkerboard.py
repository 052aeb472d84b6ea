"""The chequered board of draughts, chess and halma."""

from itertools import product
from string import ascii_lowercase

from textual.geometry import Region

from bonaparte_tui.kit.grid import square_name
from bonaparte_tui.scenes.checkerboard import Checkerboard
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas
from bonaparte_tui.ui.view import Mark, View
from bonaparte_tui.ui.widgets.men import paint_piece, paint_target

SQUARE_SIZES = ((15, 7), (13, 6), (11, 5), (9, 4), (7, 3), (5, 2), (4, 2), (3, 1), (2, 1))
LABEL_WIDTH = 3


def paint(canvas: Canvas, board: Checkerboard, view: View) -> None:
    width, height = next(
        (size for size in SQUARE_SIZES if _fits(canvas, board, *size)),
        SQUARE_SIZES[-1],
    )
    left = max((canvas.width - board.files * width) // 2, LABEL_WIDTH)
    top = (canvas.height - board.ranks * height) // 2
    for file, rank in product(range(board.files), range(board.ranks)):
        column, row = (board.files - 1 - file, rank) if board.flipped else (file, board.ranks - 1 - rank)
        square = Region(left + column * width, top + row * height, width, height)
        plain = palette.LIGHT_SQUARE if (file + rank) % 2 else palette.DARK_SQUARE
        _paint_square(canvas, square, square_name(file, rank), plain, board, view)
        if column == 0:
            canvas.right(left - 1, square.y + (height - 1) // 2, str(rank + 1), palette.DIM)
        if row == board.ranks - 1:
            canvas.centred(Region(square.x, square.bottom, width, 1), ascii_lowercase[file], palette.DIM)


def _fits(canvas: Canvas, board: Checkerboard, width: int, height: int) -> bool:
    return board.files * width + LABEL_WIDTH <= canvas.width and board.ranks * height + 1 <= canvas.height


def _paint_square(canvas: Canvas, square: Region, name: str, plain: str, board: Checkerboard, view: View) -> None:
    canvas.fill(square, view.paper(name, plain))
    canvas.spot(name, square)
    if piece := board.pieces.get(name):
        paint_piece(canvas, square, piece, view, faded=name in board.doomed)
    elif view.is_legal(name):
        paint_target(canvas, square, palette.FELT if view.marks(name)[0] is Mark.CURSOR else palette.LEGAL)
