"""A row of a form that steps through a few values."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeVar

from textual import events
from textual.binding import BindingType
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from bonaparte_tui.engine.game import option_text
from bonaparte_tui.storage.settings import CHOICES, Settings
from bonaparte_tui.text.words import Words

T = TypeVar("T")
LABEL_WIDTH, VALUE_WIDTH = 25, 24


class Choice(Widget, Generic[T], can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [("left", "step(-1)"), ("right,space", "step(1)")]

    @dataclass
    class Changed(Message):
        name: str

    def __init__(self, name: str, label: str, choices: Sequence[tuple[T, str]], value: T) -> None:
        super().__init__(name=name)
        self._label = label.ljust(LABEL_WIDTH)
        self._choices = choices
        self._place = [choice for choice, _ in choices].index(value)
        self.can_focus = len(choices) > 1

    @property
    def value(self) -> T:
        return self._choices[self._place][0]

    def select(self, value: T) -> None:
        self._place = [choice for choice, _ in self._choices].index(value)
        self.refresh()

    def reword(self, label: str, choices: Sequence[tuple[T, str]]) -> None:
        self._label, self._choices = label.ljust(LABEL_WIDTH), choices
        self.refresh()

    def render(self) -> Content:
        look = "bold $background on $accent" if self.has_focus else "on $panel"
        before, after = "◂▸" if self.can_focus else "  "
        value = self._choices[self._place][1].center(VALUE_WIDTH)
        return Content.assemble(self._label, (f" {before}{value}{after} ", look if self.can_focus else ""))

    def action_step(self, step: int) -> None:
        self._place = (self._place + step) % len(self._choices)
        self.refresh()
        self.post_message(self.Changed(self.name or ""))

    def on_click(self, event: events.Click) -> None:
        event.stop()
        across = event.x - len(self._label)
        if across >= 0:
            self.action_step(-1 if across < 4 else 1)


def setting_words(name: str, words: Words) -> tuple[str, list[tuple[Any, str]]]:
    """A setting's label, and its values with theirs."""
    key = f"ui.setting.{name}"
    return words(key), [(value, words(f"{key}.{_spelt(value)}")) for value in CHOICES[name]]


def _spelt(value: StrEnum | bool) -> str:
    """By name, since a message's own "cs" and "en" are its texts."""
    return option_text(value) if isinstance(value, bool) else value.name.lower()


def setting_row(name: str, settings: Settings, words: Words) -> Choice[Any]:
    return Choice(name, *setting_words(name, words), getattr(settings, name))
