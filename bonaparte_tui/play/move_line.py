"""A move as it is being typed, with completion from the legal ones."""

from bonaparte_tui.engine.message import Message
from bonaparte_tui.play.views import SeatView

LONGEST = 60


class MoveLine:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.text = ""
        self.refusal: Message | None = None
        self._spellings = view.spellings()
        self._stem = ""  # what was typed, while Tab goes through its completions

    @property
    def spellings(self) -> list[str]:
        return [way for ways in self._spellings.values() for way in ways]

    def begins_move(self, text: str) -> bool:
        return bool(self._completing(text))

    def _completing(self, stem: str) -> dict[str, str]:
        """One spelling for each move. Case counts only where it tells moves apart, as `b4` from `Bc4`."""
        for fold in (str, str.casefold):
            fitting = {
                move: found[0]
                for move, ways in self._spellings.items()
                if (found := [way for way in ways if fold(way).startswith(fold(stem))])
            }
            if fitting:
                return fitting
        return {}

    @property
    def completions(self) -> list[str]:
        return sorted(set(self._completing(self._stem).values()))

    def write(self, text: str) -> None:
        self.text = self._stem = text[:LONGEST]
        self.refusal = None

    def complete(self, step: int) -> None:
        if ways := self.completions:
            place = ways.index(self.text) + step if self.text in ways else min(step, 0)
            self.text, self.refusal = ways[place % len(ways)], None

    def move(self) -> str | None:
        """The move that is written out, or else the only one that begins so. Without one, `refusal` says why."""
        text = self.text.strip()
        spelt = [move for move, ways in self._spellings.items() if text in ways]
        meant = spelt[0] if len(spelt) == 1 else self.view.move_meant(text)
        if isinstance(meant, str):
            return meant
        begun = list(self._completing(text))
        if len(begun) == 1 and begun[0] not in self.view.forfeits():
            return begun[0]
        self.refusal = meant
        return None
