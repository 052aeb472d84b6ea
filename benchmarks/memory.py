"""The memory of one run of the app over 100 matches, each played by bots from the menu to its end. Needs Linux."""

import asyncio
import gc
import os
import sys
import tempfile
from pathlib import Path

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.player import Level, Player
from bonaparte_tui.play.starting import new_match
from bonaparte_tui.storage.settings import Settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.app import Arcade
from bonaparte_tui.ui.context import Context
from bonaparte_tui.ui.screens.table import TableScreen
from bonaparte_tui.ui.widgets.table_view import Phase

MATCHES, EVERY = 100, 20
GAMES = ("dama", "vlk-a-ovecky", "prsi", "maraton", "mlyn-s-preskakovanim")
LEVEL_MEGABYTES = 3  # the growth after the first reading that still counts as level


def megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


async def readings(store: Store) -> list[float]:
    app, found = Arcade(Context(store, Settings(), "en", pace=0, effort=20)), []
    async with app.run_test(size=(80, 24)) as pilot:
        for number in range(1, MATCHES + 1):
            game = find_game(GAMES[number % len(GAMES)])
            bots = [Player(Level.EASY)] * game.default_players
            app.routes.follow(new_match(game, game.setup(), bots, seed=number))
            while not (isinstance(app.screen, TableScreen) and app.screen.table.phase is Phase.OVER):
                assert app.is_running and app.return_code is None
                await asyncio.sleep(0.02)
            await pilot.press("q")
            if number % EVERY == 0:
                found.append(megabytes())
                print(f"after {number} matches: {found[-1]:.1f} MB")
    return found


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        found = asyncio.run(readings(Store(Path(folder))))
    return int(found[-1] - found[0] > LEVEL_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
