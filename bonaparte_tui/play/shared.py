"""A match whose people sit at several screens, so that none of them may hold it up or turn it back alone."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from bonaparte_tui.engine.message import BadInput, Message, msg
from bonaparte_tui.engine.player import people
from bonaparte_tui.play.autosave import Autosave
from bonaparte_tui.play.controller import Hint, MatchController, Waiting
from bonaparte_tui.play.hot_seat import HotSeat, Question
from bonaparte_tui.play.pacing import Pacing
from bonaparte_tui.play.scheduler import Scheduler
from bonaparte_tui.play.stills import Still
from bonaparte_tui.storage.rows import StoredMatch


@dataclass
class UndoRequest:
    asker: int
    steps: int
    undecided: set[int]


def _untimed(pacing: Pacing) -> Pacing:
    """A race over a network would be won by the better line, so chance stands in for it, and for a steady hand."""
    return pacing._replace(timing=False, skips_races=True)


class SharedController(MatchController):
    """`people` leaves out the seats that are lent to a bot."""

    def __init__(
        self, stored: StoredMatch, scheduler: Scheduler, pacing: Pacing, autosave: Autosave | None = None
    ) -> None:
        super().__init__(stored, scheduler, _untimed(pacing), autosave)
        self.allows_hints = False
        self.away: Collection[int] = ()
        self.ready: set[int] = set()  # for the next deal
        self.undo_request: UndoRequest | None = None
        self.undo_refused_by: int | None = None
        self.is_closed = False
        self._next_deal = ""  # the move that those who are ready asked for

    def repace(self, pacing: Pacing) -> None:
        super().repace(_untimed(pacing))

    def close(self) -> None:
        """The match stays as it is for good, whatever the screens that still show it ask."""
        self.is_closed = True
        self.hold(self)

    def _check_open(self) -> None:
        if self.is_closed:
            raise BadInput("host.table.closed")

    def _changed(self, pictures: list[Still]) -> None:
        self.ready, self.undo_refused_by = set(), None
        self._drop_request()
        super()._changed(pictures)

    # Who is there

    @property
    def lent(self) -> list[int]:
        return [seat for seat in people(self.stored.players) if seat not in self.people]

    def lend(self, seat: int, to_bot: bool) -> None:
        self.people = sorted(set(self.people) - {seat} if to_bot else {*self.people, seat})
        had_question = bool(self.undo_request or self.offer)
        self._drop_request()
        if not self.still and (had_question or self._waiting_for() is not self.waiting or self.match.state.is_interval):
            self.go_on()
        self._deal_if_ready()

    def note_away(self, seats: Collection[int]) -> None:
        self.away = seats
        if self.undo_request and (gone := self.undo_request.undecided & set(seats)):
            self.answer_undo(min(gone), False)
        self._deal_if_ready()

    # Between two deals

    @property
    def unready(self) -> list[int]:
        """Those who are still reading the reckoning. Nobody waits for one who is away."""
        return [seat for seat in self.people if seat not in self.ready and seat not in self.away]

    def is_asked(self, seat: int | None) -> bool:
        return super().is_asked(seat) and seat not in self.ready and not self.is_closed

    def play(self, seat: int | None, move: str, tremor: float | None = None) -> None:
        self._check_turn(seat)
        action = self.match.action_for(move)
        if seat is None or not self.match.state.is_interval:
            self._play(action)
            return
        if not self.ready or seat == self.match.to_move:
            self._next_deal = move
        self.ready.add(seat)
        if not self._deal_if_ready():
            self._listeners.tell()

    def _deal_if_ready(self) -> bool:
        is_due = bool(self.ready) and not self.unready and not self.is_closed
        if is_due:
            self._play(self.match.action_for(self._next_deal))
        return is_due

    # Help

    def hint(self, seat: int | None, then: Callable[[Hint], None]) -> None:
        """Between two deals everybody is asked, but a hint would be worked out from what the mover knows."""
        if not self.allows_hints:
            raise BadInput("host.table.no_hints")
        if self.match.state.is_interval:
            raise BadInput("play.own_turn")
        super().hint(seat, then)

    def resign(self, seat: int | None) -> None:
        self._check_open()
        super().resign(seat)

    def answer_draw(self, seat: int | None, accepted: bool) -> None:
        if (offer := self.offer) and offer.to_seat == seat and not self.is_closed:
            self.offer = None
            self._listeners.tell()
            self._settle(offer, accepted)

    def undo(self, seat: int | None = None) -> None:
        """Back to that seat's own last decision, once all the other people agree. Bots wait for their answers."""
        self._check_open()
        if seat is None or seat not in self.people:
            raise BadInput("error.nothing_to_undo")
        if self.undo_request:
            raise BadInput("host.table.undo_asked", seat=self.undo_request.asker)
        steps = self._steps_to_undo(lambda step: step.seat == seat and not step.before.is_interval)
        others = set(self.people) - {seat}
        if absent := tuple(sorted(others & set(self.away))):
            raise BadInput("host.table.undo_needs", seats=absent)
        if not others:
            self._take_back(steps)
            return
        self.undo_request, self.undo_refused_by = UndoRequest(seat, steps, others), None
        self.hold(UndoRequest)
        self._listeners.tell()

    def answer_undo(self, seat: int, agreed: bool) -> None:
        request = self.undo_request
        if request is None or seat not in request.undecided or self.is_closed:
            return
        request.undecided.remove(seat)
        if agreed and not request.undecided:
            self._take_back(request.steps)
            return
        if not agreed:
            self.undo_refused_by = seat
            self._drop_request()
        self._listeners.tell()

    def _drop_request(self) -> None:
        self.undo_request = None
        self.release(UndoRequest)


class SharedSeats(HotSeat):
    """The seats at one of the screens. It comes and goes while the match runs, and neither pauses nor hurries it."""

    def __init__(self, controller: SharedController, seats: Iterable[int]) -> None:
        super().__init__(controller, seats)
        self._shared = controller
        self.hold = self.release = lambda reason: None
        self.hurry = lambda: None

    def start(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._shared.listen(self._follow)
        self._follow()

    def stop(self) -> None:
        self._shared.stop_listening(self._follow)

    @property
    def allows_hints(self) -> bool:
        return self._shared.allows_hints

    def undo(self) -> None:
        """For the person at this screen who moved last."""
        movers = (step.seat for step in reversed(self._shared.match.steps) if step.seat in self.people)
        self._shared.undo(next(movers, next(iter(self.people), None)))

    @property
    def _undecided(self) -> list[int]:
        request = self._shared.undo_request
        return [seat for seat in self.people if request and seat in request.undecided]

    @property
    def question(self) -> Question | None:
        if (request := self._shared.undo_request) and self._undecided:
            text = msg("host.table.undo_question", seat=request.asker)
            return Question(text, msg("host.table.allow"), self._answer_undo)
        return super().question

    def _answer_undo(self, agreed: bool) -> None:
        """One answer goes for all who share this screen."""
        if request := self._shared.undo_request:
            request.undecided -= set(self._undecided[1:])
        for seat in self._undecided:
            self._shared.answer_undo(seat, agreed)

    def notes(self) -> list[Message]:
        """How things stand with the company."""
        shared, game = self._shared, self.onlooker.game
        seats = {
            "host.table.away": [seat for seat in shared.away if seat in shared.people],
            "host.table.lent": shared.lent,
            "host.table.unready": shared.unready if shared.ready else [],
        }
        notes = [msg(key, seats=tuple(some)) for key, some in seats.items() if some]
        if shared.undo_request:
            notes.append(msg("host.table.undo_asked", seat=shared.undo_request.asker))
        elif shared.undo_refused_by is not None:
            notes.append(msg("host.table.undo_refused", seat=shared.undo_refused_by))
        if (game.races or game.timing) and shared.waiting is not Waiting.NOTHING:
            notes.append(msg("host.table.races_by_chance" if game.races else "host.table.hand_by_chance"))
        return notes
