"""The dialogs that choose a file to read and its game."""

import os
from contextlib import suppress
from functools import partial
from itertools import islice, takewhile
from typing import Any, ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.worker import get_current_worker

from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.exchange.dialects import BRAZILIAN, Dialect
from bonaparte_tui.exchange.formats import FORMATS
from bonaparte_tui.exchange.reading import Undecided, Written, games_in_file
from bonaparte_tui.storage.files import STANDARD_INPUT
from bonaparte_tui.text.labels import game_name
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.context import context_of, warn
from bonaparte_tui.ui.screens.dialogs import Dialog, MenuDialog
from bonaparte_tui.ui.screens.replay import ReplayScreen
from bonaparte_tui.ui.widgets.file_field import FileField, Remark
from bonaparte_tui.ui.widgets.menu import Entry, Menu

MOST_FILES_LOOKED_AT = 5000


class OpenDialog(Dialog[tuple[str, list[Written]]]):
    """Lists the folders and the game files that begin as typed. Answers with a file's name and its games."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", priority=True),
        Binding("down", "step(1)"),
        Binding("up", "step(-1)"),
    ]

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self._path = FileField(placeholder=words("ui.open.name"))
        self._files = Menu("files", palette.PANEL)
        self._files.chooses_at_once, self._files.can_focus = True, False
        self._remark = Remark(words("ui.open.formats"))

    def compose(self) -> ComposeResult:
        yield self.frame(self.words("ui.open.title"), self._path, self._files, self._remark)

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        folder, start = os.path.split(self._path.path)
        names = []
        with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder or ".")) as entries:  # noqa: PTH111
            for entry in islice(entries, MOST_FILES_LOOKED_AT):
                if entry.name.lower().startswith(start.lower()) and (start or not entry.name.startswith(".")):
                    if entry.is_dir():
                        names.append(entry.name + os.sep)
                    elif entry.name == start or entry.name.lower().rpartition(".")[2] in FORMATS:
                        names.append(entry.name)
        names.sort(key=lambda name: (name != start, name.endswith(os.sep), name.lower()))
        self._files.fill([Entry(name) for name in names])

    def action_step(self, step: int) -> None:
        self._files.action_leap(step)

    def on_menu_chosen(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        chosen = self._path.path
        if entry := self._files.current:
            chosen = chosen.removesuffix(os.path.split(chosen)[1]) + entry.label
        if chosen.endswith(os.sep):
            self._path.value, self._path.cursor_position = chosen, len(chosen)
        elif chosen:
            self._remark.say(self.words("ui.open.reading"))
            name = f".{os.sep}-" if chosen == STANDARD_INPUT else chosen
            self.run_worker(partial(self._read, name), thread=True, exclusive=True)

    def _read(self, name: str) -> None:
        """On a thread, since a large collection takes a while. It stops when the dialog closes."""
        worker = get_current_worker()
        try:
            games = list(takewhile(lambda _: not worker.is_cancelled, games_in_file(name)))
        except BadInput as error:
            self.call_later(self._remark.complain, error, self.words)
        else:
            if not worker.is_cancelled:
                self.call_later(self.action_answer, (name, games))


def watch_written(app: App[Any], game: Written) -> None:
    """Asks first which game it is, where the file leaves that open."""
    words = context_of(app).words

    def answer(choice: Dialect | None) -> None:
        if choice:
            game.file.settle(game.sheet, choice)
            watch_written(app, game)

    app.clear_notifications()  # the last attempt's would cover the next screen
    try:
        reading = game.read()
        choices = reading.choices
    except Undecided as question:
        choices = question.choices
    except BadInput as error:
        warn(app, error.message)
        return
    if choices:
        answers = {
            Entry(words("ui.open.brazilian") if each == BRAZILIAN else game_name(each.game, words)): each
            for each in choices
        }
        app.push_screen(MenuDialog(words, words("ui.open.which"), answers, words("ui.open.undecided")), answer)
        return
    app.push_screen(ReplayScreen(reading.stored))
    if reading.fault:
        warn(app, reading.fault.message)
