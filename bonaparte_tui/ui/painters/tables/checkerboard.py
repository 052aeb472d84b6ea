"""The chequered board of draughts, chess and halma."""

from collections import Counter
from dataclasses import replace
from itertools import product
from string import ascii_lowercase

from textual.geometry import Region

from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.kit.grid import square_name
from bonaparte_tui.scenes.checkerboard import Checkerboard, Finish
from bonaparte_tui.ui.art import palette, pegboard
from bonaparte_tui.ui.art.canvas import Canvas
from bonaparte_tui.ui.art.chessmen import INKS, SMALL_WIDTH, chessman_glyph
from bonaparte_tui.ui.art.men import paint_piece, paint_target
from bonaparte_tui.ui.art.view import Mark, View
from bonaparte_tui.ui.painters.tables import TABLE_SIZE

FLIPS = True
SQUARE_SIZES = ((15, 7), (13, 6), (11, 5), (9, 4), (7, 3), (5, 2), (4, 2), (3, 1), (2, 1))
LABEL_WIDTH = 3
TRAY_WIDTH = 5
CHECK = "#d8352a"
TARGET = palette.SIDES[Colour.BLUE].colour
VISITED, VISITED_INK = "#1d2f45", "#f0e6d2"
SQUARE_COLOURS = {
    Finish.DISCS: (palette.DARK_SQUARE, palette.LIGHT_SQUARE),
    Finish.DISCS_ANYWHERE: (palette.DARK_BOXWOOD, palette.LIGHT_BOXWOOD),
    Finish.CHESSMEN: (palette.DARK_BOXWOOD, palette.LIGHT_BOXWOOD),
    Finish.PEGS: (palette.WALNUT, palette.LIGHT_WALNUT),
}


def paint(canvas: Canvas, board: Checkerboard, view: View) -> None:
    board = replace(board, flipped=board.flipped != view.flipped)
    if board.finish is Finish.PEGS and len(view.legal) + len(board.pieces) == board.files * board.ranks:
        view = view._replace(legal=())  # where any empty square will do, the dots would only hide the men
    has_tray = board.finish is Finish.CHESSMEN and canvas.width >= TABLE_SIZE[0]
    room = canvas.width - has_tray * (TRAY_WIDTH + 1)
    width, height = next((size for size in SQUARE_SIZES if _fits(room, canvas.height, board, *size)), SQUARE_SIZES[-1])
    shift = _is_shifted(board, width, height)
    left = max(
        (room - board.files * width + has_tray * LABEL_WIDTH) // 2, min(LABEL_WIDTH + 1, room - board.files * width)
    )
    top = (canvas.height - board.ranks * height - shift) // 2
    for row, column in product(range(board.ranks), range(board.files)):
        file, rank = (board.files - 1 - column, row) if board.flipped else (column, board.ranks - 1 - row)
        square = Region(left + column * width, top + row * height, width, height)
        name = square_name(file, rank)
        canvas.spot(name, square)
        plain = SQUARE_COLOURS[board.finish][(file + rank + (not board.a1_is_dark)) % 2]
        face = _paint_square(canvas, square, _paper(name, plain, board, view), shifted=shift)
        _paint_contents(canvas, face, name, board, view)
        if column == 0:
            canvas.right(left - 1, _middle(face), str(rank + 1), palette.DIM)
        if row == board.ranks - 1:
            canvas.centred(Region(square.x, square.bottom + shift, width, 1), ascii_lowercase[file], palette.DIM)
    if has_tray:
        tray = Region(left + board.files * width + 1, top + shift, TRAY_WIDTH, board.ranks * height - shift)
        _paint_taken(canvas, tray, board, view)


def _is_shifted(board: Checkerboard, width: int, height: int) -> bool:
    """A square too narrow for a picture has a middle row for a glyph once it is moved down by half a row."""
    return height == 2 and width < SMALL_WIDTH and board.finish is Finish.CHESSMEN


def _fits(columns: int, rows: int, board: Checkerboard, width: int, height: int) -> bool:
    return (
        board.files * width + LABEL_WIDTH <= columns and board.ranks * height + _is_shifted(board, width, height) < rows
    )


def _middle(face: Region) -> int:
    return face.y + (face.height - 1) // 2


def _paper(name: str, plain: str, board: Checkerboard, view: View) -> str:
    if board.finish is Finish.PEGS:
        plain = pegboard.PALE_WALNUT if board.colours_matter and plain == palette.LIGHT_WALNUT else plain
        return pegboard.marked(pegboard.tinted(plain, name, board.yards, board.targets), name, view)
    if name in board.targets:
        plain = palette.blend(plain, TARGET, 0.36)
    if name in board.numbers:
        plain = palette.blend(plain, VISITED, 0.7)
    if name == board.in_check and set(view.marks(name)) <= {Mark.LAST, Mark.LEGAL}:
        return CHECK
    return view.paper(name, plain)


def _paint_square(canvas: Canvas, square: Region, paper: str, *, shifted: bool) -> Region:
    """Returns the whole cells of the square."""
    if shifted:
        for x, half_row in product(square.column_range, (2 * square.y + 1, 2 * square.bottom)):
            canvas.pixel(x, half_row, paper)
        square = Region(square.x, square.y + 1, square.width, 1)
    canvas.fill(square, paper)
    return square


def _paint_contents(canvas: Canvas, face: Region, name: str, board: Checkerboard, view: View) -> None:
    piece = board.pieces.get(name)
    lit = board.finish is Finish.PEGS and pegboard.is_lit(name, view)
    if name in board.numbers:
        canvas.centred(face, str(board.numbers[name]), palette.FELT if name == view.cursor else VISITED_INK, bold=True)
    elif piece is None:
        if view.is_legal(name):
            paint_target(canvas, face, palette.FELT if lit or name == view.cursor else palette.LEGAL)
    elif board.finish is Finish.PEGS:
        pegboard.paint_peg(canvas, face, name, piece, view)
    else:
        paint_piece(canvas, face, piece, view, faded=name in board.doomed)
        if name == board.in_check:
            _flank(canvas, face, CHECK)
        elif board.finish is Finish.CHESSMEN and view.selected and view.is_legal(name):
            _flank(canvas, face, palette.LEGAL)


def _flank(canvas: Canvas, face: Region, colour: str) -> None:
    """Bars beside a piece, which show whatever other mark its square has."""
    for y, (x, bar) in product(face.line_range, ((face.x, "▌"), (face.right - 1, "▐"))):
        cell = canvas.rows[y][x]
        if cell.glyph == " ":
            canvas.text(x, y, bar, colour)
        else:
            canvas.text(x, y, cell.glyph, cell.ink, colour)


def _paint_taken(canvas: Canvas, tray: Region, board: Checkerboard, view: View) -> None:
    """Each side's booty lies at its own end of the board."""
    for colour, ink in INKS.items():
        counts = Counter(piece for piece in board.taken if piece.colour is colour)
        at_top = (colour is Colour.WHITE) ^ board.flipped ^ board.in_hand
        for place, (piece, count) in enumerate(counts.items()):
            y = tray.y + place if at_top else tray.bottom - 1 - place
            text = f" {chessman_glyph(piece, view)} " + str(count if count > 1 else "").ljust(tray.width - 3)
            canvas.text(tray.x, y, text, ink, SQUARE_COLOURS[Finish.CHESSMEN][0], bold=True)
