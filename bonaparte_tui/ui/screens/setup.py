"""Who plays, and by which options."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Label, Markdown

from bonaparte_tui.engine.game import Game, option_text
from bonaparte_tui.engine.player import HUMAN, KINDS, NAME_LENGTH, Player
from bonaparte_tui.engine.state import OptionValue
from bonaparte_tui.engine.tactics import Level
from bonaparte_tui.storage.preferences import Autoplay
from bonaparte_tui.storage.setups import recall_setup, remember_setup
from bonaparte_tui.text import rulebook
from bonaparte_tui.text.labels import game_name, option_name, option_value
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.screens.base import ArcadeScreen
from bonaparte_tui.ui.widgets.bars import KeyBar, TitleBar
from bonaparte_tui.ui.widgets.choice import Choice


class SeatRow(Horizontal):
    def __init__(self, seat: int, player: Player, words: Words) -> None:
        def described(kind: str) -> str:
            name = words(f"common.kind.{kind}")
            return name if kind == HUMAN else words("ui.setup.bot", level=name)

        label = words("ui.setup.first_seat" if seat == 0 else "ui.setup.seat", number=seat + 1)
        self.kind = Choice("seat", label, [(kind, described(kind)) for kind in KINDS], player.kind)
        self.name_field = Input(player.name, words("ui.setup.name"), max_length=NAME_LENGTH, compact=True)
        self.name_field.display = player.level is None
        super().__init__(self.kind, self.name_field)

    @property
    def player(self) -> Player:
        return Player.of_kind(self.kind.value, self.name_field.value if self.kind.value == HUMAN else "")

    def on_choice_changed(self) -> None:
        self.name_field.display = self.kind.value == HUMAN


class DealRow(Horizontal):
    def __init__(self, words: Words) -> None:
        self._field = Input("", words("ui.setup.any_deal"), restrict="[0-9]{0,9}", compact=True)
        super().__init__(Label(words("ui.setup.deal")), self._field)

    @property
    def seed(self) -> int | None:
        return int(self._field.value) if self._field.value else None


class SetupScreen(ArcadeScreen[None]):
    CSS_PATH = "../styles/dialogs.tcss"
    AUTO_FOCUS = "Choice"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "ui.key.play", priority=True),
        Binding("down", "app.focus_next", "ui.key.row", key_display="↑↓", priority=True),
        Binding("up", "app.focus_previous", show=False, priority=True),
        Binding("right", "step", "ui.key.change", key_display="←→"),
        Binding("escape,q", "dismiss", "ui.key.back"),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._choices: dict[str, Choice[Any]] = {}  # "players" and the options, as `Game.needs` names them
        self._seats: list[SeatRow] = []
        self._preferred: dict[str, Choice[Any]] = {}

    def compose(self) -> ComposeResult:
        game, words = self.game, self.words
        setup, players = recall_setup(self.arcade.store, game)
        players += [Player(Level.MEDIUM)] * (max(game.players) - len(players))
        self._seats = [SeatRow(seat, player, words) for seat, player in enumerate(players)]
        counts = [(count, str(count)) for count in game.players]
        self._choices["players"] = Choice("players", words("ui.setup.players"), counts, setup.players)
        yield TitleBar()
        with VerticalScroll(classes="form", can_focus=False):
            yield self._choices["players"].add_class("group-end")
            yield from self._seats
            for place, (name, values) in enumerate(game.options.items()):
                labelled = [(value, option_value(game, name, value, words)) for value in values]
                self._choices[name] = Choice(name, option_name(game, name, words), labelled, setup.options[name])
                yield self._choices[name].set_class(place == 0, "group-start")
            if game.has_numbered_deals:
                yield DealRow(words)
            for name, ways in self._preferences_offered():
                labelled = [(way, words(f"ui.{name}.{option_text(way)}")) for way in ways]
                self._preferred[name] = Choice(name, words(f"ui.{name}"), labelled, getattr(self.preferences, name))
                yield self._preferred[name].set_class(len(self._preferred) == 1, "group-start")
            yield Button(words("ui.setup.start"), compact=True, action="screen.start")
            yield Markdown(rulebook.section(game, words.language, words("ui.setup.options_section")), open_links=False)
        yield KeyBar()

    def _preferences_offered(self) -> Iterator[tuple[str, tuple[OptionValue, ...]]]:
        yield "autoplay", tuple(Autoplay)
        if self.game.timing or self.game.races:
            yield "timing", (True, False)
        if self.game.family == "cards":
            yield "french_suits", (False, True)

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

    def _show_seats(self) -> None:
        for seat, row in enumerate(self._seats):
            row.display = seat < self._choices["players"].value

    def action_step(self) -> None:
        if isinstance(self.focused, Choice):
            self.focused.action_step(1)

    def action_start(self) -> None:
        count = self._choices["players"].value
        setup = self.game.setup(count, {name: self._choices[name].value for name in self.game.options})
        players = [row.player for row in self._seats[:count]]
        remember_setup(self.arcade.store, self.game, setup, players)
        self.arcade.prefer(replace(self.preferences, **{name: row.value for name, row in self._preferred.items()}))
        self.arcade.start(self.game, setup, players, next((row.seed for row in self.query(DealRow)), None))
