"""A match seen again step by step, from any of which a new one can branch off."""

from collections.abc import Sequence
from functools import cached_property

from bonaparte_tui.coach.review import Review
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.match import LiveMatch, new_seed
from bonaparte_tui.engine.player import Player, people
from bonaparte_tui.play.stills import Still
from bonaparte_tui.play.views import HindsightView, MatchView
from bonaparte_tui.storage.rows import StoredMatch


class Replay:
    """Only a finished match opens its secrets. Another is seen as its one person saw it, or else as an onlooker did."""

    still: Still | None = None

    def __init__(self, stored: StoredMatch) -> None:
        self.stored = stored
        self.length = len(stored.match.steps)
        self.match = stored.match
        self._is_finished = stored.match.to_move is None
        seats = people(stored.players)
        self.view = (
            HindsightView(self, seats[0] if seats else 0)
            if self._is_finished
            else MatchView(self, seats[0] if len(seats) == 1 else None)
        )

    @cached_property
    def review(self) -> Review | None:
        """Not of a match that people may yet play on with."""
        return (
            Review(self.stored.match)
            if self._is_finished or (self.stored.id is None and not self.view.game.hidden)
            else None
        )

    def look_from(self, seat: int) -> None:
        if self.has_other_seats:
            self.view = HindsightView(self, seat)

    def go_to(self, steps: int) -> None:
        self.match = self.stored.match.after(max(steps, 0))

    @property
    def has_other_seats(self) -> bool:
        return self._is_finished and self.view.game.hidden and len(self.stored.players) > 1

    def next_seat(self) -> None:
        self.look_from(((self.view.seat or 0) + 1) % len(self.stored.players))

    @property
    def keeps_its_seats(self) -> bool:
        """Whether playing on from another seat would show a hand that is still in play."""
        return self.stored.id is not None and not self._is_finished and self.view.game.hidden

    @property
    def can_branch(self) -> bool:
        return self.match.state.outcome() is None

    def branch(self, players: Sequence[Player]) -> StoredMatch:
        """A new match from the step on show. Its players know what came next, so it counts as one with an undo."""
        match = self.match.copy()
        match.ending = None
        if not match.has_past:  # a file's game went on past a draw by our rules, which a record cannot hold
            setup = match.setup._replace(position=match.state.position())
            match = LiveMatch(match.game, setup, RecordedChance(new_seed()))
        return StoredMatch(match, players, undos=1)


def last_table(stored: StoredMatch) -> MatchView:
    """As an onlooker sees it."""
    return MatchView(Replay(stored), None)
