"""The gaming table: a row of places at the top and at the bottom, the middle between them, and the controls."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region, Size

from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.faces import Face
from bonaparte_tui.scenes.gaming import Cell, GamingTable, Place, Spot
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.buttons import paint_button
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.art.cards import LARGE, MEDIUM, SMALL, TINY, ink_of, paint_card, paint_place
from bonaparte_tui.ui.art.chips import amount, paint_stacks, paint_stake
from bonaparte_tui.ui.art.names import fitted_name
from bonaparte_tui.ui.art.view import Mark, View

SIZES = (  # of the cards at the top, in the middle and at the bottom
    (LARGE, LARGE, LARGE),
    (MEDIUM, LARGE, LARGE),
    (MEDIUM, MEDIUM, LARGE),
    (MEDIUM, MEDIUM, MEDIUM),
    (SMALL, MEDIUM, MEDIUM),
    (SMALL, SMALL, SMALL),
    (TINY, SMALL, SMALL),
    (TINY, TINY, TINY),
)
MAT, HEADING = "#123a29", "#2d7056"
CORNER = 3


def paint(canvas: Canvas, table: GamingTable, view: View) -> None:
    canvas.fill(canvas.area, palette.FELT)
    far, middle, near = next((sizes for sizes in SIZES if _spare(canvas, table, *sizes) >= 0), SIZES[-1])
    spare = 2 * (canvas.height > 30) if table.grid else _spare(canvas, table, far, middle, near)
    controls = 3 if spare >= 2 else 1
    top = Region(0, int(spare >= 6), canvas.width, _place_height(table, far))
    height = _place_height(table, near)
    bottom = Region(0, canvas.height - controls - height, canvas.width, height)
    me, *others = table.places
    left, right = others[: len(others) > 4], others[-1:] if len(others) > 3 else []
    _paint_places(canvas, bottom, [*left, me, *right], near, table, view)
    _paint_places(canvas, top, others[len(left) : len(others) - len(right)], far, table, view)

    area = Region(0, top.bottom, canvas.width, bottom.y - top.bottom)
    if table.banner:
        gap = int(not table.grid or area.height > 16)
        text = shortened(view.words.of(table.banner), canvas.width)
        canvas.centred(Region(0, area.y + gap, area.width, 1), text, palette.ACCENT, bold=True)
        area = area.shrink((1 + gap, 0, 0, 0))
    if table.grid:
        _paint_grid(canvas, area, table.grid, view)
    elif table.spots:
        height = _spot_height(table, middle) + 1
        row = Region(0, area.y + (area.height - height + 1) // 2, area.width, height)
        _paint_spots(canvas, row, table.spots, middle, view)
    _paint_controls(canvas, Region(0, bottom.bottom, canvas.width, controls), view)


def _place_height(table: GamingTable, size: Size) -> int:
    return 2 + size.height * table.has_hands


def _spot_height(table: GamingTable, size: Size) -> int:
    return size.height - 2 * all(spot.is_pot for spot in table.spots)


def _spare(canvas: Canvas, table: GamingTable, far: Size, middle: Size, near: Size) -> int:
    """The lines that these sizes leave over; below zero if they do not fit."""
    if len(table.spots) * (middle.width + 1) > canvas.width or (table.has_hands and 7 * near.width > canvas.width):
        return -1
    needed = _place_height(table, far) + _place_height(table, near) + _spot_height(table, middle) + 4
    return canvas.height - needed - 2 * bool(table.banner)


def _paint_places(
    canvas: Canvas, row: Region, places: Sequence[Place], size: Size, table: GamingTable, view: View
) -> None:
    room = min(row.width // len(places), max(6 * (size.width + 1), 32) if table.has_hands else 28)
    left = (row.width - room * len(places) + 1) // 2
    for number, place in enumerate(places):
        mat = Region(left + number * room, row.y, room - 1, row.height)
        canvas.fill(mat, MAT)
        _paint_heading(canvas, mat, place, view)
        _paint_footing(canvas, mat, place, view)
        if place.faces:
            picks, held = (flag and place is table.places[0] for flag in (table.picks_cards, table.holds_cards))
            _paint_hand(canvas, mat.shrink((1, 0, 1, 0)), place, size, view, picks=picks, held=held)


def _paint_heading(canvas: Canvas, mat: Region, place: Place, view: View) -> None:
    ink = palette.GROUND if place.is_lit else palette.DIM if place.is_out else palette.TEXT
    canvas.fill(
        Region(mat.x, mat.y, mat.width, 1), palette.ACCENT if place.is_lit else MAT if place.is_out else HEADING
    )
    purse = "" if place.purse is None else amount(place.purse)
    name = view.words.name(place.seat)
    if cell_len(name + purse) + 3 > mat.width:
        purse = purse.replace(" ", "")
    name = fitted_name(view.words, place.seat, mat.width - cell_len(purse) - 2 - bool(purse))
    canvas.text(mat.x + 1, mat.y, name, ink, bold=place.is_lit)
    canvas.right(mat.right - 1, mat.y, purse, ink if place.is_lit or place.is_out else palette.ACCENT, bold=True)


def _paint_footing(canvas: Canvas, mat: Region, place: Place, view: View) -> None:
    y, note = mat.bottom - 1, view.words.of(place.note)
    tag, paper = f" {amount(place.stake)} " if place.stake else "", palette.ACCENT
    if place.gain is not None:
        tag = f" {place.gain:+} ".replace("-", "−") if place.gain else " ±0 "
        paper = palette.LEGAL if place.gain > 0 else palette.WARNING if place.gain else palette.FELT_TEXT
    if cell_len(note + tag) >= mat.width:
        tag = tag.replace(" ", "")
    canvas.right(mat.right, y, tag, palette.GROUND, paper, bold=True)
    room = mat.width - cell_len(tag) - 1
    if place.is_bank:
        bank = view.words("stakes.bank")
        bank = f" {bank if cell_len(note + bank) + 2 <= room else bank[0].upper()} "
        canvas.right(mat.x + 1 + room, y, bank, palette.GROUND, palette.CARD, bold=True)
        room -= cell_len(bank)
    ink = palette.DIM if place.is_out else palette.TEXT
    canvas.text(mat.x + 1, y, shortened(note, room), ink, bold=not place.is_out)


def _paint_hand(canvas: Canvas, area: Region, place: Place, size: Size, view: View, *, picks: bool, held: bool) -> None:
    faces = place.faces
    covered = len(faces) - 1
    width = max(min(size.width, area.width - CORNER * covered), 4)
    step = min((area.width - width) // max(covered, 1), width + 1)
    if step < 2:
        _paint_corners(canvas, area, faces, view)
        return
    left = area.x + (area.width - width - step * covered) // 2
    for number, face in enumerate(faces):
        region = Region(left + number * step, area.y, width, area.height)
        pick = face.pick if isinstance(face, Card) else str(face)
        marks = view.marks(pick, but=[Mark.LEGAL])
        showing = step if number < covered and step < width else None
        is_dim = place.is_out or (picks and view.picking and not marks and not view.is_legal(pick))
        paint_card(canvas, region, face, view, marks, dimmed=is_dim, showing=showing)
        if (picks or held) and face is not None:
            canvas.spot(pick, region, number + 1 if picks else None)


def _paint_corners(canvas: Canvas, area: Region, faces: Sequence[Face], view: View) -> None:
    """A hand too long to fan out, in rows of bare corners."""
    across = area.width // CORNER
    for number, face in enumerate(faces[: across * area.height]):
        x, y = area.x + number % across * CORNER, area.y + number // across
        if face is None:
            paint_card(canvas, Region(x, y, CORNER, 1), None, view)
        elif isinstance(face, Card):
            canvas.text(x, y, view.words.of(face).ljust(CORNER), ink_of(face.sign, view), palette.CARD, bold=True)


def _paint_spots(canvas: Canvas, row: Region, spots: Sequence[Spot], size: Size, view: View) -> None:
    is_plain = all(spot.sign is None and spot.chips is None and len(spot.faces) < 2 for spot in spots)
    widest = 30 if len(spots) == 1 else size.width + (4 if is_plain else 9)
    room = min(row.width // len(spots), widest)
    left = (row.width - room * len(spots)) // 2
    for number, spot in enumerate(spots):
        area = Region(left + number * room, row.y, room, row.height - 1)
        _paint_spot(canvas, area, spot, size, view)
        label = " ".join(filter(None, [view.words.of(spot.label), "" if spot.chips is None else amount(spot.chips)]))
        is_bright = spot.is_lit or bool(spot.chips)
        ink = palette.ACCENT if is_bright else palette.FELT_TEXT
        canvas.centred(Region(area.x, area.bottom, room, 1), shortened(label, room), ink, bold=is_bright)
        if spot.pick:
            canvas.spot(spot.pick, area.grow((0, 0, 1, 0)), int(spot.pick) if spot.pick.isdigit() else None)


def _paint_spot(canvas: Canvas, area: Region, spot: Spot, size: Size, view: View) -> None:
    marks = view.marks(spot.pick) if spot.pick else []
    if spot.is_pot:
        paint_stacks(canvas, area.shrink((0, 1, 0, 1)), spot.chips or 0)
        return
    faces = spot.faces[-1 - max(area.width - 1 - size.width, 0) // CORNER :]
    width = area.width - 2 if spot.sign is not None else size.width + CORNER * max(len(faces) - 1, 0)
    whole = Region(area.x + (area.width - width) // 2, area.y, width, area.height)
    if not faces:
        paint_place(canvas, whole, marks, shortened(view.words.of(spot.sign or ""), width - 2))
        if spot.chips and area.height >= MEDIUM.height:
            paint_stacks(canvas, Region(whole.x + 1, whole.bottom - 3, width - 2, 2), spot.chips)
    for number, face in enumerate(faces):
        region, covered = Region(whole.x + CORNER * number, area.y, *size), number < len(faces) - 1
        shown = [] if covered else [mark for mark in marks or view.marks(str(face)) if mark is not Mark.LEGAL]
        paint_card(canvas, region, face, view, shown, dimmed=covered, showing=CORNER if covered else None)
    for x in whole.column_range if spot.is_lit else ():
        canvas.pixel(x, 2 * area.y - 1, palette.ACCENT)


def _paint_grid(canvas: Canvas, area: Region, cells: Sequence[Cell], view: View) -> None:
    across = len(cells) // 4
    pitch = Size(min(area.width // across, LARGE.width), min((area.height + 1) // 4, LARGE.height))
    size = Size(max(pitch.width - 1, 4), pitch.height - 1)
    left = (area.width - pitch.width * (across - 1) - size.width) // 2
    top = area.y + (area.height + 1 - 4 * pitch.height) // 2
    for number, cell in enumerate(cells):
        region = Region(left + number % across * pitch.width, top + number // across * pitch.height, *size)
        marks = view.marks(cell.pick, but=[Mark.LEGAL])
        if cell.is_spent and cell.face is None:
            paint_place(canvas, region, marks)
        else:
            paint_card(canvas, region, cell.face, view, marks, dimmed=cell.is_spent and not marks)
        canvas.spot(cell.pick, region)


def _paint_controls(canvas: Canvas, area: Region, view: View) -> None:
    """A button whose pick is a number is a stake, and is drawn as a chip."""
    buttons = [button for button in view.buttons if button.pick not in canvas.spots]
    is_numbered = len(buttons) > 1 and not canvas.digits and not any(button.pick.isdigit() for button in buttons)
    chip = 4 if area.width < 80 else 6
    widths = [chip if button.pick.isdigit() else cell_len(view.words.of(button.label)) + 6 for button in buttons]
    x = (area.width + 1 - sum(widths) - len(widths)) // 2
    for number, (button, width) in enumerate(zip(buttons, widths, strict=True), start=1):
        region = Region(x, area.y, width, area.height)
        if button.pick.isdigit():
            paint_stake(canvas, region, button.pick, view.words.of(button.label), view)
        else:
            paint_button(canvas, region, button, view, number if is_numbered else None)
        x += width + 1
