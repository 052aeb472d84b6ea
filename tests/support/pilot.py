"""Drives the real app at 80×24, by keys or by clicks, and reads what is on its screen."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from bonaparte_tui.engine.gesture import CONFIRM, in_order, meaning
from bonaparte_tui.engine.player import Player
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.settings_file import load_settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.app import Arcade
from bonaparte_tui.ui.context import Context
from bonaparte_tui.ui.screens.steady_hand import SteadyHandScreen
from bonaparte_tui.ui.widgets.table_view import HAND_ON, UNVEIL, Phase

PATIENCE_SECONDS = 60


@asynccontextmanager
async def arcade(
    match=None, seats=None, language="cs", size=(80, 24), pace=0, effort=50, patience=PATIENCE_SECONDS, hosting=None
):
    """The app on its home screen, or at a table. `seats` are kinds or `Player`s, and people by default."""
    kept = None
    if match:
        live = getattr(match, "_live", match)
        players = [Player.of_kind(seat) if isinstance(seat, str) else seat for seat in seats or []]
        kept = StoredMatch(live, players or [Player()] * live.setup.players)
    settings, mistakes = load_settings()
    context = Context(Store(), settings, language, pace, effort, patience)
    app = Arcade(context, kept, mistakes, hosting)
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Person(app, pilot)
    context.store.drain()


class Person:
    """Posts the events that a terminal would, and waits for the queues instead of the clock, which is quicker."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def table(self):
        return self.app.screen.table

    @property
    def match(self):
        return self.app.routes.table.controller.match

    def screen_text(self):
        return "\n".join(strip.text.rstrip() for strip in self.app.screen._compositor.render_strips())

    async def calm(self):
        calm = 0
        while calm < 8 and self.app.is_running:
            await asyncio.sleep(0)
            pumps = [self.app, *self.app.screen.walk_children(with_self=True)]
            calm = 0 if any(pump.message_queue_size for pump in pumps) else calm + 1

    async def settle(self):
        screen = self.app.screen
        await self.calm()
        if self.app.is_running and (self.app.screen is not screen or not hasattr(screen, "table")):
            await self.pilot.pause()
        if self.app.context.patience == PATIENCE_SECONDS:
            self.app.context.store.drain()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                assert self.app.is_running
                await asyncio.sleep(0.002)

    async def sees(self, *texts):
        """Another screen, or a text, takes a few turns of the event loop to be laid out."""
        try:
            await self.until(lambda: all(text in self.screen_text() for text in texts))
        except TimeoutError:
            raise AssertionError(f"{texts} never came on screen:\n{self.screen_text()}") from None

    async def press(self, *keys):
        for key in keys:
            character = key if len(key) == 1 else None
            self.app.post_message(events.Key(_character_to_key(key) if character else key, character))
            await self.settle()

    async def type(self, text):
        await self.press(*text)

    async def click(self, x, y):
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, screen_x=x, screen_y=y))
        await self.settle()

    async def click_text(self, text):
        await self.sees(text)
        lines = self.screen_text().splitlines()
        y = next(y for y, line in enumerate(lines) if text in line)
        await self.click(lines[y].index(text), y)

    async def pick(self, wanted, by):
        table = self.table
        spots = [spot for spot in table.legal_spots() if meaning(spot) == wanted]
        assert spots, f"{wanted} cannot be picked:\n{self.screen_text()}"
        if by == "mouse":
            view = table.board if spots[0] in table.board.canvas.spots else table.side
            x, y = visible_cell(view.canvas, spots[0])
            await self.click(view.region.x + x, view.region.y + y)
            return
        legal = table.legal_spots()
        if table.cursor not in legal:
            await self.press("tab")
        ahead = (legal.index(spots[0]) - legal.index(table.cursor)) % len(legal)
        await self.press(*(["tab"] * ahead if ahead <= len(legal) // 2 else ["shift+tab"] * (len(legal) - ahead)))
        assert table.cursor == spots[0]
        await self.press("enter")

    async def wait_for_turn(self):
        await self.until(lambda: self.table.phase not in (Phase.WAITING, Phase.SHOWING))

    async def play(self, move, by="keys"):
        """Make one move through the screen, lifting the curtain first if there is one."""
        await self.wait_for_turn()
        if self.table.phase is Phase.LOOKING:
            await self.pick(HAND_ON, by)
            await self.wait_for_turn()
        if self.table.phase is Phase.CURTAIN:
            await self.pick(UNVEIL, by)
        match = self.match
        played = len(match.steps)
        for pick in in_order(match.state.gesture(match.action_for(move))):
            await self.pick(pick, by)
        if isinstance(self.app.screen, SteadyHandScreen):
            await (self.click(40, 10) if by == "mouse" else self.press("enter"))
        elif len(match.steps) == played:
            await self.pick(CONFIRM, by)
        await self.until(lambda: len(match.steps) > played)
        assert match.steps[played].text == move


def visible_cell(canvas, pick):
    """A cell in which a click reaches `pick`."""
    region = canvas.spots[pick]
    cells = ((x, y) for y in region.line_range for x in region.column_range if canvas.pick_at(x, y) == pick)
    cell = next(cells, None)
    assert cell, f"{pick} is covered by other spots:\n{canvas}"
    return cell
