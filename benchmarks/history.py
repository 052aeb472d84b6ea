"""How much longer the menu, the history and the statistics take to open with 10,000 stored matches than with none.

The matches are finished random games, stored under a dozen names with varied scores. Times are processor time.
"""

import asyncio
import gc
import json
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bonaparte_tui.cli.garbage import YOUNG_OBJECTS
from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.player import KINDS, Level, Player
from bonaparte_tui.search.arena import play_out
from bonaparte_tui.storage import rows
from bonaparte_tui.storage.rows import StoredMatch, seats_data
from bonaparte_tui.storage.settings import Settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.ui.app import Arcade
from bonaparte_tui.ui.context import Context

MATCHES, RUNS, TARGET = 10_000, 7, 0.3
NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
SCREENS = {"history": "h", "statistics": "p"}


def fill(store: Store) -> None:
    rng = random.Random(1)
    for game in games()[::5]:
        match = LiveMatch(game, game.setup(), RecordedChance(1))
        play_out(match, [Level.RANDOM] * match.setup.players)
        store.save(StoredMatch(match, [Player()] * match.setup.players))
    with closing(sqlite3.connect(store.path)) as connection, connection:
        connection.row_factory = sqlite3.Row
        models = [dict(row) for row in connection.execute("SELECT * FROM matches")]
        for number in range(len(models), MATCHES):
            row = rng.choice(models) | {"id": None, "updated": number}
            count = len(json.loads(row["seats"]))
            kinds = ["human", *rng.choices(KINDS, k=count - 1)]
            players = [Player.of_kind(kind, rng.choice(NAMES) * (kind == "human")) for kind in kinds]
            row |= {"seats": json.dumps(seats_data(players)), "scores": str(rng.choices(range(200), k=count))}
            connection.execute(f"INSERT INTO matches VALUES ({', '.join(f':{name}' for name in row)})", row)


async def opening_times(store: Store) -> dict[str, float]:
    started = time.process_time()
    async with Arcade(Context(Store(store.path.parent), Settings(), "en", patience=60)).run_test(
        size=(80, 24)
    ) as pilot:
        await pilot.pause()
        times = {"menu": time.process_time() - started}
        for name, key in SCREENS.items():
            for cached in (rows.seated_at, rows._numbers):
                cached.cache_clear()
            started = time.process_time()
            await pilot.press(key)
            await pilot.pause()
            times[name] = time.process_time() - started
            await pilot.press("q")
    return times


def main() -> int:
    gc.set_threshold(YOUNG_OBJECTS)  # as the command does
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Store(Path(folder, "empty")), Store(Path(folder, "full"))
        fill(full)
        assert len(full.summaries()) == MATCHES
        runs = [[asyncio.run(opening_times(store)) for store in (empty, full)] for _ in range(RUNS)]
    extra = []
    for name in ("menu", *SCREENS):
        none, many = (statistics.median(run[side][name] for run in runs) for side in (0, 1))
        extra.append(many - none)
        print(
            f"{name}: {none:.3f} s with none, {many:.3f} s with {MATCHES:,}, {many - none:+.3f} s (medians of {RUNS})"
        )
    return int(max(extra) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
