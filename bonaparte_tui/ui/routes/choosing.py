"""The ways to the screens on which people settle what to play, and who."""

from collections.abc import Callable
from functools import partial

from textual.screen import Screen

from bonaparte_tui.engine.player import Player
from bonaparte_tui.storage.setups import company, known_names, recall_setup
from bonaparte_tui.storage.store import Store
from bonaparte_tui.storage.tournament import Tournament
from bonaparte_tui.ui.routes import Routes
from bonaparte_tui.ui.screens.base import ArcadeScreen
from bonaparte_tui.ui.screens.commands import Palette
from bonaparte_tui.ui.screens.filters import FiltersScreen
from bonaparte_tui.ui.screens.rules import RulesScreen
from bonaparte_tui.ui.screens.setup import SetupScreen
from bonaparte_tui.ui.screens.suggest import SuggestScreen
from bonaparte_tui.ui.screens.tournament import TournamentScreen
from bonaparte_tui.ui.screens.tournament_setup import EntrantsScreen
from bonaparte_tui.ui.wishes import Go, Narrow, ReadRules, SetUp, Wish


def follow(routes: Routes, wish: Wish) -> None:
    app = routes.app
    match wish:
        case Narrow(filters, apply):
            app.push_screen(FiltersScreen(filters, app.context.words), apply)
        case SetUp(game, players):
            routes.fetch(
                lambda store: (*recall_setup(store, game, players), known_names(store)),
                lambda found: app.push_screen(SetupScreen(game, *found)),
            )
        case ReadRules(shown):
            app.push_screen(RulesScreen(shown, playable=True))
        case Go.WHAT_TO_PLAY | Go.SUGGESTIONS:
            routes.fetch(
                lambda store: partial(SuggestScreen, company(store), known_names(store), asks=wish is Go.WHAT_TO_PLAY),
                routes.open_over_home,
            )
        case Go.TOURNAMENT:
            routes.fetch(_tournament_screen, routes.open_over_home)
        case Go.PALETTE if isinstance(app.screen, ArcadeScreen):
            app.push_screen(Palette(app.context.words))


def _tournament_screen(store: Store) -> Callable[[], Screen[None]]:
    present = [Player(name=name) for name in company(store)]
    if tournament := Tournament.recall(store):
        return partial(TournamentScreen, tournament, tournament.matches(store))
    return partial(EntrantsScreen, known_names(store), present if len(present) > 1 else ())
