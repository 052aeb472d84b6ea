"""A grid with dominoes on it, and beside it the tiles that are not there yet."""

from string import ascii_lowercase

from textual.geometry import Offset, Region

from bonaparte_tui.scenes.mosaic import Cell, Mosaic
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas
from bonaparte_tui.ui.art.tiles import INKS, WITH_FIGURES, WITH_PIPS, TileSize, paint_tile
from bonaparte_tui.ui.art.view import Mark, View

TRAY_COLUMNS = 4
WIDE_TRAYS, TRAYS = (33,), (20, 17)  # small tiles run together unless they are two columns apart
LABELS = 2  # columns for the numbers of the rows
ROOM_FOR_PIPS = (88, 35)
SQUARE = "#2f7359"
REPEATED = palette.blend(palette.CARD, palette.WARNING, 0.75)
FOUND = palette.blend(palette.FELT_DARK, palette.FELT_TEXT, 0.3)


def paint(canvas: Canvas, mosaic: Mosaic, view: View) -> None:
    canvas.fill(canvas.area, palette.FELT)
    is_large = canvas.width >= ROOM_FOR_PIPS[0] and canvas.height >= ROOM_FOR_PIPS[1]
    size, (columns, rows) = WITH_PIPS if is_large else WITH_FIGURES, mosaic.size
    width, height = LABELS + columns * (size.width + 1), (rows - 1) * size.pitch + size.height
    tray = next((tray for tray in (WIDE_TRAYS if is_large else TRAYS) if width + tray <= canvas.width), 0)
    canvas.fill(Region(canvas.width - tray, 0, tray, canvas.height), palette.FELT_DARK)
    origin = Offset((canvas.width - tray - width) // 2 + LABELS, (canvas.height - height + 1) // 2)
    _paint_grid(canvas, origin, mosaic, size, view)
    if tray:
        _paint_tray(canvas, Region(canvas.width - tray, 0, tray, canvas.height), mosaic, is_large, view)


def _paint_grid(canvas: Canvas, origin: Offset, mosaic: Mosaic, size: TileSize, view: View) -> None:
    def place(cell: Cell) -> Region:
        x, y = origin + Offset(cell.column * (size.width + 1), cell.row * size.pitch)
        return Region(x, y, size.width, size.height)

    columns, rows = mosaic.size
    for column in range(columns):
        canvas.text(
            place(Cell(0, column)).x + size.width // 2, origin.y - 2, ascii_lowercase[column], palette.FELT_TEXT
        )
    for row in range(rows):
        canvas.text(
            max(origin.x - LABELS, 1), place(Cell(row, 0)).y + size.height // 2, str(row + 1), palette.FELT_TEXT
        )
    for corner in mosaic.squares:
        canvas.fill(place(corner).union(place(Cell(corner.row + 1, corner.column + 1))), SQUARE)
    covering = {cell: placed for placed in mosaic.placed for cell in placed.cells}
    for cell, number in mosaic.cells:
        placed, pick = covering.get(cell), str(cell)
        if placed is None:
            marks = [mark for mark in view.marks(pick) if mark is not Mark.LEGAL or view.selected]
            plain = SQUARE if mosaic.squares else palette.FELT_DARK
            canvas.fill(place(cell), marks[0].on(plain) if marks else plain)
            ink = palette.INK if marks and marks[0] is not Mark.LEGAL else palette.CARD
            canvas.centred(place(cell), "·" if number is None else str(number), ink, bold=not mosaic.squares)
        elif cell == min(placed.cells):
            region = place(cell).union(place(max(placed.cells)))
            halves = placed.halves if cell == placed.cells[0] else placed.halves[::-1]
            face = REPEATED if placed.repeated else _face(str(placed.tile), view)
            paint_tile(canvas, region, halves, size, face)
            if placed.repeated:
                canvas.centred(region, "!", palette.INK, bold=True)
            if mosaic.squares:
                canvas.spot(str(placed.tile), region)
        if placed is None or not mosaic.squares:
            canvas.spot(pick, place(cell))
        if placed and not mosaic.squares:
            _mark_half(canvas, place(cell), pick, view)


def _mark_half(canvas: Canvas, region: Region, pick: str, view: View) -> None:
    if (face := _face(pick, view)) != palette.CARD:
        for y in region.line_range:
            for x in region.column_range:
                canvas.rows[y][x] = canvas.rows[y][x]._replace(paper=face)


def _face(pick: str, view: View) -> str:
    marks = view.marks(pick, but=[Mark.LEGAL])
    if not marks:
        return palette.CARD
    return palette.blend(palette.CARD, marks[0].colour, 0.3 if marks[0] is Mark.LAST else 0.65)


def _paint_tray(canvas: Canvas, tray: Region, mosaic: Mosaic, is_large: bool, view: View) -> None:
    """Every tile keeps its place, so that the eye finds it again."""
    across, down = tray.width // TRAY_COLUMNS, 3 if is_large else 2
    top = (tray.height - down * -(-len(mosaic.tiles) // TRAY_COLUMNS)) // 2 + 2
    canvas.centred(Region(tray.x, top - 2, tray.width, 1), view.words("domino.still_missing"), palette.FELT_TEXT)
    missing = mosaic.missing
    for index, tile in enumerate(mosaic.tiles):
        row, column = divmod(index, TRAY_COLUMNS)
        region = Region(tray.x + 1 + column * across, top + row * down, 7 if is_large else 3, 1)
        if tile not in missing:
            canvas.centred(region, "·", FOUND)
            continue
        face = _face(str(tile), view)
        if is_large:
            paint_tile(canvas, region, tile, WITH_FIGURES, face)
        else:
            canvas.text(region.x, region.y, " │ ", palette.DIM, face)
            for x, half in zip((region.x, region.x + 2), tile, strict=True):
                canvas.text(x, region.y, str(half), INKS[half], bold=True)
        if mosaic.squares:
            canvas.spot(str(tile), region)
