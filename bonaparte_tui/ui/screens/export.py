"""The dialog that writes a match to a file."""

import os
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Button

from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.exchange.dialects import formats_of
from bonaparte_tui.exchange.formats import FEN, FORMATS, JSON
from bonaparte_tui.exchange.writing import written
from bonaparte_tui.storage.files import create
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.context import ask_store, context_of
from bonaparte_tui.ui.screens.dialogs import Dialog
from bonaparte_tui.ui.widgets.choice import Choice
from bonaparte_tui.ui.widgets.file_field import FileField, Remark


class ExportDialog(Dialog[Path]):
    """Stays open until the file is written, and answers with it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "write", priority=True),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]

    def __init__(
        self, words: Words, stored: StoredMatch, steps: int | None = None, *, on_peek: Callable[[], None]
    ) -> None:
        """`steps` says which position is on show. `on_peek` is called once a file gives away the match's secrets."""
        super().__init__(words)
        self._on_peek = on_peek
        self._stored = stored
        self._position = stored if steps is None else replace(stored, match=stored.match.after(steps))
        formats = formats_of(stored.match.game, stored.match.setup)
        labelled = [(name, words(f"ui.export.format.{name}")) for name in formats]
        self._format = Choice("format", words("ui.export.format"), labelled, formats[0])
        self._path = FileField(self._free_name())
        self._remark = Remark(self._advice())

    def compose(self) -> ComposeResult:
        write = Button(self.words("ui.export.write"), compact=True, action="screen.write")
        yield self.frame(self.words("ui.export.title"), self._format, self._path, self._remark, write)

    @property
    def _gives_secrets_away(self) -> bool:
        return self._format.value == JSON and self._stored.keeps_secrets

    def _advice(self) -> str:
        return " ".join([self.words("ui.export.where"), *[self.words("ui.export.stars")] * self._gives_secrets_away])

    def _free_name(self) -> str:
        names = (f"{self._stored.match.game.id}-{number}.{self._format.value}" for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def on_choice_changed(self) -> None:
        self._remark.say(self._advice())
        stem, _, ending = self._path.value.rpartition(".")
        if ending in FORMATS:
            self._path.value = f"{stem}.{self._format.value}"

    def action_write(self) -> None:
        stored = self._position if self._format.value == FEN else self._stored
        try:
            text = written(stored, self._format.value, self.words.language)
            path = create(self._path.path or self._free_name(), text)
        except BadInput as error:
            self._remark.complain(error, self.words)
            return
        if self._gives_secrets_away:
            self._on_peek()
        if self._format.value == FEN:
            self.app.copy_to_clipboard(text.strip())
        self.app.notify(self.words("ui.export.done", file=str(path)), markup=False)
        self.action_answer(path)


def export_stored(screen: Screen[Any], stored: StoredMatch, steps: int | None = None) -> None:
    """For a match that is not at a table."""

    def star() -> None:
        if match_id := stored.id:
            ask_store(screen.app, lambda store: store.count_hints(match_id))

    screen.app.push_screen(ExportDialog(context_of(screen).words, stored, steps, on_peek=star))
