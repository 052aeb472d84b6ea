"""What shall we play? It asks who is there and for how long, and offers three games."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, Vertical
from textual.geometry import Region
from textual.suggester import SuggestFromList
from textual.widgets import Input, Label

from bonaparte_tui.engine.player import HUMAN, NAME_LENGTH, Player
from bonaparte_tui.play.suggestions import OFFERED, Suggestion, Tastes, suggestions, tastes
from bonaparte_tui.storage.setups import remember_company
from bonaparte_tui.text import rulebook
from bonaparte_tui.text.finding import Filters
from bonaparte_tui.text.labels import game_facts, game_name
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.context import ask_store
from bonaparte_tui.ui.screens.base import BACK_KEY
from bonaparte_tui.ui.screens.filters import age_row, minutes_row
from bonaparte_tui.ui.screens.form import FormScreen
from bonaparte_tui.ui.widgets.bars import KeyBar, TitleBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.choice import Choice
from bonaparte_tui.ui.wishes import Learn, Start

MOST_PEOPLE = 8
USUAL_MINUTES = 30
ROWS_EACH = 4


class Offer(CanvasView, can_focus=True):
    def __init__(self) -> None:
        super().__init__(None)
        self.suggestion: Suggestion | None = None

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()


class SuggestScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play", "ui.key.play", priority=True),
        *FormScreen.BINDINGS[:3],
        Binding("n", "others", "ui.key.others"),
        Binding("g", "learn", "ui.key.learn"),
        BACK_KEY,
    ]

    def __init__(self, company: Sequence[str], names: Sequence[str], *, asks: bool = True) -> None:
        super().__init__()
        self._company, self._names, self._asks = company[:MOST_PEOPLE], names, asks
        self._offers = [Offer() for _ in range(OFFERED)]
        self._triples: Iterator[list[Suggestion]] = iter(())

    def compose(self) -> ComposeResult:
        words, suggester = self.words, SuggestFromList(self._names, case_sensitive=False)
        counts = [(count, str(count)) for count in range(1, MOST_PEOPLE + 1)]
        self._count = Choice("people", words("ui.suggest.people"), counts, len(self._company))
        self._minutes, self._age = minutes_row(USUAL_MINUTES, words), age_row(None, words)
        self._fields = [
            Input(name, words("ui.setup.name"), max_length=NAME_LENGTH, compact=True, suggester=suggester)
            for name in [*self._company, *[""] * MOST_PEOPLE][:MOST_PEOPLE]
        ]
        yield TitleBar()
        names = Horizontal(Label(words("ui.suggest.names")), Grid(*self._fields), id="names")
        yield Vertical(
            self._count, names, self._minutes, self._age.add_class("group-end"), *self._offers, classes="form"
        )
        yield KeyBar()

    def on_mount(self) -> None:
        self.translate()
        self.query_one(TitleBar).set(self.words("ui.suggest.title"))
        self.on_choice_changed()
        if not self._asks:
            self.call_after_refresh(self._offers[0].focus)

    @property
    def _players(self) -> list[Player]:
        return [Player.of_kind(HUMAN, field.value) for field in self._fields[: self._count.value]]

    def on_choice_changed(self) -> None:
        for place, field in enumerate(self._fields):
            field.display = place < self._count.value
        ask_store(self, partial(tastes, names=[player.name for player in self._players]), self._suggest)

    def on_input_blurred(self) -> None:
        if (names := [player.name for player in self._players]) != self._company:
            self._company = names
            self.on_choice_changed()

    def _suggest(self, liked: Tastes) -> None:
        wanted = Filters(self._count.value, None, self._minutes.value, self._age.value)
        self._triples = cycle(suggestions(wanted, liked, random.Random()))
        self.action_others()

    def action_others(self) -> None:
        triple = next(self._triples, [])
        for place, offer in enumerate(self._offers):
            offer.suggestion = triple[place] if place < len(triple) else None
            offer.display = place < max(len(triple), 1)
            offer.show(partial(self._paint_offer, offer))

    def _paint_offer(self, offer: Offer, canvas: Canvas) -> None:
        words, room = self.words, canvas.width - 3
        if not offer.suggestion:
            canvas.text(0, 0, shortened(words("ui.suggest.nothing"), room), palette.DIM)
            return
        game, reason = offer.suggestion
        area = Region(0, 0, canvas.width, ROWS_EACH - 1)
        canvas.fill(area, palette.RAISED if offer.has_focus else palette.PANEL)
        canvas.spot(game.id, area)
        for y in area.line_range if offer.has_focus else ():
            canvas.text(0, y, "▌", palette.ACCENT)
        x = canvas.text(2, 0, game_name(game, words), palette.ACCENT, bold=True) + 2
        canvas.text(x, 0, shortened(" · ".join(game_facts(game, words)), canvas.width - x), palette.DIM)
        canvas.text(2, 1, shortened(rulebook.summary(game, words.language), room), palette.TEXT)
        canvas.text(2, 2, shortened(words.of(reason), room), palette.LEGAL)

    def on_canvas_view_clicked(self, event: CanvasView.Clicked) -> None:
        if event.pick:
            self.action_play()

    def _chosen(self) -> Suggestion | None:
        """The company is remembered on the way to its game."""
        ask_store(self.app, partial(remember_company, players=self._players))
        return (self.focused if isinstance(self.focused, Offer) else self._offers[0]).suggestion

    def action_play(self) -> None:
        if not isinstance(self.focused, Offer):
            self._offers[0].focus()
        elif chosen := self._chosen():
            self.request(Start(chosen.game))

    def action_learn(self) -> None:
        if chosen := self._chosen():
            self.request(Learn(chosen.game))
