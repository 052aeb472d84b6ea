"""What each person has played and how it went, worked out from the stored matches."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bonaparte_tui.engine.player import people
from bonaparte_tui.engine.state import Best
from bonaparte_tui.engine.tactics import Level
from bonaparte_tui.storage.store import Summary

T = TypeVar("T")
STRENGTH = {level: rank for rank, level in enumerate((Level.RANDOM, Level.EASY, Level.MEDIUM, Level.HARD))}


@dataclass(frozen=True, slots=True)
class Feat(Generic[T]):
    """The best of its kind. Of two that are equal, the one without undo or hints is kept."""

    value: T
    merit: float
    helped: bool

    def or_better(self, other: "Feat[T] | None") -> "Feat[T]":
        return other if other and (other.merit, not other.helped) > (self.merit, not self.helped) else self


@dataclass(slots=True)
class Record:
    """One person's finished matches of one game. `streak` is the wins since the last match not won."""

    played: int = 0
    won: int = 0
    won_with_help: int = 0
    streak: int = 0
    best_score: Feat[float] | None = None
    strongest_beaten: Feat[Level] | None = None

    def add(self, match: Summary, seat: int, best: Best) -> None:
        winners = match.winners or ()
        self.played += 1
        self.streak = self.streak + 1 if seat in winners else 0
        if best and match.scores:
            score = match.scores[seat]
            self.best_score = Feat(score, best * score, match.helped).or_better(self.best_score)
        if seat not in winners:
            return
        self.won += 1
        self.won_with_help += match.helped
        for other, player in enumerate(match.players):
            if player.level and other not in winners:
                beaten = Feat(player.level, STRENGTH[player.level], match.helped)
                self.strongest_beaten = beaten.or_better(self.strongest_beaten)


class Career(NamedTuple):
    """`games` has every game tried, the latest last. Everybody who gave no name shares the name ""."""

    name: str
    games: dict[str, Record]


def _record(found: dict[str, Career], name: str, game: str) -> Record:
    """Brings the person and the game to the end of their lists. A name's latest spelling is kept."""
    games = found.pop(name.casefold(), Career(name, {})).games
    found[name.casefold()] = Career(name, games)
    games[game] = games.pop(game) if game in games else Record()
    return games[game]


def careers(summaries: Sequence[Summary]) -> list[Career]:
    """From matches listed the latest first. The person who played last comes first."""
    # Matches from before the direction of scores was stored take it from any later match of their game.
    usual = {match.game: Best(match.best) for match in summaries if match.best}
    found: dict[str, Career] = {}
    for match in reversed(summaries):
        best = usual.get(match.game, Best.NEITHER) if match.best is None else Best(match.best)
        seats = people(match.players)
        names = [match.players[seat].name.casefold() for seat in seats]
        for seat, name in zip(reversed(seats), reversed(names), strict=True):
            record = _record(found, match.players[seat].name, match.game)
            if match.to_move is None and names.count(name) == 1:  # nobody wins or loses against themselves
                record.add(match, seat, best)
    return list(reversed(found.values()))
