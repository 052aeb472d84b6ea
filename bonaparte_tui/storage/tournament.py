"""A tournament evening. In each game every entrant gets a point for each rival outdone, and half for a tie."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import combinations
from typing import NamedTuple

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch, new_seed, secret_seed
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.player import Level, Player
from bonaparte_tui.storage.rows import TOURNAMENT, StoredMatch, Summary, players_from, seats_data
from bonaparte_tui.storage.setups import fitted, house_rules, remember_company
from bonaparte_tui.storage.store import Store

ENTRANTS = range(2, 9)
MOST_GAMES = 8


class Table(NamedTuple):
    """One match of the evening. `entrants` is by seat, with None where a bot only fills a seat."""

    round: int  # the game's place in the programme
    entrants: tuple[int | None, ...]


def seatings(game: Game, count: int, turn: int) -> list[tuple[int | None, ...]]:
    """Everybody at one table if the game allows it. Otherwise all play equally often. `turn` moves the start on."""
    order = [(entrant + turn) % count for entrant in range(count)]
    smaller = [size for size in game.players if size < count]
    if count in game.players or not smaller:
        size = min(size for size in game.players if size >= count)
        return [(*order, *[None] * (size - count))]
    if 2 in smaller:
        pairs = sorted(combinations(range(count), 2), key=lambda pair: sum(pair) % count)
        return [(order[one], order[other]) if (other - one) % 2 else (order[other], order[one]) for one, other in pairs]
    return [tuple((order * 2)[first : first + max(smaller)]) for first in range(count)]


@dataclass(frozen=True)
class Tournament:
    players: Sequence[Player]
    games: Sequence[Game]
    seed: int
    options: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # each game's house rules
    secret: int = 0  # deals the tables of several seats, since a numbered deal shows `seed`; older ones have none

    @classmethod
    def begin(cls, store: Store, players: Sequence[Player], games: Sequence[Game]) -> "Tournament":
        tournament = cls(
            players, games, new_seed(), {game.id: house_rules(store, game) for game in games}, secret_seed()
        )
        data = {"seats": seats_data(players), "games": [game.id for game in games], "seed": tournament.seed}
        store.remember(TOURNAMENT, data | {"options": tournament.options, "secret": tournament.secret})
        remember_company(store, players)
        return tournament

    @classmethod
    def recall(cls, store: Store) -> "Tournament | None":
        stored = store.recall(TOURNAMENT)
        with suppress(BadInput, TypeError, KeyError, ValueError, AttributeError):
            games, options = list(map(find_game, stored["games"])), stored.get("options", {})
            rules = {game.id: dict(options.get(game.id, {})) for game in games}
            return cls(players_from(stored["seats"]), games, int(stored["seed"]), rules, int(stored.get("secret", 0)))
        return None

    def tables(self) -> list[Table]:
        return [
            Table(place, entrants)
            for place, game in enumerate(self.games)
            for entrants in seatings(game, len(self.players), place)
        ]

    def matches(self, store: Store) -> dict[int, Summary]:
        """By the number of the table, for those begun. Where two windows played one, the first result stands."""
        oldest_first = store.summaries(occasion=self._occasion("*"))[::-1]
        finished = [match for match in oldest_first if match.to_move is None]
        return {int(match.occasion.rpartition(":")[2]): match for match in [*oldest_first, *reversed(finished)]}

    def tables_left(self, matches: dict[int, Summary]) -> list[int]:
        over = {number for number, match in matches.items() if match.to_move is None}
        return [number for number in range(len(self.tables())) if number not in over]

    def match_at(self, store: Store, number: int) -> StoredMatch:
        """Those who play a game alone all get the same deal."""
        if begun := self.matches(store).get(number):
            return store.open(begun.id)
        table = self.tables()[number]
        game, size = self.games[table.round], len(table.entrants)
        seed = self.seed + (table.round if size == 1 else len(self.games) + number)
        if self.secret and size > 1:
            seed = int.from_bytes(blake2b(f"{self.secret}:{number}".encode(), digest_size=16).digest(), "big")
        players = [Player(Level.MEDIUM) if entrant is None else self.players[entrant] for entrant in table.entrants]
        if size > 1:  # alone, a bot competes by its score, at the level that it was entered with
            players = list(map(game.seated, players))
        setup = fitted(game, size, self.options.get(game.id, {}))
        return StoredMatch(LiveMatch(game, setup, RecordedChance(seed)), players, occasion=self._occasion(number))

    def points(self, matches: dict[int, Summary]) -> list[dict[int, float]]:
        """For each game, the points of the entrants who have met a rival in it."""
        meetings: list[list[dict[int, tuple[bool, float]]]] = [[] for _ in self.games]
        for number, table in enumerate(self.tables()):
            if (match := matches.get(number)) and match.to_move is None:
                ranks = {who: _rank(match, seat) for seat, who in enumerate(table.entrants) if who is not None}
                if len(table.entrants) == 1 and meetings[table.round]:
                    meetings[table.round][0] |= ranks
                else:
                    meetings[table.round].append(ranks)
        return list(map(_points, meetings))

    def _occasion(self, table: int | str) -> str:
        return f"{TOURNAMENT}:{self.seed}:{table}"


def _rank(match: Summary, seat: int) -> tuple[bool, float]:
    """Winners first, and then by score. Alone, a resignation comes after any score."""
    if len(match.players) == 1 and not match.best:
        return bool(match.winners), float("-inf")
    return seat in (match.winners or ()), (match.best or 0) * (match.scores[seat] if match.scores else 0)


def _points(meetings: Sequence[dict[int, tuple[bool, float]]]) -> dict[int, float]:
    leads: dict[tuple[int, int], int] = {}
    for ranks in meetings:
        for one, other in combinations(sorted(ranks), 2):
            lead = (ranks[one] > ranks[other]) - (ranks[one] < ranks[other])
            leads[one, other] = leads.get((one, other), 0) + lead
    points: dict[int, float] = {}
    for (one, other), lead in leads.items():
        share = 0.5 if lead == 0 else float(lead > 0)
        points[one] = points.get(one, 0) + share
        points[other] = points.get(other, 0) + 1 - share
    return points
