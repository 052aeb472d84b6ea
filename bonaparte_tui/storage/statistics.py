"""What each person has played and how it went, worked out from the stored matches."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.engine.outcome import Best
from bonaparte_tui.engine.player import LADDER, Level
from bonaparte_tui.storage.rows import Summary

Seat = tuple[Summary, int]


class Score(NamedTuple):
    value: float
    helped: bool


class Beaten(NamedTuple):
    value: Level
    helped: bool


class Record(NamedTuple):
    """One person's finished matches of one game. `streak` is the wins since the last match not won.

    Of two equal feats, the one without undo or hints is kept.
    """

    played: int
    won: int
    won_with_help: int
    streak: int
    best_score: Score | None
    strongest_beaten: Beaten | None


@dataclass(frozen=True)
class Career:
    """`games` has the person's seats at every game tried, the latest first. All who gave no name share the name ""."""

    name: str
    games: dict[str, list[Seat]]

    def totals(self) -> tuple[int, int]:
        """Played and won."""
        wins = [seat in (match.winners or ()) for seats in self.games.values() for match, seat in seats]
        return len(wins), sum(wins)

    def record(self, game: str) -> Record:
        seats = self.games[game]
        wins = [(match, seat) for match, seat in seats if seat in (match.winners or ())]
        streak = next((count for count, (match, seat) in enumerate(seats) if seat not in (match.winners or ())), None)
        helped = sum(match.helped for match, _ in wins)
        beaten = None if game in _games_of_one_level() else _beaten(wins)
        return Record(len(seats), len(wins), helped, len(seats) if streak is None else streak, _best(seats), beaten)


@cache
def _games_of_one_level() -> frozenset[str]:
    return frozenset(game.id for game in games() if len(game.levels) == 1)


def _best(seats: Sequence[Seat]) -> Score | None:
    # Matches from before the direction of scores was stored take it from a later one.
    best = next((match.best for match, _ in seats if match.best), Best.NEITHER)
    scores = [Score(match.scores[seat], match.helped) for match, seat in seats if match.scores and match.best != 0]
    return max(scores, key=lambda score: (best * score.value, not score.helped)) if best and scores else None


def _beaten(wins: Sequence[Seat]) -> Beaten | None:
    beaten = {
        (player.level, match.helped)
        for match, _ in wins
        for other, player in enumerate(match.players)
        if player.level and player.level in LADDER and other not in (match.winners or ())
    }
    return Beaten(*max(beaten, key=lambda feat: (LADDER.index(feat[0]), not feat[1]))) if beaten else None


def careers(summaries: Iterable[Summary]) -> list[Career]:
    """From matches listed the latest first. The person who played last comes first, under their latest spelling."""
    found: dict[str, Career] = {}
    for match in summaries:
        names = [None if player.level else player.name.casefold() for player in match.players]
        for seat, name in enumerate(names):
            if name is None:
                continue
            if name not in found:
                found[name] = Career(match.players[seat].name, defaultdict(list))
            seats = found[name].games[match.game]
            if match.to_move is None and names.count(name) == 1:  # nobody wins or loses against themselves
                seats.append((match, seat))
    return list(found.values())
