"""Whose eyes the table is drawn for, and what they are shown of the past."""

from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import people
from bonaparte_tui.storage.preferences import Autoplay
from bonaparte_tui.storage.store import Sitting


class Seating:
    def __init__(self, sitting: Sitting) -> None:
        self._match = sitting.match
        self.people = people(sitting.players)
        self._shares_screen = len(self.people) > 1 and self._match.game.hidden and self._match.game.curtain
        self._unveiled: int | None = None

    @property
    def viewer(self) -> int | None:
        """Several people at one screen see it as onlookers, unless one of them has lifted the curtain."""
        return self.people[0] if len(self.people) == 1 else self._unveiled

    @property
    def needs_curtain(self) -> bool:
        is_private_turn = self._match.to_move in self.people and not self._is_for_all_eyes
        return self._shares_screen and is_private_turn and self._unveiled is None

    @property
    def _is_for_all_eyes(self) -> bool:
        return self._match.state.is_interval or self._match.state.race() is not None

    def lift_curtain(self) -> None:
        self._unveiled = self._match.to_move

    def follow_turn(self) -> None:
        if self._unveiled != self._match.to_move or self._is_for_all_eyes:
            self._unveiled = None

    def log(self) -> list[Message]:
        reader = self.people[0] if len(self.people) == 1 else None
        return [event.seen_by(reader) for event in self._match.events()]

    def last_marks(self) -> set[str]:
        """The marks of the latest turn that left any."""
        marks: set[str] = set()
        for step in reversed(self._match.steps):
            marks.update(step.marks)
            if marks and not step.before.mid_turn:
                break
        return marks

    def steps_to_undo(self, autoplay: Autoplay) -> int:
        """Back to a person's last decision, over whatever has been played by itself since."""
        for count, step in enumerate(reversed(self._match.steps), start=1):
            if step.seat in self.people and not autoplay.covers(step) and not step.before.race():
                return count
        return 0
