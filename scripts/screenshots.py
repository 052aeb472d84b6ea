"""Take pictures of the real app.

With no arguments it renews screenshots/. With games or families it draws those, mid-play, onto contact sheets.
"""

import argparse
import asyncio
import os
import random
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from picture import picture
from PIL import Image
from textual.pilot import Pilot

from bonaparte_tui.engine.catalogue import FAMILIES, find_game, games
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.player import Level, Player, usual_players
from bonaparte_tui.play.starting import new_match
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.thinking import Thinking
from bonaparte_tui.storage.rows import TOURNAMENT, StoredMatch
from bonaparte_tui.storage.settings import Theme
from bonaparte_tui.storage.settings_editing import save_settings
from bonaparte_tui.storage.settings_file import load_settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.storage.tournament import Tournament
from bonaparte_tui.ui.app import Arcade
from bonaparte_tui.ui.context import Context
from bonaparte_tui.ui.screens.rules import RulesScreen
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.wishes import Learn

FOLDER = Path(__file__).parent.parent / "screenshots"
SMALL, LARGE = (80, 24), (140, 45)
TABLES = (
    "dama", "sachy", "mlyn", "ovcinec", "halma", "halma-ve-trech", "clovece-nezlob-se", "backgammon",
    "jednicky-a-petky", "prsi", "solitaire", "domino", "mikado", "pexeso",
)  # fmt: skip
SCREENS = {
    "home": "down down left down right down", "setup": "s", "rules": "r", "suggestions": "w enter",
    "history": "h", "replay": "h down down v down down right", "tournament": "t",
}  # fmt: skip
PROGRAMME = ("prsi", "domino", "mlyn", "stovka", "pexeso", "mikado")
LONGEST_PLAY = 500
FILMED_TURNS = 3
PER_SHEET, GAP = 8, 8


@contextmanager
def empty_home() -> Iterator[Store]:
    """Keeps the pictures and your own settings apart."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, BONAPARTE_HOME=home):
        yield Store()


def play_out(match: LiveMatch) -> LiveMatch:
    rng = random.Random(3)
    while match.to_move is not None and len(match.steps) < LONGEST_PLAY:
        level = Level.EASY if match.to_move else Level.MEDIUM
        match.play(decide(match.game, match.state, Thinking(level, rng, effort=100)))
    return match


def mid_play(game: Game) -> StoredMatch:
    """Two fifths into a match between bots, at a moment when seat 0 has a choice."""
    match = play_out(LiveMatch(game, game.setup(), RecordedChance(3)))

    def awkwardness(number: int) -> tuple[bool, bool, float]:
        step = match.steps[number]
        return step.seat != 0, len(step.before.actions()) == 1, abs(number - len(match.steps) * 0.4)

    moment = min(range(len(match.steps)), key=awkwardness)
    while len(match.steps) > moment:
        match.undo()
    return StoredMatch(match, usual_players(game.default_players, "Jana"))


def an_evening(store: Store) -> None:
    """A tournament half played, and two matches put aside."""
    players = [Player(name="Jana"), Player(name="Petr"), Player(name="Eva")]
    tournament = replace(Tournament.begin(store, players, list(map(find_game, PROGRAMME))), seed=3)
    store.remember(TOURNAMENT, store.recall(TOURNAMENT) | {"seed": tournament.seed})
    for number in range(len(tournament.tables()) - 2):
        stored = tournament.match_at(store, number)
        play_out(stored.match)
        store.save(stored)
    for name in ("sachy", "prsi"):
        store.save(mid_play(find_game(name)))


def shot(store: Store, language: str, size: tuple[int, int], stored: StoredMatch | None, keys: str = "") -> Image.Image:
    """Of the table if there is a match, and otherwise of wherever the keys lead from the home screen."""

    async def run() -> Image.Image:
        context = Context(store, load_settings()[0], language, pace=0, patience=60)
        app = Arcade(context, stored)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            for key in keys.split():
                await pilot.press(key)
                await pilot.pause(0.3)
            return picture(app.screen)

    return asyncio.run(run())


def table_shot(stored: StoredMatch, size: tuple[int, int], language: str = "cs", theme: str = "dark") -> Image.Image:
    with empty_home() as store:
        save_settings(theme=Theme(theme), timing=False)
        return shot(store, language, size, StoredMatch(stored.match.copy(), stored.players))


async def lesson_pages(pilot: Pilot[None]) -> list[Image.Image]:
    """Goes through the lesson on screen, with a picture of each page as it opens."""
    images, screen = [], pilot.app.screen
    lesson = screen.coaching
    while True:
        if len(images) == lesson.place:
            await pilot.pause()
            images.append(picture(screen))
        if move := lesson.move_asked_for:
            lesson.seats.asked.play(move)
        elif lesson.is_on_last_page:
            return images
        else:
            lesson.turn_page()
            lesson.seats.hurry()


@asynccontextmanager
async def at_a_lesson(game: Game, language: str) -> AsyncIterator[Pilot[None]]:
    with empty_home() as store:
        context = Context(store, load_settings()[0], language, pace=0, effort=2000, patience=60)
        async with Arcade(context, Learn(game)).run_test(size=SMALL) as pilot:
            await pilot.pause()
            yield pilot


async def lesson_sheet(game: Game, language: str) -> Image.Image:
    """The lesson's pages, and then the diagrams."""
    async with at_a_lesson(game, language) as pilot:
        images = await lesson_pages(pilot)
        await pilot.app.push_screen(rules := RulesScreen(game, playable=False))
        await pilot.pause(0.3)
        for view in rules.page.query(CanvasView):
            rules.page.scroll_to_widget(view, animate=False, top=True, immediate=True)
            await pilot.pause()
            images.append(picture(rules))
    return sheet_of([image.resize((640, 384)) for image in images], across=3)


async def film(language: str) -> None:
    """Prší's lesson, and then a few turns of a game with the hint's reasons."""
    game = find_game("prsi")
    async with at_a_lesson(game, language) as pilot:
        images, table = await lesson_pages(pilot), pilot.app.routes.table
        table.sit_down(new_match(game, game.setup(), usual_players(3, "Jana"), seed=3))
        for _ in range(FILMED_TURNS):
            await pilot.pause(0.5)
            await pilot.press("h")
            await pilot.pause(1.5)
            images.append(picture(pilot.app.screen))
            steps = len(table.controller.match.steps)
            while len(table.controller.match.steps) == steps:
                await pilot.press("enter")
    first, *rest = (image.quantize(128, dither=Image.Dither.NONE) for image in images)
    first.save(
        FOLDER / f"lesson-{language}.gif", save_all=True, append_images=rest, duration=3000, loop=0, optimize=True
    )


def renew() -> None:
    pictures = {name: table_shot(mid_play(find_game(name)), SMALL) for name in TABLES}
    pictures |= {f"{name}-large": table_shot(mid_play(find_game(name)), LARGE) for name in ("sachy", "prsi")}
    with empty_home() as store:
        an_evening(store)
        pictures |= {name: shot(store, "cs", SMALL, None, keys) for name, keys in SCREENS.items()}
    FOLDER.mkdir(exist_ok=True)
    for name, image in pictures.items():
        image.quantize(256, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)
    for language in ("cs", "en"):
        asyncio.run(film(language))


def contact_sheets(chosen: list[Game], sizes: list[tuple[int, int]], language: str, theme: str, folder: Path) -> None:
    """Every game is played once, and drawn at each size: onto a sheet, and by itself for a closer look."""
    (folder / "single").mkdir(parents=True, exist_ok=True)
    for start in range(0, len(chosen), PER_SHEET):
        matches = {game.id: mid_play(game) for game in chosen[start : start + PER_SHEET]}
        for size in sizes:
            ending = f"{size[0]}x{size[1]}.png"
            images = {name: table_shot(stored, size, language, theme) for name, stored in matches.items()}
            for name, image in images.items():
                image.save(folder / "single" / f"{name}-{ending}", compress_level=1)
            path = folder / f"{start // PER_SHEET + 1:02}-{chosen[start].id}-{ending}"
            sheet_of(list(images.values())).save(path, compress_level=1)
            print(path, flush=True)


def sheet_of(images: list[Image.Image], across: int = 2) -> Image.Image:
    width, height = images[0].width + GAP, images[0].height + GAP
    sheet = Image.new("RGB", (across * width, -(-len(images) // across) * height), "gray")
    for place, image in enumerate(images):
        sheet.paste(image, (place % across * width, place // across * height))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*")
    parser.add_argument("--family", action="append", default=[], choices=FAMILIES)
    parser.add_argument("--all", action="store_true", help="the whole catalogue")
    parser.add_argument("--small", action="store_true", help="80×24 only")
    parser.add_argument("--large", action="store_true", help="140×45 only")
    parser.add_argument("--lang", default="cs", choices=["cs", "en"])
    parser.add_argument("--theme", default="dark", choices=list(map(str, Theme)))
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir()) / "bonaparte-sheets")
    arguments = parser.parse_args()
    families = FAMILIES if arguments.all else arguments.family
    chosen = [*map(find_game, arguments.game), *(game for game in games() if game.family in families)]
    sizes = [SMALL] * arguments.small + [LARGE] * arguments.large or [SMALL, LARGE]
    if chosen:
        contact_sheets(chosen, sizes, arguments.lang, arguments.theme, arguments.out)
    else:
        renew()


if __name__ == "__main__":
    main()
