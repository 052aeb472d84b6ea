from itertools import combinations
from math import dist

import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.storage.settings_editing import save_settings
from bonaparte_tui.storage.settings_file import load_settings, settings_path
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import BLOCKS
from bonaparte_tui.ui.art.looks import LOOKS, SURFACES, contrast, luminance
from bonaparte_tui.ui.widgets.table_view import Phase
from tests.support.pilot import arcade


def segments(person):
    return [segment for strip in person.app.screen._compositor.render_strips() for segment in strip]


async def test_a_change_shows_at_once_also_at_the_table_and_is_saved():
    async with arcade(Match("sachy"), language="en") as person:
        await person.press("o", "right", "down", "right", "down", "down", "right")
        await person.sees("Nastavení", "světlý", "jen znaky ASCII")
        await person.press("escape")
        await person.sees("vyber figuru", " D ")
        assert luminance(segments(person)[0].style.bgcolor.name) > 0.5
    saved = load_settings()[0]
    assert (saved.language, saved.theme, saved.ascii_pieces) == ("cs", "light", True)


async def test_a_mistake_in_the_file_is_told(home):
    home.mkdir()
    settings_path().write_text("\n\ntheme = [bold]")
    async with arcade(language="en") as person:
        await person.until(lambda: "line 3:" in " ".join(note.message for note in person.app._notifications))


@pytest.mark.parametrize("game", ["dama", "sachy", "halma", "clovece-nezlob-se", "prsi", "backgammon", "mlyn"])
async def test_ascii_pieces(game):
    save_settings(ascii_pieces=True)
    match = Match(game, seed=1)
    async with arcade(match, ["human"] + ["easy"] * (match.record()["players"] - 1), language="en") as person:
        board = "".join(person.table.board.render_line(y).text for y in range(21))
        signs = {sign for sign in board if not (sign.isascii() or sign in BLOCKS or "─" <= sign <= "╿")}
        assert signs <= set("←↑→↓\xa0")


@pytest.mark.parametrize(("animation", "shows"), [("slow", True), ("off", False)])
async def test_without_animation_the_dice_do_not_tumble(animation, shows):
    save_settings(animation=animation)
    async with arcade(Match("backgammon", seed=1), pace=50) as person:
        await person.press("enter")
        assert (len(person.match.steps), person.table.phase is Phase.SHOWING) == (1, shows)


async def test_no_color_leaves_greys_and_brackets_round_the_cursor(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with arcade(Match("dama")) as person:
        colours = {colour for segment in segments(person) for colour in (segment.style.color, segment.style.bgcolor)}
        assert {len(set(colour.get_truecolor())) for colour in colours if colour} == {1}
        await person.sees("[", "]")


@pytest.mark.parametrize(("theme", "least"), [("light", 4.5), ("high-contrast", 7)])
def test_writing_meets_the_contrast_of_the_accessibility_guidelines(theme, least):
    look = LOOKS[theme]
    for ink in (palette.TEXT, palette.DIM, palette.ACCENT, palette.WARNING, palette.HINT):
        assert all(contrast(look.ink(ink, paper), look.colour(paper)) >= least for paper in SURFACES)


def as_seen(colour, red_share):
    """Viénot, Brettel and Mollon's simulation, in which red and green merge into one channel."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:]))
    return (red_share * red + (1 - red_share) * green) ** (1 / 2.2), blue ** (1 / 2.2)


@pytest.mark.parametrize("red_share", [0.2928, 0.1124], ids=["deuteranopia", "protanopia"])
def test_the_four_usual_sides_are_further_apart_for_colour_blind_eyes(red_share):
    def closest(look):
        sides = (Colour.RED, Colour.BLUE, Colour.GREEN, Colour.YELLOW)
        seen = [as_seen(look.colour(palette.SIDES[side].colour), red_share) for side in sides]
        return min(dist(*pair) for pair in combinations(seen, 2))

    assert closest(LOOKS["colour-blind"]) > max(closest(LOOKS["dark"]), 0.25)


@pytest.mark.parametrize(("four_colours", "inks"), [(False, 2), (True, 4)])
async def test_the_four_colour_deck(four_colours, inks):
    save_settings(four_colours=four_colours)
    async with arcade(Match("hlavolam")) as person:
        cells = [cell for row in person.table.board.canvas.rows for cell in row]
        assert len({cell.ink for cell in cells if cell.glyph in ("♥", "♦", "♠", "♣")}) == inks
