"""Who takes the last trick, between two players who follow suit, have no trumps and know each other's cards.

Only the order of the cards that are left matters, so a suit is a row of their holders from the lowest up: `a` for the
player to lead and `b` for the other. Suits are alike, so a position is its sorted rows.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

Rows: TypeAlias = tuple[str, ...]
LEADER, FOLLOWER = "a", "b"
_SWAPPED = str.maketrans(LEADER + FOLLOWER, FOLLOWER + LEADER)


@cache
def _distinct(row: str, holder: str) -> tuple[int, ...]:
    """One place of each run of touching cards, from the lowest."""
    return tuple(at for at, one in enumerate(row) if one == holder and row[at - 1 : at] != holder)


def _without(rows: Sequence[str], suit: int, place: int) -> list[str]:
    rest = list(rows)
    rest[suit] = rows[suit][:place] + rows[suit][place + 1 :]
    return rest


def _answers(rows: Rows, suit: int) -> Iterator[tuple[int, int]]:
    for other in [suit] if FOLLOWER in rows[suit] else range(len(rows)):
        for place in _distinct(rows[other], FOLLOWER):
            yield other, place


class LastTrickSolver:
    """A card is its suit's place among the rows, and its own place in that row."""

    def __init__(self, spend: Callable[[], None]) -> None:
        self._spend = spend
        self._known: dict[Rows, bool] = {}

    def wins_by_leading(self, rows: Rows, led: tuple[int, int]) -> bool:
        return all(self.leader_wins(rows, led, answer) for answer in _answers(rows, led[0]))

    def leader_wins(self, rows: Rows, led: tuple[int, int], answer: tuple[int, int]) -> bool:
        """After a trick of these two cards."""
        rest = _without(_without(rows, *max(led, answer)), *min(led, answer))
        if answer[0] == led[0] and answer > led:
            return not self._wins(tuple(sorted([row.translate(_SWAPPED) for row in rest])))
        return self._wins(tuple(sorted(rest)))

    def _wins(self, rows: Rows) -> bool:
        if rows not in self._known:
            self._spend()
            keeps_the_lead = LEADER + FOLLOWER not in " ".join(rows)
            # Leading from where one is longest draws the other's cards, and so is tried first.
            suits = sorted(range(len(rows)), key=lambda suit: _shortness(rows[suit]))
            leads = ((suit, place) for suit in suits for place in _distinct(rows[suit], LEADER))
            self._known[rows] = keeps_the_lead or any(self.wins_by_leading(rows, led) for led in leads)
        return self._known[rows]


@cache
def _shortness(row: str) -> int:
    return row.count(FOLLOWER) - row.count(LEADER)
