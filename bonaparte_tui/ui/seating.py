"""Who acts at a table, whose eyes it is drawn for, and what they are shown of the past. Plain mode shares it."""

import random
import threading
from collections.abc import Iterable

from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.message import BadInput, Message, msg
from bonaparte_tui.engine.player import people
from bonaparte_tui.engine.referee import Event
from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.storage.settings import Autoplay
from bonaparte_tui.storage.store import Sitting

BOT_SECONDS = 1.0


class Seating:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.people = people(sitting.players)
        self._shares_screen = len(self.people) > 1 and self.match.game.hidden and self.match.game.curtain
        self._unveiled: int | None = None

    @property
    def match(self) -> LiveMatch:
        return self.sitting.match

    # Who acts

    @property
    def bot_to_move(self) -> Level | None:
        """The table is cleared by a person, whichever seat that action belongs to."""
        is_for_people = self.match.state.is_interval and self.people
        return None if is_for_people else self.sitting.players[self.match.state.to_move].level

    def plays_itself(self, autoplay: Autoplay) -> bool:
        actions = self.match.state.actions()
        return len(actions) == 1 and autoplay.covers(self.match.trial(actions[0]))

    @property
    def speaker(self) -> int | None:
        """The person who would resign now: the only one, or the one to move."""
        seat = self.match.to_move
        if seat is not None and len(self.people) == 1:
            return self.people[0]
        return seat if seat in self.people else None

    @property
    def has_draws(self) -> bool:
        return self.match.game.draws and self.match.setup.players == 2

    @property
    def may_offer_draw(self) -> bool:
        return self.has_draws and self.match.to_move in self.people

    def thinking(self, level: Level, effort: int | None, stop: threading.Event | None = None) -> Thinking:
        rng = random.Random(f"{self.match.chance.seed}:{len(self.match.steps)}:{self.sitting.undos}")
        return Thinking(level, rng, BOT_SECONDS, effort, stop or threading.Event())

    def undo(self, autoplay: Autoplay) -> None:
        """Back to a person's last decision, over whatever has been played by itself since."""
        for _ in range(1 if self.match.ending else self._steps_to_undo(autoplay)):
            self.match.undo()
        self.sitting.undos += 1

    def _steps_to_undo(self, autoplay: Autoplay) -> int:
        for count, step in enumerate(reversed(self.match.steps), start=1):
            if step.seat in self.people and not autoplay.covers(step) and not step.before.race():
                return count
        raise BadInput("error.nothing_to_undo")

    # What is seen

    @property
    def viewer(self) -> int | None:
        """Several people at one screen see it as onlookers, unless one of them has lifted the curtain."""
        return self.people[0] if len(self.people) == 1 else self._unveiled

    @property
    def needs_curtain(self) -> bool:
        is_private_turn = self.match.to_move in self.people and not self._is_for_all_eyes
        return self._shares_screen and is_private_turn and self._unveiled is None

    @property
    def _is_for_all_eyes(self) -> bool:
        return self.match.state.is_interval or self.match.state.race() is not None

    def lift_curtain(self) -> None:
        self._unveiled = self.match.to_move

    def follow_turn(self) -> None:
        if self._unveiled != self.match.to_move or self._is_for_all_eyes:
            self._unveiled = None

    def log(self) -> list[Message]:
        return self._as_seen(self.match.events())

    def news(self) -> list[Message]:
        """What has happened since the seat to move last acted."""
        steps = self.match.steps
        last = next((place for place in reversed(range(len(steps))) if steps[place].seat == self.match.to_move), None)
        return self.log() if last is None else self._as_seen(e for step in steps[last + 1 :] for e in step.events)

    def _as_seen(self, events: Iterable[Event]) -> list[Message]:
        reader = self.people[0] if len(self.people) == 1 else None
        return [event.seen_by(reader) for event in events]

    def open_hands(self) -> tuple[Message, ...]:
        return ()

    def last_marks(self) -> set[str]:
        """The marks of the latest turn that left any."""
        marks: set[str] = set()
        for step in reversed(self.match.steps):
            marks.update(step.marks)
            if marks and not step.before.mid_turn:
                break
        return marks


class Hindsight(Seating):
    """A look back at a finished match, which has no secrets left. The table is seen from the place of `seat`."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.seat = self.people[0] if self.people else 0

    @property
    def viewer(self) -> int:
        return self.seat

    def _as_seen(self, events: Iterable[Event]) -> list[Message]:
        return [event.secret or event.message for event in events]

    def open_hands(self) -> tuple[Message, ...]:
        state = self.match.state
        hands = {seat: tuple(state.holding(seat)) for seat in range(state.players) if seat != self.seat}
        return tuple(msg("ui.replay.hand", seat=seat, things=hand) for seat, hand in hands.items() if hand)
