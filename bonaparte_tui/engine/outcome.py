"""How a match has ended."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum

from bonaparte_tui.engine.message import Message


class Best(IntEnum):
    """Which scores are the good ones. Times a score, it gives a number of which more is better."""

    LOWEST = -1
    NEITHER = 0  # they only say who won
    HIGHEST = 1


@dataclass(frozen=True, slots=True)
class Outcome:
    """`winners` is empty for a draw or a lost solo game. `reason` is a whole sentence."""

    winners: tuple[int, ...]
    scores: tuple[float, ...]
    reason: Message
    best: Best = Best.HIGHEST
    margin: int = 0  # how clearly it was won, where its length does not tell. It breaks a tie between two legs

    @classmethod
    def won(cls, seats: Collection[int], players: int, reason: Message) -> "Outcome":
        """A game that counts nothing but the win."""
        return cls(tuple(sorted(seats)), tuple(int(seat in seats) for seat in range(players)), reason, Best.NEITHER)

    @classmethod
    def drawn(cls, players: int, reason: Message) -> "Outcome":
        return cls((), (0.5,) * players, reason, Best.NEITHER)

    @classmethod
    def by_score(cls, scores: Sequence[float], reason: Message, *, lowest: bool = False) -> "Outcome":
        """Equal best scores share the win, and if all are equal it is a draw."""
        best = min(scores) if lowest else max(scores)
        winners = tuple(seat for seat, score in enumerate(scores) if score == best)
        is_draw = len(winners) == len(scores) > 1
        return cls(() if is_draw else winners, tuple(scores), reason, Best.LOWEST if lowest else Best.HIGHEST)
