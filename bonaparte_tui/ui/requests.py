"""What screens ask of the app, which alone knows them all."""

from collections.abc import Mapping
from typing import Any

from textual.message import Message
from textual.screen import Screen

from bonaparte_tui.ui.wishes import Wish


class SettingsChanged(Message):
    def __init__(self, changes: Mapping[str, Any]) -> None:
        super().__init__()
        self.changes = changes


class Request(Message):
    """It counts only while `origin` is on top, so a click that comes twice is acted on once."""

    def __init__(self, origin: Screen[Any], wish: Wish) -> None:
        super().__init__()
        self.origin, self.wish = origin, wish
