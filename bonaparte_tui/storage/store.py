"""Matches and remembered choices, as the rest of the program sees them."""

import json
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.message import BadInput, msg
from bonaparte_tui.engine.player import Player
from bonaparte_tui.engine.record import from_record, to_record
from bonaparte_tui.storage.database import Database, data_folder

DAILY, TOURNAMENT = "daily", "tournament"  # how the names of occasions begin
SUMMARY_COLUMNS = "id, game, seats, winners, scores, moves, to_move, started, updated, undos, hints, best, occasion"


@dataclass
class Sitting:
    """A match with its players. `id` is None until it is saved; `saves` tells whether another copy has saved it."""

    match: LiveMatch
    players: Sequence[Player]
    undos: int = 0
    hints: int = 0
    id: int | None = None
    saves: int = 0
    occasion: str = ""  # the daily deal or the tournament's table that it is
    started: float | None = None

    @property
    def is_in_tournament(self) -> bool:
        return self.occasion.startswith(TOURNAMENT)


class Summary(NamedTuple):
    id: int
    game: str
    players: Sequence[Player]
    winners: Sequence[int] | None
    scores: Sequence[float] | None
    moves: int
    to_move: int | None
    started: float
    updated: float
    undos: int
    hints: int
    best: int | None  # a `Best`; None while the match goes on, and in the oldest files
    occasion: str

    @property
    def helped(self) -> bool:
        return bool(self.undos or self.hints)


def seats_data(players: Sequence[Player]) -> list[dict[str, str]]:
    return [{"kind": player.kind, "name": player.name} for player in players]


_player = lru_cache(maxsize=256)(Player.of_kind)


def players_from(seats: Any, count: int | None = None) -> list[Player]:
    try:
        players = [_player(seat["kind"], seat["name"]) for seat in seats]
    except (TypeError, KeyError, AttributeError, BadInput):
        players = []
    if not players or count not in (None, len(players)):
        raise BadInput("error.record_field", name="seats")
    return players


class Store(Database):
    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(folder or data_folder())
        self.last_saved: int | None = None

    def save(self, sitting: Sitting) -> None:
        match, outcome = sitting.match, sitting.match.outcome()
        row = {
            "game": match.game.id,
            "seats": json.dumps(seats_data(sitting.players)),
            "moves": len(match.steps),
            "to_move": match.to_move,
            "winners": outcome and json.dumps(outcome.winners),
            "scores": outcome and json.dumps(outcome.scores),
            "best": outcome and int(outcome.best),
            "occasion": sitting.occasion,
            "undos": sitting.undos,
            "hints": sitting.hints,
            "updated": time.time(),
            "saves": sitting.saves + 1,
            "record": json.dumps(to_record(match), separators=(",", ":")),
        }

        def work(connection: sqlite3.Connection) -> tuple[int | None, bool]:
            changes = ", ".join(f"{column} = :{column}" for column in row)
            unchanged = "id = :id AND saves = :saves - 1 AND game = :game"
            if connection.execute(f"UPDATE matches SET {changes} WHERE {unchanged}", row | {"id": sitting.id}).rowcount:
                return sitting.id, False
            forked = connection.execute("SELECT 1 FROM matches WHERE id = ?", [sitting.id]).fetchone() is not None
            values = ", ".join(f":{column}" for column in row)
            insert = f"INSERT INTO matches ({', '.join(row)}, started) VALUES ({values}, :updated)"
            return connection.execute(insert, row).lastrowid, forked

        if saved := self.write(work):
            sitting.id, forked = saved
            self.last_saved = sitting.id
            sitting.saves += 1
            sitting.started = sitting.started or time.time()
            if forked:
                self.report(msg("storage.forked"))

    def open(self, match_id: int) -> Sitting:
        row = self._row(match_id)
        match = from_record(_parsed(row["record"]))
        players = players_from(_parsed(row["seats"]), match.setup.players)
        return Sitting(
            match, players, row["undos"], row["hints"], match_id, row["saves"], row["occasion"], row["started"]
        )

    def exported(self, match_id: int) -> dict[str, Any]:
        """The stored record with its seats. It is not replayed, so even one that will not open can be taken out."""
        row = self._row(match_id)
        record = _parsed(row["record"])
        if not isinstance(record, dict):
            raise BadInput("error.not_a_record")
        return record | {"seats": _parsed(row["seats"])}

    def delete(self, match_id: int) -> None:
        self.write(lambda connection: connection.execute("DELETE FROM matches WHERE id = ?", [match_id]).rowcount)

    def summaries(self, *, unfinished: bool = False, occasion: str = "*", limit: int = -1) -> list[Summary]:
        """The latest first. In `occasion`, a star stands for any text."""
        where = "occasion GLOB ?" + " AND to_move IS NOT NULL" * unfinished
        return self._summaries(f"{where} ORDER BY updated DESC LIMIT ?", occasion, limit)

    def summary(self, match_id: int) -> Summary | None:
        return next(iter(self._summaries("id = ?", match_id)), None)

    def _summaries(self, condition: str, *values: object) -> list[Summary]:
        found = []
        for row in self._rows(f"SELECT {SUMMARY_COLUMNS} FROM matches WHERE {condition}", *values):
            try:
                found.append(_summary(*row))
            except BadInput:
                self.report(msg("storage.damaged_match", id=str(row["id"])))
        return found

    def finished_by_id(self) -> dict[int, bool]:
        """All matches, the latest first: all that a long list needs to know of those that are not on screen."""
        return {
            row[0]: bool(row[1]) for row in self._rows("SELECT id, to_move IS NULL FROM matches ORDER BY updated DESC")
        }

    def seatings(self, count: int) -> list[tuple[Player, ...]]:
        """Who sat at the latest tables."""
        found = []
        for row in self._rows("SELECT seats FROM matches ORDER BY updated DESC LIMIT ?", count):
            with suppress(BadInput):
                found.append(_players(row["seats"]))
        return found

    def recent_games(self, count: int = -1) -> list[str]:
        latest = "SELECT game FROM matches GROUP BY game ORDER BY max(updated) DESC LIMIT ?"
        return [row["game"] for row in self._rows(latest, count)]

    def remember(self, name: str, value: object) -> None:
        statement = "INSERT OR REPLACE INTO remembered VALUES (?, ?)"
        self.write(lambda connection: connection.execute(statement, [name, json.dumps(value)]).rowcount)

    def recall(self, name: str) -> Any:
        """What was remembered, or None."""
        query = "SELECT value FROM remembered WHERE name = ?"
        row = self.read(lambda connection: connection.execute(query, [name]).fetchone())
        try:
            return _parsed(row["value"]) if row else None
        except BadInput:
            return None

    def _rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self.read(lambda connection: connection.execute(query, values).fetchall()) or []

    def _row(self, match_id: int) -> sqlite3.Row:
        query = "SELECT * FROM matches WHERE id = ?"
        row: sqlite3.Row | None = self.read(lambda connection: connection.execute(query, [str(match_id)]).fetchone())
        if row is None:
            raise BadInput("storage.no_match", id=str(match_id))
        return row


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError):
        raise BadInput("error.not_a_record") from None


@lru_cache(maxsize=1024)
def _players(seats: str) -> tuple[Player, ...]:
    return tuple(players_from(_parsed(seats)))


@lru_cache(maxsize=1024)
def _numbers(text: str | None) -> Sequence[Any] | None:
    if text is None:
        return None
    numbers = _parsed(text)
    if not (isinstance(numbers, list) and set(map(type, numbers)) <= {int, float}):
        raise BadInput("error.not_a_record")
    return tuple(numbers)


def _summary(match_id: int, game: str, seats: str, winners: str | None, scores: str | None, *rest: Any) -> Summary:
    return Summary(match_id, game, _players(seats), _numbers(winners), _numbers(scores), *rest)
