"""Matches and remembered choices, as the rest of the program sees them."""

import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.message import BadInput, msg
from bonaparte_tui.engine.player import Player
from bonaparte_tui.engine.record import from_record, to_record
from bonaparte_tui.storage.database import Database, data_folder

SUMMARY_COLUMNS = "id, game, seats, moves, to_move, winners, scores, started, updated"


@dataclass
class Sitting:
    """A match with its players. `id` is None until it is saved; `saves` tells whether another copy has saved it."""

    match: LiveMatch
    players: Sequence[Player]
    undos: int = 0
    hints: int = 0
    id: int | None = None
    saves: int = 0


@dataclass(frozen=True)
class Summary:
    id: int
    game: str
    players: list[Player]
    moves: int
    to_move: int | None
    winners: list[int] | None
    scores: list[float] | None
    started: float
    updated: float


def seats_data(players: Sequence[Player]) -> list[dict[str, str]]:
    return [{"kind": player.kind, "name": player.name} for player in players]


def players_from(seats: Any, count: int | None = None) -> list[Player]:
    try:
        players = [Player.of_kind(seat["kind"], seat["name"]) for seat in seats]
    except (TypeError, KeyError, AttributeError, BadInput):
        players = []
    if not players or count not in (None, len(players)):
        raise BadInput("error.record_field", name="seats")
    return players


class Store(Database):
    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(folder or data_folder())

    def save(self, sitting: Sitting) -> None:
        match, outcome = sitting.match, sitting.match.state.outcome()
        row = {
            "game": match.game.id,
            "seats": json.dumps(seats_data(sitting.players)),
            "moves": len(match.steps),
            "to_move": match.to_move,
            "winners": outcome and json.dumps(outcome.winners),
            "scores": outcome and json.dumps(outcome.scores),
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
            sitting.saves += 1
            if forked:
                self.report(msg("storage.forked"))

    def open(self, match_id: int) -> Sitting:
        row = self._row(match_id)
        match = from_record(self._parsed(row["record"]))
        players = players_from(self._parsed(row["seats"]), match.setup.players)
        return Sitting(match, players, row["undos"], row["hints"], match_id, row["saves"])

    def exported(self, match_id: int) -> dict[str, Any]:
        """The stored record with its seats. It is not replayed, so even one that will not open can be taken out."""
        row = self._row(match_id)
        record = self._parsed(row["record"])
        if not isinstance(record, dict):
            raise BadInput("error.not_a_record")
        return record | {"seats": self._parsed(row["seats"])}

    def summaries(self, *, unfinished: bool = False, limit: int = -1) -> list[Summary]:
        """The latest first."""
        where = "WHERE to_move IS NOT NULL" if unfinished else ""
        query = f"SELECT {SUMMARY_COLUMNS} FROM matches {where} ORDER BY updated DESC LIMIT ?"
        found = []
        for row in self.read(lambda connection: connection.execute(query, [limit]).fetchall()) or []:
            try:
                fields = dict(row) | {name: self._parsed(row[name] or "null") for name in ("winners", "scores")}
                found.append(Summary(players=players_from(self._parsed(fields.pop("seats"))), **fields))
            except BadInput:
                self.report(msg("storage.damaged_match", id=str(row["id"])))
        return found

    def recent_games(self, count: int) -> list[str]:
        latest = "SELECT game, updated FROM matches ORDER BY updated DESC LIMIT 200"
        rows = self.read(lambda connection: connection.execute(latest).fetchall()) or []
        return list(dict.fromkeys(row["game"] for row in rows))[:count]

    def remember(self, name: str, value: object) -> None:
        statement = "INSERT OR REPLACE INTO remembered VALUES (?, ?)"
        self.write(lambda connection: connection.execute(statement, [name, json.dumps(value)]).rowcount)

    def recall(self, name: str) -> Any:
        """What was remembered, or None."""
        query = "SELECT value FROM remembered WHERE name = ?"
        row = self.read(lambda connection: connection.execute(query, [name]).fetchone())
        try:
            return self._parsed(row["value"]) if row else None
        except BadInput:
            return None

    def _row(self, match_id: int) -> sqlite3.Row:
        query = "SELECT * FROM matches WHERE id = ?"
        row: sqlite3.Row | None = self.read(lambda connection: connection.execute(query, [str(match_id)]).fetchone())
        if row is None:
            raise BadInput("storage.no_match", id=str(match_id))
        return row

    @staticmethod
    def _parsed(text: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, TypeError):
            raise BadInput("error.not_a_record") from None
