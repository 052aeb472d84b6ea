"""The app: what outlives a screen, and the ways from one screen to another."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch, new_seed
from bonaparte_tui.engine.player import Player
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.storage.preferences import Preferences
from bonaparte_tui.storage.setups import recall_setup
from bonaparte_tui.storage.store import Sitting, Store
from bonaparte_tui.text.words import LANGUAGES, Words
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.screens.base import ArcadeScreen

THEME = Theme(
    "bonaparte",
    primary=palette.ACCENT,
    secondary=palette.SELECTION,
    accent=palette.ACCENT,
    warning=palette.WARNING,
    success=palette.LEGAL,
    foreground=palette.TEXT,
    background=palette.GROUND,
    surface=palette.PANEL,
    panel=palette.RAISED,
    variables={"dim": palette.DIM},
)
# A thinking bot holds the interpreter for this long at a time. The default of 5 ms makes the screen lag.
THREAD_SWITCH_SECONDS = 0.0005
TROUBLE_SECONDS = 12


class Arcade(App[None]):
    """Opens at the table of `first`, or else on the home screen.

    `pace` stretches every pause and animation, and 0 drops them. With `effort`, bots ignore the clock.
    Screens are imported when they are first needed, which keeps the start quick.
    """

    TITLE = "Bonaparte"
    CSS_PATH = "styles/arcade.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(
        self,
        store: Store,
        language: str,
        first: Sitting | None = None,
        *,
        pace: float = 1.0,
        effort: int | None = None,
    ) -> None:
        super().__init__()
        self.store = store
        self.language = language
        self.pace = pace
        self.effort = effort
        self._first = first
        self.preferences = Preferences.recall(store)
        self.register_theme(THEME)
        # Assigning the theme would parse every style a second time.
        self.set_reactive(Arcade.theme, THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        if self._first:
            self.sit_down(self._first)
        else:
            self.go_home()
        self.tell_troubles()

    def switch_language(self) -> None:
        self.language = LANGUAGES[LANGUAGES.index(self.language) - 1]
        self.store.remember("language", self.language)
        for screen in self.screen_stack:
            if isinstance(screen, ArcadeScreen):
                screen.translate()

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        preferences.remember(self.store)

    def save(self, sitting: Sitting) -> None:
        self.store.save(sitting)
        self.tell_troubles()

    def tell_troubles(self) -> None:
        for trouble in self.store.take_troubles():
            self.notify(Words(self.language).of(trouble), severity="warning", timeout=TROUBLE_SECONDS, markup=False)

    # From screen to screen

    def start(self, game: Game, setup: Setup, players: Sequence[Player], seed: int | None = None) -> None:
        chance = RecordedChance(new_seed() if seed is None else seed)
        self.sit_down(Sitting(LiveMatch(game, setup, chance), players))

    def start_as_before(self, game: Game) -> None:
        self.start(game, *recall_setup(self.store, game))

    def sit_down(self, sitting: Sitting) -> None:
        """The table takes the place of whatever lies over the home screen."""
        from bonaparte_tui.ui.screens.table import TableScreen

        self._close_down_to_home()
        self.push_screen(TableScreen(sitting))

    def rematch(self, sitting: Sitting) -> None:
        """The start moves on to the next player."""
        game, players = sitting.match.game, list(sitting.players)
        self.start(game, replace(sitting.match.setup, revision=game.revision), players[1:] + players[:1])

    def restart(self, sitting: Sitting) -> None:
        """The same deal as a new match, so that the old one stays saved."""
        match = sitting.match
        self.start(match.game, replace(match.setup, revision=match.game.revision), sitting.players, match.chance.seed)

    def show_rules(self, game: Game | None, *, playable: bool = True) -> None:
        from bonaparte_tui.ui.screens.rules import RulesScreen

        self.push_screen(RulesScreen(game, playable=playable))

    def go_home(self) -> None:
        self._close_down_to_home()
        if not self._has_home():
            from bonaparte_tui.ui.screens.home import HomeScreen

            self.push_screen(HomeScreen(id="home"))

    def leave_table(self) -> None:
        """Back to where the player came from: the home screen, or the shell."""
        if self._has_home():
            self.go_home()
        else:
            self.exit()

    def _has_home(self) -> bool:
        return any(screen.id == "home" for screen in self.screen_stack)

    def _close_down_to_home(self) -> None:
        while len(self.screen_stack) > 1 and self.screen.id != "home":
            self.pop_screen()
