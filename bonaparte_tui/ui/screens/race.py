"""A race at the keyboard: each person has a key, and each bot a reaction time. The table stays in sight."""

import random
import time
from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import ModalScreen

from bonaparte_tui.bots.reflexes import reaction_seconds
from bonaparte_tui.engine.player import Player
from bonaparte_tui.engine.race import Race
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas, shortened
from bonaparte_tui.ui.race_keys import SOLE_KEY, keys_text, race_keys
from bonaparte_tui.ui.widgets.canvas_view import CanvasView

TOO_SOON_SECONDS = 0.12  # nobody reacts this fast: it is the key that turned the card, pressed twice
QUIET_SECONDS = 1.6  # how long a signal that calls for nothing stays
LONGEST_SECONDS = 5.0


class RaceScreen(ModalScreen[tuple[int, ...] | None]):
    """Returns who reacted, the quickest first, or None if the players want a break."""

    def __init__(self, race: Race, players: Sequence[Player], words: Words, pace: float) -> None:
        super().__init__()
        self._race = race
        self._players = players
        self._words = words
        self._pace = (pace or 1.0) * race.slowness  # a race cannot be dropped like an animation
        self._seats_by_key = {key: seat for seat, key in race_keys(players).items()}
        self._reacted: list[int] = []
        self._bar = CanvasView("race", palette.PANEL)
        self._started = time.monotonic()

    def compose(self) -> ComposeResult:
        yield self._bar

    def on_mount(self) -> None:
        self._bar.show(self._paint)
        rng = random.Random()
        for seat in self._race.seats:
            level = self._players[seat].level
            if level and (seconds := reaction_seconds(level, seat in self._race.rightly, rng)):
                self.set_timer(seconds * self._pace, partial(self._react, seat))
        self.set_timer((LONGEST_SECONDS if self._race.rightly else QUIET_SECONDS) * self._pace, self._finish)

    def _paint(self, canvas: Canvas) -> None:
        words = self._words
        keys = shortened(keys_text(self._players, words), canvas.width - 2)
        canvas.centred(Region(0, 0, canvas.width, 1), words.of(self._race.call), palette.ACCENT, bold=True)
        canvas.centred(Region(0, 1, canvas.width, 1), keys, palette.TEXT)

    def _react(self, seat: int) -> None:
        if seat in self._race.seats and seat not in self._reacted:
            self._reacted.append(seat)
            if self._race.is_decided(self._reacted):
                self._finish()

    def _finish(self) -> None:
        if self.is_current:
            self.dismiss(tuple(self._reacted))

    def _press(self, key: str) -> None:
        if key in self._seats_by_key and time.monotonic() - self._started >= TOO_SOON_SECONDS:
            self._react(self._seats_by_key[key])

    def on_key(self, event: events.Key) -> None:
        event.stop()  # or the table would get the key that ends the race
        if event.key in ("escape", "q") and self.is_current:
            self.dismiss(None)
        self._press(SOLE_KEY if event.key == "enter" else event.key.lower())

    def on_mouse_down(self) -> None:
        self._press(SOLE_KEY)
