"""Who plays, and by which options."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Label, Markdown

from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.player import Level, Player
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.exchange.dialects import formats_of, own_position
from bonaparte_tui.exchange.formats import FEN
from bonaparte_tui.play.starting import new_match
from bonaparte_tui.storage.setups import fitted, remember_setup
from bonaparte_tui.text import rulebook
from bonaparte_tui.text.labels import game_name, option_name, option_value
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.context import ask_store, warn
from bonaparte_tui.ui.screens.form import FormScreen
from bonaparte_tui.ui.widgets.bars import KeyBar, TitleBar
from bonaparte_tui.ui.widgets.choice import Choice, setting_row
from bonaparte_tui.ui.widgets.seat_row import SeatRow


class DealRow(Horizontal):
    def __init__(self, words: Words) -> None:
        self._field = Input("", words("ui.setup.any_deal"), restrict="[0-9]{0,9}", compact=True)
        super().__init__(Label(words("ui.setup.deal")), self._field)

    @property
    def seed(self) -> int | None:
        return int(self._field.value) if self._field.value else None


class PositionRow(Horizontal):
    def __init__(self, words: Words) -> None:
        self.field = Input("", words("ui.setup.usual_position"), compact=True)
        super().__init__(Label(words("ui.setup.position")), self.field)


class SetupScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "ui.key.play", priority=True),
        Binding("p", "boxed", "ui.key.boxed"),
        *FormScreen.BINDINGS,
    ]

    def __init__(self, game: Game, setup: Setup, players: Sequence[Player], names: Sequence[str]) -> None:
        super().__init__()
        self.game = game
        self._last = setup, players
        self._names = names
        self._choices: dict[str, Choice[Any]] = {}  # "players" and the options, as `Game.needs` names them
        self._seats: list[SeatRow] = []
        self._preferred: dict[str, Choice[Any]] = {}

    def compose(self) -> ComposeResult:
        game, words = self.game, self.words
        (setup, seated), names = self._last, self._names
        players = [*seated, *[Player(Level.MEDIUM)] * (max(game.players) - len(seated))]
        self._seats = [
            SeatRow(
                words("ui.setup.seat" if seat else "ui.setup.first_seat", number=seat + 1),
                game.seated(player),
                words,
                names,
                game.levels_on_offer,
            )
            for seat, player in enumerate(players)
        ]
        counts = [(count, str(count)) for count in game.players]
        self._choices["players"] = Choice("players", words("ui.setup.players"), counts, setup.players)
        yield TitleBar()
        with VerticalScroll(classes="form", can_focus=False):
            yield self._choices["players"].add_class("group-end")
            yield from self._seats
            if game.fewer_levels:
                yield Label(words(f"ui.setup.fewer_levels.{game.fewer_levels}"), classes="remark")
            for place, (name, values) in enumerate(game.options.items()):
                labelled = [(value, option_value(game, name, value, words)) for value in values]
                self._choices[name] = Choice(name, option_name(game, name, words), labelled, setup.options[name])
                yield self._choices[name].set_class(place == 0, "group-start")
            if game.preferred:
                yield Label(words("ui.setup.preferred"))
            if game.has_numbered_deals:
                yield DealRow(words)
            if FEN in formats_of(game, setup):
                yield PositionRow(words)
            for name in self._settings_offered():
                self._preferred[name] = setting_row(name, self.settings, words)
                yield self._preferred[name].set_class(len(self._preferred) == 1, "group-start")
            yield Button(words("ui.setup.start"), compact=True, action="screen.start")
            options = rulebook.section(game, words.language, words("ui.setup.options_section"))
            yield Markdown(options, open_links=False)
        yield KeyBar()

    def _settings_offered(self) -> Iterator[str]:
        yield "autoplay"
        if self.game.timing or self.game.races:
            yield "timing"
        if self.game.family == "cards":
            yield "suits"

    def on_mount(self) -> None:
        self.translate()
        self.query_one(TitleBar).set(game_name(self.game, self.words), self.words("ui.setup.title"))
        self._show_seats()

    def on_choice_changed(self, event: Choice.Changed) -> None:
        """The row just changed has its way: it brings what it needs, and switches off what it rules out."""
        for name in self.game.needs:
            default, needs = self.game.options[name][0], self.game.needed_by(name)
            unmet = {needed: fit[0] for needed, fit in needs.items() if self._choices[needed].value not in fit}
            if unmet and self._choices[name].value != default:
                for changed, value in (unmet if name == event.name else {name: default}).items():
                    self._choices[changed].select(value)
        self._show_seats()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self.game.options) if action == "boxed" else super().check_action(action, parameters)

    def action_boxed(self) -> None:
        """The publisher's options, or the preferred ones if those are set already."""
        count, has_own_rules = self._choices["players"].value, "publisher" in self.game.options.get("rules", ())
        setup = fitted(self.game, count, {"rules": "publisher"} if has_own_rules else {})
        if all(self._choices[name].value == value for name, value in setup.options.items()):
            setup = fitted(self.game, count, self.game.preferred)
        for name, value in setup.options.items():
            self._choices[name].select(value)

    def _show_seats(self) -> None:
        for seat, row in enumerate(self._seats):
            row.display = seat < self._choices["players"].value

    def action_start(self) -> None:
        self.app.clear_notifications()
        count = self._choices["players"].value
        setup = self.game.setup(count, {name: self._choices[name].value for name in self.game.options})
        players = [row.player for row in self._seats[:count]]
        ask_store(self.app, partial(remember_setup, game=self.game, setup=setup, players=players))
        changed = {
            name: row.value for name, row in self._preferred.items() if row.value != getattr(self.settings, name)
        }
        if changed:
            self.change_settings(**changed)
        try:
            if typed := next((row.field.value.strip() for row in self.query(PositionRow)), ""):
                setup = setup._replace(position=own_position(self.game, setup, typed))
            self.request(new_match(self.game, setup, players, next((row.seed for row in self.query(DealRow)), None)))
        except BadInput as error:
            warn(self, error.message)
