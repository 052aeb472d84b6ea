"""The SQLite file: opening it, migrating it, and going on without it when it fails."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from bonaparte_tui.engine.message import Message, msg

T = TypeVar("T")
FILE_NAME = "bonaparte.sqlite3"
BUSY_SECONDS = 2.0
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

# The schema's version is the number of these steps that a file has been through. A released step never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            seats TEXT NOT NULL,
            moves INTEGER NOT NULL,
            to_move INTEGER,
            winners TEXT,
            scores TEXT,
            undos INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            started REAL NOT NULL,
            updated REAL NOT NULL,
            saves INTEGER NOT NULL,
            record TEXT NOT NULL
        )""",
        "CREATE INDEX matches_by_time ON matches (updated)",
        "CREATE TABLE remembered (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE matches ADD best INTEGER",
        "ALTER TABLE matches ADD occasion TEXT NOT NULL DEFAULT ''",
        # It holds all that a list of matches needs, so that listing never reads the long records.
        """CREATE INDEX matches_in_brief ON matches (
            updated, game, seats, moves, to_move, winners, scores, undos, hints, started, best, occasion
        )""",
        "DROP INDEX matches_by_time",
    ),
)


class _NewerSchema(Exception):
    pass


def data_folder() -> Path:
    if home := os.environ.get("BONAPARTE_HOME"):
        return Path(home)
    from platformdirs import user_data_path

    return user_data_path("bonaparte", appauthor=False)


class Database:
    """Never raises for a fault of the disk or the file: it notes the trouble and tries again the next time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._troubles: list[Message] = []
        self._last_trouble: Message | None = None

    def take_troubles(self) -> list[Message]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def report(self, trouble: Message) -> None:
        """A trouble that lasts is told once."""
        if trouble != self._last_trouble and trouble not in self._troubles:
            self._troubles.append(trouble)
        self._last_trouble = trouble

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Reading creates nothing, so a look at an empty history leaves no file behind."""
        return self._attempt(work, writing=False) if os.path.lexists(self.path) else None

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """One transaction. None means that nothing was written."""
        result = self._attempt(work, writing=True)
        if result is None and not os.path.lexists(self.path):
            result = self._attempt(work, writing=True)  # a damaged file may just have been set aside
        if result is not None:
            self._last_trouble = None
        return result

    def _attempt(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T | None:
        try:
            return self._transact(work, writing)
        except _NewerSchema:
            self.report(msg("storage.newer", path=str(self.path)))
        except (sqlite3.Error, OSError) as error:
            damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE
            if not (damaged and self._set_aside()):
                cause = getattr(error, "strerror", None) or str(error)
                key = "storage.cannot_write" if writing else "storage.cannot_read"
                self.report(msg(key, path=str(self.path), cause=cause))
        return None

    def _transact(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T | None:
        # A connection for each transaction: another copy of the program may have replaced the file since the last.
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            connection.row_factory = sqlite3.Row
            outdated = _version(connection) < len(MIGRATIONS)
            connection.execute("BEGIN IMMEDIATE" if writing or outdated else "BEGIN")
            _migrate(connection)
            result = work(connection)
            connection.execute("COMMIT")
            return result
        finally:
            connection.close()

    def _set_aside(self) -> bool:
        aside = self.path.with_name(f"{FILE_NAME}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**6}")
        try:
            self.path.rename(aside)
        except OSError:
            return False
        with suppress(OSError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.report(msg("storage.damaged", path=str(aside)))
        return True


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise _NewerSchema
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    for version in range(_version(connection), len(MIGRATIONS)):
        for statement in MIGRATIONS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")
